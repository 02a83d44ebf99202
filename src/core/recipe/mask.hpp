#pragma once

// Sets of cells that come from a stencil: a maze's mask, and the picture that its solution hides.

#include <string>
#include <string_view>
#include <vector>

#include "model/geometry.hpp"

namespace hedgerow {

/// Returns the mask with its islands joined by short bridges, which are chosen greedily. The result
/// is empty if it would keep every cell.
[[nodiscard]] std::vector<bool> join_islands(std::vector<bool> mask, const Geometry& geometry);

/// Returns a size at which a solution can draw the stencil, with a margin around it.
[[nodiscard]] Size size_to_hide(const BitRows& stencil);

/// Returns the lengths of the alternating runs of omitted and kept cells, as in "0.3.2.5". An empty
/// mask gives an empty string.
[[nodiscard]] std::string mask_to_runs(const std::vector<bool>& mask);
[[nodiscard]] std::vector<bool> mask_from_runs(std::string_view runs);

}  // namespace hedgerow
