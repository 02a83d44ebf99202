#include <fmt/format.h>

#include "formats/detect/decode.hpp"
#include "formats/json/json_text.hpp"
#include "input.hpp"
#include "io/drawings.hpp"
#include "model/names.hpp"
#include "output.hpp"
#include "terminal/animation.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"
#include "views.hpp"

namespace hedgerow::cli {
namespace {

/// The maze is shown in the look that it came in, where that can show all of it.
Format familiar_format(const Reading& reading) {
  const Format format = reading.read_as.format;
  if (is_drawn_in_text(format)) return format;
  if (format == Format::picture) return Format::png;
  if (format == Format::maz || format == Format::num) return Format::micromouse;
  return info(format).holds == FormatInfo::Holds::cells ? Format::ascii : Format::text;
}

class Report {
 public:
  Report(const Reading& reading, const Solution& solution, const Arguments& arguments)
      : reading_(&reading),
        puzzle_(&reading.puzzle),
        maze_(std::get_if<Maze>(&puzzle_->board)),
        solution_(&solution),
        arguments_(&arguments) {}

  void print_json() const {
    BlockWriter writer(out());
    writer.put('{');
    write_solution_keys(*puzzle_, *solution_, !arguments_->has("summary"), writer);
    if (arguments_->has("distances")) write_distances(writer);
    writer.put(", ");
    write_read_as(reading_->read_as, writer);
    writer.put("}\n");
    writer.flush();
  }

  /// The drawing that the options ask for on standard output, if any.
  void print_view(const Destination& destination) const {
    const bool is_named = arguments_->has("output") || arguments_->has("format");
    if (arguments_->has("side-by-side")) {
      const Format format =
          is_drawn_in_text(destination.format) ? destination.format : familiar_format(*reading_);
      out() << side_by_side(*puzzle_, format, {"Maze"}, {"Solved", solution_});
    }
    const bool as_table = arguments_->has("distances") && !is_drawing(destination.format);
    if (as_table) print_distances(*puzzle_, measure_distances(), out());
    if (arguments_->has("side-by-side") || as_table || !destination.is_stdout()) return;
    if (!is_named && puzzle_->picture)
      return note("add -o solved.png to get the picture with its path");
    if (!is_named && maze_ != nullptr && !maze_->layout().is_flat()) {
      return note("text cannot show this maze; -o solved.svg draws it, and --json lists the path");
    }
    destination.write(*puzzle_, solution_);
  }

  [[nodiscard]] std::string summary() const {
    return summary_line(*puzzle_, *solution_, arguments_->has("diagonal"));
  }

 private:
  [[nodiscard]] std::vector<double> measure_distances() const {
    const Progress progress("measuring distances");
    return distances(*puzzle_, {.diagonal = arguments_->has("diagonal")});
  }

  /// Rows where positions are points, and one list by cell id where they are not.
  void write_distances(BlockWriter& writer) const {
    const std::vector<double> all = measure_distances();
    const auto plane = Units(*puzzle_).plane;
    writer.put(R"(, "distances": )", plane ? "[[" : "[");
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (i > 0) writer.put(plane && i % plane->width == 0 ? "], [" : ", ");
      writer.put(all[i] < 0 ? "null" : fmt::format("{:.12g}", all[i]));
    }
    writer.put(plane ? "]]" : "]");
  }

  const Reading* reading_;
  const Puzzle* puzzle_;
  const Maze* maze_;
  const Solution* solution_;
  const Arguments* arguments_;
};

ExitCode run(const Arguments& arguments) {
  arguments.forbid_together("side-by-side", {"json", "summary"});
  SolveOptions options{.diagonal = arguments.has("diagonal")};
  if (arguments.has("algorithm")) options.algorithm = solver_named(arguments.text("algorithm"));
  const bool as_json = arguments.has("json");
  if (as_json && (!arguments.has("output") || arguments.text("output") == "-"))
    arguments.forbid_together("json", {"output", "format"});

  const Reading reading = read_input(arguments);
  const bool is_named = arguments.has("output") || arguments.has("format");
  const Destination destination(
      arguments, reading.puzzle.picture && !is_named ? Format::text : familiar_format(reading),
      reading.read_as.format);
  const Solution solution = solve_input(reading.puzzle, options, arguments);
  animate_search(reading.puzzle, options, arguments);
  if (!destination.is_stdout()) destination.write(reading.puzzle, &solution);

  const Report report(reading, solution, arguments);
  const bool draws = !arguments.has("summary");
  if (as_json) {
    report.print_json();
  } else if (draws && destination.is_stdout() && !is_drawn_in_text(destination.format)) {
    // A line of words would spoil a file that a program is to read.
    report.print_view(destination);
    note(trimmed(report.summary()));
  } else {
    if (draws) report.print_view(destination);
    out() << report.summary();
  }
  return solution.solved() ? done : no_way;
}

}  // namespace

Command solve_command() {
  const Options own{
      {"algorithm", "NAME", "auto by default; `hedgerow list` shows them all", names_in(solvers())},
      {"diagonal", "", "move in 8 directions, never past a corner"},
      {"side-by-side", "", "show the maze beside its solution"},
      {"distances", "", "show each place's distance from the start"},
      {"explain", "FILE", "for a picture: write a PNG of the walls, outline and ends seen"},
      {"summary", "", "no drawing, and no path in the JSON"},
      {"json", "", "print one JSON object"}};
  return {"solve", "Find the way through a maze",
          input_options() + own + animation_options() + output_options(),
          "hedgerow solve maze.txt --algorithm astar", run};
}

}  // namespace hedgerow::cli
