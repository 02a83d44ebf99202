// Writes solutions and analyses as JSON.

#include <array>
#include <utility>

#include "formats/json/json_text.hpp"

namespace hedgerow {
namespace {

template <class Number>
std::string or_null(const std::optional<Number>& value) {
  return value ? concat(*value) : "null";
}

void write_blockage(const Blockage& blockage, const Units& units, BlockWriter& out) {
  out.put(R"({"unit": ")", units.name, R"(", "start_region": )", blockage.start_region,
          R"(, "goal_region": )", blockage.goal_region, R"(, "walls_to_open": [)");
  Commas comma;
  for (const auto [from, to] : blockage.walls_to_open) {
    out.put(comma(), from == to ? "" : "[");
    units.write_json(from, out);
    if (from == to) continue;
    out.put(',');
    units.write_json(to, out);
    out.put(']');
  }
  out.put("]}");
}

void write_positions(std::string_view key, const auto& cells, const Units& units,
                     BlockWriter& out) {
  out.put(", \"", key, "\": [");
  std::string_view comma;
  for (const Cell cell : cells) {
    out.put(std::exchange(comma, ", "));
    units.write_json(cell, out);
  }
  out.put(']');
}

}  // namespace

std::string_view json_bool(bool value) { return value ? "true" : "false"; }

std::string json_number(double value) {
  const auto whole = static_cast<std::uint64_t>(value);
  return static_cast<double>(whole) == value ? concat(whole) : concat(value);
}

std::string_view name_of(EndSource source) {
  constexpr std::array<std::string_view, 7> names{"options", "marks", "format", "openings",
                                                  "center",  "guess", "none"};
  return names[static_cast<std::size_t>(source)];
}

Units::Units(const Puzzle& puzzle) {
  if (const Grid* grid = std::get_if<Grid>(&puzzle.board)) {
    name = puzzle.picture ? "pixels" : "tiles";
    plane = grid->size();
  } else {
    const Layout& layout = std::get<Maze>(puzzle.board).layout();
    name = "cells";
    if (layout.has_points()) plane = layout.size;
  }
}

void Units::write_json(Cell cell, BlockWriter& out) const {
  if (!plane) return out.put(cell);
  const Point p = point_of(*plane, cell);
  out.put('[', p.x, ", ", p.y, ']');
}

void write_solution_keys(const Puzzle& puzzle, const Solution& solution, bool with_path,
                         BlockWriter& out) {
  const Units units(puzzle);
  const Ends& ends = puzzle.ends();
  const bool solved = solution.solved();
  const bool is_nearest = solution.outcome == Solution::Outcome::nearest;
  const bool has_path = solved || is_nearest;
  out.put(R"("solved": )", json_bool(solved), R"(, "algorithm": ")", info(solution.algorithm).name,
          R"(", "unit": ")", units.name, R"(", "steps": )",
          has_path ? concat(solution.path.steps()) : "null", R"(, "cost": )",
          has_path ? json_number(solution.cost) : "null", R"(, "explored": )", solution.explored);
  if (solution.outcome == Solution::Outcome::gave_up) out.put(R"(, "gave_up": true)");
  if (is_nearest) {
    out.put(R"(, "nearest": )");
    units.write_json(solution.path.back(), out);
  }
  out.put(R"(, "start": )");
  units.write_json(ends.start.value_or(0), out);
  out.put(R"(, "goal": )");
  units.write_json(solved ? solution.path.back() : ends.goals.front(), out);
  if (!solution.waypoints.empty()) write_positions("waypoints", solution.waypoints, units, out);
  if (!with_path) return;
  if (!has_path) return out.put(R"(, "path": null)");
  write_positions("path", solution.path, units, out);
}

void write_analysis_keys(const Puzzle& puzzle, const Analysis& analysis, BlockWriter& out) {
  out.put(R"("unit": ")", analysis.in_cells ? "cells" : "tiles", R"(", "cells": )", analysis.cells,
          R"(, "dead_ends": )", analysis.dead_ends, R"(, "junctions": )", analysis.junctions,
          R"(, "loops": )", analysis.loops, R"(, "regions": )", analysis.regions,
          R"(, "perfect": )", json_bool(analysis.perfect), R"(, "solution_steps": )",
          or_null(analysis.solution_steps), R"(, "diameter": )", analysis.diameter,
          R"(, "diameter_exact": )", json_bool(analysis.diameter_exact), R"(, "difficulty": )",
          or_null(analysis.difficulty), R"(, "decoys": )", or_null(analysis.decoys),
          R"(, "choices": )", or_null(analysis.choices));
  if (!analysis.blockage) return;
  out.put(R"(, "blockage": )");
  write_blockage(*analysis.blockage, Units(puzzle), out);
}

}  // namespace hedgerow
