// `hedgerow generate`: writes one maze, or a batch to one file or to numbered files.

#include "jobs/generate.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>

#include "destination.hpp"
#include "io/formats.hpp"
#include "io/sets.hpp"
#include "terminal/animation.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

ExitCode write_one_maze(const GenerateJobRequest& request) {
  Destination destination(request.file, request.output);
  if (can_stream(request)) {
    const Progress progress(destination.is_terminal() ? "" : "generating");
    destination.fill(request.output, [&](std::ostream& stream) { stream_job(request, stream); });
    return done;
  }
  const Puzzle puzzle = run_job(generate_job, request);
  play_carving(request.animation, puzzle);
  return destination.write(puzzle, request.output);
}

void write_numbered_files(Batch& batch, const GenerateJobRequest& request) {
  const std::size_t digits = std::to_string(batch.first() + batch.count() - 1).size();
  const auto name_of = [&](std::uint64_t number) {
    std::string name = request.file;
    for (std::size_t at = name.find("{}"); at != npos; at = name.find("{}"))
      name.replace(at, 2, fmt::format("{:0{}}", number, digits));
    return name;
  };
  // The first file is opened before any maze is made, so that a bad name is refused at once.
  std::optional<Destination> file(name_of(batch.first()));
  ConsoleListener listener;
  batch_job(batch, request.output, listener, [&](std::uint64_t number, const std::string& bytes) {
    if (number != batch.first()) file.emplace(name_of(number));
    file->fill(request.output, [&](std::ostream& stream) { stream << bytes; });
  });
}

void write_one_stream(Batch& batch, const GenerateJobRequest& request) {
  constexpr std::size_t block_bytes = 65'536;
  const FormatRow& format = format_row(request.output);
  Destination destination(request.file, request.output);
  if (!holds_a_set(output_format(request.output)) && !(destination.is_stdout() && format.is_art)) {
    throw usage_error("a batch in ", format.name,
                      " needs a file for each maze; put {} in the name, as in -o 'maze-{}.",
                      format.extensions[0].empty() ? format.name : format.extensions[0],
                      "', or write one .jsonl file");
  }
  SetJoiner joiner(output_format(request.output), batch.count());
  destination.fill(request.output, [&](std::ostream& stream) {
    std::string pending;
    ConsoleListener listener(destination.is_terminal());
    batch_job(batch, request.output, listener, [&](std::uint64_t, const std::string& bytes) {
      joiner.append(bytes, pending);
      if (pending.size() < block_bytes) return;
      stream << pending;
      pending.clear();
    });
    if (joiner.needs_all() && !batch.is_complete())
      throw batch.shortfall("the array is not written");
    if (batch.kept() == 0) throw batch.shortfall("nothing is written");
    stream << pending;
    if (destination.replaces_a_file() && !batch.is_complete())
      throw batch.shortfall("the older file is left as it was");
  });
}

ExitCode run_generate(const Arguments& arguments) {
  const GenerateJobRequest request = generate_job_request(arguments, require_fits_terminal);
  if (request.mazes.seed_is_random) note(concat("seed ", request.mazes.base.seed));
  if (!request.is_batch) return write_one_maze(request);

  print_notes(warnings_about(request.batch));
  Batch batch(request.mazes, request.batch);
  request.has_numbered_files() ? write_numbered_files(batch, request)
                               : write_one_stream(batch, request);
  if (!batch.is_complete()) throw batch.shortfall("those are written");
  return done;
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "Make a maze, or a batch of them",
          .options = generate_job_table(),
          .main_options = {"rows", "cols", "size", "seed", "solution", "output", "format", "shape",
                           "algorithm", "difficulty", "loops", "outline", "count", "animate"},
          .examples = {"hedgerow generate --rows 10 --cols 20",
                       "hedgerow generate --size 20x10 --seed 7 --solution",
                       "hedgerow generate --shape circle -o maze.svg",
                       "hedgerow generate | hedgerow solve"},
          .run = run_generate};
}

}  // namespace hedgerow::cli
