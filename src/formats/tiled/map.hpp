#pragma once

// A Tiled map as its JSON or XML file states it, and the functions that parse and read it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/vec.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {
struct Document;
}

namespace hedgerow::tiled {

/// Tiled's "global tile ID", without the bits that flip the tile.
using TileNumber = std::uint32_t;
inline constexpr TileNumber no_tile = 0;
inline constexpr TileNumber tile_number_limit = TileNumber{1} << 28;

[[nodiscard]] inline TileNumber without_flips(std::uint32_t id) { return id % tile_number_limit; }

/// A position or a size in pixels.
using PixelVec = Vec;

struct Property {
  std::string name;
  std::string value;
};

/// The text that an author can attach to a tile, a layer or an object.
struct Labels {
  std::string name{};
  std::string class_name{};
  std::vector<Property> properties{};
};

struct Tile {
  TileNumber id = 0;  ///< The id within its tileset.
  Labels labels{};
  bool has_collision_shape = false;
};

struct Tileset {
  TileNumber first = 1;
  std::string source{};  ///< The file of the tileset, if it is not embedded.
  std::string object_alignment{};
  std::vector<Tile> tiles{};
};

/// A rectangle of a layer's tiles. In a map of fixed size, each layer is one chunk.
struct Chunk {
  Point corner{};
  Size size{};
  std::vector<TileNumber> tiles{};
};

struct Object {
  Labels labels{};
  PixelVec position{};
  PixelVec size{};
  double rotation_degrees = 0;
  TileNumber tile = no_tile;
  bool is_visible = true;
  bool is_rectangle = true;
};

/// A layer of tiles, a layer of objects or a group.
struct Layer {
  Labels labels{};
  std::optional<std::size_t> group{};  ///< The index of its group, which is an earlier layer.
  PixelVec offset{};
  bool is_visible = true;
  std::vector<Chunk> chunks{};
  std::vector<Object> objects{};
};

struct Map {
  Size size{};  ///< Unused if the map is infinite.
  PixelVec tile_size{};
  bool is_infinite = false;
  std::vector<Tileset> tilesets{};
  std::vector<Layer> layers{};  ///< From the bottom layer to the top.
};

[[nodiscard]] bool is_tmj(const Document& document);
[[nodiscard]] Map parse_tmj(const Document& document);

/// Returns whether the text is XML whose root is a map or a tileset.
[[nodiscard]] bool is_xml(std::string_view text);
[[nodiscard]] Map parse_tmx(std::string_view text);

/// Throws unless the orientation is "orthogonal" or empty.
void check_orientation(std::string_view orientation);

/// Returns a chunk for `layer`, with no tiles yet. Throws if its area is zero or it is past the
/// limits.
[[nodiscard]] Chunk checked_chunk(const Layer& layer, double x, double y, std::uint32_t width,
                                  std::uint32_t height);
/// Throws unless `count` tiles fill the chunk.
void check_tile_count(const Layer& layer, const Chunk& chunk, std::uint64_t count);

/// Decodes the base64 layers of one map. It limits their total size, since a few bytes can expand
/// to gigabytes.
class Unpacker {
 public:
  /// Fills in the chunk's tiles. `compression` is zlib, gzip, zstd or empty.
  void unpack(std::string_view base64, std::string_view compression, const Layer& layer,
              Chunk& chunk);

 private:
  std::uint64_t tiles_so_far_ = 0;
};

/// Decodes base64, and skips characters that are not in its alphabet.
[[nodiscard]] std::string from_base64(std::string_view text);
[[nodiscard]] std::string to_base64(std::string_view bytes);

/// These fill `bytes`, and return whether the data was valid and had exactly that size.
[[nodiscard]] bool inflate_zlib_or_gzip(std::string_view packed, std::string& bytes);
[[nodiscard]] bool inflate_zstd(std::string_view packed, std::string& bytes);

/// Returns the maze in a map. docs/formats.md gives the rules.
[[nodiscard]] Reading read_map(const Map& map, const ReadOptions& options);

}  // namespace hedgerow::tiled
