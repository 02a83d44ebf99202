#include "input.hpp"
#include "io/options.hpp"
#include "output.hpp"

namespace hedgerow::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const Reading reading = read_input(arguments);
  const Destination destination(arguments, Format::text, reading.read_as.format);
  refuse_distances_in_text(destination.options);
  return about_file(arguments.text("FILE"), [&] { return destination.write(reading.puzzle); });
}

}  // namespace

Command convert_command() {
  return {"convert", "Write a maze in another format",
          input_options() + overlay_options() + output_options(),
          "hedgerow convert maze.txt -o maze.json", run};
}

}  // namespace hedgerow::cli
