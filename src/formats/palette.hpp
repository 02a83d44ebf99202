#pragma once

// The colours of the format `pixels`. The first of them are also the tiles of the Tiled tileset.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "hedgerow/grid.hpp"

namespace hedgerow {

struct PaletteEntry {
  std::string_view name;
  std::uint32_t rgb;
  int cost;
};

inline constexpr int palette_wall = 0;
inline constexpr int palette_floor = 1;
inline constexpr int palette_start = 2;
inline constexpr int palette_goal = 3;
inline constexpr int palette_path = 4;
inline constexpr int palette_mud = 5;
/// The number of entries in the tileset. The later entries repeat those with a cost, in the colours
/// that they have under a path.
inline constexpr int tileset_size = 14;
/// Adding this to the index of an entry with a cost gives the index of its colour under a path.
inline constexpr int under_path_offset = tileset_size - palette_mud;
inline constexpr int tile_pixels = 16;

inline constexpr std::array<PaletteEntry, 23> palette{{
    {"wall", 0x000000, 0},   {"floor", 0xFFFFFF, 1},  {"start", 0x00FF00, 1},
    {"goal", 0xFF0000, 1},   {"path", 0x0000FF, 1},   {"mud", 0xC8A064, 3},
    {"cost-2", 0xF2EBC3, 2}, {"cost-3", 0xE9E0B3, 3}, {"cost-4", 0xE0D5A3, 4},
    {"cost-5", 0xD7CA93, 5}, {"cost-6", 0xCEBF83, 6}, {"cost-7", 0xC5B473, 7},
    {"cost-8", 0xBCA963, 8}, {"cost-9", 0xB39E53, 9}, {"mud", 0x5A46DC, 3},
    {"cost-2", 0x0B19FE, 2}, {"cost-3", 0x0B28FE, 3}, {"cost-4", 0x0B37FE, 4},
    {"cost-5", 0x0B46FE, 5}, {"cost-6", 0x0B55FE, 6}, {"cost-7", 0x0B64FE, 7},
    {"cost-8", 0x0B73FE, 8}, {"cost-9", 0x0B82FE, 9},
}};

/// Returns the index of the entry that shows a tile's wall, floor or cost.
[[nodiscard]] inline int palette_index_of(const Grid& grid, Cell tile) {
  if (!grid.floor.at(grid.point(tile))) return palette_wall;
  if (grid.costs.is_mud(tile)) return palette_mud;
  const int cost = std::min(grid.costs.at(tile), Costs::highest);
  return cost == 1 ? palette_floor : palette_mud + cost - 1;
}

/// Gives a tile the wall, floor or cost that an entry stands for.
inline void apply_palette_entry(Grid& grid, Point tile, int index) {
  grid.floor.set(tile, index != palette_wall);
  if (index == palette_mud || index == palette_mud + under_path_offset) {
    grid.costs.set_mud(grid.cell(tile));
  } else if (palette[index].cost > 1) {
    grid.costs.set(grid.cell(tile), palette[index].cost);
  }
}

class BlockWriter;

/// Writes the PNG that a Tiled map refers to, with the tiles side by side.
void write_tileset_picture(BlockWriter& out);

}  // namespace hedgerow
