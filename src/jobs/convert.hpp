#pragma once

// The job that reads a maze in order to write it in another format.

#include "jobs/job.hpp"
#include "options/output.hpp"

namespace hedgerow {

struct ConvertResult {
  Puzzle puzzle;
  WriteOptions output;  ///< The output options, with the format chosen.
};

[[nodiscard]] ConvertResult convert_job(const InputRequest& input, const OutputRequest& output,
                                        JobListener& listener);

}  // namespace hedgerow
