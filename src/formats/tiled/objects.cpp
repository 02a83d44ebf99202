#include "formats/tiled/objects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <utility>

#include "base/errors.hpp"

namespace hedgerow::tiled {
namespace {

constexpr double right_angle_degrees = 90;

/// The box of an object before rotation, relative to the point that it rotates around.
struct ObjectBox {
  PixelVec corner;
  PixelVec size;
};

ObjectBox box_of(const Object& object, PixelVec tile_size, const TileCatalog& catalog) {
  if (object.tile == no_tile) return {{}, object.size};
  // Old maps give no size for a tile object.
  const PixelVec size = object.size.x > 0 && object.size.y > 0 ? object.size : tile_size;
  std::string_view anchor = catalog.object_alignment(object.tile);
  if (anchor.empty() || anchor == "unspecified") anchor = "bottomleft";
  const double across = anchor.ends_with("left") ? 0 : anchor.ends_with("right") ? 1 : 0.5;
  const double down = anchor.starts_with("top") ? 0 : anchor.starts_with("bottom") ? 1 : 0.5;
  return {{-across * size.x, -down * size.y}, size};
}

PixelVec on_map(PixelVec point, const Object& object, const PlacedLayer& layer) {
  const double angle = object.rotation_degrees / 180 * std::numbers::pi;
  // Right angles are made exact, so that rounding does not move an edge off its grid line.
  const bool is_upright = std::fmod(object.rotation_degrees, right_angle_degrees) == 0;
  const double cosine = is_upright ? std::round(std::cos(angle)) : std::cos(angle);
  const double sine = is_upright ? std::round(std::sin(angle)) : std::sin(angle);
  return {layer.offset.x + object.position.x + point.x * cosine - point.y * sine,
          layer.offset.y + object.position.y + point.x * sine + point.y * cosine};
}

/// Returns which end an object marks, according to its own labels or else those of its tile.
EndKind end_marked_by(const Object& object, const TileCatalog& catalog) {
  const EndKind own = end_of(object.labels);
  // An object's own class replaces the class of its tile.
  if (own != EndKind::none || !object.labels.class_name.empty()) return own;
  return catalog.meaning(object.tile).end;
}

/// Returns the tile at the top left of an object, or at the bottom left of a tile object.
Point position_of(const Object& object, const PlacedLayer& layer, PixelVec tile_size,
                  const TileCatalog& catalog) {
  const auto [corner, size] = box_of(object, tile_size, catalog);
  // Measure half a tile inside, so that an object that was dragged slightly off its tile stays on
  // it.
  const PixelVec inset{std::min(size.x, tile_size.x) / 2, std::min(size.y, tile_size.y) / 2};
  const PixelVec at =
      on_map({corner.x + inset.x, corner.y + (object.tile == no_tile ? inset.y : size.y - inset.y)},
             object, layer);
  return tile_at(at, tile_size);
}

bool is_wall(const Object& object, const PlacedLayer& layer, const TileCatalog& catalog) {
  const bool is_shown = layer.is_visible && object.is_visible;
  if (!is_shown && !layer.is_wall) return false;
  if (end_marked_by(object, catalog) != EndKind::none) return false;
  if (const auto blocks = collides(object.labels)) return *blocks;
  if (const auto walkable = is_walkable(object.labels)) return !*walkable;
  if (layer.role == Role::scenery) return false;
  const Labels& labels = object.labels;
  if (wall_name(labels.class_name.empty() ? labels.name : labels.class_name) != WallName::none)
    return true;
  const TileMeaning::Kind kind = catalog.meaning(object.tile).kind;
  return kind == TileMeaning::Kind::unknown ? layer.is_wall : kind == TileMeaning::Kind::wall;
}

/// Returns the name or class of an object. It is empty for a painted tile, and for an object that
/// has only the class of its tile.
std::string_view label_of(const EndMarker& marker) {
  if (marker.object == nullptr) return {};
  const Labels& labels = marker.object->labels;
  return labels.name.empty() ? labels.class_name : labels.name;
}

std::string describe_marker(const EndMarker& marker) {
  const std::string_view label = label_of(marker);
  return concat(marker.object == nullptr ? "the tile"
                : label.empty()          ? "the object"
                                         : "the object " + quote(label),
                " at ", marker.position);
}

bool is_named_plainly(const EndMarker& marker) {
  const std::string_view plain = marker.end == EndKind::goal ? "goal" : "start";
  return label_of(marker).empty() || plain_name(marker.object->labels.name) == plain ||
         plain_name(marker.object->labels.class_name) == plain;
}

std::vector<EndMarker> all_markers(const Layers& layers, PixelVec tile_size,
                                   const TileCatalog& catalog) {
  std::vector<EndMarker> markers;
  for (const PlacedLayer& layer : layers.of_objects) {
    for (const Object& object : layer.layer->objects) {
      const EndKind end = end_marked_by(object, catalog);
      if (end == EndKind::none) continue;
      markers.push_back({end, position_of(object, layer, tile_size, catalog), &object,
                         layer.is_visible && object.is_visible});
    }
  }
  for (const PlacedLayer& layer : layers.of_tiles) {
    for_each_tile(layer, [&](Point position, TileNumber number) {
      const EndKind end = catalog.meaning(number).end;
      if (end != EndKind::none) markers.push_back({end, position, nullptr, layer.is_visible});
    });
  }
  return markers;
}

/// Keeps only the markers of the highest rank, and only one at each position. Visible markers rank
/// above hidden ones.
void keep_best_markers(std::vector<EndMarker>& markers, std::string_view noun,
                       std::vector<std::string>& notes) {
  if (markers.empty()) return;
  const auto rank = [](const EndMarker& marker) {
    return std::pair(marker.is_visible, marker.end);
  };
  const EndMarker best = *std::ranges::max_element(markers, {}, rank);
  const std::size_t dropped =
      std::erase_if(markers, [&](const EndMarker& marker) { return rank(marker) != rank(best); });
  std::set<std::pair<int, int>> seen;
  std::erase_if(markers, [&](const EndMarker& marker) {
    return !seen.emplace(marker.position.x, marker.position.y).second;
  });
  if (dropped == 0 && is_named_plainly(best)) return;
  notes.push_back(concat(describe_marker(best), markers.size() == 1 ? " is the " : " is one ", noun,
                         dropped == 0 ? "" : concat(", and not ", counted(dropped, "other"))));
}

}  // namespace

ObjectWalls object_walls(const Layers& layers, PixelVec tile_size, const TileCatalog& catalog) {
  const auto nearest_corner = [&](double x, double y) {
    return tile_at(PixelVec{x, y} + tile_size * 0.5, tile_size);
  };
  ObjectWalls walls;
  for (const PlacedLayer& layer : layers.of_objects) {
    for (const Object& object : layer.layer->objects) {
      if (!is_wall(object, layer, catalog)) continue;
      const auto [corner, size] = box_of(object, tile_size, catalog);
      const PixelVec a = on_map(corner, object, layer);
      const PixelVec b = on_map(corner + size, object, layer);
      const ObjectWalls::Box box{nearest_corner(std::min(a.x, b.x), std::min(a.y, b.y)),
                                 nearest_corner(std::max(a.x, b.x), std::max(a.y, b.y))};
      if (object.is_rectangle && std::fmod(object.rotation_degrees, right_angle_degrees) == 0 &&
          box.first.x < box.end.x && box.first.y < box.end.y) {
        walls.boxes.push_back(box);
      } else {
        ++walls.left_out;
      }
    }
  }
  return walls;
}

// This sweeps down the rows, so that overlapping boxes take no extra time.
void fill_boxes(std::span<const ObjectWalls::Box> boxes, const Frame& frame, Grid& grid) {
  if (boxes.empty()) return;
  struct Edge {
    int y;
    int first_x;
    int end_x;
    int change;
  };
  std::vector<Edge> edges;
  for (const ObjectWalls::Box& box : boxes) {
    const Point first = frame.on_grid(box.first);
    const Point end = frame.on_grid(box.end);
    const int first_x = std::clamp(first.x, 0, frame.size.width);
    const int end_x = std::clamp(end.x, 0, frame.size.width);
    edges.push_back({first.y, first_x, end_x, 1});
    edges.push_back({end.y, first_x, end_x, -1});
  }
  std::ranges::sort(edges, {}, &Edge::y);

  std::vector<int> changes(frame.size.width + 1);
  auto edge = edges.begin();
  for (int y = 0; y < frame.size.height; ++y) {
    for (; edge != edges.end() && edge->y <= y; ++edge) {
      changes[edge->first_x] += edge->change;
      changes[edge->end_x] -= edge->change;
    }
    int depth = 0;
    for (int x = 0; x < frame.size.width; ++x) {
      depth += changes[x];
      if (depth > 0) grid.floor.set({x, y}, false);
    }
  }
}

std::vector<Point> EndMarkers::positions() const {
  std::vector<Point> all;
  if (start) all.push_back(start->position);
  for (const EndMarker& goal : goals) all.push_back(goal.position);
  return all;
}

EndMarkers find_markers(const Layers& layers, PixelVec tile_size, const TileCatalog& catalog,
                        const ReadOptions& options, std::vector<std::string>& notes) {
  std::vector<EndMarker> starts;
  EndMarkers markers;
  for (const EndMarker& marker : all_markers(layers, tile_size, catalog)) {
    if (marker.end == EndKind::goal && options.goals.empty()) markers.goals.push_back(marker);
    if (marker.end != EndKind::goal && !options.start) starts.push_back(marker);
  }
  keep_best_markers(starts, "start", notes);
  keep_best_markers(markers.goals, "goal", notes);
  if (starts.size() > 1) {
    throw input_error(
        {}, Code::ambiguous, "the map has ", starts.size(), " starts, such as ",
        describe_marker(starts[0]), " and ", describe_marker(starts[1]), "; keep only one",
        Message::if_offered("start", Message(", or choose with ", OptionName{"start"})));
  }
  if (!starts.empty()) markers.start = starts[0];
  return markers;
}

Ends checked_ends(const EndMarkers& markers, const Frame& frame, const Grid& grid,
                  const ReadOptions& options) {
  const auto cell_of = [&](const EndMarker& marker, std::string_view end) {
    const Point tile = frame.on_grid(marker.position);
    const bool may_be_wall = end == "goal" && options.goals_in_walls;
    if (may_be_wall ? grid.size().contains(tile) : grid.is_floor(tile)) return grid.cell(tile);
    throw input_error({}, Code::bad_position, "the ", end, ", ", describe_marker(marker), ", is ",
                      grid.size().contains(tile) ? "in a wall" : "off the map",
                      "; move it onto a floor tile in Tiled",
                      Message::if_offered(end, Message(", or give ", OptionName{end})));
  };
  Ends ends;
  if (markers.start) ends.start = cell_of(*markers.start, "start");
  for (const EndMarker& goal : markers.goals) ends.goals.push_back(cell_of(goal, "goal"));
  return ends;
}

}  // namespace hedgerow::tiled
