#pragma once

// The walls that objects make, and the start and goals that objects or painted tiles mark.

#include "formats/tiled/layers.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow::tiled {

struct ObjectWalls {
  /// A rectangle of tiles. It includes `first` and excludes `end`.
  struct Box {
    Point first;
    Point end;
  };

  std::vector<Box> boxes;
  /// The number of wall objects that are not upright rectangles covering the centre of a tile.
  std::size_t left_out = 0;
};

[[nodiscard]] ObjectWalls object_walls(const Layers& layers, PixelVec tile_size,
                                       const TileCatalog& catalog);

/// Turns every tile inside a box into wall.
void fill_boxes(std::span<const ObjectWalls::Box> boxes, const Frame& frame, Grid& grid);

/// An object or a painted tile that marks the start or a goal.
struct EndMarker {
  EndKind end;
  Point position;
  const Object* object;  ///< Null for a painted tile.
  bool is_visible;
};

struct EndMarkers {
  std::optional<EndMarker> start;
  std::vector<EndMarker> goals;

  [[nodiscard]] std::vector<Point> positions() const;
};

/// Finds the markers. Visible ones win over hidden ones, and then the start with the clearest name
/// wins. An end that `options` gives is not looked for. Throws if two starts are tied.
[[nodiscard]] EndMarkers find_markers(const Layers& layers, PixelVec tile_size,
                                      const TileCatalog& catalog, const ReadOptions& options,
                                      std::vector<std::string>& notes);

/// Converts the markers to tiles of the grid. Throws if one is outside the grid or in a wall that
/// the options do not allow.
[[nodiscard]] Ends checked_ends(const EndMarkers& markers, const Frame& frame, const Grid& grid,
                                const ReadOptions& options);

}  // namespace hedgerow::tiled
