#include "solid/sheets.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace hedgerow::solid {
namespace {

constexpr double margin_mm = 2;
constexpr double gap_between_sheets_mm = 5;

void add(LineStrings lines, Vec offset, Layer& layer) {
  for (LineString& line : lines) {
    for (Vec& point : line) point = point + offset;
    layer.lines.push_back(std::move(line));
  }
}

/// Holes are cut first, because a piece may move once it is cut free.
void add(const Polygons& polygons, Vec offset, Layer& layer) {
  for (const Polygon& polygon : polygons)
    add(LineStrings(polygon.rbegin(), polygon.rend()), offset, layer);
}

/// `pieces` has one point in each piece of wall, except the main piece of each floor.
Message loose_pieces(const std::vector<Vec>& pieces, const Model& model, double height) {
  constexpr std::size_t max_listed = 3;
  std::string places;
  for (const Vec at : std::span(pieces).first(std::min(pieces.size(), max_listed)))
    places += concat(places.empty() ? "" : ", ", '(', std::round(at.x), ", ",
                     std::round(height - at.y), ')');
  const bool has_doors = std::ranges::any_of(
      model.plan.floors, [](const FloorPlan& floor) { return !floor.doors.empty(); });
  return Message("warning: ", has_doors ? "openings or loops leave " : "",
                 counted(pieces.size(), "piece"), " of wall apart from the rest; glue ",
                 pieces.size() == 1 ? "it" : "each", " to the base. In the drawing, look at ",
                 places, pieces.size() > max_listed ? " and so on" : "",
                 " mm from the bottom left");
}

}  // namespace

Sheets sheets_of(const Model& model) {
  const double extra = model.measures.kerf / 2;
  const Vec corner = Vec{1, 1} * (margin_mm + extra);
  const Vec spread = model.spread_size();
  const double gap = gap_between_sheets_mm + 2 * extra;
  const Vec pitch = spread.x <= spread.y ? Vec{spread.x + gap, 0} : Vec{0, spread.y + gap};
  Layer walls{"walls", 0xFF0000, true};
  Layer base{"base", 0x0000FF, true};
  Layer lid{"lid", 0xFF00FF, true};
  Layer corridors{"corridors", 0x00FF00, false};
  Layer solution{"solution", 0x00FFFF, false};
  std::vector<Vec> loose;
  for (std::size_t i = 0; i < model.plan.floors.size(); ++i) {
    const FloorPlan& floor = model.plan.floors[i];
    const Vec at = corner + model.place_of(i);
    Polygons pieces = walls_of(model, floor, extra);
    // The piece with the most points is the main wall, and it is cut last.
    const auto points = [](const Polygon& piece) {
      return piece.size() > 1 ? SIZE_MAX : piece[0].size();
    };
    std::ranges::stable_sort(pieces, {}, points);
    for (std::size_t piece = 0; piece + 1 < pieces.size(); ++piece)
      loose.push_back(at + inner_point(pieces[piece]));
    add(pieces, at, walls);
    const Polygons plate = plate_under(model, floor, pieces, extra);
    add(stair_holes_of(model, floor, extra), at + pitch, base);
    add(hollows_of(model, floor, extra), at + pitch, base);
    add(plate, at + pitch, base);
    if (i + 1 == model.plan.floors.size()) add(plate, corner + pitch * 2, lid);
    add(floor.corridors, at, corridors);
    add(floor.solution, at, solution);
  }
  const Vec last = pitch * 2 + model.size();
  const Vec size = Vec{std::max(last.x, spread.x), std::max(last.y, spread.y)} + corner * 2;
  Sheets sheets{size, {}, model.notes};
  for (Layer* layer : {&corridors, &solution, &walls, &base, &lid}) {
    if (!layer->lines.empty()) sheets.layers.push_back(std::move(*layer));
  }
  if (!loose.empty()) sheets.notes.push_back(loose_pieces(loose, model, size.y));
  return sheets;
}

Scene to_scene(const Sheets& sheets) {
  constexpr double hairline_mm = 0.1;
  constexpr double grain_mm = 0.001;
  Scene scene{.size = sheets.size * points_per_mm, .grain = grain_mm * points_per_mm};
  for (const Layer& layer : sheets.layers) {
    Figure figure;
    for (const LineString& line : layer.lines) {
      figure.move_to(line[0] * points_per_mm);
      for (const Vec point : std::span(line).first(line.size() - (layer.is_closed ? 1 : 0)))
        figure.line_to(point * points_per_mm);
      if (layer.is_closed) figure.close();
    }
    scene.groups.push_back(
        {std::string(layer.name), {{std::move(figure), layer.color, hairline_mm * points_per_mm}}});
  }
  return scene;
}

}  // namespace hedgerow::solid
