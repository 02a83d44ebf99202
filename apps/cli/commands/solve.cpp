#include "options/solve.hpp"

#include "hedgerow/check.hpp"
#include "input.hpp"
#include "io/overlays.hpp"
#include "jobs/json_reports.hpp"
#include "destination.hpp"
#include "terminal/animation.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"
#include "views.hpp"
#include "vocabulary.hpp"

namespace hedgerow::cli {
namespace {

/// What the options ask for on standard output.
class Report {
 public:
  Report(const Reading& reading, const Solution& solution, const Arguments& arguments)
      : reading_(&reading),
        puzzle_(&reading.puzzle),
        solution_(&solution),
        arguments_(&arguments) {}

  void print_json() const {
    const auto all = arguments_->has("distances") ? measure_distances() : std::vector<double>{};
    SolutionExtras extras{.path = !arguments_->has("summary"), .distances = all};
    if (arguments_->has("moves")) extras.moves = moves();
    if (arguments_->has("turn-by-turn"))
      extras.directions = turn_by_turn(*puzzle_, solution_->path);
    write_solution_json(*reading_, *solution_, extras, vocabulary(), out());
    out() << '\n';
  }

  /// Alone on standard output, so that `check` and other programs can read them.
  void print_directions() const {
    if (arguments_->has("moves")) {
      const std::string line = moves();
      out() << (solution_->path.empty() ? "no way" : line) << '\n';
    }
    if (!arguments_->has("turn-by-turn")) return;
    for (const std::string& line : turn_by_turn(*puzzle_, solution_->path)) out() << line << '\n';
  }

  void write(const WriteRequest& output, Destination& destination) const {
    if (!arguments_->has("source") || !is_drawing(output.format()))
      return void(destination.write(output, *puzzle_, solution_));
    destination.fill(output.format(), [&](std::ostream& stream) {
      write_heat_map(*puzzle_, measure_distances(), solution_->path, output, stream);
    });
  }

  void print_view(const WriteRequest& output, Destination& destination) const {
    const bool is_named = arguments_->has("output") || arguments_->has("format");
    if (arguments_->has("side-by-side")) {
      const Format format =
          is_art(output.format()) ? output.format() : familiar_format(reading_->read_as.format);
      out() << side_by_side(*puzzle_, format, {"Maze"}, {"Solved", solution_});
    }
    const bool as_table = arguments_->has("distances") && !is_drawing(output.format());
    if (as_table) print_distances(*puzzle_, measure_distances(), out());
    if (arguments_->has("side-by-side") || as_table || !destination.is_stdout()) return;

    const Maze* maze = std::get_if<Maze>(&puzzle_->board);
    if (!is_named && puzzle_->picture)
      return note("add -o solved.png to get the picture with its path");
    if (!is_named && maze != nullptr && !maze->layout().is_flat())
      return note("text cannot show this maze; -o solved.svg draws it, and --json lists the path");
    write(output, destination);
  }

  [[nodiscard]] std::string summary() const {
    return summary_line(*puzzle_, *solution_, solve_request(*arguments_));
  }

 private:
  [[nodiscard]] std::string moves() const {
    return moves_of(*puzzle_, solution_->path, solve_request(*arguments_).diagonal);
  }

  [[nodiscard]] std::vector<double> measure_distances() const {
    const Progress progress("measuring distances");
    return distances_for(*puzzle_, *arguments_);
  }

