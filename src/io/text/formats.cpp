#include "io/text/formats.hpp"

#include <algorithm>
#include <array>

#include "model/errors.hpp"
#include "model/names.hpp"

namespace hedgerow {
namespace {

using enum Format;
using enum FormatInfo::Holds;

constexpr std::array<FormatInfo, 22> table{{
    {text, "text", "# for wall, space for floor; other symbols are read too", tiles, true, true},
    {spaced, "spaced", "text with a space between tiles", tiles, true, true},
    {blocks, "blocks", "solid blocks, two columns to a tile", tiles, true, true},
    {csv, "csv", "1 for wall and 0 for floor, with commas", tiles, true, true},
    {list, "list", "a matrix from JSON, Python, C or MATLAB", tiles, true, false},
    {ascii, "ascii", "+---+ line art", cells, true, true},
    {box, "box", "line art in box-drawing characters", cells, true, true},
    {underscores, "underscores", "|_ line art", cells, true, false},
    {micromouse, "micromouse", "o---o line art with S and G", cells, true, true},
    {maz, "maz", "binary micromouse", cells, true, false},
    {num, "num", "micromouse rows of x y N E S W", cells, true, false},
    {hex_digits, "hex-digits", "a digit of wall bits for each cell", cells, true, true},
    {movingai, "movingai", "Moving AI benchmark map", tiles, true, true},
    {tiled, "tiled", "Tiled JSON map with its tileset", tiles, true, true},
    {pixels, "pixels", "PNG with one pixel for each tile", tiles, true, true},
    {json, "json", "Hedgerow's own file, which loses nothing", anything, true, true},
    {jsonl, "jsonl", "a line of json for each maze, solved and measured", anything, true, true},
    {graph, "graph", "NetworkX node-link JSON", anything, false, true},
    {svg, "svg", "a drawing for editors, plotters and the web", anything, false, true},
    {png, "png", "the same drawing as a picture", anything, false, true},
    {pdf, "pdf", "the same drawing for printing", anything, false, true},
    {picture, "picture", "a flat maze in a PNG, JPEG, BMP, GIF, WebP or TIFF", anything, true,
     false},
}};

}  // namespace

std::span<const FormatInfo> formats() { return table; }
const FormatInfo& info(Format format) { return row_of(table, format); }
Format format_named(std::string_view name) { return id_named(table, "format", name); }

std::optional<Format> format_for(const std::filesystem::path& file) {
  std::string extension = file.extension().string();
  if (extension.size() <= 1) return std::nullopt;
  extension.erase(0, 1);
  std::ranges::transform(extension, extension.begin(),
                         [](char c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; });
  if (extension == "txt") return text;
  if (extension == "map") return movingai;

  const auto* found = std::ranges::find(table, extension, &FormatInfo::name);
  if (found != table.end()) return found->id;
  throw usage_error(quote("." + extension),
                    " is not the extension of a format; use .txt, .map or one of ",
                    listed(names_in(table, [](const FormatInfo& row) { return row.writes; })),
                    ", or give --format")
      .in_file(file.string());
}

void check_can_hold(Format format, const Layout& layout) {
  const auto can_hold = [&](const FormatInfo& row) {
    return row.writes && (row.holds == anything || layout.is_flat());
  };
  if (can_hold(info(format))) return;
  const std::string others = listed(names_in(table, can_hold));
  if (!info(format).writes)
    throw usage_error(info(format).name, " can be read but not written; use ", others);
  const std::string what = layout.shape != Shape::square
                               ? concat("a ", info(layout.shape).name, " maze")
                           : layout.floors > 1 ? "several floors"
                                               : "crossings";
  throw usage_error(info(format).name, " cannot show ", what, "; use --format ", others);
}

}  // namespace hedgerow
