#include "recipe/tiles.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "model/compass.hpp"
#include "model/lattice.hpp"

namespace hedgerow {
namespace {

/// Removes each post that has floor on all four sides, because it would be a pillar in a room.
void clear_lone_posts(Grid& grid) {
  for (int y = 2; y < grid.size().height; y += 2) {
    for (int x = 2; x < grid.size().width; x += 2) {
      const auto is_floor = [&](int side) { return grid.is_floor(Point{x, y} + compass[side]); };
      if (std::ranges::all_of(search_order, is_floor)) grid.floor.set({x, y}, true);
    }
  }
}

/// Opens the outer wall beside an end, and returns the tile at the edge of the grid. If the end is
/// not beside the outer wall, it returns the end itself.
Cell open_outward(Grid& grid, const Maze& maze, Cell end, const std::array<Side, 4>& sides) {
  const Size cells = maze.layout().size;
  Point tile = grid.point(end);
  for (const Side side : sides) {
    Point cell = Point{tile.x / 2, tile.y / 2} + compass[side];
    while (cells.contains(cell) && !maze.contains(cell_at(cells, cell)))
      cell = cell + compass[side];
    if (cells.contains(cell)) continue;
    while (grid.size().contains(tile + compass[side]))
      grid.floor.set(tile = tile + compass[side], true);
    break;
  }
  return grid.cell(tile);
}

/// Extends a path to a tile in the same row or column.
void walk_to(Point to, Size size, Path& path) {
  if (path.empty()) path = Access::path(size.width, cell_at(size, to));
  for (Point at = point_of(size, path.back()); at != to; path.append(cell_at(size, at)))
    at = at + Point{std::clamp(to.x - at.x, -1, 1), std::clamp(to.y - at.y, -1, 1)};
}

void add_openings(const Maze& maze, MazeInTiles& tiles) {
  Grid& grid = tiles.grid;
  const Path inside = std::exchange(tiles.path, {});
  if (grid.ends.start) {
    grid.ends.start = open_outward(grid, maze, *grid.ends.start, {north, west, south, east});
    if (!inside.empty()) walk_to(grid.point(*grid.ends.start), grid.size(), tiles.path);
  }
  for (const Cell tile : inside) walk_to(grid.point(tile), grid.size(), tiles.path);
  for (Cell& goal : grid.ends.goals) {
    const bool is_reached = goal == tiles.path.back();
    goal = open_outward(grid, maze, goal, {south, east, north, west});
    if (is_reached) walk_to(grid.point(goal), grid.size(), tiles.path);
  }
}

/// Scales corridors and walls of one tile up to the widths in the recipe.
MazeInTiles widened(const MazeInTiles& thin, const Recipe& recipe) {
  const Grid& source = thin.grid;
  MazeInTiles wide{Grid(size_in_tiles(recipe)), {}, {recipe.wall_tiles, recipe.corridor_tiles}};
  Grid& grid = wide.grid;
  const int pitch = recipe.wall_tiles + recipe.corridor_tiles;
  const auto index_at = [&](int at) {
    return 2 * (at / pitch) + (at % pitch < recipe.wall_tiles ? 0 : 1);
  };
  // Go from the highest id down, so that the costs are allocated once.
  for (auto tile = static_cast<Cell>(grid.size().area()); tile-- > 0;) {
    const Point to = grid.point(tile);
    const Point from{index_at(to.x), index_at(to.y)};
    grid.floor.set(to, source.floor.at(from));
    copy_cost(source.costs, source.cell(from), grid.costs, tile);
  }
  // An end in the outer wall stays at the very edge.
  const auto middle = [&](int index, int count) {
    if (index % 2 == 1) return wide.spacing.middle_of({index / 2, 0}).x;
    const int first = index / 2 * pitch;
    return index == count - 1 ? first + recipe.wall_tiles - 1 : first;
  };
  const auto place = [&](Cell tile) {
    return Point{middle(source.point(tile).x, source.size().width),
                 middle(source.point(tile).y, source.size().height)};
  };
  if (source.ends.start) grid.ends.start = grid.cell(place(*source.ends.start));
  for (const Cell goal : source.ends.goals) grid.ends.goals.push_back(grid.cell(place(goal)));
  for (const Cell tile : thin.path) walk_to(place(tile), grid.size(), wide.path);
  return wide;
}

/// Adds a door for each run of floor in one of a room's walls.
void add_gaps(const Grid& grid, Room::Door wall, bool is_horizontal,
              std::vector<Room::Door>& doors) {
  const Point step = compass[is_horizontal ? east : south];
  const auto length_of = [&](Size& size) -> int& {
    return is_horizontal ? size.width : size.height;
  };
  const int length = std::exchange(length_of(wall.size), 0);
  for (int i = 0; i < length; ++i, wall.corner = wall.corner + step) {
    if (!grid.is_floor(wall.corner)) continue;
    if (i == 0 || !grid.is_floor(wall.corner - step)) doors.push_back(wall);
    ++length_of(doors.back().size);
  }
}

/// The doors are found again, because two of them become one if the post between them is removed.
Room room_in_tiles(const Room& cells, const MazeInTiles& tiles) {
  const int wall = tiles.spacing.wall;
  const int pitch = wall + tiles.spacing.corridor;
  const Point corner{cells.corner.x * pitch + wall, cells.corner.y * pitch + wall};
  const Size size{cells.size.width * pitch - wall, cells.size.height * pitch - wall};
  Room room{corner, size};
  for (const int y : {corner.y - wall, corner.y + size.height})
    add_gaps(tiles.grid, {{corner.x, y}, {size.width, wall}}, true, room.doors);
  for (const int x : {corner.x - wall, corner.x + size.width})
    add_gaps(tiles.grid, {{x, corner.y}, {wall, size.height}}, false, room.doors);
  return room;
}

}  // namespace

bool has_custom_tiles(const Recipe& recipe) {
  return recipe.rooms != 0 || recipe.openings || recipe.corridor_tiles != 1 ||
         recipe.wall_tiles != 1;
}

Size size_in_tiles(const Recipe& recipe) {
  const auto side = [&](std::uint64_t cells) {
    return cells * recipe.corridor_tiles + (cells + 1) * recipe.wall_tiles;
  };
  const Size cells = checked_maze_size(recipe.size.width, recipe.size.height);
  return recipe.tiles.value_or(checked_grid_size(side(cells.width), side(cells.height)));
}

Point TileSpacing::middle_of(Point cell) const {
  const auto middle = [&](int index) {
    return index * (wall + corridor) + wall + (corridor - 1) / 2;
  };
  return {middle(cell.x), middle(cell.y)};
}

Point TileSpacing::cell_under(Point tile, Size cells) const {
  return {std::clamp((tile.x - wall) / (wall + corridor), 0, cells.width - 1),
          std::clamp((tile.y - wall) / (wall + corridor), 0, cells.height - 1)};
}

void remember_tile_style(Maze& maze, const Recipe& recipe) {
  if (has_custom_tiles(recipe) || recipe.tiles)
    Access::set_tile_recipe(maze, std::make_shared<const Recipe>(recipe));
}

std::vector<RecipeOption> tile_options(const Recipe& recipe) {
  constexpr std::array names{"size", "tiles", "rooms", "openings", "corridor-tiles", "wall-tiles"};
  std::vector<RecipeOption> options = to_options(recipe);
  std::erase_if(options, [&](const RecipeOption& option) {
    return std::ranges::count(names, option.name) == 0;
  });
  return options;
}

MazeInTiles in_tiles(const Maze& maze, const std::optional<Recipe>& given, const Path& path) {
  const Recipe* const recipe = given ? &*given : Access::tile_recipe(maze);
  const Size cells = maze.layout().size;
  const bool applies = recipe != nullptr && recipe->size == cells;
  MazeInTiles tiles{to_grid(maze, applies ? recipe->tiles : std::nullopt)};
  for (const Cell cell : path)
    walk_to(tile_of(point_of(cells, cell)), tiles.grid.size(), tiles.path);
  if (!applies || !has_custom_tiles(*recipe)) return tiles;
  check_tile_widths(*recipe);
  if (recipe->rooms != 0) clear_lone_posts(tiles.grid);
  if (recipe->openings) add_openings(maze, tiles);
  if (recipe->corridor_tiles != 1 || recipe->wall_tiles != 1) tiles = widened(tiles, *recipe);
  for (const Room& room : maze.rooms) tiles.grid.rooms.push_back(room_in_tiles(room, tiles));
  return tiles;
}

void check_tile_widths(const Recipe& recipe) {
  for (const auto& [name, tiles] :
       {std::pair{"corridor-tiles", recipe.corridor_tiles}, {"wall-tiles", recipe.wall_tiles}}) {
    if (tiles < 1 || tiles > max_tiles_across)
      throw usage_error(OptionName{name}, " cannot be ", tiles, "; use 1 to ", max_tiles_across);
    if (tiles != 1 && recipe.tiles) {
      throw usage_error(Code::conflict, OptionName{name}, " does not go with ", OptionName{"tiles"},
                        "; use ", OptionName{"size"});
    }
  }
}

}  // namespace hedgerow
