#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/check.hpp"

namespace hedgerow {

/// What someone says the way is.
struct Answer {
  enum class Kind : std::uint8_t { moves, places, no_way };

  Kind kind = Kind::moves;
  /// A step for each move. A place on a board without points has its id in `x`.
  std::vector<Point> items{};
  std::string unreadable{};     ///< What came next, if it could not be read.
  std::vector<Cell> detours{};  ///< Marked in a drawing, but off its way.
  bool is_hidden = false;       ///< A drawing stops short, but may go on over digits.
  bool is_unmarked = false;     ///< A drawing shows no path, as `solve` draws a maze with none.
};

/// The part of a reply that is the answer: what a JSON object has under a usual key, and then what
/// is in the last <answer> tag.
[[nodiscard]] std::string answer_within(std::string_view reply);

/// Moves, positions or "no way".
[[nodiscard]] Answer parse_answer(std::string_view text, bool has_points,
                                  const CheckOptions& options);

/// The way marked in a copy of a flat maze in text. Nothing if the text is no such copy.
[[nodiscard]] std::optional<Answer> find_drawn_path(std::string_view text, const Puzzle& puzzle,
                                                    const SolveOptions& rules);

}  // namespace hedgerow
