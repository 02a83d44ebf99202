// Parses Tiled's JSON syntax. Before Tiled 1.2, properties and the tiles of a tileset were objects
// and not lists.

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/json/document.hpp"
#include "formats/tiled/map.hpp"

namespace hedgerow::tiled {
namespace {

constexpr std::uint64_t id_limit = std::uint64_t{1} << 32;

/// Returns null if the member is missing.
const Json& optional_member(const Json& object, const char* key) {
  static const Json none;
  return object.contains(key) ? object[key] : none;
}

std::string text_or_empty(const Json& value) { return value.is_null() ? "" : as_text(value); }

std::string text_of(const Json& object, const char* key) {
  return text_or_empty(optional_member(object, key));
}

std::uint32_t whole(const Json& object, const char* key, std::uint32_t if_absent = 0,
                    std::uint64_t limit = id_limit) {
  return object.contains(key) ? whole_below(object[key], limit, key) : if_absent;
}

double decimal(const Json& object, const char* key) {
  const Json& value = optional_member(object, key);
  if (value.is_null()) return 0;
  if (value.is_number()) return value.get<double>();
  throw input_error({}, '"', key, "\" cannot hold ", quote(value.dump()), "; use a number");
}

bool is_visible(const Json& object) { return text_of(object, "visible") != "false"; }

std::vector<Property> properties_in(const Json& list) {
  std::vector<Property> properties;
  if (!list.is_structured()) return properties;
  for (const auto& item : list.items()) {
    const Json& value = item.value();
    properties.push_back(list.is_object()
                             ? Property{item.key(), text_or_empty(value)}
                             : Property{text_of(value, "name"), text_of(value, "value")});
  }
  return properties;
}

/// For tiles and objects, Tiled 1.9 writes "class" where other versions write "type".
Labels labels_of(const Json& object) {
  return {text_of(object, "name"),
          text_of(object, text_of(object, "class").empty() ? "type" : "class"),
          properties_in(optional_member(object, "properties"))};
}

TileNumber id_in_key(const std::string& key) {
  const auto id = to_whole(key);
  if (id && *id < tile_number_limit) return static_cast<TileNumber>(*id);
  throw input_error({}, quote(key), " is not the id of a tile; use a whole number below ",
                    tile_number_limit);
}

Tileset tileset_of(const Json& object) {
  Tileset tileset{whole(object, "firstgid", 1, tile_number_limit), text_of(object, "source"),
                  text_of(object, "objectalignment")};
  if (const Json& tiles = optional_member(object, "tiles"); tiles.is_structured()) {
    for (const auto& item : tiles.items()) {
      const Json& tile = item.value();
      tileset.tiles.push_back(
          {tiles.is_object() ? id_in_key(item.key())
                             : whole_below(member(tile, "id"), tile_number_limit, "id"),
           labels_of(tile), !list_member(optional_member(tile, "objectgroup"), "objects").empty()});
    }
  }
  if (const Json& tiles = optional_member(object, "tileproperties"); tiles.is_object()) {
    for (const auto& item : tiles.items())
      tileset.tiles.push_back({id_in_key(item.key()), {.properties = properties_in(item.value())}});
  }
  return tileset;
}

Object object_of(const Json& object) {
  return {labels_of(object),
          {decimal(object, "x"), decimal(object, "y")},
          {decimal(object, "width"), decimal(object, "height")},
          decimal(object, "rotation"),
          without_flips(whole(object, "gid")),
          is_visible(object),
          text_of(object, "ellipse") != "true" && !object.contains("polygon") &&
              !object.contains("polyline") && !object.contains("text")};
}

void add_chunks(const Json& object, Size map_size, Unpacker& unpacker, Layer& layer) {
  const std::string compression = text_of(object, "compression");
  const auto add = [&](const Json& holder, Chunk chunk) {
    if (const Json& data = member(holder, "data"); data.is_string()) {
      unpacker.unpack(data.get_ref<const std::string&>(), compression, layer, chunk);
    } else {
      check_tile_count(layer, chunk, list_member(holder, "data").size());
      chunk.tiles.reserve(data.size());
      for (const Json& id : data)
        chunk.tiles.push_back(without_flips(whole_below(id, id_limit, "data")));
    }
    layer.chunks.push_back(std::move(chunk));
  };
  if (!object.contains("chunks")) {
    add(object, checked_chunk(layer, 0, 0, whole(object, "width", map_size.width),
                              whole(object, "height", map_size.height)));
  }
  for (const Json& chunk : list_member(object, "chunks")) {
    add(chunk, checked_chunk(layer, decimal(chunk, "x"), decimal(chunk, "y"), whole(chunk, "width"),
                             whole(chunk, "height")));
  }
}

/// Adds the layers of a map or a group. The recursion is safe because the parser limits nesting.
void add_layers(const Json& parent, std::optional<std::size_t> group, Unpacker& unpacker,
                Map& map) {
  for (const Json& object : list_member(parent, "layers")) {
    Layer layer{labels_of(object), group,
                PixelVec{decimal(object, "offsetx"), decimal(object, "offsety")},
                is_visible(object)};
    // A layer's "type" is not a class.
    layer.labels.class_name = text_of(object, "class");
    if (text_of(object, "type") == "tilelayer") add_chunks(object, map.size, unpacker, layer);
    for (const Json& item : list_member(object, "objects"))
      layer.objects.push_back(object_of(item));
    map.layers.push_back(std::move(layer));
    add_layers(object, map.layers.size() - 1, unpacker, map);
  }
}

}  // namespace

bool is_tmj(const Document& document) {
  return document.root.contains("layers") && document.root.contains("tilesets");
}

Map parse_tmj(const Document& document) {
  const Json& root = document.root;
  check_orientation(text_of(root, "orientation"));
  const auto side = [&](const char* key) {
    return static_cast<int>(whole(root, key, 0, INT32_MAX));
  };
  Map map{.size = {side("width"), side("height")},
          .tile_size = {decimal(root, "tilewidth"), decimal(root, "tileheight")},
          .is_infinite = text_of(root, "infinite") == "true"};
  for (const Json& tileset : list_member(root, "tilesets"))
    map.tilesets.push_back(tileset_of(tileset));
  Unpacker unpacker;
  add_layers(root, std::nullopt, unpacker, map);
  return map;
}

}  // namespace hedgerow::tiled