  const Reading* reading_;
  const Puzzle* puzzle_;
  const Solution* solution_;
  const Arguments* arguments_;
};

/// In a picture it is the cells that are explored.
ExitCode show_explored(const Reading& reading, const Arguments& arguments,
                       Destination& destination) {
  arguments.forbid_together("explored", {"side-by-side", "distances", "animate", "json"});
  const WriteRequest output = output_request(arguments, Format::text);
  if (destination.is_stdout()) arguments.forbid_together("explored", {"summary"});
  const Puzzle puzzle = to_cells(reading.puzzle);
  const SolveOptions options = solve_request(arguments);
  Solution solution;
  destination.fill(output.format(), [&](std::ostream& stream) {
    solution = write_explored(puzzle, {&options, 1}, output, stream).front();
  });
  const std::string summary = summary_line(puzzle, solution, options);
  if (output.format() == Format::text) out() << explored_rows_legend << '\n';
  destination.is_stdout() && output.format() != Format::text ? note(trimmed(summary))
                                                             : void(out() << summary);
  return solution.solved() ? done : no_way;
}

ExitCode run_solve(const Arguments& arguments) {
  arguments.forbid_together("side-by-side", {"json", "summary"});
  for (const char* name : {"moves", "turn-by-turn"}) {
    arguments.forbid_together(name, {"side-by-side", "explored", "animate"});
    if (!arguments.has("json")) arguments.forbid_together(name, {"distances"});
    if (output_name(arguments).empty()) arguments.forbid_together(name, {"output", "format"});
  }
  arguments.forbid_together("distances", {"turn-cost"});
  if (arguments.has("source") && !arguments.has("distances"))
    throw usage_error("--source is for --distances; add that");
  const SolveOptions options = solve_request(arguments);
  const Animation animation(arguments);
  const bool as_json = arguments.has("json");
  Destination destination(output_name(arguments));
  if (as_json && destination.is_stdout()) arguments.forbid_together("json", {"output", "format"});

  const Reading reading = read_input(arguments);
  if (arguments.has("explored")) return show_explored(reading, arguments, destination);
  const bool is_named = arguments.has("output") || arguments.has("format");
  const Format read_as = reading.read_as.format;
  const WriteRequest output = output_request(
      arguments, reading.puzzle.picture && !is_named ? Format::text : familiar_format(read_as),
      read_as);
  const Solution solution = solve_input(reading.puzzle, options, arguments);
  const std::string last_frame = animation.play_search(reading.puzzle, options);
  const Report report(reading, solution, arguments);
  if (!destination.is_stdout()) report.write(output, destination);

  const bool draws = !arguments.has("summary");
  if (as_json) {
    report.print_json();
  } else if (!solution.solved() && arguments.has("source") &&
             reading.read_as.goal == EndSource::guess) {
    // Nobody asked for a way to that goal.
    report.print_view(output, destination);
    return done;
  } else if (arguments.has("moves") || arguments.has("turn-by-turn")) {
    report.print_directions();
    note(trimmed(report.summary()));
  } else if (draws && !last_frame.empty() && !is_named && !arguments.has("side-by-side") &&
             !arguments.has("distances")) {
    out() << last_frame << report.summary();
  } else if (draws && destination.is_stdout() && !is_art(output.format())) {
    // A line of words would spoil a file that a program is to read.
    report.print_view(output, destination);
    note(trimmed(report.summary()));
  } else {
    if (draws) report.print_view(output, destination);
    out() << report.summary();
  }
  return solution.solved() ? done : no_way;
}

}  // namespace

Command solve_command() {
  constexpr std::string_view views = "Other views";
  const OptionList own{
      flag("summary", "no drawing, and no path in the JSON"),
      flag("json", "print one JSON object"),
      flag("moves", "print the path as UDLR", views),
      flag("turn-by-turn", "print it as directions", views),
      flag("explored", "shade what the search visited, in order", views),
      flag("side-by-side", "show the maze beside its solution", views),
      flag("distances", "show each place's distance from the start", views),
      source_option,
      file_option("explain", "for a picture: write a PNG of the walls, outline and ends seen",
                  views)};
  return {
      .name = "solve",
      .summary = "Find the way through a maze",
      .options = input_options() + solve_options() + own + output_options() + animation_options(),
      .main_options = {"algorithm", "output", "start", "goal", "diagonal", "side-by-side",
                       "explored", "animate", "moves", "summary", "json", "wall", "from"},
      .examples = {"hedgerow solve maze.txt",
                   "hedgerow solve maze.txt --algorithm astar --explored",
                   "hedgerow solve maze.txt -o solved.svg", "hedgerow generate | hedgerow solve"},
      .run = run_solve};
}

}  // namespace hedgerow::cli
