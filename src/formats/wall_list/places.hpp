#pragma once

// The format `wall-list`, which lists the walls of each cell or tile. Each notation is parsed into
// the same list of places, and one reader makes a maze of that list. `num` and `pyamaze` share the
// list too.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/input.hpp"
#include "formats/wall_bits.hpp"

namespace hedgerow {

/// What a file says about one cell or one tile.
struct ListedPlace {
  /// Takes a field such as `x`, `northWall`, `walls.left`, `isStart` or `type`, and ignores any
  /// other. Returns false if the field is a side or a coordinate, and its value is not valid.
  bool take(std::string_view name, std::string_view value);
  /// Whether the fields describe a cell or a tile, and say where it is.
  [[nodiscard]] bool is_whole() const;
  [[nodiscard]] Point position() const { return {x.value_or(0), y.value_or(0)}; }

  std::size_t line = 0;
  std::optional<int> x{};
  std::optional<int> y{};

  // A cell has a bit for each side in these two, as in WallBits.
  std::uint8_t listed_sides = 0;
  std::uint8_t true_sides = 0;
  /// Whether a side that is true is a wall, if the names of the fields say so.
  std::optional<bool> true_is_wall{};

  std::string symbol{};  ///< A tile's kind: `#`, `.`, or the file's own word or number.
  char mark = 0;         ///< `S` or `E` for an end.
};

/// How the file's coordinates lie on the page.
struct Axes {
  bool y_is_upward = false;
  bool x_is_the_row = false;
};

/// The listed places in reading order.
struct PlaceGrid {
  Size size;
  std::vector<const ListedPlace*> places;
  Axes axes;

  /// Takes each side that is true as a wall.
  [[nodiscard]] WallBits wall_bits() const;
};

/// Throws unless each place of a rectangle is listed once. The places must outlive the result.
[[nodiscard]] PlaceGrid arranged(const std::vector<ListedPlace>& places, Axes axes);

struct WallList {
  std::vector<ListedPlace> places{};
  std::string other_text{};  ///< The rest of the file, which may give the ends.
};

// Each of these returns no places if the input is not in its notation.

/// Parses a JSON list of objects, or a list of such lists.
[[nodiscard]] WallList places_in_json(const Input& input);
/// Parses lines such as `x=0 y=0 l=1 r=0 u=1 d=1`, or CSV with such names in its header.
[[nodiscard]] WallList places_in_lines(std::span<const Line> lines);
/// Parses a matrix of right walls and a matrix of bottom walls.
[[nodiscard]] WallList places_in_matrices(std::span<const Line> lines);
/// Parses a matrix with a code for each cell, which has a bit for each side.
[[nodiscard]] WallList places_in_codes(std::span<const Line> lines);

}  // namespace hedgerow
