// The format `tiled`, and its writer. For reading, tmj.cpp or linked/tmx.cpp parses a file into a
// Map, and reader.cpp turns that into a maze.

#include "formats/format.hpp"
#include "formats/input.hpp"
#include "formats/json/json_text.hpp"
#include "formats/overlay.hpp"
#include "formats/palette.hpp"
#include "formats/tiled/map.hpp"
#include "read/text/read_text.hpp"

namespace hedgerow {
namespace {

/// The name of the picture that a written map refers to.
constexpr std::string_view tileset_file = "hedgerow-tiles.png";

void write_tile_layer(int id, std::string_view name, Size size, BlockWriter& out,
                      const auto& tile_number) {
  out.put(R"(  {"id": )", id, R"(, "name": ")", name,
          R"(", "type": "tilelayer", "x": 0, "y": 0, "width": )", size.width, R"(, "height": )",
          size.height, R"(, "opacity": 1, "visible": true, "data": [)");
  Commas comma;
  for (Cell tile = 0; tile < size.area(); ++tile) out.put(comma(), tile_number(tile));
  out.put("]},\n");
}

/// A rectangle of tiles, with the name and class that it has in Tiled.
struct NamedArea {
  std::string name;
  std::string_view kind;
  Point corner;
  Size size{1, 1};
};

std::vector<NamedArea> end_objects(const Grid& grid) {
  std::vector<NamedArea> objects;
  if (grid.ends.start) objects.push_back({"start", "start", grid.point(*grid.ends.start)});
  for (const Cell goal : grid.ends.goals) objects.push_back({"goal", "goal", grid.point(goal)});
  return objects;
}

/// A door has the name of its room.
std::vector<NamedArea> room_objects(const Grid& grid) {
  std::vector<NamedArea> objects;
  int number = 0;
  for (const Room& room : grid.rooms) {
    const std::string name = concat("room ", ++number);
    objects.push_back({name, "room", room.corner, room.size});
    for (const auto& [corner, size] : room.doors) objects.push_back({name, "door", corner, size});
  }
  return objects;
}

void write_object_layer(int id, std::string_view name, std::span<const NamedArea> objects,
                        std::size_t first_object_id, BlockWriter& out) {
  out.put(R"(  {"id": )", id, R"(, "name": ")", name,
          R"(", "type": "objectgroup", "draworder": "topdown", "x": 0, "y": 0, )",
          R"("opacity": 1, "visible": true, "objects": [)");
  Commas comma;
  for (const NamedArea& object : objects) {
    out.put(comma(), "\n   {\"id\": ", first_object_id++, R"(, "name": ")", object.name,
            R"(", "type": ")", object.kind, R"(", "x": )", object.corner.x * tile_pixels,
            R"(, "y": )", object.corner.y * tile_pixels, R"(, "width": )",
            object.size.width * tile_pixels, R"(, "height": )", object.size.height * tile_pixels,
            R"(, "rotation": 0, "visible": true})");
  }
  out.put("]}");
}

/// The id of each tile is its index in `palette`.
void write_tileset(BlockWriter& out) {
  out.put(R"( "tilesets": [{"firstgid": 1, "name": "hedgerow", "image": ")", tileset_file,
          R"(", "imagewidth": )", tileset_size * tile_pixels, R"(, "imageheight": )", tile_pixels,
          R"(, "tilewidth": )", tile_pixels, R"(, "tileheight": )", tile_pixels,
          R"(, "tilecount": )", tileset_size, R"(, "columns": )", tileset_size,
          R"(, "margin": 0, "spacing": 0, "tiles": [)");
  Commas comma;
  for (int index = 0; index < tileset_size; ++index) {
    out.put(comma(), "\n  {\"id\": ", index, R"(, "type": ")", palette[index].name,
            R"(", "properties": [)", R"({"name": "collides", "type": "bool", "value": )",
            index == palette_wall ? "true" : "false",
            R"(}, {"name": "cost", "type": "int", "value": )", palette[index].cost, "}]}");
  }
  out.put("]}]}\n");
}

void write_tmj(const Grid& grid, const Path& path, BlockWriter& out) {
  const std::vector<NamedArea> rooms = room_objects(grid);
  const std::size_t first_room_id = grid.ends.goals.size() + 2;
  out.put(
      R"({"type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", )",
      "\n \"infinite\": false, \"width\": ", grid.size().width, R"(, "height": )",
      grid.size().height, R"(, "tilewidth": )", tile_pixels, R"(, "tileheight": )", tile_pixels,
      R"(, "nextlayerid": )", rooms.empty() ? 4 : 5, R"(, "nextobjectid": )",
      first_room_id + rooms.size(), ",\n \"layers\": [\n");
  write_tile_layer(1, "maze", grid.size(), out,
                   [&](Cell tile) { return palette_index_of(grid, tile) + 1; });
  if (!path.empty()) {
    const BitRows on_path = cells_on(path, grid.size());
    write_tile_layer(2, "solution", grid.size(), out, [&](Cell tile) {
      return on_path.at(grid.point(tile)) ? palette_path + 1 : 0;
    });
  }
  write_object_layer(3, "ends", end_objects(grid), 1, out);
  if (!rooms.empty()) {
    out.put(",\n");
    write_object_layer(4, "rooms", rooms, first_room_id, out);
  }
  out.put("],\n");
  write_tileset(out);
}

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
    .write = write_tmj,
    .companion = {tileset_file, write_tileset_picture},
    .keeps = {.costs = Capacity::Costs::digits, .ends_cover_floor = false},
    .is_self_describing = true};

}  // namespace hedgerow
