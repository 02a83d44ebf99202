#include "formats/tiled/map.hpp"

#include <cmath>
#include <cstring>

#include "base/errors.hpp"
#include "base/limits.hpp"

namespace hedgerow::tiled {
namespace {

constexpr std::uint64_t bytes_per_tile = 4;
/// This limit applies to all the layers of a map together.
constexpr std::uint64_t max_compressed_tiles = std::uint64_t{1} << 28;
/// The largest number of bytes that one compressed byte can expand to.
constexpr std::uint64_t max_deflate_ratio = 1032;
constexpr std::uint64_t max_zstd_ratio = 32768;

std::string inflated(std::string_view packed, std::string_view compression, const Layer& layer,
                     Size size) {
  const bool is_zstd = compression == "zstd";
  if (!is_zstd && compression != "zlib" && compression != "gzip") {
    throw input_error({}, "the layer ", quote(layer.labels.name), " has the unknown compression ",
                      quote(compression), "; save the map with zlib, gzip, zstd or CSV layers");
  }
  const std::uint64_t expected = size.area() * bytes_per_tile;
  if (expected <= packed.size() * (is_zstd ? max_zstd_ratio : max_deflate_ratio)) {
    std::string bytes(expected, '\0');
    if (is_zstd ? inflate_zstd(packed, bytes) : inflate_zlib_or_gzip(packed, bytes)) return bytes;
  }
  throw input_error({}, "the ", compression, " data of the layer ", quote(layer.labels.name),
                    " is damaged, or is not ", size, " tiles; save the map again in Tiled");
}

}  // namespace

bool is_xml(std::string_view text) {
  for (text = trimmed(text); text.starts_with("<?") || text.starts_with("<!");) {
    const bool is_comment = text.starts_with("<!-");
    const std::size_t end = text.find(is_comment ? "->" : ">");
    if (end == std::string_view::npos) return false;
    text = trimmed(text.substr(end + (is_comment ? 2 : 1)));
  }
  if (!text.starts_with('<')) return false;
  const std::string_view root = text.substr(0, text.find_first_of(" \t\n>"));
  return root == "<map" || root == "<tileset";
}

void check_orientation(std::string_view orientation) {
  if (orientation.empty() || orientation == "orthogonal") return;
  throw input_error({}, Code::no_maze, "this Tiled map is ", quote(orientation),
                    ", and only orthogonal maps can be read; draw the maze on an orthogonal map");
}

Chunk checked_chunk(const Layer& layer, double x, double y, std::uint32_t width,
                    std::uint32_t height) {
  if (width == 0 || height == 0) {
    throw input_error({}, "the layer ", quote(layer.labels.name), " has a size of ", width, 'x',
                      height, "; give it a width and a height of 1 or more");
  }
  if (std::abs(x) > max_side || std::abs(y) > max_side) {
    throw limit_error("the layer ", quote(layer.labels.name), " has a chunk more than ", max_side,
                      " tiles from the origin; move it nearer");
  }
  return {{static_cast<int>(x), static_cast<int>(y)}, checked_grid_size(width, height)};
}

void check_tile_count(const Layer& layer, const Chunk& chunk, std::uint64_t count) {
  if (count == chunk.size.area()) return;
  throw input_error({}, "the layer ", quote(layer.labels.name), " holds ", counted(count, "tile"),
                    " for an area of ", chunk.size, "; correct one of them");
}

void Unpacker::unpack(std::string_view base64, std::string_view compression, const Layer& layer,
                      Chunk& chunk) {
  std::string bytes = from_base64(base64);
  if (!compression.empty()) {
    tiles_so_far_ += chunk.size.area();
    if (tiles_so_far_ > max_compressed_tiles) {
      throw limit_error("with the layer ", quote(layer.labels.name), " the map has more than ",
                        max_compressed_tiles, " compressed tiles; use fewer or smaller layers");
    }
    bytes = inflated(bytes, compression, layer, chunk.size);
  }
  check_tile_count(layer, chunk, bytes.size() / bytes_per_tile);
  chunk.tiles.resize(chunk.size.area());
  // The ids are little-endian, as base/bits.hpp requires of the processor.
  std::memcpy(chunk.tiles.data(), bytes.data(), chunk.tiles.size() * bytes_per_tile);
  for (TileNumber& tile : chunk.tiles) tile = without_flips(tile);
}

}  // namespace hedgerow::tiled
