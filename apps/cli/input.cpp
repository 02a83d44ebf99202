#include "input.hpp"

#include <unistd.h>

#include <iostream>

#include "io/options.hpp"
#include "io/output_file.hpp"
#include "io/source.hpp"
#include "model/errors.hpp"
#include "model/names.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {

Options input_options() {
  return {{"FILE", "", "a maze in any format, or - for standard input"},
          {"start", "X,Y", "start here, whatever the file says"},
          {"goal", "X,Y", "end here; may repeat, and the nearest wins", {}, true},
          {"from", "FORMAT", "read it as this format",
           names_in(formats(), std::mem_fn(&FormatInfo::reads))},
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
  return file == "-" ? Source(std::cin).whole() : file_bytes(file);
}

Reading read_input(const Arguments& arguments) {
  ReadOptions options = read_options_in(arguments);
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
  if (arguments.has("explain") && !reading.puzzle.picture &&
      reading.read_as.format != Format::pixels) {
    throw usage_error("--explain is for pictures, and this is ", info(reading.read_as.format).name,
                      "; leave it out");
  }
  for (const char* option : {"animate", "distances", "side-by-side"}) {
    if (reading.puzzle.picture && arguments.has(option)) {
      throw usage_error("--", option,
                        " is not for a maze in a picture; -o solved.png draws its path");
    }
  }
  if (reading.read_as.inferred())
    note(concat(display_name(file), ": ", reading.read_as.describe()));
  return reading;
}

Solution solve_input(const Puzzle& puzzle, const SolveOptions& options,
                     const Arguments& arguments) {
  const Progress progress(concat("solving (", info(options.algorithm).name, ')'));
  return about_file(arguments.text("FILE"), [&] { return solve(puzzle, options); });
}

}  // namespace hedgerow::cli
