#include "maps.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "hedgerow/hedgerow.hpp"
#include "io/source.hpp"

namespace bench {
namespace {

using namespace hedgerow;

RouteMap with_queries(std::string name, Grid grid) {
  Random random(1);
  const auto floor_tile = [&] {
    for (;;) {
      const Point tile = grid.point(random.below(static_cast<Cell>(grid.size().area())));
      if (grid.floor.at(tile)) return tile;
    }
  };
  std::vector<ScenarioQuery> queries;
  while (queries.size() < 2000) queries.push_back({floor_tile(), floor_tile(), 0, 0});
  return {std::move(name), std::move(grid), std::move(queries)};
}

/// Returns a map of rooms that are 15 tiles across, with a door for each passage of a maze.
Grid rooms() {
  constexpr int pitch = 16;
  const Maze plan = generate({.size = {32, 32}, .loops = 600});
  Grid grid({32 * pitch, 32 * pitch});
  for (Cell tile = 0; tile < grid.size().area(); ++tile) {
    grid.floor.set(grid.point(tile),
                   grid.point(tile).x % pitch != 0 && grid.point(tile).y % pitch != 0);
  }
  Random random(2);
  for (Cell room = 0; room < plan.id_count(); ++room) {
    const Point p = point_of({32, 32}, room);
    const int along = 1 + static_cast<int>(random.below(pitch - 1));
    if (plan.is_open(room, 0)) grid.floor.set({p.x * pitch + along, p.y * pitch}, true);
    if (plan.is_open(room, 3)) grid.floor.set({p.x * pitch, p.y * pitch + along}, true);
  }
  return grid;
}

}  // namespace

Grid open_field(int side, int wall_percent, std::uint64_t seed) {
  Grid grid({side, side});
  Random random(seed);
  for (Cell tile = 0; tile < grid.size().area(); ++tile)
    grid.floor.set(grid.point(tile), static_cast<int>(random.below(100)) >= wall_percent);
  grid.floor.set({0, 0}, true);
  grid.floor.set({side - 1, side - 1}, true);
  grid.ends = {0, {grid.cell({side - 1, side - 1})}};
  return grid;
}

RouteMap scattered_map() { return with_queries("scattered", open_field(512, 10, 1)); }

std::vector<RouteMap> route_maps(const Settings& settings) {
  if (settings.maps.empty()) {
    return {with_queries("maze", to_grid(generate({.size = {255, 255}}))),
            with_queries("rooms", rooms()), scattered_map()};
  }
  std::vector<RouteMap> maps;
  for (const auto& entry : std::filesystem::directory_iterator(settings.maps)) {
    if (entry.path().extension() != ".scen") continue;
    const std::filesystem::path map_file = entry.path().parent_path() / entry.path().stem();
    Grid grid = std::get<Grid>(load(map_file).puzzle.board);
    std::ifstream scenario = open_for_reading(entry.path());
    auto queries = read_scenario(Source(scenario).whole(), grid.size());
    maps.push_back({map_file.stem(), std::move(grid), std::move(queries)});
  }
  std::ranges::sort(maps, {}, &RouteMap::name);
  return maps;
}

}  // namespace bench
