#include "input.hpp"
#include "output.hpp"

namespace hedgerow::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const Destination destination(arguments, Format::text);
  const Reading reading = read_input(arguments);
  about_file(arguments.text("FILE"),
             [&] { destination.write(reading.puzzle, {.solve = arguments.has("solution")}); });
  return done;
}

}  // namespace

Command convert_command() {
  return {"convert", "Write a maze in another format",
          input_options() + Options{{"solution", "", "draw the cheapest path"}} + output_options(),
          "hedgerow convert maze.txt -o maze.json", run};
}

}  // namespace hedgerow::cli
