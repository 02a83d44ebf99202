#pragma once

// What the names, properties and tiles of a map mean. Case and spacing in names do not matter.

#include <map>
#include <span>
#include <string_view>

#include "formats/tiled/map.hpp"

namespace hedgerow::tiled {

/// Which end a name refers to. Among the kinds of start, a later one is more certain: "spawn" may
/// belong to an enemy, but "start" does not.
enum class EndKind : std::uint8_t { none, spawn, player, start, goal };

/// Looks at the class first, and then at the name.
[[nodiscard]] EndKind end_of(const Labels& labels);

/// Returns the value of the property `collides` or a synonym, if there is one.
[[nodiscard]] std::optional<bool> collides(const Labels& labels);
/// Returns the value of the property `walkable` or a synonym, if there is one.
[[nodiscard]] std::optional<bool> is_walkable(const Labels& labels);

enum class WallName : std::uint8_t { none, walls, collision };

[[nodiscard]] WallName wall_name(std::string_view name);

/// Returns the words of a name in lower case, joined by hyphens.
[[nodiscard]] std::string plain_name(std::string_view name);

/// What a tileset says about one tile.
struct TileMeaning {
  enum class Kind : std::uint8_t {
    unknown,
    wall,
    floor,    ///< It covers a wall under it, like a bridge.
    harmless  ///< It is not a wall, and does not cover one, like a torch.
  };

  Kind kind = Kind::unknown;
  std::optional<int> cost{};
  bool is_mud = false;
  EndKind end = EndKind::none;
  bool is_wall_by_shape = false;
  /// An invalid cost. It is an error only if the tile is used as floor.
  std::optional<std::string> bad_cost{};
};

/// The tiles of a map's tilesets, by number.
class TileCatalog {
 public:
  /// The tilesets must outlive the catalog.
  explicit TileCatalog(std::span<const Tileset> tilesets);

  [[nodiscard]] const TileMeaning& meaning(TileNumber number) const;
  [[nodiscard]] std::string_view object_alignment(TileNumber number) const;

 private:
  std::map<TileNumber, TileMeaning> meanings_;
  std::map<TileNumber, std::string_view> alignments_;  ///< Keyed by the first number of a tileset.
};

}  // namespace hedgerow::tiled
