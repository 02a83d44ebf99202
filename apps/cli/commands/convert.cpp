// `hedgerow convert`: reads a maze and writes it again.

#include "destination.hpp"
#include "options/output.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

ExitCode run_convert(const Arguments& arguments) {
  const InputRequest input = input_request(arguments);
  const OutputRequest output = output_request(arguments);
  Destination destination(output.file);
  const Reading reading = run_job(read_and_report, input);

  const WriteOptions options = output.resolve(Format::text, reading.read_as.format);
  destination.require_accepts(options);
  require_drawing_for_distances(options);
  return with_file_context(display_name(input.file),
                           [&] { return destination.write(reading.puzzle, options); });
}

}  // namespace

Command convert_command() {
  return {.name = "convert",
          .summary = "Write a maze in another format",
          .options = input_table() + output_table() + overlay_table(),
          .main_options = {"output", "format", "solution", "page", "wall", "from"},
          .examples = {"hedgerow convert maze.txt -o maze.json",
                       "hedgerow convert maze.txt --format box",
                       "hedgerow convert maze.txt --page a4 -o maze.pdf"},
          .run = run_convert};
}

}  // namespace hedgerow::cli
