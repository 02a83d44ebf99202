#include <algorithm>
#include <map>

#include "formats/detect/tile_ends.hpp"
#include "formats/json/document.hpp"
#include "formats/json/json_text.hpp"
#include "formats/pixels/palette.hpp"
#include "formats/tile_formats.hpp"
#include "model/limits.hpp"

namespace hedgerow {
namespace {

// A tile's number in the tileset is its place in the palette of `pixels`.

void write_layer(int id, std::string_view name, Size size, BlockWriter& out,
                 const auto& tile_number) {
  out.put(R"(  {"id": )", id, R"(, "name": ")", name,
          R"(", "type": "tilelayer", "x": 0, "y": 0, "width": )", size.width, R"(, "height": )",
          size.height, R"(, "opacity": 1, "visible": true, "data": [)");
  Commas comma;
  for (Cell tile = 0; tile < size.area(); ++tile) out.put(comma(), tile_number(tile));
  out.put("]},\n");
}

void write_ends(const Grid& grid, BlockWriter& out) {
  out.put(
      R"(  {"id": 3, "name": "ends", "type": "objectgroup", "draworder": "topdown", "x": 0, "y": 0, )",
      R"("opacity": 1, "visible": true, "objects": [)");
  Commas comma;
  int id = 0;
  const auto write_end = [&](std::string_view kind, Cell tile) {
    out.put(comma(), "\n   {\"id\": ", ++id, R"(, "name": ")", kind, R"(", "type": ")", kind,
            R"(", "x": )", grid.point(tile).x * tile_pixels, R"(, "y": )",
            grid.point(tile).y * tile_pixels, R"(, "width": )", tile_pixels, R"(, "height": )",
            tile_pixels, R"(, "rotation": 0, "visible": true})");
  };
  if (grid.ends.start) write_end("start", *grid.ends.start);
  for (const Cell goal : grid.ends.goals) write_end("goal", goal);
  out.put("]}],\n");
}

void write_tileset(BlockWriter& out) {
  out.put(R"( "tilesets": [{"firstgid": 1, "name": "hedgerow", "image": ")", tileset_file,
          R"(", "imagewidth": )", terrain_count * tile_pixels, R"(, "imageheight": )", tile_pixels,
          R"(, "tilewidth": )", tile_pixels, R"(, "tileheight": )", tile_pixels,
          R"(, "tilecount": )", terrain_count, R"(, "columns": )", terrain_count,
          R"(, "margin": 0, "spacing": 0, "tiles": [)");
  Commas comma;
  for (int ink = 0; ink < terrain_count; ++ink) {
    out.put(comma(), "\n  {\"id\": ", ink, R"(, "type": ")", palette[ink].name,
            R"(", "properties": [)", R"({"name": "collides", "type": "bool", "value": )",
            ink == wall_ink ? "true" : "false", R"(}, {"name": "cost", "type": "int", "value": )",
            palette[ink].cost, "}]}");
  }
  out.put("]}]}\n");
}

std::string kind_of(const Json& thing) {
  for (const char* key : {"type", "class", "name"}) {
    if (thing.is_object() && thing.contains(key) && thing[key].is_string() &&
        !thing[key].get<std::string>().empty()) {
      return thing[key];
    }
  }
  return {};
}

/// The palette's index for each tile number that the map's tilesets describe.
std::map<std::uint32_t, int> inks_by_number(const Json& map) {
  std::map<std::uint32_t, int> inks{{0, floor_ink}};
  for (const Json& tileset : list_member(map, "tilesets")) {
    for (const Json& tile : list_member(tileset, "tiles")) {
      const auto* ink = std::ranges::find(palette, kind_of(tile), &Ink::name);
      if (ink == palette.end()) continue;
      const std::uint32_t first = whole_below(member(tileset, "firstgid"), 1U << 28, "firstgid");
      inks[first + whole_below(member(tile, "id"), 1U << 28, "id")] =
          static_cast<int>(ink - palette.begin());
    }
  }
  return inks;
}

