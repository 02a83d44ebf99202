#include "workshop.hpp"

#include <algorithm>
#include <utility>

#include "draw/drawing.hpp"
#include "solve/graphs.hpp"

namespace hedgerow::web {
namespace {

constexpr std::size_t most_undos = 200;

template <Graph G>
std::vector<Cell> neighbours_in(const G& graph, Cell cell, bool open_only) {
  std::vector<Cell> found;
  for (int side = 0; cell < graph.size() && side < graph.sides(cell); ++side) {
    const Cell next = open_only ? graph.through(cell, side) : graph.across(cell, side);
    if (next != no_cell) found.push_back(next);
  }
  return found;
}

}  // namespace

Workshop::Workshop() : puzzle_{generate({})} { survey(); }

void Workshop::survey() {
  centers_.clear();
  room_ = 1;
  if (const Maze* maze = std::get_if<Maze>(&puzzle_.board)) {
    const Plan plan(*maze);
    room_ = plan.narrowest();
    for (Cell cell = 0; cell < maze->id_count(); ++cell) centers_.push_back(plan.center(cell));
  } else {
    const Grid& grid = std::get<Grid>(puzzle_.board);
    for (Cell tile = 0; tile < grid.size().area(); ++tile)
      centers_.push_back(tile_center(grid.point(tile)));
  }
}

void Workshop::replace(Puzzle puzzle) {
  checkpoint();
  edited();
  puzzle_ = std::move(puzzle);
  survey();
}

void Workshop::checkpoint() { before_edits_ = puzzle_; }

bool Workshop::edited() {
  if (before_edits_) history_.push_back(std::move(*before_edits_));
  before_edits_.reset();
  if (history_.size() > most_undos) history_.pop_front();
  puzzle_.recipe.reset();
  return true;
}

bool Workshop::undo() {
  // The oldest state is the stand-in from before the page made its first maze.
  if (history_.size() < 2) return false;
  puzzle_ = std::move(history_.back());
  history_.pop_back();
  before_edits_.reset();
  survey();
  return true;
}

bool Workshop::can_stand_on(Cell cell) const {
  const Maze* maze = std::get_if<Maze>(&puzzle_.board);
  return maze != nullptr ? maze->contains(cell)
                         : TileGraph(std::get<Grid>(puzzle_.board)).contains(cell);
}

bool Workshop::is_end(Cell cell) const {
  return cell == puzzle_.ends().start || std::ranges::count(puzzle_.ends().goals, cell) != 0;
}

Cell Workshop::cell_near(Vec place) const {
  const bool is_grid = std::holds_alternative<Grid>(puzzle_.board);
  Cell nearest = no_cell;
  double least = 1;
  for (Cell cell = 0; cell < centers_.size(); ++cell) {
    const Vec gap = centers_[cell] - place;
    if (gap.dot(gap) >= least || (!is_grid && !can_stand_on(cell))) continue;
    least = gap.dot(gap);
    nearest = cell;
  }
  return nearest;
}

std::vector<Cell> Workshop::neighbours(Cell cell, bool open_only) const {
  const Maze* maze = std::get_if<Maze>(&puzzle_.board);
  return maze != nullptr ? neighbours_in(MazeGraph(*maze), cell, open_only)
                         : neighbours_in(TileGraph(std::get<Grid>(puzzle_.board)), cell, open_only);
}

bool Workshop::set_wall(Vec place, std::optional<bool> wall) {
  const Cell cell = cell_near(place);
  if (cell == no_cell) return false;
  if (Grid* grid = std::get_if<Grid>(&puzzle_.board)) {
    const bool is_wall = !can_stand_on(cell);
    if (wall == is_wall || is_end(cell)) return false;
    grid->floor.set(grid->point(cell), is_wall);
    grid->costs.set(cell, 1);
    return edited();
  }

  Maze& maze = std::get<Maze>(puzzle_.board);
  std::optional<int> nearest;
  double least = 0.4;
  for (int side = 0; side < maze.sides(cell); ++side) {
    const Cell next = maze.across(cell, side);
    if (next == no_cell || maze.center(next).floor != maze.center(cell).floor) continue;
    const double gap = (midway(centers_[cell], centers_[next]) - place).length();
    if (gap < least) std::tie(least, nearest) = std::pair(gap, side);
  }
  if (!nearest || wall == !maze.is_open(cell, *nearest)) return false;
  maze.set_open(cell, *nearest, !maze.is_open(cell, *nearest));
  return edited();
}

bool Workshop::set_mud(Cell cell, std::optional<bool> mud) {
  Costs& costs = std::visit([](auto& board) -> Costs& { return board.costs; }, puzzle_.board);
  if (!can_stand_on(cell) || is_end(cell) || mud == (costs.at(cell) > 1)) return false;
  costs.at(cell) > 1 ? costs.set(cell, 1) : costs.set_mud(cell);
  return edited();
}

bool Workshop::move_end(bool is_start, Cell cell) {
  if (!can_stand_on(cell) || is_end(cell)) return false;
  Ends& ends = std::visit([](auto& board) -> Ends& { return board.ends; }, puzzle_.board);
  ends = is_start ? Ends{cell, ends.goals} : Ends{ends.start, {cell}};
  return edited();
}

Solution Workshop::solve_between(const Ends& ends, const SolveOptions& options,
                                 const Watcher& watcher) const {
  return std::visit(
      [&](auto board) {
        board.ends = ends;
        return solve(board, options, watcher);
      },
      puzzle_.board);
}

}  // namespace hedgerow::web
