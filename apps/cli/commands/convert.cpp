// `hedgerow convert`: reads a maze and writes it again.

#include "jobs/convert.hpp"

#include "destination.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

ExitCode run_convert(const Arguments& arguments) {
  const InputRequest input = input_request(arguments);
  const OutputRequest output = output_request(arguments);
  Destination destination(output.file, output.options);
  const ConvertResult result = run_job(convert_job, input, output);
  return with_file_context(display_name(input.file),
                           [&] { return destination.write(result.puzzle, result.output); });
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
