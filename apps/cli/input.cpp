#include "input.hpp"

#include "io/pending_file.hpp"
#include "destination.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {

OptionList input_options() {
  return OptionList{
             operand("FILE", "a maze in any format", OptionInfo::IfMissing::standard_input)} +
         read_options();
}

void tell_read_as(const std::string& file, const ReadAs& as) {
  for (const Message& message : notes_on(as)) tell({Message(display_name(file), ": ", message)});
}

Reading read_maze(const std::string& file, const ReadOptions& options) {
  const bool is_typed = file == "-" && in_is_terminal();
  const Progress progress(is_typed ? "" : "reading");
  return file == "-" ? about_file(file, [&] { return read_standard_input(options); })
                     : load(file, options);
}

std::string read_bytes(const std::string& file) {
  return file == "-" ? read_standard_input() : read_file(file);
}

Reading read_input(const Arguments& arguments) {
  ReadOptions options = read_request(arguments);
  std::optional<PendingFile> explanation;
  if (arguments.has("explain")) {
    if (format_for(arguments.text("explain")).value_or(Format::png) != Format::png)
      throw usage_error("--explain writes a PNG; name the file with .png");
    explanation.emplace(arguments.text("explain"), command_files());
    options.explain = [&](std::string_view png) {
      explanation->stream() << png;
      explanation->finish();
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
                        " is not for a maze in a picture; convert it to json first, or draw its "
                        "path with -o solved.png");
    }
  }
  tell_read_as(file, reading.read_as);
  return reading;
}

Solution solve_input(const Puzzle& puzzle, const SolveOptions& options,
                     const Arguments& arguments) {
  const Progress progress(concat("solving (", info(options.algorithm).name, ')'));
  return about_file(arguments.text("FILE"), [&] { return solve(puzzle, options); });
}

}  // namespace hedgerow::cli
