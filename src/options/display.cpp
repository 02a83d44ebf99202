#include "options/display.hpp"

#include <array>

#include "base/ends.hpp"
#include "draw/drawing.hpp"
#include "draw/puzzle_scene.hpp"
#include "draw/svg.hpp"
#include "model/compass.hpp"
#include "model/lattice.hpp"

namespace hedgerow {
namespace {

DisplayList::Layer layer_of(const Group& group, double grain) {
  constexpr std::array<std::string_view, 3> aligns{"left", "center", "right"};
  const auto in_grains = [&](Vec at) { return Location{at.x / grain, at.y / grain}; };
  DisplayList::Layer layer{group.name};
  for (const Mark& mark : group.marks) {
    for (std::string& path : path_data(mark, grain)) {
      layer.shapes.push_back({std::move(path), color_text(mark.color), mark.filled,
                              mark.stroke_width / grain, line_cap(mark), line_join(mark)});
    }
  }
  for (const auto& [pixels, center, size, ground, turns] : group.bitmaps)
    layer.images.push_back({pixels, in_grains(center), in_grains(size), color_text(ground), turns});
  for (const auto& [text, at, size, font, align, color, box, turns] : group.labels) {
    layer.texts.push_back({text, in_grains(at), size / grain, font == Label::Font::bold,
                           aligns[static_cast<std::size_t>(align)], color_text(color),
                           box ? std::optional(in_grains(*box)) : std::nullopt, turns});
  }
  return layer;
}

Location in_drawing(Vec at, int floor = 0) {
  return {at.x * grains_per_cell, at.y * grains_per_cell, floor};
}

std::vector<DisplayPlaces::Line> sides_of(const PaperLayout& paper, Cell cell) {
  std::vector<DisplayPlaces::Line> lines(paper.sides(cell));
  for (int side = 0; side < paper.sides(cell); ++side) {
    const Edge edge = paper.edge(cell, side);
    std::vector<Vec> points = paper.line(edge);
    if (paper.is_arc(edge)) points = {points.front(), paper.port(cell, side), points.back()};
    for (const Vec point : points) lines[side].push_back(in_drawing(point));
  }
  return lines;
}

}  // namespace

DisplayList display_list(const Scene& scene) {
  DisplayList list{std::round(scene.size.x / scene.grain), std::round(scene.size.y / scene.grain),
                   scene.grain,
                   scene.background ? std::optional(color_text(*scene.background)) : std::nullopt};
  for (const Group& group : scene.groups) list.layers.push_back(layer_of(group, scene.grain));
  return list;
}

Puzzle in_cells_if_regular(Puzzle puzzle) {
  const Grid* grid = std::get_if<Grid>(&puzzle.board);
  if (auto maze = grid != nullptr ? cells_to_draw(*grid) : std::nullopt)
    puzzle.board = std::move(*maze);
  return puzzle;
}

void close_opening(Puzzle& puzzle, Cell cell) {
  Maze* maze = std::get_if<Maze>(&puzzle.board);
  if (maze == nullptr || !Access::openings(*maze)) return;
  Openings openings = Access::openings(*maze).value_or(Openings{});
  openings.erase(cell);
  Access::set_openings(*maze, std::move(openings));
}

Puzzle with_openings_in_tiles(const Puzzle& puzzle) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  if (maze == nullptr || !Access::openings(*maze)) return puzzle;
  Grid grid = to_grid(*maze);
  for (const auto& [cell, side] : Access::openings(*maze).value_or(Openings{}))
    grid.set_floor(tile_of(point_of(maze->layout().size, cell)) + compass[side], true);
  return {std::move(grid)};
}

DisplayList display_list(const Puzzle& puzzle, const WriteOptions& options) {
  const Solution solution = options.solve ? solve(puzzle) : Solution{};
  return display_list(scene_of(puzzle, &solution, options));
}

DisplayPlaces display_places(const Puzzle& puzzle) {
  DisplayPlaces places{{}, grains_per_cell};
  if (const Maze* maze = std::get_if<Maze>(&puzzle.board)) {
    const PaperLayout paper(*maze);
    places.narrowest *= paper.narrowest();
    for (Cell cell = 0; cell < maze->id_count(); ++cell)
      places.centers.push_back(in_drawing(paper.center(cell), paper.floor_of(cell)));
    places.sides = [paper](Cell cell) { return sides_of(paper, cell); };
  } else {
    const Grid& grid = std::get<Grid>(puzzle.board);
    for (Cell tile = 0; tile < grid.size().area(); ++tile)
      places.centers.push_back(in_drawing(tile_center(grid.point(tile))));
  }
  return places;
}

}  // namespace hedgerow
