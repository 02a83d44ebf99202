#pragma once

// The jobs that search or measure one maze: solve, compare and analyze.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draw/exploration.hpp"
#include "jobs/job.hpp"
#include "options/solve.hpp"

namespace hedgerow {

struct SolveResult {
  [[nodiscard]] const Puzzle& puzzle() const { return reading.puzzle; }
  [[nodiscard]] const Solution& solution() const { return exploration.solution; }

  Reading reading;
  WriteOptions output{};      ///< The output options, with the format chosen.
  Exploration exploration{};  ///< Its `order` is filled in only for Report::explored.
  // These three are filled in only if the request needs them.
  std::vector<double> distances{};
  std::optional<std::string> moves{};
  std::optional<std::vector<std::string>> directions{};
  /// Set if no goal was reached, but the job has succeeded and needs no summary. The request is
  /// then for a movement range, or for distances from sources on a map whose goal was only guessed.
  bool ignores_goal = false;
};

/// `files` protects the inputs from the picture that `explain` writes.
[[nodiscard]] SolveResult solve_job(const SolveRequest& request, FileGuard& files,
                                    JobListener& listener);

/// Receives the results of a comparison as they become ready.
struct CompareOutput {
  /// This is called first, if the request has a drawing.
  std::function<void(const Puzzle&, std::span<const Exploration>, const WriteOptions&)>
      take_drawing;
  std::function<void(const Reading&, const Solution&, double seconds)> take_row;
};

/// Returns whether any solver found a way.
[[nodiscard]] bool compare_job(const CompareRequest& request, JobListener& listener,
                               const CompareOutput& output);

struct AnalyzeResult {
  Reading reading;
  Analysis analysis;
};

[[nodiscard]] AnalyzeResult analyze_job(const InputRequest& request, JobListener& listener);

/// Returns the solvers that can run on a puzzle. If none can, it returns `automatic`, whose error
/// then explains why.
[[nodiscard]] std::vector<Solver> solvers_for(const Puzzle& puzzle, SolveOptions moves = {});

/// Returns each place's distance from the nearest source, or from the start if there is no source.
[[nodiscard]] std::vector<double> measure_distances(const Puzzle& puzzle, const SolveOptions& moves,
                                                    std::span<const Position> sources);

}  // namespace hedgerow
