#pragma once

#include "base/message.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// Puts the options' start and goals in place of the file's. Throws if one cannot be stood on.
void apply_given_ends(Grid& grid, ReadAs& as, const ReadOptions& options);
void apply_given_ends(Maze& maze, ReadAs& as, const ReadOptions& options);

/// Throws, in the option's name, unless it can be stood on.
[[nodiscard]] Cell given_place(const Grid& grid, OptionName option, const Position& position);
[[nodiscard]] Cell given_place(const Maze& maze, OptionName option, const Position& position);

}  // namespace hedgerow
