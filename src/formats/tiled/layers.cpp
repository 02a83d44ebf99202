#include "formats/tiled/layers.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "read/text/floor_shape.hpp"

namespace hedgerow::tiled {
namespace {

constexpr std::uint64_t frame_allowance_tiles = 4'000'000;
constexpr std::uint64_t max_frame_tiles_per_stored_tile = 64;
constexpr std::size_t max_names_in_a_note = 3;

Role role_of(const Labels& labels) {
  if (const auto blocks = collides(labels)) return *blocks ? Role::solid : Role::scenery;
  if (is_walkable(labels) == false) return Role::solid;
  switch (std::max(wall_name(labels.name), wall_name(labels.class_name))) {
    case WallName::walls: return Role::walls;
    case WallName::collision: return Role::collision;
    case WallName::none: break;
  }
  return Role::plain;
}

std::vector<PlacedLayer> with_groups_applied(const Map& map) {
  std::vector<PlacedLayer> all;
  for (const Layer& layer : map.layers) {
    PlacedLayer placed{&layer, role_of(layer.labels), layer.is_visible, layer.offset};
    if (layer.group) {
      const PlacedLayer& group = all[*layer.group];
      if (placed.role == Role::plain) placed.role = group.role;
      placed.is_visible = placed.is_visible && group.is_visible;
      placed.offset = placed.offset + group.offset;
    }
    all.push_back(placed);
  }
  return all;
}

void survey_tiles(PlacedLayer& placed, const Map& map, const TileCatalog& catalog) {
  TileBox bounds;
  for_each_tile(placed, [&](Point position, TileNumber number) {
    const TileMeaning& meaning = catalog.meaning(number);
    ++placed.tile_count;
    bounds.include(position);
    placed.has_walls |= meaning.kind == TileMeaning::Kind::wall;
    placed.has_floor |= meaning.kind == TileMeaning::Kind::floor && meaning.end == EndKind::none;
    placed.has_unknown_tiles |= meaning.kind == TileMeaning::Kind::unknown;
  });
  placed.has_gaps = placed.tile_count < (map.is_infinite ? bounds.size() : map.size).area();
}

/// Names the layers that pass `test`, as in "the layer 'a'" or "the layers 'a', 'b'". The result is
/// empty if none passes.
std::string describe_layers(std::span<const PlacedLayer> layers, std::string_view adjective,
                            const auto& test) {
  std::string names;
  std::size_t count = 0;
  for (const PlacedLayer& placed : layers) {
    if (test(placed) && ++count <= max_names_in_a_note)
      names += concat(count == 1 ? "" : ", ", quote(placed.layer->labels.name));
  }
  if (count > max_names_in_a_note) names += concat(" and ", count - max_names_in_a_note, " more");
  return count == 0 ? "" : concat("the ", adjective, count == 1 ? "layer " : "layers ", names);
}

/// A collision layer is often hidden, since it is not artwork, so it is kept. A hidden layer of
/// walls is kept too, unless other walls are visible. In that case it is probably a draft.
void leave_out_hidden(std::vector<PlacedLayer>& layers, bool shows_walls,
                      std::vector<std::string>& notes) {
  const auto is_left_out = [&](const PlacedLayer& placed) {
    return !placed.is_visible && placed.role < Role::collision &&
           (shows_walls || (placed.role != Role::walls && !placed.has_walls));
  };
  if (std::ranges::all_of(layers, is_left_out)) return;
  if (const std::string names = describe_layers(layers, "hidden ", is_left_out); !names.empty())
    notes.push_back("left out " + names);
  std::erase_if(layers, is_left_out);
}

/// The name of a layer is used only if its tiles do not say which of them are wall. A layer with no
/// gaps must contain floor, whatever its name. If there is a collision layer, a layer named "walls"
/// is only artwork.
void find_wall_layers(Layers& layers) {
  std::uint64_t max_tiles = 0;
  for (const PlacedLayer& placed : layers.of_tiles)
    max_tiles = std::max(max_tiles, placed.tile_count);
  bool has_collision = false;
  for (PlacedLayer& placed : layers.of_tiles) {
    const bool has_gaps = placed.has_gaps || placed.tile_count < max_tiles;
    placed.is_wall = placed.has_unknown_tiles && has_gaps && placed.role >= Role::walls &&
                     (placed.role == Role::solid || !placed.has_walls);
    has_collision |= placed.is_wall && placed.role == Role::collision;
  }
  for (PlacedLayer& placed : layers.of_objects) placed.is_wall = placed.role >= Role::walls;
  for (PlacedLayer& placed : layers.of_tiles) {
    if (has_collision && placed.role == Role::walls) placed.is_wall = false;
  }
}

/// Makes offsets relative to the lowest tile layer, so that moving all the layers together changes
/// nothing.
void align(Layers& layers, PixelVec tile_size, std::vector<std::string>& notes) {
  if (layers.of_tiles.empty()) return;
  const PixelVec base = layers.of_tiles[0].offset;
  for (auto* list : {&layers.of_tiles, &layers.of_objects}) {
    for (PlacedLayer& placed : *list) {
      placed.offset = placed.offset - base;
      placed.shift = tile_at(placed.offset + tile_size * 0.5, tile_size);
    }
  }
  const std::string names = describe_layers(layers.of_tiles, "", [&](const PlacedLayer& placed) {
    return placed.shift.x * tile_size.x != placed.offset.x ||
           placed.shift.y * tile_size.y != placed.offset.y;
  });
  if (!names.empty())
    notes.push_back(concat("the offset of ", names, " is rounded to whole tiles"));
}

}  // namespace

Layers choose_layers(const Map& map, const TileCatalog& catalog, std::vector<std::string>& notes) {
  Layers layers;
  for (PlacedLayer& placed : with_groups_applied(map)) {
    if (!placed.layer->objects.empty()) layers.of_objects.push_back(placed);
    if (placed.layer->chunks.empty()) continue;
    survey_tiles(placed, map, catalog);
    if (placed.tile_count > 0) layers.of_tiles.push_back(placed);
  }
  const bool shows_walls = std::ranges::any_of(layers.of_tiles, [](const PlacedLayer& placed) {
    return placed.is_visible && (placed.has_walls || placed.role >= Role::walls);
  });
  leave_out_hidden(layers.of_tiles, shows_walls, notes);
  const std::string hidden = describe_layers(layers.of_tiles, "hidden ",
                                             [](const PlacedLayer& l) { return !l.is_visible; });
  if (!hidden.empty()) notes.push_back("used " + hidden);
  find_wall_layers(layers);
  align(layers, map.tile_size, notes);
  return layers;
}

Point tile_at(PixelVec point, PixelVec tile_size) {
  const auto whole = [](double tiles) {
    constexpr auto farthest = static_cast<double>(max_side);
    return static_cast<int>(std::isnan(tiles) ? farthest
                                              : std::clamp(std::floor(tiles), -farthest, farthest));
  };
  return {whole(point.x / tile_size.x), whole(point.y / tile_size.y)};
}

Error no_tiles() {
  return input_error({}, Code::no_maze, "this Tiled map has no tiles; paint the maze on a layer");
}

Frame frame_of(const Map& map, const Layers& layers, std::span<const Point> extra) {
  TileBox bounds;
  if (!map.is_infinite && map.size.area() > 0) {
    bounds.include({0, 0});
    bounds.include({map.size.width - 1, map.size.height - 1});
  }
  for (const PlacedLayer& placed : layers.of_tiles)
    for_each_tile(placed, [&](Point position, TileNumber) { bounds.include(position); });
  if (bounds.empty()) throw no_tiles();
  for (const Point position : extra) bounds.include(position);

  const auto [first, last] = bounds;
  const Size size =
      checked_grid_size(std::int64_t{last.x} - first.x + 1, std::int64_t{last.y} - first.y + 1);
  std::uint64_t stored = 0;
  for (const Layer& layer : map.layers) {
    for (const Chunk& chunk : layer.chunks) stored += chunk.tiles.size();
  }
  if (size.area() > frame_allowance_tiles + max_frame_tiles_per_stored_tile * stored) {
    throw limit_error("this map spans ", size, " tiles, from ", first, " to ", last,
                      ", but holds only ", stored,
                      "; remove anything that is far from the maze, or correct the map's size");
  }
  return {first, size};
}

}  // namespace hedgerow::tiled
