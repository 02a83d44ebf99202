#include "formats/json/json_reader.hpp"
#include "read/text/selector.hpp"
#include "read/text/streamed.hpp"

namespace hedgerow {

std::optional<Reading> read_jsonl_row(LineReader& feed, const ReadOptions& options) {
  if (!feed.opening().starts_with(own_row_opening)) return std::nullopt;
  std::string row;
  std::size_t count = 0;
  // One more than is asked for tells whether the row is the only one.
  while (count <= options.index) {
    const auto line = feed.next();
    if (!line) break;
    const std::string_view text(line->data(), line->size());
    if (!text.starts_with('{') || !text.ends_with('}')) return std::nullopt;
    if (++count == options.index) row = text;
  }
  if (count < 2 || (count < options.index && !feed.finished())) return std::nullopt;
  if (count < options.index) throw no_such_maze(options.index, count);
  const ReadOptions alone;
  const Input input(row, alone);
  try {
    if (!is_maze_file(input)) return std::nullopt;
    Reading reading = read_maze_file(*input.json());
    reading.read_as.format = Format::jsonl;
    return reading;
  } catch (const Error&) {
    return std::nullopt;  // The general reader knows the place.
  }
}

}  // namespace hedgerow
