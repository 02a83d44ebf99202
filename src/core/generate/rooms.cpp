// Adds rectangular rooms to a maze. As in Rogue, the floor is divided into plots, and each room
// lies inside one plot. So rooms never touch, and whether they fit does not depend on the seed.

#include <algorithm>

#include "base/disjoint_sets.hpp"
#include "generate/features.hpp"
#include "model/compass.hpp"
#include "model/passages.hpp"

namespace hedgerow {
namespace {

/// Each plot has a spare column on its right and a spare row below. For the last plots, these lie
/// outside the maze.
Size max_plots(Size cells, Size smallest) {
  return {(cells.width + 1) / (smallest.width + 1), (cells.height + 1) / (smallest.height + 1)};
}

/// Returns the numbers of columns and rows of plots that leave the most space for the largest room.
Size plots_for(const Recipe& recipe) {
  const Size limit = max_plots(recipe.size, recipe.smallest_room);
  Size best = limit;
  std::int64_t widest = 0;
  for (int columns = 1; columns <= std::min(limit.width, recipe.rooms); ++columns) {
    const int rows = (recipe.rooms + columns - 1) / columns;
    const std::int64_t space =
        std::min(std::int64_t{(recipe.size.width + 1) / columns} * recipe.largest_room.height,
                 std::int64_t{(recipe.size.height + 1) / rows} * recipe.largest_room.width);
    if (rows > limit.height || space <= widest) continue;
    widest = space;
    best = {columns, rows};
  }
  return best;
}

struct Span {
  int first;
  int last;
};

/// Chooses the extent of a room along one axis, inside plot number `index` of `plots`.
Span place_room(int index, int plots, int cells, Span lengths, Random& random) {
  const auto edge = [&](std::int64_t i) { return static_cast<int>(i * (cells + 1) / plots); };
  const auto up_to = [&](int limit) { return static_cast<int>(random.below(limit + 1)); };
  const int space = edge(index + 1) - edge(index) - 1;
  const int length = lengths.first + up_to(std::min(lengths.last, space) - lengths.first);
  const int first = edge(index) + up_to(space - length);
  return {first, first + length - 1};
}

struct CellSide {
  Cell cell;
  int side;
};

/// A room cuts across many corridors, and each becomes a door. This closes all but a few of the
/// doors, and joins the corridors to each other instead. `room_of` is 0 outside any room.
void keep_few_doors(Maze& maze, const std::vector<Cell>& room_of, Cell rooms, Random& random,
                    const Watcher& watcher) {
  constexpr int usual_doors = 2;
  DisjointSets parts(maze.id_count());
  std::vector<CellSide> doors;
  for_each_pair(maze, [&](Cell cell, int side, Cell next) {
    if (!maze.is_open(cell, side)) return;
    if (room_of[cell] == room_of[next]) {
      parts.unite(cell, next);
    } else {
      doors.push_back({cell, side});
    }
  });
  const auto joins = [&](CellSide wall) {
    return parts.unite(wall.cell, maze.across(wall.cell, wall.side));
  };
  random.shuffle(doors);
  std::vector<int> kept(rooms + 1);
  std::vector<CellSide> spare;
  for (const CellSide door : doors) {
    int& count = kept[std::max(room_of[door.cell], room_of[maze.across(door.cell, door.side)])];
    if (count < usual_doors && joins(door)) {
      ++count;
    } else {
      spare.push_back(door);
    }
  }
  std::vector<CellSide> between;
  for_each_pair(maze, [&](Cell cell, int side, Cell next) {
    if (room_of[cell] + room_of[next] == 0 && parts.find(cell) != parts.find(next))
      between.push_back({cell, side});
  });
  random.shuffle(between);
  for (const CellSide wall : between) {
    if (joins(wall)) open_passage(maze, wall.cell, wall.side, watcher);
  }
  for (const CellSide door : spare) {
    if (joins(door)) continue;
    maze.set_open(door.cell, door.side, false);
    if (watcher) watcher({Event::Kind::wall, maze.across(door.cell, door.side), door.cell});
  }
}

}  // namespace

std::uint64_t max_rooms(Size cells, Size smallest) { return max_plots(cells, smallest).area(); }

void add_rooms(Maze& maze, const Recipe& recipe, Random random, const Watcher& watcher) {
  maze.rooms = place_rooms(recipe, random);
  std::vector<Cell> room_of(maze.id_count());
  Cell rooms = 0;
  for (const Room& room : maze.rooms) {
    ++rooms;
    for_each_point(room.size, [&](Point p) {
      const Cell cell = cell_at(recipe.size, room.corner + p);
      room_of[cell] = rooms;
      for (const Side side : {east, south}) {
        if (room.size.contains(p + compass[side]) && !maze.is_open(cell, side))
          open_passage(maze, cell, side, watcher);
      }
    });
  }
  keep_few_doors(maze, room_of, rooms, random, watcher);
}

std::vector<Room> place_rooms(const Recipe& recipe, Random& random) {
  const Size plots = plots_for(recipe);
  const Size min_size = recipe.smallest_room;
  const Size max_size = recipe.largest_room;
  Sampler sampler(Random(random.next()), recipe.rooms, static_cast<Cell>(plots.area()));
  std::vector<Room> rooms;
  for_each_point(plots, [&](Point plot) {
    if (!sampler.take()) return;
    const Span across = place_room(plot.x, plots.width, recipe.size.width,
                                   {min_size.width, max_size.width}, random);
    const Span down = place_room(plot.y, plots.height, recipe.size.height,
                                 {min_size.height, max_size.height}, random);
    rooms.push_back(
        {{across.first, down.first}, {across.last - across.first + 1, down.last - down.first + 1}});
  });
  return rooms;
}

void find_doors(Maze& maze) {
  for (Room& room : maze.rooms) {
    for_each_point(room.size, [&](Point p) {
      const Point inside = room.corner + p;
      for (const Side side : {north, west, east, south}) {
        if (room.size.contains(p + compass[side]) ||
            !maze.is_open(cell_at(maze.layout().size, inside), side))
          continue;
        room.doors.push_back({side == north || side == west ? inside + compass[side] : inside,
                              side == north || side == south ? Size{1, 2} : Size{2, 1}});
      }
    });
  }
}

}  // namespace hedgerow
