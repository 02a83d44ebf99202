// A file holds nothing but its mazes if writing those mazes again gives the same file. That one
// test finds other mazes, pages, layers, titles, comments and symbols, in any format.

#include "io/in_place.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "encoding/decode.hpp"
#include "io/formats.hpp"
#include "io/sets.hpp"
#include "io/source.hpp"

namespace hedgerow {
namespace {

/// What a file may have beside its walls.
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
  if (is_binary(as.format)) return bytes;
  if (!is_plain_ascii(bytes)) bytes = decode_text(bytes, encoding);
  const bool dots_are_floor = as.floor == ".";
  std::erase_if(bytes, [&](char c) {
    return c == ' ' || c == '\t' || c == '\n' || (c == '.' && dots_are_floor);
  });
  return bytes;
}

bool holds_only(const MazeSet& set, const std::string& bytes, std::string_view encoding,
                Format output_format, const WrittenMazes& written) {
  const Reading first = set.at(0);
  const ReadAs& as = first.read_as;
  const bool keeps_recipes =
      written.has_recipes && format_row(output_format).syntax == Syntax::json;
  if (first.puzzle.recipe && !keeps_recipes) return false;
  // What the file's own format cannot hold was not in the file.
  const bool has_losses = std::ranges::count(*written.notes, NoteKind::lost, &Message::note_kind) != 0;
  if (has_losses && output_format != as.format) return false;
  const std::string original = significant_part(bytes, as, encoding);
  const auto matches = [&](Format format, Marks marks, bool as_a_set) {
    try {
      return significant_part(written_again(set, format, marks, as_a_set), as, {}) == original;
    } catch (const Error&) {
      return false;
    }
  };
  // A file of one line reads as `json`, though it was written as `jsonl`.
  for (const Format format : std::set{as.format, output_format}) {
    for (const Marks marks : {Marks::ends, Marks::none, Marks::ends_and_path}) {
      if (marks == Marks::ends_and_path && !written.has_paths) continue;
      if (set.size() == 1 && matches(format, marks, false)) return true;
      if (holds_a_set(format) && matches(format, marks, true)) return true;
    }
  }
  return false;
}

}  // namespace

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

}  // namespace hedgerow
