#include "formats/format.hpp"
#include "formats/palette.hpp"
#include "formats/tiled/reader.hpp"
#include "formats/tiled/syntax.hpp"
#include "formats/tiled/writer.hpp"
#include "read/text/find_maze.hpp"
#include "read/text/selector.hpp"

namespace hedgerow {
namespace {

bool is_tiled(const Input& input) {
  return tiled::is_xml(input.text()) || (input.json() != nullptr && tiled::is_tmj(*input.json()));
}

Reading read_tiled(const Input& input) {
  const ReadOptions& options = input.options();
  if (!is_tiled(input)) return find_maze(input, {.in_json_object = true});
  if (input.json() != nullptr) return tiled::read_map(tiled::parse_tmj(*input.json()), options);
  if (options.index > 1) throw no_such_maze(options.index, 1);
  return tiled::read_map(tiled::parse_tmx(input.text()), options);
}

}  // namespace

extern const FormatRow tiled_format{
    .name = "tiled",
    .summary = "Tiled map: JSON with its tileset; TMX is read too",
    .holds = FormatInfo::Holds::tiles,
    .extensions = {"tmj"},
    .syntax = Syntax::json,
    .probe = is_tiled,
    .read = read_tiled,
    .write = tiled::write_tmj,
    .companion = {tiled::tileset_file, write_tileset_picture},
    .keeps = {.costs = Capacity::Costs::digits, .ends_cover_floor = false},
    .is_self_describing = true};

}  // namespace hedgerow
