#include <algorithm>

#include "formats/cell_formats.hpp"
#include "formats/detect/characters.hpp"
#include "formats/detect/tile_ends.hpp"
#include "formats/own_text.hpp"
#include "io/pictures.hpp"
#include "io/source.hpp"
#include "io/text/detect.hpp"
#include "model/limits.hpp"
#include "model/names.hpp"
#include "model/utf8.hpp"
#include "picture/image.hpp"

namespace hedgerow {
namespace {

/// Below this, the general reader is quick enough to read Hedgerow's own text too.
constexpr std::size_t large_text = std::size_t{64} << 10;

bool may_be_own_text(const ReadOptions& options) {
  return !options.from && options.wall.empty() && options.index == 0;
}

Reading with_given_ends(Reading reading, const ReadOptions& options) {
  std::visit([&](auto& board) { apply_given_ends(board, reading.read_as, options); },
             reading.puzzle.board);
  return reading;
}

Reading read_whole(std::string_view bytes, const ReadOptions& options) {
  if (options.from && !info(*options.from).reads) {
    throw usage_error(info(*options.from).name, " can be written but not read; use ",
                      listed(names_in(formats(), [](const FormatInfo& row) { return row.reads; })));
  }
  if (options.from ? options.from == Format::pixels || options.from == Format::picture
                   : is_picture(bytes)) {
    return read_picture(bytes, options);
  }
  std::optional<Reading> reading;
  if (!options.from || options.from == Format::maz)
    reading = read_maz(bytes, options.from.has_value());
  return with_given_ends(reading ? std::move(*reading) : read_any_text(bytes, options), options);
}

BitRows read_text_stencil(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  std::vector<std::u32string> rows;
  for (const Line& line : split_lines(text))
    rows.push_back(to_code_points(line.text.substr(0, line.text.find_last_not_of(" \t") + 1)));
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  rows.erase(rows.begin(), std::ranges::find_if_not(rows, &std::u32string::empty));
  if (rows.empty())
    throw input_error({},
                      "the stencil is empty; draw the shape with # on a ground of spaces or dots");
  BitRows stencil(
      checked_grid_size(std::ranges::max(rows, {}, &std::u32string::size).size(), rows.size()));
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      stencil.set({static_cast<int>(x), static_cast<int>(y)}, !is_among(rows[y][x], U" \t.0·⬜"));
    }
  }
  return stencil;
}

template <class Read>
auto from_file(const std::filesystem::path& file, Read read_stream) {
  std::ifstream in = open_for_reading(file);
  return about_input(file.string(), [&] { return read_stream(in); });
}

}  // namespace

Reading read(std::string_view bytes, const ReadOptions& options) {
  std::optional<Reading> reading;
  if (bytes.size() >= large_text && may_be_own_text(options)) {
    std::string_view rest = bytes;
    const auto next_block = [&](char* buffer, std::size_t size) {
      const std::size_t got = rest.copy(buffer, size);
      rest.remove_prefix(got);
      return got;
    };
    reading = read_own_text(next_block, bytes.size());
  }
  return reading ? with_given_ends(std::move(*reading), options) : read_whole(bytes, options);
}

Reading read(std::istream& in, const ReadOptions& options) {
  Source source(in);
  std::optional<Reading> reading;
  if (may_be_own_text(options)) {
    std::uint64_t total = 0;
    const auto next_block = [&](char* buffer, std::size_t size) {
      const std::size_t got = source.read(buffer, size);
      total += got;
      return total < large_text ? 0 : got;
    };
    reading = read_own_text(next_block, source.size());
  }
  return reading ? with_given_ends(std::move(*reading), options)
                 : read_whole(source.whole(), options);
}

Reading load(const std::filesystem::path& file, const ReadOptions& options) {
  return from_file(file, [&](std::istream& in) { return read(in, options); });
}

BitRows load_stencil(const std::filesystem::path& file) {
  return from_file(file, [](std::istream& in) {
    const std::string bytes = Source(in).whole();
    return is_picture(bytes) ? read_dark_area(bytes) : read_text_stencil(bytes);
  });
}

}  // namespace hedgerow
