#pragma once

// The jobs that generate one maze, and a batch of mazes.

#include <cstdint>
#include <functional>
#include <ostream>
#include <string>

#include "jobs/job.hpp"
#include "options/generate_files.hpp"

namespace hedgerow {

[[nodiscard]] Puzzle generate_job(const GenerateJobRequest& request, JobListener& listener);

/// Whether the maze can be written as it is carved, in memory that does not grow with its height.
[[nodiscard]] bool can_stream(const GenerateJobRequest& request);
/// Writes the maze as it is carved. can_stream() must be true.
void stream_job(const GenerateJobRequest& request, std::ostream& out);

/// Runs a batch, and calls `take` with each maze's number and its bytes, in order. Each thing that
/// the format loses is reported once. Afterwards, `batch` says whether all the mazes were made.
void batch_job(Batch& batch, const WriteOptions& output, JobListener& listener,
               const std::function<void(std::uint64_t, const std::string&)>& take);

}  // namespace hedgerow
