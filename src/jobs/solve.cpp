#include "jobs/solve.hpp"

#include <chrono>
#include <string_view>
#include <utility>
#include <variant>

#include "io/formats.hpp"
#include "io/overlays.hpp"
#include "io/pending_file.hpp"
#include "platform/files.hpp"
#include "read/text/ends.hpp"
#include "solve/search.hpp"

namespace hedgerow {
namespace {

/// Reads the maze, and writes a picture of what was seen even if reading then fails.
Reading read_and_explain(InputRequest input, const std::string& file, FileGuard& files,
                         JobListener& listener) {
  PendingFile explanation(platform::path_named(file), files);
  input.options.explain = [&](std::string_view png) {
    explanation.stream() << png;
    explanation.finish();
  };
  Reading reading = read_maze(input, listener);
  if (reading.puzzle.picture || reading.read_as.format == Format::pixels) return reading;
  throw usage_error(Code::conflict, OptionName{"explain"}, " is for pictures, and this is ",
                    info(reading.read_as.format).name, "; leave it out");
}

void require_views_suit_picture(const SolveRequest& request) {
  if (request.animation.is_on) throw not_for_pictures({"animate"});
  if (request.distances) throw not_for_pictures({"distances"});
  if (request.side_by_side) throw not_for_pictures({"side-by-side"});
}

Solution solve_file(const std::string& file, const Puzzle& puzzle, const SolveOptions& options,
                    JobListener& listener) {
  listener.begin_stage(concat("solving (", info(options.algorithm).name, ')'), 0);
  return with_file_context(display_name(file), [&] { return solve(puzzle, options); });
}

/// Whether the report or the output file will show SolveResult::distances.
bool needs_distances(const SolveRequest& request, const SolveResult& result) {
  if (!request.distances) return false;
  if (request.report == SolveRequest::Report::json) return true;
  const bool prints_views = !request.summary || result.ignores_goal;
  if (!format_row(result.output).is_drawing) return prints_views;
  return prints_views || !request.output.file.empty();
}

}  // namespace

SolveResult solve_job(const SolveRequest& request, FileGuard& files, JobListener& listener) {
  SolveResult result{request.explain_file
                         ? read_and_explain(request.input, *request.explain_file, files, listener)
                         : read_maze(request.input, listener)};
  Puzzle& puzzle = result.reading.puzzle;
  const ReadAs& read_as = result.reading.read_as;
  if (puzzle.picture) require_views_suit_picture(request);
  report_reading(request.input.file, read_as, listener);

  if (request.report == SolveRequest::Report::explored) {
    result.output = request.output.resolve(Format::text);
    listener.begin_stage("searching", 0);
    puzzle = cells_to_explore(puzzle);
    result.exploration =
        std::move(explore_for(puzzle, {&request.search, 1}, result.output).front());
    return result;
  }

  // A picture goes to standard output only if the options ask for that.
  const bool hides_picture = puzzle.picture && !request.output.is_explicit;
  result.output = request.output.resolve(
      hides_picture ? Format::text : display_format(read_as.format), read_as.format);
  // Where a traveller can go is an answer by itself, so it need not fit at the goal or reach it.
  SolveOptions search = request.search;
  const bool asks_range = request.distances && (search.max_cost || search.unit_size > 1);
  search.nearest = search.nearest || asks_range;
  if (asks_range && !request.sources.empty() && read_as.start == EndSource::guess) {
    std::visit(
        [&](auto& board) { board.ends.start = given_place(board, {"source"}, request.sources[0]); },
        puzzle.board);
  }
  Solution& solution = result.exploration.solution;
  solution = solve_file(request.input.file, puzzle, search, listener);
  if (solution.outcome == Solution::Outcome::nearest && !request.search.nearest) {
    solution = {search.max_cost ? Solution::Outcome::gave_up : Solution::Outcome::no_way,
                solution.algorithm,
                false,
                {},
                0,
                solution.explored};
  }
  if (request.moves)
    result.moves = moves_of(puzzle, result.solution().path, request.search.diagonal);
  if (request.turn_by_turn) result.directions = turn_by_turn(puzzle, result.solution().path);
  const bool has_unwanted_goal = request.report == SolveRequest::Report::maze &&
                                 !request.sources.empty() && read_as.goal == EndSource::guess;
  result.ignores_goal =
      (asks_range && solution.path.empty()) || (has_unwanted_goal && !solution.solved());
  if (needs_distances(request, result)) {
    listener.begin_stage("measuring distances", 0);
    result.distances = measure_distances(puzzle, request.search, request.sources);
  }
  return result;
}

bool compare_job(const CompareRequest& request, JobListener& listener,
                 const CompareOutput& output) {
  Reading reading = read_and_report(request.input, listener);
  Puzzle& puzzle = reading.puzzle;
  if (request.drawing) puzzle = cells_to_explore(puzzle);

  std::vector<SolveOptions> searches;
  for (const Solver solver :
       request.solvers.empty() ? solvers_for(puzzle, request.search) : request.solvers)
    searches.emplace_back(request.search).algorithm = solver;
  if (const auto& drawing = request.drawing) {
    listener.begin_stage("drawing", 0);
    output.take_drawing(puzzle, explore_for(puzzle, searches, *drawing), *drawing);
  }

  bool is_solved = false;
  for (const SolveOptions& search : searches) {
    const auto began = std::chrono::steady_clock::now();
    const Solution solution = solve_file(request.input.file, puzzle, search, listener);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began;
    listener.begin_stage("", 0);
    output.take_row(reading, solution, elapsed.count());
    is_solved = is_solved || solution.solved();
  }
  return is_solved;
}

AnalyzeResult analyze_job(const InputRequest& request, JobListener& listener) {
  Reading reading = read_and_report(request, listener);
  if (reading.puzzle.picture)
    reading.puzzle =
        with_file_context(display_name(request.file), [&] { return to_cells(reading.puzzle); });
  listener.begin_stage("measuring", 0);
  Analysis analysis = analyze(reading.puzzle);
  return {std::move(reading), std::move(analysis)};
}

std::vector<Solver> solvers_for(const Puzzle& puzzle, SolveOptions moves) {
  std::vector<Solver> found;
  for (const SolverInfo& solver : solvers()) {
    moves.algorithm = solver.id;
    const auto fits = [&](const auto& board) { return applies(board, moves); };
    if (solver.id != Solver::automatic && std::visit(fits, puzzle.board))
      found.push_back(solver.id);
  }
  return found.empty() ? std::vector{Solver::automatic} : found;
}

std::vector<double> measure_distances(const Puzzle& puzzle, const SolveOptions& moves,
                                      std::span<const Position> sources) {
  const DistanceOptions options{moves.diagonal, moves.cut_corners, moves.unit_size, moves.max_cost};
  if (sources.empty() || puzzle.picture) return distances(puzzle, options);
  const auto measure = [&](const auto& board) {
    std::vector<Cell> cells;
    for (const Position& source : sources) cells.push_back(given_place(board, {"source"}, source));
    return distances_from(board, cells, options);
  };
  return std::visit(measure, puzzle.board);
}

}  // namespace hedgerow