void read_ends(const Json& map, const Json& layer, Grid& grid) {
  for (const Json& object : list_member(layer, "objects")) {
    const std::string kind = kind_of(object);
    if (kind != "start" && kind != "goal") continue;
    const auto place = [&](const char* key, const char* step, int tiles) {
      const double pixels = member(object, key).is_number() ? object[key].get<double>() : -1;
      const double at = pixels / std::max(whole_below(member(map, step), max_side, step), 1U);
      return at >= 0 && at < tiles ? static_cast<int>(at) : -1;
    };
    const Point tile{place("x", "tilewidth", grid.size().width),
                     place("y", "tileheight", grid.size().height)};
    if (!grid.is_floor(tile))
      throw input_error({}, "the ", kind, " object is not on a floor tile; move it in Tiled");
    if (kind == "start" && grid.ends.start)
      throw input_error({}, "the map has two start objects; keep only one");
    if (kind == "start") grid.ends.start = grid.cell(tile);
    if (kind == "goal") grid.ends.goals.push_back(grid.cell(tile));
  }
}

}  // namespace

void write_tiled(Sheet<Grid> sheet, BlockWriter& out) {
  const Grid& grid = sheet.board;
  out.put(
      R"({"type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", )",
      "\n \"infinite\": false, \"width\": ", grid.size().width, R"(, "height": )",
      grid.size().height, R"(, "tilewidth": )", tile_pixels, R"(, "tileheight": )", tile_pixels,
      R"(, "nextlayerid": 4, "nextobjectid": )", grid.ends.goals.size() + 2, ",\n \"layers\": [\n");
  write_layer(1, "maze", grid.size(), out, [&](Cell tile) { return terrain_ink(grid, tile) + 1; });
  if (!sheet.path.empty()) {
    const BitRows on_path = cells_on(sheet.path, grid.size());
    write_layer(2, "solution", grid.size(), out,
                [&](Cell tile) { return on_path.at(grid.point(tile)) ? path_ink + 1 : 0; });
  }
  write_ends(grid, out);
  write_tileset(out);
}

Reading read_tiled(const Json& map) {
  const Json& layers = list_member(map, "layers");
  const auto layer = std::find_if(layers.begin(), layers.end(),
                                  [](const Json& l) { return kind_of(l) == "tilelayer"; });
  if (layer == layers.end() || !layer->contains("data") || !(*layer)["data"].is_array()) {
    throw input_error({},
                      "this Tiled map has no plain tile layer; save it as a fixed-size map with "
                      "the CSV layer format");
  }
  const Size size = checked_grid_size(whole_below(member(map, "width"), UINT32_MAX, "width"),
                                      whole_below(member(map, "height"), UINT32_MAX, "height"));
  const Json& data = (*layer)["data"];
  if (data.size() != size.area()) {
    throw input_error({}, "the map is ", size, " but its layer holds ",
                      counted(data.size(), "tile"), "; mend one of them");
  }

  Grid grid(size);
  const auto inks = inks_by_number(map);
  constexpr std::uint32_t without_flips = (1U << 28) - 1;
  for (Cell tile = 0; tile < data.size(); ++tile) {
    const auto ink =
        inks.find(whole_below(data[tile], std::uint64_t{1} << 32, "data") & without_flips);
    if (ink == inks.end()) {
      throw input_error({}, "nothing says whether the tile at ", grid.point(tile),
                        " is wall or floor; embed the tileset ",
                        R"(and give each tile the class "wall" or "floor")");
    }
    lay_terrain(grid, grid.point(tile), ink->second);
  }
  for (const Json& other : layers) read_ends(map, other, grid);
  ReadAs as{.format = Format::tiled};
  if (grid.ends.start) as.start = EndSource::marks;
  if (!grid.ends.goals.empty()) as.goal = EndSource::marks;
  settle_tile_ends(grid, as, false);
  return {{std::move(grid)}, std::move(as)};
}

}  // namespace hedgerow
