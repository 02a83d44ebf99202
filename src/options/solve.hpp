#pragma once

// The options of a search, and the requests to solve a maze and to compare solvers.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "options/input.hpp"
#include "options/output.hpp"

namespace hedgerow {

/// The options that say which moves are allowed, and what they cost.
[[nodiscard]] OptionList move_table();
[[nodiscard]] SolveOptions parse_solve_options(const Arguments& arguments);
/// Parses the positions from which to measure distances.
[[nodiscard]] std::vector<Position> parse_sources(const Arguments& arguments);

struct SolveRequest {
  /// The kind of report that goes to standard output.
  enum class Report : std::uint8_t { maze, explored, directions, json };

  InputRequest input{};
  SolveOptions search{};
  OutputRequest output{};
  AnimationRequest animation{};
  Report report = Report::maze;

  bool summary = false;  ///< Leave the maze and the path out of the report.
  bool moves = false;
  bool turn_by_turn = false;
  bool side_by_side = false;
  bool distances = false;
  std::vector<Position> sources{};  ///< If empty, distances are measured from the start.
  std::optional<std::string> explain_file{};
};

[[nodiscard]] OptionList solve_table();
[[nodiscard]] SolveRequest solve_request(const Arguments& arguments);

struct CompareRequest {
  InputRequest input{};
  SolveOptions search{};          ///< The options that all the searches share.
  std::vector<Solver> solvers{};  ///< If empty, all that apply to the maze are run.
  /// Set if the searches are to be drawn.
  std::optional<WriteOptions> drawing{};
  std::string file{};
  bool summary = false;
  bool json = false;
};

[[nodiscard]] OptionList compare_table();
[[nodiscard]] CompareRequest compare_request(const Arguments& arguments);

}  // namespace hedgerow
