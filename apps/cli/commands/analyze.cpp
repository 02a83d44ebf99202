// `hedgerow analyze`: prints a maze's measurements, and explains why it has no way through.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "command.hpp"
#include "formats/json/json_text.hpp"
#include "jobs/json_reports.hpp"
#include "jobs/solve.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

std::string explain_blockage(const Blockage& blockage, const Puzzle& puzzle) {
  const Units units(puzzle);
  const auto place = [plane = units.plane](Cell cell) {
    return plane ? concat(point_of(*plane, cell)) : concat("cell ", cell);
  };
  const std::string_view unit = units.name.substr(0, units.name.size() - 1);
  std::string text = fmt::format(
      "\nThere is no way from S to E.\nS at {} is in a region of {}, and E at {} in another of "
      "{}.\n",
      place(puzzle.ends().start.value_or(0)), counted(blockage.start_region, unit),
      place(blockage.goal), counted(blockage.goal_region, unit));
  if (blockage.walls_to_open.empty())
    return text + "No wall lies between them that could be opened.\n";
  text +=
      fmt::format("Opening {} would join them:\n", counted(blockage.walls_to_open.size(), "wall"));
  for (const auto [from, to] : blockage.walls_to_open) {
    text += from == to ? fmt::format("  the tile at {}\n", place(from))
                       : fmt::format("  between {} and {}\n", place(from), place(to));
  }
  return text;
}

std::string analysis_table(const Analysis& analysis, const Puzzle& puzzle) {
  std::string text;
  const auto row = [&](std::string_view name, const auto& value) {
    text += fmt::format("{:<13}{}\n", name, value);
  };
  const auto share = [&](std::uint64_t count) {
    return fmt::format("{} ({:.1f}%)", count,
                       100.0 * static_cast<double>(count) /
                           static_cast<double>(std::max<std::uint64_t>(analysis.cells, 1)));
  };
  row(analysis.in_cells ? "Cells" : "Floor tiles", analysis.cells);
  row("Dead ends", share(analysis.dead_ends));
  row("Junctions", share(analysis.junctions));
  row("Loops", analysis.loops);
  row("Regions", analysis.regions);
  row("Perfect", analysis.perfect ? "yes: exactly one way between any two places" : "no");
  row("Solution", analysis.solution_steps ? counted(*analysis.solution_steps, "step") : "none");
  row("Diameter",
      (analysis.diameter_exact ? "" : "at least ") + counted(analysis.diameter, "step"));
  if (analysis.choices)
    row("Choices", fmt::format("{} (forks with a branch 3 or more deep)", *analysis.choices));
  if (analysis.decoys)
    row("Decoys", fmt::format("{} (false branches 10 or more deep)", *analysis.decoys));
  if (analysis.difficulty)
    row("Difficulty",
        fmt::format("{:.1f} (steps that a modelled person walks)", *analysis.difficulty));
  return analysis.blockage ? text + explain_blockage(*analysis.blockage, puzzle) : text;
}

ExitCode run_analyze(const Arguments& arguments) {
  const InputRequest request = input_request(arguments);
  const auto [reading, analysis] = run_job(analyze_job, request);
  if (arguments.has("json")) {
    write_analysis_json(reading, analysis, vocabulary(), out());
    out() << '\n';
  } else {
    out() << analysis_table(analysis, reading.puzzle);
  }
  return analysis.blockage ? no_way : done;
}

}  // namespace

Command analyze_command() {
  return {.name = "analyze",
          .summary = "Measure a maze: dead ends, loops, diameter, difficulty",
          .options = input_table() + OptionList{flag("json", "print one JSON object")},
          .main_options = {"start", "goal", "json", "wall", "from"},
          .examples = {"hedgerow analyze maze.txt",
                       "hedgerow generate --difficulty hard | hedgerow analyze --json"},
          .run = run_analyze};
}

}  // namespace hedgerow::cli
