#include "batch.hpp"

#include <fmt/format.h>

#include <set>
#include <sstream>
#include <utility>

#include "io/sets.hpp"
#include "destination.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"
#include "vocabulary.hpp"

namespace hedgerow::cli {
namespace {

/// Calls `keep(number, bytes)` for each maze in order, and tells once of each thing that was lost.
template <class Keep>
void write_each(Batch& batch, const WriteRequest& request, bool show_progress, Keep keep) {
  struct Written {
    std::string bytes;
    Notes notes;
  };
  const auto render = [&](Maze maze, const Recipe& recipe) {
    std::ostringstream bytes;
    Notes notes = request.write({std::move(maze), recipe}, bytes);
    return Written{std::move(bytes).str(), std::move(notes)};
  };
  Progress progress(show_progress ? "generating" : "", batch.count());
  std::set<std::string> told;
  batch.run(render, [&](std::uint64_t number, const Written& written) {
    keep(number, written.bytes);
    progress.advance(1);
    for (const Message& message : written.notes) {
      if (const auto [line, is_new] = told.insert(words(message)); is_new) note(*line);
    }
  });
}

void write_numbered_files(Batch& batch, const WriteRequest& request, const std::string& pattern) {
  const std::size_t digits = std::to_string(batch.first() + batch.count() - 1).size();
  const auto name_of = [&](std::uint64_t number) {
    std::string name = pattern;
    while (is_numbered(name))
      name.replace(name.find("{}"), 2, fmt::format("{:0{}}", number, digits));
    return name;
  };
  // The first is opened before any maze is made.
  std::optional<Destination> file(name_of(batch.first()));
  write_each(batch, request, true, [&](std::uint64_t number, const std::string& bytes) {
    if (number != batch.first()) file.emplace(name_of(number));
    file->fill(request.format(), [&](std::ostream& stream) { stream << bytes; });
  });
}

void write_one_stream(Batch& batch, const WriteRequest& request, const std::string& name) {
  constexpr std::size_t block_bytes = 65'536;
  const Format format = request.format();
  if (!holds_a_set(format) && !(name.empty() && is_art(format))) {
    throw usage_error("a batch in ", info(format).name,
                      " needs a file for each maze; put {} in the name, as in -o 'maze-{}.",
                      extension_of(format), "', or write one .jsonl file");
  }
  Destination destination(name);
  SetJoiner joiner(format, batch.count());
  destination.fill(format, [&](std::ostream& stream) {
    std::string pending;
    write_each(batch, request, !destination.is_terminal(),
               [&](std::uint64_t, const std::string& bytes) {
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

}  // namespace

bool is_numbered(const std::string& name) { return name.find("{}") != std::string::npos; }

void write_batch(Batch& batch, const WriteRequest& request, const std::string& name) {
  is_numbered(name) ? write_numbered_files(batch, request, name)
                    : write_one_stream(batch, request, name);
  if (!batch.is_complete()) throw batch.shortfall("those are written");
}

}  // namespace hedgerow::cli
