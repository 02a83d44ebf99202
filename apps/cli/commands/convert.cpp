#include "input.hpp"
#include "destination.hpp"

namespace hedgerow::cli {
namespace {

ExitCode run_convert(const Arguments& arguments) {
  Destination destination(output_name(arguments));
  const Reading reading = read_input(arguments);
  const WriteRequest output = output_request(arguments, Format::text, reading.read_as.format);
  output.refuse_distances_in_text();
  return about_file(arguments.text("FILE"),
                    [&] { return destination.write(output, reading.puzzle); });
}

}  // namespace

Command convert_command() {
  return {.name = "convert",
          .summary = "Write a maze in another format",
          .options = input_options() + output_options() + overlay_options(),
          .main_options = {"output", "format", "solution", "page", "wall", "from"},
          .examples = {"hedgerow convert maze.txt -o maze.json",
                       "hedgerow convert maze.txt --format box",
                       "hedgerow convert maze.txt --page a4 -o maze.pdf"},
          .run = run_convert};
}

}  // namespace hedgerow::cli
