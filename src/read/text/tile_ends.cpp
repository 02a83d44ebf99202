#include "read/text/tile_ends.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/bits.hpp"
#include "base/errors.hpp"
#include "model/compass.hpp"
#include "model/leg.hpp"
#include "read/text/characters.hpp"

namespace hedgerow {
namespace {

/// How far from an opening a marked end may be, and still belong to it.
constexpr int max_approach_steps = 2;
constexpr int max_inside_mark_steps = 1;
constexpr int max_outside_mark_steps = 3;
constexpr int min_side_in_blanks_tiles = 5;
constexpr int min_side_in_a_margin_tiles = 7;

std::vector<Cell> all_ends(const Ends& ends) {
  std::vector<Cell> tiles = ends.goals;
  if (ends.start) tiles.push_back(*ends.start);
  return tiles;
}

void seal_outside(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  if (enclosure.seal(grid)) as.notes.emplace_back("the space outside the outer wall is not floor");
}

/// Where both ends are written outside, each nearer to its own one of two openings, they are
/// labels.
bool move_labels_to_openings(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  const std::vector<Cell> ends = all_ends(grid.ends);
  const auto is_inside = [&](Cell end) { return enclosure.holds(grid.point(end)); };
  if (enclosure.openings().size() != 2 || ends.size() != 2 || !grid.ends.start ||
      std::ranges::any_of(ends, is_inside))
    return false;
  const auto opening_for = [&](Cell end) {
    return enclosure.nearest_opening(grid.point(end)).value_or(Point{});
  };
  const Opening& first = enclosure.openings()[0];
  if (std::ranges::count(first, opening_for(ends[0])) ==
      std::ranges::count(first, opening_for(ends[1])))
    return false;
  grid.ends = {grid.cell(opening_for(ends[1])), {grid.cell(opening_for(ends[0]))}};
  as.notes.emplace_back("the marks outside stand for the openings nearest them");
  return true;
}

/// With two ways in, a path could go round the outside. An end that is written just outside an
/// opening keeps its way to it; an end farther off shows that the outside is meant to be walked.
void confine_marked_ends(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  if (enclosure.openings().size() < 2) return;
  std::vector<Point> approaches;
  for (const Cell end : all_ends(grid.ends)) {
    Point tile = grid.point(end);
    if (enclosure.holds(tile)) continue;
    const Point opening = enclosure.nearest_opening(tile).value_or(tile);
    if (std::abs(opening.x - tile.x) + std::abs(opening.y - tile.y) > max_approach_steps) {
      if (move_labels_to_openings(grid, enclosure, as)) seal_outside(grid, enclosure, as);
      return;
    }
    for (const auto [step, count] : Leg(tile, opening, false).runs) {
      for (int i = 0; i < count; ++i, tile = tile + step) {
        if (!grid.floor.at(tile)) return;
        approaches.push_back(tile);
      }
    }
  }
  seal_outside(grid, enclosure, as);
  for (const Point tile : approaches) grid.floor.set(tile, true);
}

/// With one end marked, the one opening that it is not in is the other.
void complete_from_opening(Grid& grid, const Enclosure& enclosure, ReadAs& as) {
  const Point marked = grid.point(all_ends(grid.ends).front());
  std::vector<Opening> others = enclosure.openings();
  if (others.size() == 2) {
    const Point opening = enclosure.nearest_opening(marked).value_or(marked);
    if (std::abs(opening.x - marked.x) + std::abs(opening.y - marked.y) >
        (enclosure.holds(marked) ? max_inside_mark_steps : max_outside_mark_steps))
      return;
    std::erase_if(others,
                  [&](const Opening& run) { return std::ranges::count(run, opening) != 0; });
  }
  if (others.size() != 1 || std::ranges::count(others[0], marked) != 0) return;
  if (grid.ends.start) {
    grid.ends.goals = {grid.cell(others[0].back())};
    as.goal = EndSource::openings;
  } else {
    grid.ends.start = grid.cell(others[0].front());
    as.start = EndSource::openings;
  }
}

/// A few obstacles in a field enclose nothing, though they may happen to form a box. A margin is
/// less likely where the floor is written out.
std::optional<Enclosure> outer_wall(const Grid& grid, bool floor_is_blank) {
  std::optional<Enclosure> enclosure = Enclosure::of(grid);
  if (!enclosure || enclosure->box() == grid.size()) return enclosure;
  const Size box = enclosure->box();
  const int side = std::min(box.width, box.height);
  const bool is_a_maze_with_a_margin =
      floor_is_blank ? side >= min_side_in_blanks_tiles
                     : side >= min_side_in_a_margin_tiles && 2 * box.area() > grid.size().area();
  return is_a_maze_with_a_margin ? enclosure : std::nullopt;
}

void take_any_exit(Grid& grid, ReadAs& as, bool floor_is_blank) {
  const auto enclosure = outer_wall(grid, floor_is_blank);
  if (!enclosure || !grid.ends.start) return;
  for (const Opening& opening : enclosure->openings()) {
    if (std::ranges::count(opening, grid.point(*grid.ends.start)) != 0) continue;
    for (const Point tile : opening) grid.ends.goals.push_back(grid.cell(tile));
    as.goal = EndSource::openings;
  }
}

/// The first floor tile in reading order, or the last.
std::optional<Cell> extreme_floor_tile(const Grid& grid, bool last) {
  const int height = grid.size().height;
  for (int y = last ? height - 1 : 0; y >= 0 && y < height; y += last ? -1 : 1) {
    std::optional<Cell> found;
    for_each_bit(grid.floor.row(y), [&](int x) {
      if (last || !found) found = grid.cell({x, y});
    });
    if (found) return found;
  }
  return std::nullopt;
}

}  // namespace

void settle_tile_ends(Grid& grid, ReadAs& as, bool floor_is_blank) {
  if (!extreme_floor_tile(grid, false)) {
    throw input_error({}, "the maze has no floor: every tile is wall; open some",
                      Message::if_offered(
                          "wall", Message(", or name the wall symbol with ", OptionName{"wall"})));
  }
  const auto enclosure = outer_wall(grid, floor_is_blank);
  const bool has_start = grid.ends.start.has_value();
  if (has_start || !grid.ends.goals.empty()) {
    if (enclosure && has_start == grid.ends.goals.empty())
      complete_from_opening(grid, *enclosure, as);
    if (enclosure && floor_is_blank) confine_marked_ends(grid, *enclosure, as);
    return;
  }
  if (enclosure && enclosure->openings().size() == 2) {
    seal_outside(grid, *enclosure, as);
    grid.ends = {grid.cell(enclosure->openings()[0].front()),
                 {grid.cell(enclosure->openings()[1].back())}};
    as.start = as.goal = EndSource::openings;
    return;
  }
  if (enclosure && floor_is_blank) seal_outside(grid, *enclosure, as);
  const auto last = extreme_floor_tile(grid, true);
  if (!last) throw input_error({}, "the maze has no floor inside its outer wall; open some");
  grid.ends = {extreme_floor_tile(grid, false), {*last}};
  as.start = as.goal = EndSource::guess;
}

void complete_tile_ends(Grid& grid, ReadAs& as) {
  const bool floor_is_blank = as.floor == " ";
  settle_tile_ends(grid, as, floor_is_blank);
  if (grid.ends.goals.empty()) take_any_exit(grid, as, floor_is_blank);
  if (!grid.ends.start && !floor_is_blank && grid.floor.at({0, 0}) && grid.ends.goals[0] != 0) {
    grid.ends.start = 0;
    as.start = EndSource::guess;
  }
}

void add_missing_ends(Grid& grid, ReadAs& as) {
  if (grid.ends.start && !grid.ends.goals.empty()) return;
  Grid sealed = grid;
  const std::size_t notes = as.notes.size();
  complete_tile_ends(sealed, as);
  grid.ends = std::move(sealed.ends);
  as.notes.resize(notes);
}

void record_own_marks(const Ends& ends, ReadAs& as) {
  if (ends.start) as.start = EndSource::marks;
  if (!ends.goals.empty()) as.goal = EndSource::marks;
  if (ends.start && !ends.goals.empty()) {
    as.marks = own_marks;
  } else if (ends != Ends{}) {
    as.marks += ends.start ? 'S' : 'E';
  }
}

void guess_missing_end(Grid& grid, ReadAs& as) {
  if (!grid.ends.start) {
    grid.ends.start = extreme_floor_tile(grid, false);
    as.start = EndSource::guess;
  }
  if (!grid.ends.goals.empty()) return;
  grid.ends.goals = {extreme_floor_tile(grid, true).value_or(0)};
  as.goal = EndSource::guess;
}

bool has_floor_outside(const Grid& grid) {
  Grid settled(grid.floor);
  settled.ends = grid.ends;
  ReadAs unused;
  try {
    settle_tile_ends(settled, unused, true);
  } catch (const Error&) {
    return true;
  }
  return settled.floor != grid.floor;
}

BitRows walls_of(BitRows floor) {
  for (int y = 0; y < floor.size().height; ++y) {
    const auto row = floor.row(y);
    for (std::size_t i = 0; i < row.size(); ++i)
      row[i] = ~row[i] & inside_row(floor.size().width, i);
  }
  return floor;
}

void move_arrows_to_openings(Grid& grid) {
  const auto enclosure = Enclosure::of(grid);
  if (!enclosure || !grid.ends.start) return;
  for (Cell* end : {&*grid.ends.start, grid.ends.goals.data()}) {
    const Point arrow = grid.point(*end);
    if (!enclosure->holds(arrow))
      *end = grid.cell(enclosure->nearest_opening(arrow).value_or(arrow));
  }
}

}  // namespace hedgerow
