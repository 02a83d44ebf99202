#pragma once

// The names of the values of a recipe's enums, as options spell them.

#include <array>
#include <string_view>

#include "hedgerow/generate.hpp"

namespace hedgerow {

template <class Id>
struct Choice {
  Id id;
  std::string_view name;
};

inline constexpr std::array<Choice<Pick>, 4> picks{{{Pick::newest, "newest"},
                                                    {Pick::oldest, "oldest"},
                                                    {Pick::random, "random"},
                                                    {Pick::mixed, "mixed"}}};

inline constexpr std::array<Choice<EndPlacement>, 5> placements{
    {{EndPlacement::corners, "corners"},
     {EndPlacement::farthest, "farthest"},
     {EndPlacement::border, "border"},
     {EndPlacement::center, "center"},
     {EndPlacement::random, "random"}}};

inline constexpr std::array<Choice<Anchor>, 9> anchors{{{Anchor::top, "top"},
                                                        {Anchor::bottom, "bottom"},
                                                        {Anchor::left, "left"},
                                                        {Anchor::right, "right"},
                                                        {Anchor::top_left, "top-left"},
                                                        {Anchor::top_right, "top-right"},
                                                        {Anchor::bottom_left, "bottom-left"},
                                                        {Anchor::bottom_right, "bottom-right"},
                                                        {Anchor::center, "center"}}};

inline constexpr std::array<Choice<Difficulty>, 5> levels{{{Difficulty::beginner, "beginner"},
                                                           {Difficulty::easy, "easy"},
                                                           {Difficulty::medium, "medium"},
                                                           {Difficulty::hard, "hard"},
                                                           {Difficulty::expert, "expert"}}};

/// Returns the position of a level in `levels`, which runs from the easiest to the hardest.
[[nodiscard]] constexpr std::size_t rank_of(Difficulty level) {
  const auto id = static_cast<std::size_t>(level);
  return level == Difficulty::beginner ? 0 : level < Difficulty::beginner ? id + 1 : id;
}

}  // namespace hedgerow
