// read() and load(): they stream a large file if they can, and otherwise find its format.

#include "base/names.hpp"
#include "formats/input.hpp"
#include "formats/json/json_reader.hpp"
#include "io/advice.hpp"
#include "io/file_guard.hpp"
#include "io/formats.hpp"
#include "io/source.hpp"
#include "read/text/ends.hpp"
#include "read/text/shortcuts/streaming.hpp"

namespace hedgerow {
namespace {

/// A smaller file is not streamed, because reading it whole is fast enough.
constexpr std::size_t large_text_bytes = std::size_t{64} << 10;

bool may_stream(const ReadOptions& options) {
  return !options.from && options.encoding.empty() && !options.weights;
}

std::optional<Reading> read_streamed(const ByteSource& source, std::uint64_t size_hint,
                                     const ReadOptions& options) {
  LineReader lines(source);
  if (options.index != 0) return read_jsonl_row(lines, options);
  // A JSON file may be one very long line.
  if (lines.opening().starts_with('{')) return std::nullopt;
  if (has_other_symbols(lines.opening())) return stream_two_symbols(lines, size_hint, options);
  return options.wall.empty() ? stream_own_text(lines, size_hint) : std::nullopt;
}

Reading with_given_ends(Reading reading, const ReadOptions& options) {
  // The picture reader has already applied the given ends, and moved them to the nearest corridor.
  if (reading.puzzle.picture) return reading;
  const Ends own = reading.puzzle.ends();
  apply_given_ends(reading.puzzle, reading.read_as, options);
  // The recipe would generate the maze with its old ends.
  if (reading.puzzle.ends() != own) reading.puzzle.recipe.reset();
  return reading;
}

bool is_probed(Syntax syntax, const ReadOptions& options) {
  if (options.from) return syntax == Syntax::json && format_row(*options.from).syntax == syntax;
  switch (syntax) {
    case Syntax::binary:
    case Syntax::picture: return options.encoding.empty();
    case Syntax::json: return true;
    case Syntax::lines: break;
  }
  return options.wall.empty();
}

/// Returns null if the content does not identify a format and the user named none.
const FormatRow* format_of(const Input& input) {
  for (const Syntax syntax : {Syntax::binary, Syntax::picture, Syntax::json, Syntax::lines}) {
    if (!is_probed(syntax, input.options())) continue;
    for (const FormatInfo& format : formats()) {
      const FormatRow& row = format_row(format.id);
      if (row.syntax == syntax && row.probe != nullptr && row.probe(input)) return &row;
    }
  }
  const std::optional<Format> named = input.options().from;
  return named ? &format_row(*named) : nullptr;
}

void check_named_format(const FormatRow& named, const ReadOptions& options) {
  if (named.read == nullptr) {
    throw usage_error(named.name, " can be written but not read; use ",
                      listed(names_in(formats(), [](const FormatInfo& row) { return row.reads; })));
  }
  const auto refuse = [&](std::string_view option) {
    throw usage_error(Code::conflict, OptionName{option}, " does not apply to ", named.name,
                      "; leave it out");
  };
  if (named.syntax == Syntax::lines && named.probe != nullptr && !options.wall.empty())
    refuse("wall");
  if (named.is_binary() && !options.encoding.empty()) refuse("encoding");
}

Reading read_whole(std::string_view bytes, const ReadOptions& options) {
  if (options.from) check_named_format(format_row(*options.from), options);
  const Input input(bytes, options);
  const FormatRow* format = format_of(input);
  if (options.weights && format != nullptr && !format->has_numbers) {
    throw usage_error(Code::conflict, OptionName{"weights"},
                      " is for a matrix of numbers, and this is ", format->name, "; leave it out");
  }
  return with_given_ends(format != nullptr ? format->read(input) : find_maze(input, all_syntaxes),
                         options);
}

Reading read_or_advise(std::string_view bytes, const ReadOptions& options) {
  try {
    return read_whole(bytes, options);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
    throw with_advice(error, bytes, options, read_whole);
  }
}

}  // namespace

Reading read(std::string_view bytes, const ReadOptions& options) {
  std::optional<Reading> reading;
  if (bytes.size() >= large_text_bytes && may_stream(options)) {
    std::string_view rest = bytes;
    const auto next_block = [&](char* buffer, std::size_t size) {
      const std::size_t got = rest.copy(buffer, size);
      rest.remove_prefix(got);
      return got;
    };
    reading = read_streamed(next_block, bytes.size(), options);
  }
  return reading ? with_given_ends(std::move(*reading), options) : read_or_advise(bytes, options);
}

Reading read(std::istream& in, const ReadOptions& options) {
  Source source(in);
  std::optional<Reading> reading;
  if (may_stream(options) && (source.size() == 0 || source.size() >= large_text_bytes)) {
    std::uint64_t total = 0;
    const auto next_block = [&](char* buffer, std::size_t size) {
      const std::size_t got = source.read(buffer, size);
      total += got;
      return total < large_text_bytes ? 0 : got;
    };
    reading = read_streamed(next_block, source.size(), options);
  }
  return reading ? with_given_ends(std::move(*reading), options)
                 : read_or_advise(source.whole(), options);
}

Reading load(const std::filesystem::path& file, const ReadOptions& options) {
  std::ifstream in = open_for_reading(file);
  const auto inputs = maze_input(file, options);
  FileGuard::record(inputs->files.front());
  Reading reading = with_file_context(file.string(), [&] { return read(in, options); });
  reading.puzzle.inputs = inputs;
  return reading;
}

}  // namespace hedgerow
