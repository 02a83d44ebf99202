#include "batch.hpp"

#include <fmt/format.h>

#include <set>
#include <sstream>
#include <utility>

#include "model/errors.hpp"
#include "recipe/batch.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {
namespace {

bool is_numbered(const std::string& file) { return file.find("{}") != std::string::npos; }

/// Calls `keep(number, bytes)` for each maze in order, and tells once of each thing that was lost.
template <class Keep>
void write_each(Batch& batch, const WriteOptions& options, bool show_progress, Keep keep) {
  struct Written {
    std::string bytes;
    std::vector<std::string> losses;
  };
  const auto render = [&](Maze maze, const Recipe& recipe) {
    std::ostringstream bytes;
    std::vector<std::string> losses = write({std::move(maze), recipe}, bytes, options);
    return Written{std::move(bytes).str(), std::move(losses)};
  };
  Progress progress(show_progress ? "generating" : "", batch.count());
  std::set<std::string> told;
  batch.run(render, [&](std::uint64_t number, const Written& written) {
    keep(number, written.bytes);
    progress.advance(1);
    for (const std::string& loss : written.losses) {
      if (told.insert(loss).second) note(loss);
    }
  });
}

void write_numbered_files(Batch& batch, const Destination& pattern) {
  const std::size_t digits = std::to_string(batch.first() + batch.count() - 1).size();
  write_each(batch, pattern.options, true, [&](std::uint64_t number, const std::string& bytes) {
    Destination destination = pattern;
    while (is_numbered(destination.file)) {
      destination.file.replace(destination.file.find("{}"), 2,
                               fmt::format("{:0{}}", number, digits));
    }
    destination.open([&](std::ostream& stream) { stream << bytes; });
  });
}

void write_one_stream(Batch& batch, const Destination& destination) {
  const bool by_lines = destination.format == Format::jsonl;
  if (!by_lines && !(destination.is_stdout() && is_drawn_in_text(destination.format))) {
    throw usage_error("a batch in ", info(destination.format).name,
                      " needs a file for each maze; put {} in the name, as in ", "-o 'maze-{}.",
                      destination.format == Format::text ? "txt" : info(destination.format).name,
                      "', or write one .jsonl file");
  }
  const bool replaces_a_file =
      !destination.is_stdout() && std::filesystem::is_regular_file(destination.file);
  destination.open([&](std::ostream& stream) {
    std::string pending;
    std::string_view gap;
    write_each(batch, destination.options, !destination.is_stdout() || !out_is_terminal(),
               [&](std::uint64_t, const std::string& bytes) {
                 pending.append(std::exchange(gap, by_lines ? "" : "\n")).append(bytes);
                 if (pending.size() < 65'536) return;
                 stream << pending;
                 pending.clear();
               });
    stream << pending;
    if (replaces_a_file && !batch.is_complete())
      throw batch.shortfall("the older file is left as it was");
  });
}

}  // namespace

Options batch_options() {
  return {{"count", "N", "a batch, to -o 'maze-{}.txt' or one .jsonl file"},
          {"first", "I", "begin at maze I of the batch"},
          {"unique", "", "skip mazes that repeat an earlier one"}};
}

bool is_batch(const Arguments& arguments) {
  return is_numbered(arguments.text("output")) ||
         arguments.whole("count", 1, Batch::highest_index).value_or(1) > 1;
}

void write_batch(const Order& order, const Destination& destination, const Arguments& arguments) {
  Batch batch(order, arguments);
  is_numbered(destination.file) ? write_numbered_files(batch, destination)
                                : write_one_stream(batch, destination);
  if (!batch.is_complete()) throw batch.shortfall("those are written");
}

}  // namespace hedgerow::cli
