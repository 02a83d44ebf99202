#include "solid/model.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "draw/drawing.hpp"
#include "model/lattice.hpp"
#include "model/shapes.hpp"

namespace hedgerow::solid {
namespace {

constexpr double max_length_mm = 10'000;
constexpr double min_length_mm = 0.1;
/// The clearance around a marble. It allows for small differences between marbles and between
/// printers.
constexpr double clearance_share = 0.1;
constexpr double clearance_mm = 0.6;
/// This is four lines from a typical nozzle.
constexpr double min_marble_wall_mm = 1.6;
constexpr double default_wall_share = 0.2;
/// These are shares of the gap between the centre lines of two walls.
constexpr double default_wall_share_of_gap = 0.4;
constexpr double max_wall_share_of_gap = 0.9;
constexpr double min_gap_cells = 0.01;
/// The limit on the total area of the floors' bounding boxes, in square cells. An outline may leave
/// most of its box empty.
constexpr std::uint64_t max_area_cells = 1'000'000;
constexpr double default_base_mm = 2;
constexpr double gap_between_floors_mm = 5;

double to_hundredths(double mm) { return std::floor(mm * 100 + 1e-6) / 100; }

void check_options(std::uint64_t places, const WriteOptions& options) {
  if (places > max_solid_cells) {
    throw limit_error(places, " cells or tiles are too many for a solid: the limit is ",
                      max_solid_cells, "; use a smaller maze");
  }
  const auto check = [](std::string_view name, std::optional<double> mm, double min_mm) {
    if (!mm || (*mm >= min_mm && *mm <= max_length_mm)) return;
    throw usage_error(OptionName{name}, " must be from ", min_mm, " to ", max_length_mm, " mm");
  };
  const SolidOptions& solid = options.solid;
  check("cell-size", options.draw.cell_size, min_length_mm);
  check("wall-width", options.draw.wall_width, 0.01);
  check("wall-height", solid.wall_height, min_length_mm);
  check("base", solid.base, min_length_mm);
  check("marble", solid.marble, 1);
  check("kerf", solid.kerf, 0);
  if (options.page) {
    throw usage_error(Code::conflict, "a maze that is cut or printed keeps its true size; use ",
                      OptionName{"cell-size"}, " in place of ", OptionName{"page"});
  }
  if (solid.marble && solid.wall_height && *solid.wall_height <= *solid.marble / 2) {
    throw usage_error(Code::conflict, "the marble would roll over such low walls; make ",
                      OptionName{"wall-height"}, " more than ", *solid.marble / 2);
  }
}

MazePlan plan_of(const Maze& maze, const Path& path, const WriteOptions& options) {
  check_can_model(maze.layout(), options);
  PaperLayout paper(maze);
  if (options.solid.marble) paper.set_openings({});
  return solid::plan_of(paper, path);
}

MazePlan plan_of(const Puzzle& puzzle, const Path& path, const WriteOptions& options) {
  if (const Maze* maze = std::get_if<Maze>(&puzzle.board)) return plan_of(*maze, path, options);
  const Grid& grid = std::get<Grid>(puzzle.board);
  if (const std::optional<Maze> maze = cells_to_draw(grid))
    return plan_of(*maze, path_in_cells(path, grid.size(), maze->layout().size), options);
  check_options(grid.size().area(), options);
  refuse_wall_width_for_tiles(options.draw);
  return solid::plan_of(grid, path, options.solid.marble.has_value());
}

/// Returns the diameter of the largest disc that can follow the centre line of every corridor, if
/// walls had no thickness.
double narrowest_gap(const MazePlan& plan) {
  double gap = 1;
  if (plan.walls != MazePlan::Walls::round) return gap;
  for (const FloorPlan& floor : plan.floors) {
    LineStrings routes = floor.corridors;
    for (const Vec at : floor.stairs) routes.push_back({at, at});
    for (const Endpoint& end : floor.ends) routes.push_back({end.at, end.at});
    gap = std::min(gap, 2 * distance_between(routes, floor.walls));
  }
  return gap;
}

Measures measures_for(const MazePlan& plan, const WriteOptions& options) {
  const SolidOptions& solid = options.solid;
  const bool is_tiles = plan.walls == MazePlan::Walls::tiles;
  const double gap = narrowest_gap(plan);
  if (gap < min_gap_cells) {
    throw input_error({}, Code::cannot_hold,
                      "a wall of this maze runs through the middle of a corridor, so it cannot ",
                      "be made solid; make the maze again, with another number of cells");
  }
  const double marble = solid.marble.value_or(0);
  const double clearance = clearance_share * marble + clearance_mm;
  double cell = options.draw.cell_size;
  const double wall = options.draw.wall_width.value_or(
      solid.marble ? std::max(min_marble_wall_mm, default_wall_share * marble)
                   : cell * std::min(default_wall_share, default_wall_share_of_gap * gap));
  if (solid.marble)
    cell = std::ceil((marble + clearance + (is_tiles ? 0 : wall)) / gap * 10 - 1e-6) / 10;

  const double room = is_tiles ? cell : gap * cell - wall;
  const double max_wall = is_tiles ? HUGE_VAL : to_hundredths(max_wall_share_of_gap * gap * cell);
  if (!solid.marble && wall > max_wall) {
    throw usage_error(Code::conflict, "walls ", wall,
                      " mm thick would shut the narrowest corridor; with ", OptionName{"cell-size"},
                      ' ', cell, ", use a ", OptionName{"wall-width"}, " of at most ", max_wall);
  }
  // The kerf must not be wider than the smallest hole, which is the hollow at the start.
  const double ball = solid.marble ? marble : room;
  constexpr double start_share = 0.15;
  constexpr double goal_share = 0.25;
  if (solid.kerf > start_share * ball) {
    throw usage_error(Code::conflict, "a cut ", solid.kerf, " mm wide is too coarse for these ",
                      "corridors; use a ", OptionName{"kerf"}, " of at most ",
                      to_hundredths(start_share * ball), ", or make the maze larger");
  }
  constexpr double stair_share = 0.8;
  constexpr double hollow_share = 0.08;
  const double base = solid.base.value_or(std::max(default_base_mm, 2 * hollow_share * ball));
  return {
      .cell = cell,
      .wall = is_tiles ? cell : wall,
      .wall_height = solid.wall_height.value_or(solid.marble ? marble + clearance : cell),
      .base = base,
      .kerf = solid.kerf,
      .stair_radius = (solid.marble ? marble + stair_share * clearance : stair_share * room) / 2,
      .start_radius = start_share * ball,
      .goal_radius = goal_share * ball,
      .hollow_depth = std::min(hollow_share * ball, base / 2)};
}

double overhang(const Model& model) {
  return model.plan.walls == MazePlan::Walls::tiles ? 0 : model.measures.wall / 2;
}

void scale_to_millimetres(Model& model) {
  const Vec corner{overhang(model), overhang(model)};
  const auto scale = [&](Vec& point) { point = corner + point * model.measures.cell; };
  for (FloorPlan& floor : model.plan.floors) {
    for (LineStrings* lines : {&floor.walls, &floor.doors, &floor.corridors, &floor.solution}) {
      for (LineString& line : *lines) std::ranges::for_each(line, scale);
    }
    std::ranges::for_each(floor.stairs, scale);
    std::ranges::for_each(floor.pinches, scale);
    for (Endpoint& end : floor.ends) scale(end.at);
  }
  model.plan.extent = model.plan.extent * model.measures.cell;
}

/// A stair is a hole in the floor, so there is no room for the hollow of a start or a goal.
void refuse_ends_on_stairs(const MazePlan& plan) {
  for (const FloorPlan& floor : plan.floors) {
    for (const Endpoint& end : floor.ends) {
      const auto is_at_end = [&](Vec stair) { return (stair - end.at).length() == 0; };
      if (end.has_door || std::ranges::none_of(floor.stairs, is_at_end)) continue;
      const std::string_view name = end.is_start ? "start" : "goal";
      throw usage_error(Code::conflict, "the ", name, " is on a stair, which is a hole in a solid ",
                        "floor; move it with ", OptionName{name}, ", or make another maze");
    }
  }
}

Notes notes_on(const Model& model, const Puzzle& puzzle, bool has_marble) {
  Notes notes;
  if (has_marble) {
    notes.emplace_back("for this marble, ",
                       model.plan.floors.size() > 1 ? "each floor" : "the maze", " is ",
                       std::ceil(model.size().x), " x ", std::ceil(model.size().y), " mm");
  }
  const Ends& ends = puzzle.ends();
  if (ends.start && !ends.goals.empty() && !solve(puzzle, {.nearest = true}).solved())
    notes.emplace_back("warning: there is no way from the start to a goal");
  if (puzzle.recipe && (puzzle.recipe->corridor_tiles != 1 || puzzle.recipe->wall_tiles != 1))
    notes.emplace_back(NoteKind::lost, "widths in tiles have no effect; use ",
                       OptionName{"wall-width"});
  if (puzzle.costs().any())
    notes.emplace_back(NoteKind::lost, "mud and other costs become plain floor");
  return notes;
}

std::size_t floors_across(const Model& model) {
  return static_cast<std::size_t>(std::ceil(std::sqrt(model.plan.floors.size())));
}

}  // namespace

Vec Model::size() const { return plan.extent + Vec{2, 2} * overhang(*this); }

Vec Model::place_of(std::size_t floor) const {
  const Vec pitch = size() + Vec{1, 1} * (gap_between_floors_mm + measures.kerf);
  const std::size_t row = floor / floors_across(*this);
  return {pitch.x * static_cast<double>(floor % floors_across(*this)),
          pitch.y * static_cast<double>(row)};
}

Vec Model::spread_size() const {
  return size() + Vec{place_of(floors_across(*this) - 1).x, place_of(plan.floors.size() - 1).y};
}

void check_can_model(const Layout& layout, const WriteOptions& options) {
  check_options(checked_floor_cells(layout) * layout.floors, options);
  if (layout.geometry.pointer && layout.size.area() * layout.floors > max_area_cells) {
    throw limit_error("the floors cover more than ", max_area_cells,
                      " square cells, which is the limit for a solid; use fewer floors");
  }
  if (layout.crossings.empty()) return;
  throw usage_error(Code::cannot_hold,
                    "a weave cannot be cut or printed: its corridors cross, and a tray has one "
                    "level; make the maze without ",
                    OptionName{"weave"});
}

Model model_of(const Puzzle& puzzle, const Path& path, const WriteOptions& options) {
  MazePlan plan = plan_of(puzzle, path, options);
  refuse_ends_on_stairs(plan);
  const Measures measures = measures_for(plan, options);
  Model model{std::move(plan), measures, {}};
  scale_to_millimetres(model);
  model.notes = notes_on(model, puzzle, options.solid.marble.has_value());
  return model;
}

Polygons walls_of(const Model& model, const FloorPlan& floor, double extra) {
  const Tip tip = model.plan.walls == MazePlan::Walls::round ? Tip::round : Tip::square;
  Polygons walls = thicken(floor.walls, model.measures.wall + 2 * extra, tip);
  if (floor.pinches.empty()) return walls;
  // Walls that touch only along a vertical edge would not hold together or form a closed surface,
  // so a small diamond joins them.
  constexpr double bridge_share = 0.15;
  const double reach = bridge_share * model.measures.cell + 2 * extra;
  for (const Vec at : floor.pinches) {
    const Vec across{reach, 0};
    walls.push_back(
        {{at + across, at + across.turned(), at - across, at - across.turned(), at + across}});
  }
  return unite(walls);
}

Polygons sills_of(const Model& model, const FloorPlan& floor, double extra) {
  if (model.plan.walls == MazePlan::Walls::tiles) {
    const auto [right, bottom] = model.size() + Vec{extra, extra};
    return {
        {{{-extra, -extra}, {right, -extra}, {right, bottom}, {-extra, bottom}, {-extra, -extra}}}};
  }
  // The sill is slightly narrower, so that its corners stay inside the rounded end of a wall.
  constexpr double share_between_round_ends = 0.95;
  const double share = model.plan.walls == MazePlan::Walls::round ? share_between_round_ends : 1;
  return thicken(floor.doors, share * (model.measures.wall + 2 * extra), Tip::flat);
}

Polygons plate_under(const Model& model, const FloorPlan& floor, const Polygons& walls,
                     double extra) {
  Polygons rim = sills_of(model, floor, extra);
  if (model.plan.walls == MazePlan::Walls::tiles) return rim;
  // A piece of the outer wall either encloses some floor or ends at a door.
  const auto is_at_a_door = [&](Vec point) {
    return std::ranges::any_of(floor.doors, [&](const LineString& door) {
      return std::min((door.front() - point).length(), (door.back() - point).length()) <
             model.measures.wall + 2 * extra;
    });
  };
  for (const Polygon& piece : walls) {
    if (piece.size() > 1 || std::ranges::any_of(piece[0], is_at_a_door)) rim.push_back({piece[0]});
  }
  const auto has_holes = [](const Polygon& polygon) { return polygon.size() > 1; };
  while (std::ranges::any_of(rim = unite(rim), has_holes)) {
    for (Polygon& polygon : rim) polygon.resize(1);
  }
  return rim;
}

Polygons stair_holes_of(const Model& model, const FloorPlan& floor, double extra) {
  Polygons holes;
  for (const Vec at : floor.stairs)
    holes.push_back({circle(at, model.measures.stair_radius - extra)});
  return holes;
}

Polygons hollows_of(const Model& model, const FloorPlan& floor, double extra) {
  Polygons hollows;
  for (const Endpoint& end : floor.ends) {
    const Endpoint& first = floor.ends.front();
    const bool is_on_the_first = &end != &first && (end.at - first.at).length() == 0;
    if (end.has_door || is_on_the_first) continue;
    const Measures& measures = model.measures;
    hollows.push_back(
        {circle(end.at, (end.is_start ? measures.start_radius : measures.goal_radius) - extra)});
  }
  return hollows;
}

}  // namespace hedgerow::solid
