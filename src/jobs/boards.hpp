#pragma once

// What front ends ask about a puzzle, whether it has tiles or cells.

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "base/ends.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

/// "tiles", "cells" or "pixels".
[[nodiscard]] std::string_view unit_of(const Puzzle& puzzle);
/// Present where positions are points.
[[nodiscard]] std::optional<Size> plane_of(const Puzzle& puzzle);
/// The kind and size of its layout: no mask or stairs, and one crossing for any. A grid counts as a
/// plain maze with a cell for each tile.
[[nodiscard]] Layout layout_of(const Puzzle& puzzle);

/// Whether the shape's size is one number, its rings.
[[nodiscard]] bool counts_rings(Shape shape);
[[nodiscard]] bool fills_outlines(Shape shape);
/// Masked ones included. Throws past the limits.
[[nodiscard]] std::uint64_t cells_per_floor(const Layout& layout);
/// The bottom right of a floor, and the number of floors.
[[nodiscard]] Location extent_of(const Layout& layout);

/// False for a wall, a masked cell, and an id out of range.
[[nodiscard]] bool can_stand_on(const Puzzle& puzzle, Cell cell);
[[nodiscard]] std::vector<Cell> neighbors_of(const Puzzle& puzzle, Cell cell, bool open_only);

/// What the `graph` format holds.
struct NodeLinks {
  struct Node {
    Cell id;
    Location at;
    int cost;
    std::vector<Location> polygon;  ///< Of a cell that was cut to an outline.
  };
  bool has_whole_positions;
  std::vector<Node> nodes{};
  std::vector<std::pair<Cell, Cell>> edges{};
};

[[nodiscard]] NodeLinks node_links(const Puzzle& puzzle);

/// Equal for equal boards.
[[nodiscard]] std::uint64_t hash_of(const Puzzle& puzzle);

/// The board alone, with the options' start and goals in place of its own.
[[nodiscard]] Puzzle with_given_ends(const Puzzle& puzzle, const ReadOptions& ends);
/// Gives a grid ends as those of a matrix in a file are found, and returns where they came from.
EndSource infer_ends(Grid& grid);

}  // namespace hedgerow
