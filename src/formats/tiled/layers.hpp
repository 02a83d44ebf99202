#pragma once

// Chooses the layers of a map that make up the maze, and places them. Positions are in tiles from
// the origin of the map.

#include <span>

#include "formats/tiled/tiles.hpp"
#include "hedgerow/error.hpp"
#include "model/compass.hpp"

namespace hedgerow::tiled {

/// The purpose of a layer, according to its name and properties, or else those of its group.
enum class Role : std::uint8_t {
  plain,
  scenery,  ///< A property says that it does not collide.
  walls,
  collision,
  solid,  ///< A property says that it collides.
};

/// A layer, with the role, visibility and offset that it inherits from its groups.
struct PlacedLayer {
  const Layer* layer;
  Role role;
  bool is_visible;
  PixelVec offset;
  /// Whether its objects, or its tiles that no tileset describes, are wall.
  bool is_wall = false;

  // The remaining fields apply only to tile layers.
  Point shift{};
  std::uint64_t tile_count = 0;
  bool has_gaps = false;
  bool has_walls = false;
  bool has_floor = false;
  bool has_unknown_tiles = false;
};

/// Both lists go from the bottom layer to the top.
struct Layers {
  std::vector<PlacedLayer> of_tiles;  ///< Empty and unused hidden layers are left out.
  std::vector<PlacedLayer> of_objects;
};

[[nodiscard]] Layers choose_layers(const Map& map, const TileCatalog& catalog,
                                   std::vector<std::string>& notes);

/// Calls `visit(position, number)` for each tile of a layer, and skips empty places.
template <class Visit>
void for_each_tile(const PlacedLayer& placed, Visit visit) {
  for (const Chunk& chunk : placed.layer->chunks) {
    auto tile = chunk.tiles.begin();
    for_each_point(chunk.size, [&](Point within) {
      if (*tile != no_tile) visit(chunk.corner + placed.shift + within, *tile);
      ++tile;
    });
  }
}

/// Returns the tile that holds a point. The result is clamped so that sums cannot overflow.
[[nodiscard]] Point tile_at(PixelVec point, PixelVec tile_size);

/// The part of the map that becomes the grid.
struct Frame {
  Point origin;
  Size size;

  [[nodiscard]] Point on_grid(Point position) const { return position - origin; }
  [[nodiscard]] Cell cell(Point position) const { return cell_at(size, on_grid(position)); }
};

[[nodiscard]] Error no_tiles();

/// Returns the box around the map (if its size is fixed), all its tiles, and `extra`. Throws if the
/// box is empty or too large.
[[nodiscard]] Frame frame_of(const Map& map, const Layers& layers, std::span<const Point> extra);

}  // namespace hedgerow::tiled
