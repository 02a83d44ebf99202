#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/geometry.hpp"

namespace hedgerow {

/// The mask with the fewest cells added that a greedy choice of shortest bridges needs to make it
/// one piece. Empty if that is every cell.
[[nodiscard]] std::vector<bool> join_islands(std::vector<bool> mask, const Geometry& geometry);

/// The lengths of the runs of cells left out and kept, by turns, as in "0.3.2.5". Empty for no
/// mask.
[[nodiscard]] std::string mask_to_runs(const std::vector<bool>& mask);
[[nodiscard]] std::vector<bool> mask_from_runs(std::string_view runs);

}  // namespace hedgerow
