#include <fmt/format.h>

#include <chrono>

#include "formats/detect/decode.hpp"
#include "formats/json/json_text.hpp"
#include "input.hpp"
#include "solve/applies.hpp"
#include "terminal/console.hpp"
#include "views.hpp"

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

ExitCode run(const Arguments& arguments) {
  const Reading reading = read_input(arguments);
  const bool as_json = arguments.has("json");
  BlockWriter writer(out());
  writer.put(as_json
                 ? "["
                 : fmt::format(row_layout, "algorithm", "steps", "cost", "explored", "time", ""));
  Commas comma;
  bool any_solved = false;
  for (const SolverInfo& solver : solvers()) {
    const SolveOptions options{.algorithm = solver.id, .diagonal = arguments.has("diagonal")};
    const bool fits = std::visit([&](const auto& board) { return applies(board, options); },
                                 reading.puzzle.board);
    // Breadth-first search runs in any case, so that options that suit no solver get their message.
    if (solver.id == Solver::automatic || (!fits && solver.id != Solver::bfs)) continue;

    const auto began = std::chrono::steady_clock::now();
    const Solution solution = solve_input(reading.puzzle, options, arguments);
    const double seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    any_solved = any_solved || solution.solved();
    if (as_json) {
      writer.put(comma(), "\n {");
      write_solution_keys(reading.puzzle, solution, !arguments.has("summary"), writer);
      writer.put(R"(, "seconds": )", seconds, ", ");
      write_read_as(reading.read_as, writer);
      writer.put('}');
    } else {
      writer.put(table_row(solution, seconds));
    }
    writer.flush();
  }
  if (as_json) out() << "\n]\n";
  return any_solved ? done : no_way;
}

}  // namespace

Command compare_command() {
  const Options own{{"diagonal", "", "move in 8 directions, never past a corner"},
                    {"summary", "", "no paths in the JSON"},
                    {"json", "", "print an array of the objects that solve prints"}};
  return {"compare", "Run every solver on one maze", input_options() + own,
          "hedgerow compare maze.txt", run};
}

}  // namespace hedgerow::cli
