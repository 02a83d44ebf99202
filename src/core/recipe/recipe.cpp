#include "recipe/recipe.hpp"

#include <algorithm>
#include <tuple>

#include "analyze/flood.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/random.hpp"
#include "generate/carve.hpp"
#include "generate/features.hpp"
#include "model/compass.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"
#include "outline/fit.hpp"
#include "recipe/choices.hpp"
#include "recipe/mask.hpp"
#include "recipe/sums.hpp"
#include "recipe/tiles.hpp"
#include "recipe/trail.hpp"

namespace hedgerow {
namespace {

/// Names the first option that keeps a layout from being plain.
Message why_not_plain(const Layout& layout) {
  if (layout.geometry.pointer) return Message("an outline");
  if (layout.shape != Shape::square)
    return Message(Setting{"shape", concat(info(layout.shape).name)});
  if (layout.floors != 1) return Message(OptionName{"floors"});
  return layout.crossings.empty() ? Message("a mask") : Message(OptionName{"weave"});
}

template <class A, class B>
[[noreturn]] void refuse_together(const A& one, const B& other) {
  throw usage_error(Code::conflict, one, " does not go with ", other, "; leave out one of the two");
}

void check_outline(const Recipe& recipe) {
  if (!shape_row(recipe.shape).fills_outlines) {
    const auto fits = [](const ShapeInfo& row) { return shape_row(row.id).fills_outlines; };
    throw usage_error(Code::conflict, Setting{"shape", concat(info(recipe.shape).name)},
                      " cannot fill an outline; use ", listed(names_in(shapes(), fits)));
  }
  if (!recipe.mask.empty()) refuse_together("an outline", "a mask");
  if (recipe.weave != 0) refuse_together("an outline", OptionName{"weave"});
}

void check_hidden_picture(const Recipe& recipe, const Layout& layout) {
  constexpr std::string_view picture = "a hidden picture";
  if (!layout.is_plain()) refuse_together(picture, why_not_plain(layout));
  if (recipe.algorithm != Recipe{}.algorithm) refuse_together(picture, OptionName{"algorithm"});
  // Loops would give shortcuts that skip part of the picture.
  if (const auto name = option_with_loops(recipe); !name.empty())
    refuse_together(picture, OptionName{name});
  if (recipe.hidden.size() != recipe.size.area() ||
      std::count(recipe.hidden.begin(), recipe.hidden.end(), true) == 0) {
    throw usage_error(Code::conflict, "the hidden picture is blank, or not made for size ",
                      recipe.size, "; use the size that it was made for");
  }
}

void check_pairings(const Recipe& recipe, const Layout& layout) {
  if (!recipe.hidden.empty()) check_hidden_picture(recipe, layout);
  if (!can_carve(recipe.algorithm, layout)) {
    throw usage_error(
        Code::conflict, info(recipe.algorithm).name, " makes only plain square mazes; with ",
        why_not_plain(layout), " use ",
        listed(names_in(generators(), [](const auto& row) { return row.any_layout; })));
  }
  if (recipe.weave != 0 && !has_square_cells(layout)) {
    throw usage_error(Code::conflict, OptionName{"weave"}, " works only with ",
                      Setting{"shape", "square"}, "; leave out one of the two");
  }
  if (recipe.pick != Pick::mixed) require_pick_support(recipe.algorithm);
  if (recipe.tiles && !layout.is_flat()) {
    throw usage_error(Code::conflict, OptionName{"tiles"}, " does not go with ",
                      why_not_plain(layout), "; use ", OptionName{"size"});
  }
  if (recipe.tiles && cells_in(*recipe.tiles) != recipe.size) {
    throw usage_error(Code::conflict, *recipe.tiles, " tiles are ", cells_in(*recipe.tiles),
                      " cells, not ", recipe.size, "; set the size to match");
  }
}

void check_rooms(const Recipe& recipe, const Layout& layout) {
  const Size min_room = recipe.smallest_room;
  const Size max_room = recipe.largest_room;
  const Recipe defaults;
  if (recipe.rooms == 0) {
    if (min_room == defaults.smallest_room && max_room == defaults.largest_room) return;
    throw usage_error(Code::conflict, OptionName{"room-size"}, " needs ", OptionName{"rooms"},
                      "; add it");
  }
  if (!layout.is_plain()) refuse_together(OptionName{"rooms"}, why_not_plain(layout));
  if (std::min(min_room.width, min_room.height) < 2 || min_room.width > max_room.width ||
      min_room.height > max_room.height ||
      std::max(max_room.width, max_room.height) > static_cast<int>(max_side)) {
    throw usage_error(OptionName{"room-size"}, " cannot be from ", min_room, " to ", max_room,
                      "; use 2 cells or more each way, and the smaller size first");
  }
  const std::uint64_t room_for =
      max_rooms(checked_maze_size(recipe.size.width, recipe.size.height), min_room);
  if (recipe.rooms > 0 && static_cast<std::uint64_t>(recipe.rooms) <= room_for) return;
  throw usage_error(OptionName{"rooms"}, " cannot be ", recipe.rooms, ": ", recipe.size,
                    " cells hold ", counted(room_for, "room"), " of ", min_room,
                    "; use fewer, a smaller ", OptionName{"room-size"}, " or a larger ",
                    OptionName{"size"});
}

void check_game_options(const Recipe& recipe, const Layout& layout) {
  check_rooms(recipe, layout);
  check_tile_widths(recipe);
  if (has_custom_tiles(recipe) && !layout.is_flat()) {
    refuse_together(OptionName{recipe.openings          ? "openings"
                               : recipe.wall_tiles != 1 ? "wall-tiles"
                                                        : "corridor-tiles"},
                    why_not_plain(layout));
  }
  if (has_custom_tiles(recipe)) std::ignore = size_in_tiles(recipe);
  if (!recipe.unsolvable) return;
  const OptionName name{"unsolvable"};
  if (recipe.weave != 0) refuse_together(name, OptionName{"weave"});
  if (!recipe.trail.empty()) refuse_together(name, "labels");
  if (!recipe.hidden.empty()) refuse_together(name, "a hidden picture");
}

void check_cell_count(const Recipe& recipe, const Layout& layout) {
  // A plain maze may be streamed, and then its area has no limit.
  const bool is_plain = layout.is_plain() && recipe.size.width > 0 && recipe.size.height > 0;
  std::uint64_t cells = is_plain ? recipe.size.area() : checked_floor_cells(layout);
  if (!recipe.mask.empty()) cells = std::count(recipe.mask.begin(), recipe.mask.end(), true);
  if (cells * recipe.floors < 2) {
    throw usage_error("a maze needs two cells or more, for a start and a goal; use a larger ",
                      OptionName{"size"});
  }
}

/// Places the ends as if there were no inner walls, and then carves a puzzle or a hidden picture.
Maze design(Maze maze, const Recipe& recipe, const Watcher& watcher) {
  // The limit is low because each draft of a puzzle holds several tables of the cells.
  constexpr Cell max_cells = 4'000'000;
  if (maze.id_count() > max_cells) {
    throw limit_error(maze.id_count(), " cells are too many to design a puzzle in: the limit is ",
                      max_cells, "; use a smaller ", OptionName{"size"});
  }
  Maze open = maze;
  for_each_pair(maze, [&](Cell cell, int side, Cell) { open.set_open(cell, side, true); });
  maze.ends = place_ends(open, recipe);
  open_crossings(maze, watcher);
  recipe.hidden.empty() ? carve_puzzle(maze, recipe.level, Random(recipe.seed), watcher)
                        : carve_hidden_picture(maze, recipe.hidden, Random(recipe.seed), watcher);
  return maze;
}

Maze carve_layout(const Recipe& recipe, const Watcher& watcher) {
  Layout layout = layout_before_carving(recipe);
  const std::shared_ptr<const Geometry> geometry =
      layout.is_plain() ? nullptr : geometry_for(layout);
  if (!recipe.mask.empty()) layout.mask = join_islands(recipe.mask, *geometry);
  if (recipe.floors > 1) {
    layout.stairs =
        place_stairs(layout, geometry->cell_count(), Random(recipe.seed, Stream::stairs));
  }
  if (recipe.weave > 0) {
    layout.crossings = place_crossings(layout, recipe.weave, Random(recipe.seed, Stream::weave));
  }
  return places_ends_first(recipe)
             ? design(Access::maze(std::move(layout), geometry), recipe, watcher)
             : carve(std::move(layout), geometry, recipe, watcher);
}

/// Chooses a random distance from the start, and returns the cells that the goal reaches without
/// coming that close to the start.
std::vector<bool> goal_side(const Maze& maze, Random& random) {
  const MazeGraph graph(maze);
  Flood flood(graph);
  flood.run(maze.ends.start.value_or(0));
  const Cell goal = maze.ends.goals.front();
  // Cut in the middle half of the solution, because a cut near an end is seen at a glance.
  const std::uint32_t steps = flood.steps(goal);
  const std::uint32_t cut = steps / 4 + random.below(steps - 2 * (steps / 4));
  std::vector<bool> is_beyond(maze.id_count());
  is_beyond[goal] = true;
  flood_across_sides(maze, {goal}, [&](Cell cell, int side) {
    const Cell next = graph.through(cell, side);
    if (next == no_cell || is_beyond[next] || flood.steps(next) <= cut) return no_cell;
    is_beyond[next] = true;
    return next;
  });
  return is_beyond;
}

/// Leaves no path from the start to the single goal of a connected maze. It opens as many walls
/// elsewhere as it closes, if there are enough, so that counting passages does not reveal the cut.
void cut_off_goal(Maze& maze, Random random, const Watcher& watcher) {
  const std::vector<bool> is_beyond = goal_side(maze, random);
  std::uint32_t closed = 0;
  std::uint32_t spare = 0;
  for_each_pair(maze, [&](Cell cell, int side, Cell next) {
    const bool is_open = maze.is_open(cell, side);
    if (is_beyond[cell] == is_beyond[next]) {
      spare += is_open ? 0 : 1;
    } else if (is_open) {
      maze.set_open(cell, side, false);
      if (watcher) watcher({Event::Kind::wall, next, cell});
      ++closed;
    }
  });
  Sampler sampler(random, std::min(closed, spare), spare);
  for_each_pair(maze, [&](Cell cell, int side, Cell next) {
    if (is_beyond[cell] == is_beyond[next] && !maze.is_open(cell, side) && sampler.take())
      open_passage(maze, cell, side, watcher);
  });
}

}  // namespace

Layout layout_before_carving(const Recipe& recipe) {
  Layout layout{.shape = recipe.shape,
                .size = recipe.size,
                .floors = recipe.floors,
                .mask = recipe.mask,
                .crossings = std::vector<Crossing>(recipe.weave != 0 ? 1 : 0)};
  if (recipe.outline.empty()) return layout;
  check_outline(recipe);
  return fit_to_outline(std::move(layout), recipe.outline, recipe.cells);
}

bool places_ends_first(const Recipe& recipe) {
  return recipe.algorithm == Generator::puzzle || !recipe.hidden.empty();
}

bool can_carve(Generator algorithm, const Layout& layout) {
  return info(algorithm).any_layout || layout.is_plain();
}

void require_pick_support(Generator algorithm) {
  if (algorithm != Generator::growing_tree)
    throw usage_error(Code::conflict, OptionName{"pick"}, " is for ",
                      Setting{"algorithm", "growing-tree"}, "; add that, or leave out ",
                      OptionName{"pick"});
}

void check_recipe(const Recipe& recipe) {
  for (const auto& [name, share] : {std::pair{"weave", recipe.weave},
                                    {"braid", recipe.braid},
                                    {"mud", recipe.mud},
                                    {"percolate", recipe.percolate}}) {
    const bool in_range = share >= 0 && share <= 1;
    if (!in_range)
      throw usage_error(OptionName{name}, " cannot be ", share, "; use a number from 0 to 1");
  }
  std::ignore = row_of(picks, recipe.pick);
  std::ignore = row_of(placements, recipe.ends);
  std::ignore = row_of(levels, recipe.level);
  if ((recipe.start || recipe.goal) && recipe.ends != EndPlacement::corners)
    refuse_together(OptionName{recipe.start ? "start" : "goal"}, OptionName{"ends"});
  const Layout layout = layout_before_carving(recipe);
  check_pairings(recipe, layout);
  check_trail(recipe);
  check_cell_count(recipe, layout);
  check_game_options(recipe, layout);
  check_sums(recipe);
}

std::string_view option_with_loops(const Recipe& recipe) {
  if (recipe.loops != 0) return "loops";
  if (recipe.braid != 0) return "braid";
  if (recipe.percolate != 0) return "percolate";
  return recipe.rooms != 0 ? "rooms" : "";
}

void recover_rooms(Maze& maze, const Recipe& recipe) {
  if (recipe.rooms <= 0 || recipe.size != maze.layout().size || !maze.layout().is_plain()) return;
  try {
    check_rooms(recipe, maze.layout());
  } catch (const Error&) {
    return;  // Such a recipe did not make this maze, which must still open.
  }
  Random random(recipe.seed, Stream::rooms);
  maze.rooms = place_rooms(recipe, random);
  find_doors(maze);
}

bool can_stream(const Recipe& recipe) {
  return info(recipe.algorithm).by_rows && option_with_loops(recipe).empty() && recipe.mud == 0 &&
         recipe.ends == EndPlacement::corners && !recipe.start && !recipe.goal &&
         recipe.trail.empty() && recipe.sums.empty() && !recipe.unsolvable &&
         !has_custom_tiles(recipe);
}

Maze generate(const Recipe& recipe, const Watcher& watcher) {
  check_recipe(recipe);
  Maze maze = carve_layout(recipe, watcher);
  if (recipe.rooms > 0) add_rooms(maze, recipe, Random(recipe.seed, Stream::rooms), watcher);
  if (recipe.braid > 0) braid(maze, recipe.braid, Random(recipe.seed, Stream::braid), watcher);
  if (recipe.loops > 0) add_loops(maze, recipe.loops, Random(recipe.seed, Stream::loops), watcher);
  if (recipe.percolate > 0)
    percolate(maze, recipe.percolate, Random(recipe.seed, Stream::percolate), watcher);
  if (!places_ends_first(recipe)) maze.ends = place_ends(maze, recipe);
  if (recipe.unsolvable) cut_off_goal(maze, Random(recipe.seed, Stream::cut), watcher);
  if (recipe.mud > 0) add_mud(maze, recipe.mud, Random(recipe.seed, Stream::mud));
  if (!recipe.trail.empty()) lay_trail(maze, recipe);
  if (!recipe.sums.empty()) lay_sums(maze, recipe, watcher);
  find_doors(maze);
  remember_tile_style(maze, recipe);
  return maze;
}

}  // namespace hedgerow
