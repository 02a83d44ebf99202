#include "input.hpp"

#include <unistd.h>

#include <iostream>

#include "formats/detect/decode.hpp"
#include "io/output_file.hpp"
#include "io/source.hpp"
#include "model/errors.hpp"
#include "recipe/parse.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {
namespace {

Position parse_position(std::string_view option, std::string_view text) {
  const auto number = [&](std::string_view digits) {
    const auto value = to_whole(trimmed(digits));
    if (!value || *value > INT32_MAX) {
      throw usage_error("--", option, ' ', quote(text),
                        " is not a position on the grid; use X,Y counted from 0,0, ",
                        "or a cell's id where cells are not square");
    }
    return static_cast<int>(*value);
  };
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return static_cast<Cell>(number(text));
  return Point{number(text.substr(0, comma)), number(text.substr(comma + 1))};
}

}  // namespace

Options input_options() {
  return {{"FILE", "", "a maze in any format, or - for standard input"},
          {"start", "X,Y", "start here, whatever the file says"},
          {"goal", "X,Y", "end here; may repeat, and the nearest wins", true},
          {"from", "FORMAT", "read it as this format"},
          {"wall", "CHARS", "these characters are the walls; for a picture, dark or light"},
          {"index", "N", "which maze, where the file has several"}};
}

Reading read_maze(const std::string& file, const ReadOptions& options) {
  const bool is_typed = file == "-" && ::isatty(STDIN_FILENO) != 0;
  const Progress progress(is_typed ? "" : "reading");
  return file == "-" ? about_file(file, [&] { return read(std::cin, options); })
                     : load(file, options);
}

std::string read_bytes(const std::string& file) {
  if (file == "-") return Source(std::cin).whole();
  std::ifstream in = open_for_reading(file);
  return Source(in).whole();
}

Reading read_input(const Arguments& arguments) {
  ReadOptions options{.wall = arguments.text("wall"),
                      .index = arguments.whole("index", 1).value_or(0)};
  if (arguments.has("wall") && options.wall.empty())
    throw usage_error("--wall needs at least one character, as in --wall '#'");
  if (arguments.has("from")) options.from = format_named(arguments.text("from"));
  if (arguments.has("start")) options.start = parse_position("start", arguments.text("start"));
  for (const std::string& goal : arguments.all("goal"))
    options.goals.push_back(parse_position("goal", goal));

  if (arguments.has("explain")) {
    if (format_for(arguments.text("explain")).value_or(Format::png) != Format::png)
      throw usage_error("--explain writes a PNG; name the file with .png");
    options.explain = [&](std::string_view png) {
      OutputFile output(arguments.text("explain"));
      output.stream() << png;
      output.commit();
    };
  }

  const std::string file = arguments.text("FILE");
  Reading reading = read_maze(file, options);
  if (arguments.has("explain") && !reading.puzzle.picture && reading.as.format != Format::pixels) {
    throw usage_error("--explain is for pictures, and this is ", info(reading.as.format).name,
                      "; leave it out");
  }
  for (const char* option : {"animate", "distances", "side-by-side"}) {
    if (reading.puzzle.picture && arguments.has(option)) {
      throw usage_error("--", option,
                        " is not for a maze in a picture; -o solved.png draws its path");
    }
  }
  if (reading.as.inferred()) note(concat(display_name(file), ": ", reading.as.describe()));
  return reading;
}

Solution solve_input(const Puzzle& puzzle, const SolveOptions& options,
                     const Arguments& arguments) {
  const Progress progress(concat("solving (", info(options.algorithm).name, ')'));
  return about_file(arguments.text("FILE"), [&] { return solve(puzzle, options); });
}

}  // namespace hedgerow::cli
