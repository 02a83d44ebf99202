// Reads one row of a large `jsonl` file without parsing the others.

#include "formats/json/json_reader.hpp"
#include "read/text/read_text.hpp"
#include "read/text/shortcuts/streaming.hpp"

namespace hedgerow {

std::optional<Reading> read_jsonl_row(LineReader& lines, const ReadOptions& options) {
  if (!lines.opening().starts_with(own_row_opening)) return std::nullopt;
  std::string row;
  std::size_t count = 0;
  // Reading one extra row shows whether the file has more than one.
  while (count <= options.index) {
    const auto line = lines.next();
    if (!line) break;
    const std::string_view text(line->data(), line->size());
    if (!text.starts_with('{') || !text.ends_with('}')) return std::nullopt;
    if (++count == options.index) row = text;
  }
  if (count < 2 || (count < options.index && !lines.finished())) return std::nullopt;
  if (count < options.index) throw no_such_maze(options.index, count);
  const ReadOptions alone;
  const Input input(row, alone);
  try {
    if (!is_maze_file(input)) return std::nullopt;
    Reading reading = read_maze_file(*input.json());
    reading.read_as.format = Format::jsonl;
    return reading;
  } catch (const Error&) {
    return std::nullopt;  // Reading the whole file will report the position.
  }
}

}  // namespace hedgerow
