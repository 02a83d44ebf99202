// `hedgerow solve`: runs the job, and prints the report that was asked for.

#include "jobs/solve.hpp"

#include <ostream>
#include <string>
#include <variant>

#include "destination.hpp"
#include "io/formats.hpp"
#include "io/overlays.hpp"
#include "jobs/json_reports.hpp"
#include "jobs/summaries.hpp"
#include "terminal/animation.hpp"
#include "terminal/console.hpp"
#include "views.hpp"

namespace hedgerow::cli {
namespace {

std::string summary_line(const SolveRequest& request, const SolveResult& result) {
  return summary_of(result.puzzle(), result.solution(), request.search);
}

/// Writes the maze with its path, and with what was explored or a heat map if those were asked for.
void write_solved_maze(const SolveRequest& request, const SolveResult& result,
                       Destination& destination) {
  if (request.report == SolveRequest::Report::explored) {
    destination.fill(result.output, [&](std::ostream& stream) {
      write_explorations(result.puzzle(), {&result.exploration, 1}, result.output, stream);
    });
  } else if (request.distances && format_row(result.output).write_scene != nullptr &&
             result.output.draw.look != Look::outlines) {
    const Heat heat =
        heat_of_distances(result.distances, request.sources.empty() ? "the start" : "a source");
    destination.fill(result.output, [&](std::ostream& stream) {
      write_heat_map(result.puzzle(), heat, result.solution(), result.output, stream);
    });
  } else {
    WriteOptions with_path = result.output;
    with_path.solution = &result.solution();
    if (!result.puzzle().picture) animate_search_as(request.search, with_path);
    destination.write(result.puzzle(), with_path);
  }
}

/// Prints the side-by-side view and the table of distances, or else the solved maze.
void print_views(const SolveRequest& request, const SolveResult& result, Destination& destination) {
  const Puzzle& puzzle = result.puzzle();
  if (request.side_by_side) {
    const Format format = format_row(result.output).is_art
                              ? output_format(result.output)
                              : display_format(result.reading.read_as.format);
    out() << side_by_side(puzzle, format, {"Maze"}, {"Solved", &result.solution()});
  }
  const bool shows_table = request.distances && !format_row(result.output).is_drawing;
  if (shows_table) print_distances(puzzle, result.distances, out());
  if (request.side_by_side || shows_table || !destination.is_stdout()) return;

  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  if (!request.output.is_explicit && puzzle.picture) {
    note(format_row(Format::png).is_left_out
             ? "add --json to list the points of the path"
             : "add -o solved.png to get the picture with its path");
  } else if (!request.output.is_explicit && maze != nullptr && !maze->layout().is_flat()) {
    note("text cannot show this maze; -o solved.svg draws it, and --json lists the path");
  } else {
    write_solved_maze(request, result, destination);
  }
}

/// `last_frame` is the last frame of the animation, if there was one.
void print_maze_report(const SolveRequest& request, const SolveResult& result,
                       const std::string& last_frame, Destination& destination) {
  const bool is_default_view =
      !request.output.is_explicit && !request.side_by_side && !request.distances;
  if (result.ignores_goal) {
    print_views(request, result, destination);
  } else if (request.summary) {
    out() << summary_line(request, result) + '\n';
  } else if (is_default_view && !last_frame.empty()) {
    out() << last_frame << summary_line(request, result) + '\n';
  } else {
    print_views(request, result, destination);
    destination.print_summary(result.output, summary_line(request, result));
  }
}

void print_explored_report(const SolveRequest& request, const SolveResult& result,
                           Destination& destination) {
  if (destination.is_stdout()) write_solved_maze(request, result, destination);
  if (result.output.format == Format::text) out() << explored_rows_legend << '\n';
  destination.print_summary(result.output, summary_line(request, result));
}

/// The directions are alone on standard output, so that `check` and other programs can read them.
void print_directions_report(const SolveRequest& request, const SolveResult& result) {
  if (result.moves) out() << (result.solution().path.empty() ? "no way" : *result.moves) << '\n';
  if (result.directions) {
    for (const std::string& line : *result.directions) out() << line << '\n';
  }
  note(summary_line(request, result));
}

void print_json_report(const SolveRequest& request, const SolveResult& result) {
  const SolutionExtras extras{.path = !request.summary,
                              .distances = result.distances,
                              .moves = result.moves,
                              .directions = result.directions};
  write_solution_json(result.reading, result.solution(), extras, vocabulary(), out());
  out() << '\n';
}

ExitCode run_solve(const Arguments& arguments) {
  const SolveRequest request = solve_request(arguments);
  Destination destination(request.output.file, request.output.options);
  const SolveResult result = run_job(solve_job, request, command_files());

  const std::string last_frame = play_search(request.animation, result.puzzle(), request.search);
  if (!destination.is_stdout()) write_solved_maze(request, result, destination);
  switch (request.report) {
    case SolveRequest::Report::maze:
      print_maze_report(request, result, last_frame, destination);
      break;
    case SolveRequest::Report::explored: print_explored_report(request, result, destination); break;
    case SolveRequest::Report::directions: print_directions_report(request, result); break;
    case SolveRequest::Report::json: print_json_report(request, result); break;
  }
  return result.solution().solved() || result.ignores_goal ? done : no_way;
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "Find the way through a maze",
      .options = solve_table(),
      .main_options = {"algorithm", "output", "start", "goal", "diagonal", "side-by-side",
                       "explored", "animate", "moves", "summary", "json", "wall", "from"},
      .examples = {"hedgerow solve maze.txt",
                   "hedgerow solve maze.txt --algorithm astar --explored",
                   "hedgerow solve maze.txt -o solved.svg", "hedgerow generate | hedgerow solve"},
      .run = run_solve};
}

}  // namespace hedgerow::cli
