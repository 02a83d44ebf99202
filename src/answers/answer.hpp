#pragma once

// Reads a submitted answer to a maze, from words, numbers or a drawing.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/check.hpp"

namespace hedgerow {

/// A submitted answer, before it is checked.
struct Answer {
  enum class Kind : std::uint8_t { moves, places, no_way };

  Kind kind = Kind::moves;
  /// The offset of each move, or each position. On a board without coordinates, a position has the
  /// cell's id in `x`.
  std::vector<Point> items{};
  std::string unreadable{};     ///< The first text that could not be read, if any.
  std::vector<Cell> detours{};  ///< Cells that a drawing marks but that are not on its path.
  bool is_hidden = false;       ///< The drawn path stops early, but cost digits may hide the rest.
  bool is_unmarked = false;     ///< The drawing has no path, which is how `solve` shows no way.
};

/// Extracts the answer from a longer reply. It takes the value of a usual key if the reply is a
/// JSON object, and then the contents of the last <answer> tag.
[[nodiscard]] std::string extract_answer(std::string_view reply);

/// Parses a list of moves, a list of positions, or a claim that there is no way.
[[nodiscard]] Answer parse_answer(std::string_view text, bool has_points,
                                  const CheckOptions& options);

/// Reads the path that is drawn on a text copy of a flat maze. Returns nothing if the text is not a
/// copy of this maze.
[[nodiscard]] std::optional<Answer> find_drawn_path(std::string_view text, const Puzzle& puzzle,
                                                    const SolveOptions& rules);

}  // namespace hedgerow
