#include "read/text/find_maze.hpp"

#include "encoding/decode.hpp"
#include "formats/json/json_reader.hpp"
#include "read/text/exact_text.hpp"
#include "read/text/plain_text.hpp"
#include "read/text/selector.hpp"
#include "read/text/unwrap.hpp"

namespace hedgerow {
namespace {

Reading read_best(std::string_view text, const ReadOptions& options, Syntaxes syntaxes) {
  const std::vector<Line> whole_lines = split_lines(text);
  if (options.index <= 1) {
    if (std::optional<Reading> plain = read_plain_text(whole_lines, options))
      return std::move(*plain);
  }
  if (options.wall.empty() && !options.weights && options.index <= 1) {
    std::optional<Reading> exact = read_exact_text(whole_lines);
    if (exact && options.from.value_or(exact->read_as.format) == exact->read_as.format)
      return std::move(*exact);
  }
  std::vector<Line> lines = whole_lines;
  peel_lines(lines);
  const Unwrapped bracketed = bracketed_rows(text);
  const Unwrapped quoted = quoted_rows(lines);

  CandidateSelector selector(whole_lines);
  const auto add_delimited = [&](std::span<const Line> rows, Format name) {
    if (!syntaxes.delimited) return;
    for (const char delimiter : {';', '\t', ',', ' '})
      selector.add(find_delimited(rows, options, delimiter, name));
  };
  const auto add_drawn = [&](std::span<const Line> rows) {
    if (options.weights)
      return selector.add(find_delimited(rows, options, no_delimiter, Format::text));
    if (syntaxes.line_art && options.wall.empty()) selector.add(find_line_art(rows, options));
    if (syntaxes.tiles) selector.add(find_tiles(rows, options));
  };
  add_delimited(bracketed.lines(), Format::list);
  add_delimited(lines, Format::csv);
  add_delimited(quoted.lines(), Format::csv);
  add_drawn(quoted.lines());
  add_drawn(lines);
  if (selector.empty()) throw no_maze_found(options);
  return selector.read_best(options);
}

}  // namespace

Reading find_maze(const Input& input, Syntaxes syntaxes) {
  ReadOptions options = input.options();
  const Document* json = syntaxes.in_json_object ? input.json() : nullptr;
  if (json != nullptr && is_one_of_many(*json)) options.index = 0;
  try {
    return json != nullptr ? read_best(matrices_as_text(*json), options, syntaxes)
                           : read_best(input.text(), options, syntaxes);
  } catch (const Error& error) {
    // Bytes that did not decode are the likeliest cause, if the fault is on their line or if they
    // hide the whole maze.
    const std::size_t line = error.position().line;
    if (error.code() == Code::no_maze) {
      require_decoded(input.text());
    } else if (line > 0 && line <= input.lines().size() &&
               input.lines()[line - 1].text.find(replacement_character) != npos) {
      throw decoding_error({line});
    }
    throw;
  }
}

}  // namespace hedgerow
