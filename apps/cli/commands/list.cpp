// `hedgerow list`: prints the tables of algorithms, shapes and formats.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "command.hpp"
#include "hedgerow/io.hpp"
#include "model/shapes.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

template <class Table, class Abilities>
std::string section(std::string_view title, const Table& table, Abilities abilities) {
  std::string text = fmt::format("{}\n", title);
  for (const auto& row : table)
    text += fmt::format("  {:<15}{:<25}{}\n", row.name, abilities(row), row.summary);
  return text;
}

std::string generator_abilities(const GeneratorInfo& row) {
  return row.any_layout ? "any shape" : "plain square";
}

std::string solver_abilities(const SolverInfo& row) {
  if (row.plain_tiles_only) return "cheapest; plain tiles";
  return row.promise == Promise::cheapest       ? "cheapest path"
         : row.promise == Promise::fewest_steps ? "fewest steps"
                                                : "any path";
}

std::string shape_abilities(const ShapeInfo& row) {
  return row.id == Shape::square            ? "outlines, floors, weave"
         : shape_row(row.id).fills_outlines ? "outlines, floors"
                                            : "floors";
}

std::string format_abilities(const FormatInfo& row) {
  using enum FormatInfo::Holds;
  return fmt::format("{} {}",
                     row.reads && row.writes ? "in, out:"
                     : row.reads             ? "in:     "
                                             : "out:    ",
                     row.holds == tiles   ? "tiles"
                     : row.holds == cells ? "square cells"
                                          : "any maze");
}

ExitCode run_list(const Arguments& /*arguments*/) {
  out() << fmt::format(
               "{}\n{}\n{}\nOutlines (generate --outline)\n  {}\n\n{}\n",
               section("Generators (generate --algorithm)", generators(), generator_abilities),
               section("Solvers (solve --algorithm)", solvers(), solver_abilities),
               section("Shapes (generate --shape)", shapes(), shape_abilities),
               fmt::join(outline_names(), ", "),
               section("Formats (--from, --format)", formats(), format_abilities))
        << "\"Plain square\" means one floor with no mask, outline or weave. Formats of tiles or "
           "square\ncells hold one square floor with no outline or weave.\n";
  return done;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .summary = "Show the algorithms, shapes, outlines and formats",
          .options = {},
          .main_options = {},
          .examples = {"hedgerow list"},
          .run = run_list};
}

}  // namespace hedgerow::cli
