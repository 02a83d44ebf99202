#pragma once

#include <string_view>

#include "hedgerow/io.hpp"
#include "model/random.hpp"

namespace hedgerow::cli {

[[nodiscard]] Grid example_maze();
/// Carved depth-first, with up to one more wall opened for each room across.
[[nodiscard]] Grid random_maze(int rooms, Random& random);
/// One whose cheapest path is longer than its shortest.
[[nodiscard]] Grid muddy_maze(int rooms, Random& random);
/// Always a Grid. Throws unless the text is a maze that shows where both its ends are.
[[nodiscard]] Reading typed_maze(std::string_view text);

}  // namespace hedgerow::cli
