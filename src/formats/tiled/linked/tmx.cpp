// Parses Tiled's XML syntax.

#include <pugixml.hpp>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "encoding/lines.hpp"
#include "formats/tiled/map.hpp"

namespace hedgerow::tiled {
namespace {

using Node = pugi::xml_node;

std::string_view text_of(Node node, const char* key) { return node.attribute(key).value(); }

bool is_visible(Node node) { return node.attribute("visible").as_bool(true); }

Labels labels_of(Node node) {
  // For tiles and objects, Tiled 1.9 writes "class" where other versions write "type".
  const char* class_key = text_of(node, "class").empty() ? "type" : "class";
  Labels labels{node.attribute("name").value(), node.attribute(class_key).value()};
  for (const Node property : node.child("properties").children("property")) {
    labels.properties.push_back({property.attribute("name").value(),
                                 property.attribute("value").as_string(property.child_value())});
  }
  return labels;
}

class TmxParser {
 public:
  explicit TmxParser(std::string_view text) : text_(text) {}

  Map parse() && {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
      throw input_error(position_at(result.offset), "this is not valid XML (", result.description(),
                        "); correct the text here, or get the whole file");
    }
    const Node root = document.child("map");
    if (!root) {
      throw input_error({}, Code::no_maze,
                        "this is a Tiled tileset and not a map; give the map that uses it");
    }
    check_orientation(text_of(root, "orientation"));
    map_.is_infinite = root.attribute("infinite").as_bool();
    map_.size = {side(root, "width"), side(root, "height")};
    map_.tile_size = {decimal(root, "tilewidth"), decimal(root, "tileheight")};
    for (const Node tileset : root.children("tileset")) add_tileset(tileset);
    add_layers(root);
    return std::move(map_);
  }

 private:
  [[nodiscard]] TextPosition position_at(std::ptrdiff_t offset) const {
    if (offset < 0) return {};
    return position_in(text_, offset);
  }

  [[nodiscard]] TextPosition line_of(Node node) const {
    return {position_at(node.offset_debug()).line, 0};
  }

  [[nodiscard]] std::uint32_t whole(Node node, const char* key, std::uint32_t if_absent = 0,
                                    std::uint32_t max = UINT32_MAX) const {
    if (!node.attribute(key)) return if_absent;
    const auto number = to_whole(trimmed(text_of(node, key)));
    if (number && *number <= max) return static_cast<std::uint32_t>(*number);
    throw input_error(line_of(node), quote(key), " cannot be ", quote(text_of(node, key)),
                      "; use a whole number up to ", max);
  }

  [[nodiscard]] int side(Node node, const char* key) const {
    return static_cast<int>(whole(node, key, 0, INT32_MAX));
  }

  [[nodiscard]] double decimal(Node node, const char* key) const {
    if (!node.attribute(key)) return 0;
    if (const auto number = to_decimal(trimmed(text_of(node, key)))) return *number;
    throw input_error(line_of(node), quote(key), " cannot be ", quote(text_of(node, key)),
                      "; use a number");
  }

  void add_tileset(Node node) {
    Tileset tileset{whole(node, "firstgid", 1, tile_number_limit - 1),
                    node.attribute("source").value(), node.attribute("objectalignment").value()};
    for (const Node tile : node.children("tile")) {
      tileset.tiles.push_back({whole(tile, "id", 0, tile_number_limit - 1), labels_of(tile),
                               !tile.child("objectgroup").child("object").empty()});
    }
    map_.tilesets.push_back(std::move(tileset));
  }

  void add_layers(Node root) {
    struct Level {
      Node next;
      std::optional<std::size_t> group;
    };
    std::vector<Level> levels{{root.first_child(), std::nullopt}};
    while (!levels.empty()) {
      const auto [node, group] = levels.back();
      if (!node) {
        levels.pop_back();
        continue;
      }
      levels.back().next = node.next_sibling();
      const std::string_view kind = node.name();
      if (kind != "layer" && kind != "objectgroup" && kind != "group") continue;
      Layer layer{labels_of(node), group,
                  PixelVec{decimal(node, "offsetx"), decimal(node, "offsety")}, is_visible(node)};
      if (kind == "layer") add_chunks(node, layer);
      for (const Node object : node.children("object")) layer.objects.push_back(object_of(object));
      if (kind == "group") levels.push_back({node.first_child(), map_.layers.size()});
      map_.layers.push_back(std::move(layer));
    }
  }

  [[nodiscard]] Object object_of(Node node) const {
    const auto has = [&](const char* shape) { return !node.child(shape).empty(); };
    return {labels_of(node),
            {decimal(node, "x"), decimal(node, "y")},
            {decimal(node, "width"), decimal(node, "height")},
            decimal(node, "rotation"),
            without_flips(whole(node, "gid")),
            is_visible(node),
            !has("ellipse") && !has("polygon") && !has("polyline") && !has("text")};
  }

  void add_chunks(Node node, Layer& layer) {
    const Node data = node.child("data");
    const Packing packing{text_of(data, "encoding"), text_of(data, "compression")};
    if (!map_.is_infinite && !data.child("chunk")) {
      add_chunk(data, packing, layer,
                checked_chunk(layer, 0, 0, whole(node, "width", map_.size.width),
                              whole(node, "height", map_.size.height)));
    }
    for (const Node chunk : data.children("chunk")) {
      add_chunk(chunk, packing, layer,
                checked_chunk(layer, decimal(chunk, "x"), decimal(chunk, "y"),
                              whole(chunk, "width"), whole(chunk, "height")));
    }
  }

  struct Packing {
    std::string_view encoding;
    std::string_view compression;
  };

  void add_chunk(Node node, Packing packing, Layer& layer, Chunk chunk) {
    if (packing.encoding == "base64") {
      unpacker_.unpack(node.child_value(), packing.compression, layer, chunk);
    } else if (packing.encoding == "csv") {
      chunk.tiles = csv_tiles(node);
    } else if (packing.encoding.empty()) {
      for (const Node tile : node.children("tile"))
        chunk.tiles.push_back(without_flips(whole(tile, "gid")));
    } else {
      throw input_error(line_of(node), "the layer ", quote(layer.labels.name),
                        " has the unknown encoding ", quote(packing.encoding),
                        "; save the map with CSV or base64 layers");
    }
    check_tile_count(layer, chunk, chunk.tiles.size());
    layer.chunks.push_back(std::move(chunk));
  }

  [[nodiscard]] std::vector<TileNumber> csv_tiles(Node node) const {
    constexpr std::string_view gaps = ", \t\n";
    const std::string_view text = node.child_value();
    std::vector<TileNumber> tiles;
    for (std::size_t at = text.find_first_not_of(gaps); at != std::string_view::npos;) {
      const std::string_view word = text.substr(at, text.find_first_of(gaps, at) - at);
      const auto id = to_whole(word);
      if (!id || *id > UINT32_MAX) {
        throw input_error(
            position_at(node.first_child().offset_debug() + static_cast<std::ptrdiff_t>(at)),
            quote(word), " is not a tile number; use a whole number, or 0 for no tile");
      }
      tiles.push_back(without_flips(static_cast<std::uint32_t>(*id)));
      at = text.find_first_not_of(gaps, at + word.size());
    }
    return tiles;
  }

  std::string_view text_;
  Map map_;
  Unpacker unpacker_;
};

}  // namespace

Map parse_tmx(std::string_view text) { return TmxParser(text).parse(); }

}  // namespace hedgerow::tiled
