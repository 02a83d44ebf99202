#include "edits.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "jobs/boards.hpp"
#include "model/access.hpp"
#include "model/contents.hpp"

namespace hedgerow::web {
namespace {

// These lengths are in the drawing's units.
constexpr double sample_gap = 6;
constexpr double side_reach = 45;
constexpr double longest_tap = 40;
/// A stroke means a side if it follows this share of it, or crosses its middle.
constexpr double min_share_followed = 0.4;
// How much of a side counts as its middle.
constexpr double usual_middle = 1.0 / 3;
constexpr double wide_middle = 0.9;

std::vector<Location> samples_of(const std::vector<Location>& stroke) {
  std::vector<Location> samples{stroke.at(0)};
  for (const Location to : stroke) {
    const Location from = samples.back();
    const int parts = static_cast<int>(std::ceil(distance(from, to) / sample_gap));
    for (int i = 1; i <= parts; ++i) {
      const double share = static_cast<double>(i) / parts;
      samples.push_back({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
    }
  }
  return samples;
}

struct Projection {
  double gap = side_reach;
  double share = 0;  ///< The fraction of the way along the line.
};

Projection project(Location place, const DisplayPlaces::Side& line) {
  Projection nearest;
  double length = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Location a = line[i - 1];
    const Location b = line[i];
    const double part = std::max(distance(a, b), 1e-9);
    const double dot = (place.x - a.x) * (b.x - a.x) + (place.y - a.y) * (b.y - a.y);
    const double share = std::clamp(dot / (part * part), 0.0, 1.0);
    const double gap = distance(place, {std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share)});
    if (gap < nearest.gap) nearest = {gap, length + share * part};
    length += part;
  }
  return {nearest.gap, nearest.share / length};
}

using Side = std::pair<Cell, int>;

/// A side between two cells belongs to the cell with the lower id.
std::optional<std::pair<Side, Projection>> side_near(const Board& board, Location place) {
  const Maze& maze = std::get<Maze>(board.puzzle().board);
  std::optional<std::pair<Side, Projection>> nearest;
  std::set<Cell> cells;
  for (const Cell cell : board.cells_near(place)) {
    cells.insert(cell);
    for (const Cell next : neighbors_of(board.puzzle(), cell, false)) cells.insert(next);
  }
  for (const Cell cell : cells) {
    const std::vector<DisplayPlaces::Side> lines = board.places().sides(cell);
    for (int side = 0; std::cmp_less(side, lines.size()); ++side) {
      if (maze.across(cell, side) < cell) continue;
      const Projection here = project(place, lines[side]);
      if (here.gap < (nearest ? nearest->second.gap : side_reach)) nearest = {{cell, side}, here};
    }
  }
  return nearest;
}

std::set<Side> sides_meant(const Board& board, const std::vector<Location>& samples,
                           double middle) {
  const bool is_tap = std::ranges::all_of(
      samples, [&](Location place) { return distance(place, samples[0]) <= longest_tap; });
  std::set<Side> meant;
  std::map<Side, std::pair<double, double>> followed;
  for (const Location place : samples) {
    const auto near = side_near(board, place);
    if (!near) continue;
    const auto [gap, share] = near->second;
    if (is_tap) return {near->first};
    auto& [min, max] = followed.try_emplace(near->first, share, share).first->second;
    min = std::min(min, share);
    max = std::max(max, share);
    const bool crosses_middle = gap < sample_gap && std::abs(share - 0.5) < middle / 2;
    if (crosses_middle || max - min >= min_share_followed) meant.insert(near->first);
  }
  return meant;
}

std::set<Cell> cells_meant(const Board& board, const std::vector<Location>& samples) {
  std::set<Cell> cells;
  for (const Location place : samples) cells.insert(board.cell_near(place));
  std::erase_if(cells,
                [&](Cell cell) { return cell == no_cell || is_end(board.puzzle().ends(), cell); });
  return cells;
}

void edit_walls(const Board& board, Tool tool, const std::vector<Location>& samples, Grid& grid) {
  const bool switches = tool == Tool::switch_wall;
  for (const Cell tile : cells_meant(board, switches ? std::vector{samples.back()} : samples)) {
    const Point at = grid.point(tile);
    grid.set_floor(at, switches ? !grid.is_floor(at) : tool == Tool::erase);
    grid.costs.set(tile, 1);
  }
}

void edit_walls(const Board& board, Tool tool, const std::vector<Location>& samples, Maze& maze) {
  if (tool == Tool::switch_wall) {
    const Cell cell = board.cell_near(samples.front());
    if (const auto side = maze.side_towards(cell, board.cell_near(samples.back())))
      maze.set_open(cell, *side, !maze.is_open(cell, *side));
    return;
  }
  std::set<Side> sides = sides_meant(board, samples, usual_middle);
  const auto is_wall = [&](Side one) {
    return maze.across(one.first, one.second) != no_cell && !maze.is_open(one.first, one.second);
  };
  // An eraser that would take nothing away was meant for the walls that it crossed off centre.
  if (tool == Tool::erase && std::ranges::none_of(sides, is_wall))
    sides = sides_meant(board, samples, wide_middle);
  for (const auto& [cell, side] : sides) {
    if (maze.across(cell, side) != no_cell) maze.set_open(cell, side, tool == Tool::erase);
  }
  if (tool != Tool::erase) return;
  // A stroke along a wall leaves the mud beside it.
  for (const Location place : samples) {
    const Cell cell = board.cell_near(place);
    if (cell != no_cell &&
        distance(place, board.places().centers[cell]) < board.places().narrowest / 3)
      maze.costs.set(cell, 1);
  }
}

void lay_mud(const Board& board, Tool tool, const std::vector<Location>& samples, Costs& costs) {
  for (const Cell cell : cells_meant(board, samples)) {
    if (!can_stand_on(board.puzzle(), cell)) continue;
    if (tool == Tool::switch_mud && costs.at(cell) > 1)
      costs.set(cell, 1);
    else
      costs.set_mud(cell);
  }
}

void move_end(const Board& board, const Edit& edit, Ends& ends) {
  const Cell to = board.cell_near(edit.stroke.back());
  if (!can_stand_on(board.puzzle(), to) || is_end(ends, to)) return;
  if (ends.start == edit.end) ends.start = to;
  std::ranges::replace(ends.goals, edit.end, to);
}

/// Closes the opening of an end that has been moved away from `cell`.
void close_opening(Puzzle& puzzle, Cell cell) {
  Maze* maze = std::get_if<Maze>(&puzzle.board);
  if (maze == nullptr || !Access::openings(*maze)) return;
  Openings openings = Access::openings(*maze).value_or(Openings{});
  openings.erase(cell);
  Access::set_openings(*maze, std::move(openings));
}

}  // namespace

std::optional<Puzzle> edited(const Board& board, const Edit& edit) {
  const std::vector<Location> samples = samples_of(edit.stroke);
  Puzzle changed{board.puzzle().board};
  const auto apply = [&](auto& copy) {
    switch (edit.tool) {
      case Tool::wall:
      case Tool::erase:
      case Tool::switch_wall: return edit_walls(board, edit.tool, samples, copy);
      case Tool::mud:
      case Tool::switch_mud: return lay_mud(board, edit.tool, samples, copy.costs);
      case Tool::end: return move_end(board, edit, copy.ends);
    }
  };
  std::visit(apply, changed.board);
  if (changed.board == board.puzzle().board) return std::nullopt;
  if (edit.tool == Tool::end) close_opening(changed, edit.end);
  return changed;
}

}  // namespace hedgerow::web
