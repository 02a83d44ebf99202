#include "io/pending_file.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>

#include "encoding/decode.hpp"
#include "io/formats.hpp"
#include "io/sets.hpp"
#include "io/source.hpp"
#include "io/write.hpp"

namespace hedgerow {
namespace {

/// What a file may show besides its walls.
enum class Marks : std::uint8_t { ends, none, ends_and_path };

std::string written_again(const MazeSet& set, Format format, Marks marks, bool as_a_set) {
  SetJoiner joiner(format, set.size());
  std::string joined;
  for (std::size_t index = 0; index < set.size(); ++index) {
    Puzzle puzzle = set.at(index).puzzle;
    if (marks == Marks::none) std::visit([](auto& board) { board.ends = {}; }, puzzle.board);
    std::ostringstream bytes;
    write(puzzle, bytes, {.format = format, .solve = marks == Marks::ends_and_path});
    if (!as_a_set) return std::move(bytes).str();
    joiner.append(bytes.view(), joined);
  }
  return joined;
}

/// Removes what holds no information: spacing, line ends, and dots that stand for plain floor.
std::string significant_part(std::string bytes, const ReadAs& as, std::string_view encoding) {
  if (format_row(as.format).is_binary()) return bytes;
  if (!is_plain_ascii(bytes)) bytes = decode_text(bytes, encoding);
  const bool dots_are_floor = as.floor == ".";
  std::erase_if(bytes, [&](char c) {
    return c == ' ' || c == '\t' || c == '\n' || (c == '.' && dots_are_floor);
  });
  return bytes;
}

/// A file holds nothing but its mazes if writing those mazes again gives the same file. That one
/// test finds other mazes, pages, layers, titles, comments and symbols, in any format.
bool holds_only(const MazeSet& set, const std::string& bytes, std::string_view encoding,
                Format new_format, const WrittenMazes& written) {
  const Reading first = set.at(0);
  const ReadAs& as = first.read_as;
  const bool keeps_recipes = written.has_recipes && format_row(new_format).syntax == Syntax::json;
  if (first.puzzle.recipe && !keeps_recipes) return false;
  // A loss does not matter in the file's own format, because the file could not have held it.
  if (written.has_losses && new_format != as.format) return false;
  const std::string original = significant_part(bytes, as, encoding);
  const auto matches = [&](Format format, Marks marks, bool as_a_set) {
    try {
      return significant_part(written_again(set, format, marks, as_a_set), as, {}) == original;
    } catch (const Error&) {
      return false;
    }
  };
  // A file of one line reads as `json`, though it was written as `jsonl`.
  for (const Format format : std::set{as.format, new_format}) {
    for (const Marks marks : {Marks::ends, Marks::none, Marks::ends_and_path}) {
      if (marks == Marks::ends_and_path && !written.has_paths) continue;
      if (set.size() == 1 && matches(format, marks, false)) return true;
      if (holds_a_set(format) && matches(format, marks, true)) return true;
    }
  }
  return false;
}

/// Whether the mazes that were read from a file, once written in `format`, keep all that it holds.
bool keeps_everything(const std::filesystem::path& file, std::span<const ReadOptions> readings,
                      Format format, const WrittenMazes& written) {
  if (!info(format).reads) return false;
  std::set<std::size_t> mazes_read;
  for (const ReadOptions& reading : readings)
    mazes_read.insert(std::max<std::size_t>(reading.index, 1));
  ReadOptions options = readings.front();
  options.index = 0;
  try {
    std::ifstream in = open_for_reading(file);
    const std::string bytes = Source(in).whole();
    const MazeSet set(bytes, options, "");
    return set.size() == mazes_read.size() &&
           holds_only(set, bytes, options.encoding, format, written);
  } catch (const Error&) {
    // With no index, a file of several mazes may be refused.
    return false;
  }
}

}  // namespace

PendingFile::PendingFile(const std::filesystem::path& file, FileGuard& guard)
    : name_(file), guard_(&guard), file_(file) {
  std::ignore = readings();
  if (file_.is_in_a_folder()) guard_->add_output(name_, file_.target());
}

PendingFile::~PendingFile() { guard_->remove_output(file_.target()); }

std::vector<ReadOptions> PendingFile::readings() const {
  return replaces_a_file() ? guard_->readings_of(name_) : std::vector<ReadOptions>{};
}

void PendingFile::finish() {
  if (!readings().empty()) throw would_destroy_input(name_);
  file_.commit();
}

Notes PendingFile::finish(Format format, const std::optional<WrittenMazes>& mazes) {
  const std::vector<ReadOptions> used = readings();
  if (!used.empty() && !(mazes && keeps_everything(name_, used, format, *mazes)))
    throw would_destroy_input(name_);
  file_.commit();

  const Companion& companion = format_row(format).companion;
  if (companion.write == nullptr || !file_.is_in_a_folder()) return notes_on_streaming(format);
  // An existing file is kept, because it may be the user's own artwork.
  const std::filesystem::path beside = file_.target().parent_path() / companion.name;
  if (std::filesystem::exists(beside)) return {};
  OutputFile output(beside);
  BlockWriter writer(output.stream());
  companion.write(writer);
  writer.flush();
  output.commit();
  return {};
}

Notes PendingFile::save(const Puzzle& puzzle, const WriteOptions& options) {
  Notes notes = write_with_notes(puzzle, stream(), options);
  const WrittenMazes mazes{options.solve || options.solution != nullptr, puzzle.recipe.has_value(),
                           has_note(notes, NoteKind::lost)};
  // A drawing of a search is not a copy of the maze, so it never replaces an input.
  for (Message& note :
       finish(output_format(options), options.explored ? std::nullopt : std::optional(mazes)))
    notes.push_back(std::move(note));
  return notes;
}

Notes notes_on_streaming(Format format) {
  const std::string_view name = format_row(format).companion.name;
  if (name.empty()) return {};
  return {
      Message(NoteKind::lost, "the map needs ", name, " beside it; saving to a file writes both")};
}

}  // namespace hedgerow
