#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "input.hpp"
#include "io/overlays.hpp"
#include "jobs/json_reports.hpp"
#include "options/solve.hpp"
#include "destination.hpp"
#include "terminal/console.hpp"
#include "views.hpp"
#include "vocabulary.hpp"

namespace hedgerow::cli {
namespace {

constexpr std::string_view row_layout = "{:<14}{:>10}{:>12}{:>11}{:>13}{}\n";

std::string table_row(const Solution& solution, double seconds) {
  const bool solved = solution.solved();
  const std::string_view remark = solution.outcome == Solution::Outcome::gave_up ? "  gave up"
                                  : solved                                       ? ""
                                                                                 : "  no way";
  return fmt::format(row_layout, info(solution.algorithm).name,
                     solved ? std::to_string(solution.path.steps()) : "-",
                     solved ? number_text(solution.cost) : "-", solution.explored,
                     fmt::format("{:.3f} ms", seconds * 1000), remark);
}

/// Those that were named, or else all that apply.
std::vector<SolveOptions> searches_for(const Puzzle& puzzle, const Arguments& arguments) {
  Arguments moves = arguments;
  moves.add("algorithm", {"auto"});
  return searches_for(puzzle, arguments.all("algorithm"), solve_request(moves));
}

/// In a picture it is the cells that are searched.
void draw_searches(Reading& reading, const Arguments& arguments) {
  const WriteRequest output = output_request(arguments, Format::text);
  Destination destination(output_name(arguments));
  if (destination.is_stdout() || !is_drawing(output.format()))
    throw usage_error("compare draws to a file; add -o searches.svg, or .png, .pdf or .gif");
  reading.puzzle = to_cells(reading.puzzle);
  destination.fill(output.format(), [&](std::ostream& stream) {
    write_explored(reading.puzzle, searches_for(reading.puzzle, arguments), output, stream);
  });
}

ExitCode run_compare(const Arguments& arguments) {
  Reading reading = read_input(arguments);
  const bool as_json = arguments.has("json");
  if (std::ranges::any_of(output_options(),
                          [&](const OptionInfo& one) { return arguments.has(one.name); }))
    draw_searches(reading, arguments);

  std::string before =
      as_json ? "[" : fmt::format(row_layout, "algorithm", "steps", "cost", "explored", "time", "");
  bool any_solved = false;
  for (const SolveOptions& options : searches_for(reading.puzzle, arguments)) {
    const auto began = std::chrono::steady_clock::now();
    const Solution solution = solve_input(reading.puzzle, options, arguments);
    const double seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    any_solved = any_solved || solution.solved();
    out() << before;
    before.assign(as_json ? 1 : 0, ',');
    if (as_json) {
      out() << "\n ";
      write_solution_json(reading, solution,
                          {.path = !arguments.has("summary"), .seconds = seconds}, vocabulary(),
                          out());
    } else {
      out() << table_row(solution, seconds);
    }
  }
  if (as_json) out() << "\n]\n";
  return any_solved ? done : no_way;
}

}  // namespace

Command compare_command() {
  OptionList own =
      solve_options() + OptionList{flag("summary", "no paths in the JSON"),
                                   flag("json", "print an array of the objects that solve prints")};
  std::erase_if(own, [](const OptionInfo& option) { return option.name == "nearest"; });
  OptionInfo& algorithm = *std::ranges::find(own, "algorithm", &OptionInfo::name);
  algorithm.repeats = true;
  algorithm.help = "the solvers, with commas; all by default";
  const OptionList drawing =
      drawing_options("draw the searches side by side: svg, png, pdf, or gif to race them");
  return {.name = "compare",
          .summary = "Run every solver on one maze",
          .options = input_options() + own + drawing,
          .main_options = {"algorithm", "start", "goal", "diagonal", "json", "output"},
          .examples = {"hedgerow compare maze.txt",
                       "hedgerow compare maze.txt --algorithm bfs,dfs,astar -o searches.svg"},
          .run = run_compare};
}

}  // namespace hedgerow::cli
