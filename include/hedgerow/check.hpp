#pragma once

// Checks a submitted answer to a maze, and describes a path in words.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/puzzle.hpp"

namespace hedgerow {

/// The first thing that is wrong with an answer.
struct Fault {
  enum class Reason : std::uint8_t {
    wall,
    edge,        ///< The step leaves the board.
    corner,      ///< A diagonal step cuts a corner that the rules forbid.
    jump,        ///< The next position is not a neighbour.
    start,       ///< The first position is not the start.
    solvable,    ///< The answer says that there is no path, but there is one.
    unreadable,  ///< `text` is not a move or a position.
  };

  std::size_t step = 1;  ///< The number of the step, counted from 1.
  Reason reason = Reason::wall;
  Cell toward = no_cell;  ///< Where the step leads, if that is on the board.
  std::string text{};
};

struct CheckResult {
  bool reached = false;  ///< Whether the path is legal and ends on a goal.
  /// Whether the answer is a cheapest path, or says correctly that there is no path.
  bool optimal = false;
  Path path{};  ///< The legal part of the path, from the start.
  /// `steps` and `cost` measure the legal part, plus any detours that a drawing marks.
  std::uint64_t steps = 0;
  double cost = 0;
  std::optional<double> best_cost{};  ///< The cost of a cheapest path, if there is any path.
  std::optional<Fault> fault{};

  [[nodiscard]] bool valid() const { return !fault; }
  [[nodiscard]] bool correct() const { return reached || optimal; }
};

struct CheckOptions {
  SolveOptions rules{};    ///< Only `diagonal`, `cut_corners` and `turn_cost` are used.
  bool row_first = false;  ///< Whether positions are row and column, and not X,Y.
};

/// Checks an answer, which may be moves, positions, the maze in text with a path drawn on it, or
/// "no way". See docs/checking.md. Steps are in the board's own unit, or in cells for a picture.
/// Throws as solve() does. An unreadable answer is reported as a fault, and does not throw.
[[nodiscard]] CheckResult check_answer(const Puzzle& puzzle, std::string_view answer,
                                       const CheckOptions& options = {});
/// Like check_answer(), for a path that begins at the start.
[[nodiscard]] CheckResult check_path(const Puzzle& puzzle, const Path& path,
                                     const SolveOptions& rules = {});

/// Returns U, D, L or R for each step. If `diagonal` is set or the path has a diagonal step, such
/// as UL, the moves are separated by spaces. Throws unless the board is tiles or one floor of
/// squares.
[[nodiscard]] std::string moves_of(const Puzzle& puzzle, const Path& path, bool diagonal = false);
/// Returns directions such as "Head south and go 4" and "Turn left and go 2". Throws as moves_of()
/// does, and also for a diagonal step.
[[nodiscard]] std::vector<std::string> turn_by_turn(const Puzzle& puzzle, const Path& path);

}  // namespace hedgerow
