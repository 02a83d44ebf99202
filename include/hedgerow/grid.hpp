#pragma once

// Positions, sizes, ends and costs, and the Grid of tiles.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hedgerow {

namespace detail {
struct Access;
}  // namespace detail

/// A column and a row, from 0,0 at the top left.
struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};

/// A width and a height in tiles or cells. Neither may be negative.
struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;

  [[nodiscard]] std::uint64_t area() const {
    return static_cast<std::uint64_t>(width) * static_cast<std::uint64_t>(height);
  }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
  }
};

/// The id of a tile of a Grid or a cell of a Maze. In a rectangle it is `y * width + x`.
using Cell = std::uint32_t;
inline constexpr Cell no_cell = UINT32_MAX;

/// Returns the id of the cell at `p`, which must lie within `size`.
[[nodiscard]] inline Cell cell_at(Size size, Point p) {
  return static_cast<Cell>(p.y) * static_cast<Cell>(size.width) + static_cast<Cell>(p.x);
}

/// Returns the position of a cell. `size` must not be empty.
[[nodiscard]] inline Point point_of(Size size, Cell cell) {
  const auto width = static_cast<Cell>(size.width);
  return {static_cast<int>(cell % width), static_cast<int>(cell / width)};
}

/// Where a search begins and where it may stop. With several goals, it stops at the nearest.
struct Ends {
  std::optional<Cell> start{};
  std::vector<Cell> goals{};
  bool operator==(const Ends&) const = default;
};

/// A rectangle of floor that Recipe::rooms asked for, in the unit of the board that has it.
struct Room {
  /// In a Grid, this is the tiles of the gap in the wall. In a Maze, it is the two cells that the
  /// passage joins.
  struct Door {
    Point corner{};
    Size size{};
    bool operator==(const Door&) const = default;
  };

  Point corner{};  ///< The top left tile or cell.
  Size size{};
  std::vector<Door> doors{};
  bool operator==(const Room&) const = default;
};

/// The cost of entering each tile or cell. It is 1 unless it is set, and no memory is used until a
/// cost is set.
class Costs {
 public:
  static constexpr int mud_cost = 3;
  static constexpr int highest = 9;  ///< The highest cost that text can show, as one digit.
  static constexpr int limit = 65'535;

  [[nodiscard]] bool any() const { return bound() != 0; }
  [[nodiscard]] int at(Cell cell) const {
    if (cell >= codes_.size()) return 1;
    return codes_[cell] == mud ? mud_cost : codes_[cell];
  }
  [[nodiscard]] bool is_mud(Cell cell) const { return cell < codes_.size() && codes_[cell] == mud; }
  /// Returns the id from which on every cell costs 1.
  [[nodiscard]] Cell bound() const { return codes_.empty() ? 0 : bound_; }

  /// Throws unless `cost` is from 1 to `limit`. Memory grows to two bytes for each id up to `cell`,
  /// so set() and set_mud() throw for an id that is too large for any board, such as `no_cell`.
  void set(Cell cell, int cost);
  /// Mud costs `mud_cost`, and is drawn and written as mud.
  void set_mud(Cell cell) { store(cell, mud); }

  bool operator==(const Costs& other) const;

 private:
  static constexpr std::uint16_t mud = 0;
  void store(Cell cell, std::uint16_t code);

  std::vector<std::uint16_t> codes_;
  std::vector<std::uint16_t> counts_;  ///< How many costs are not 1, in each block of ids.
  Cell bound_ = 0;
};

/// A rectangle of bits, such as a grid's floor or a stencil. It does not check positions. Write
/// only inside it. You may read up to one step outside, where every bit is zero.
class BitRows {
 public:
  BitRows() : BitRows(Size{}) {}
  /// Makes a rectangle of zeros. Throws if a side is negative.
  explicit BitRows(Size size);

  [[nodiscard]] Size size() const { return size_; }
  /// Returns the words of a row, for work in bulk. Column x is bit `x % 64` of word `x / 64`. Leave
  /// the spare bits zero.
  [[nodiscard]] std::span<std::uint64_t> row(int y) { return {&words_[first_word(y)], stride_}; }
  [[nodiscard]] std::span<const std::uint64_t> row(int y) const {
    return {&words_[first_word(y)], stride_};
  }

  [[nodiscard]] bool at(Point p) const { return ((words_[word(p)] >> (p.x & 63)) & 1U) != 0; }
  void set(Point p, bool value) {
    std::uint64_t& bits = words_[word(p)];
    bits = (bits & ~(std::uint64_t{1} << (p.x & 63))) | (std::uint64_t{value} << (p.x & 63));
  }

  /// Returns the number of set bits.
  [[nodiscard]] std::uint64_t count() const;

  bool operator==(const BitRows&) const = default;

 private:
  friend detail::Access;
  [[nodiscard]] std::size_t first_word(int y) const {
    return 1 + static_cast<std::size_t>(y + 1) * stride_;
  }
  [[nodiscard]] std::size_t word(Point p) const {
    return first_word(p.y) + static_cast<std::size_t>(p.x >> 6);
  }

  Size size_;
  std::size_t stride_ = 0;
  std::vector<std::uint64_t> words_;
};

/// A rectangle of wall and floor tiles, such as a text maze, a game map or a picture.
struct Grid {
  /// Makes a grid that is all wall. Throws unless both sides are at least 1 and the size is at most
  /// about 46,000 x 46,000.
  explicit Grid(Size size);
  /// Makes a grid with floor where a bit is set. It has the same limits.
  explicit Grid(BitRows floor_bits);
  /// Makes one tile of each character, and guesses nothing. `#` is wall, a space or `.` is floor,
  /// `S` is the start, `E` is a goal, `~` or `:` is mud, and `2` to `9` is floor with that cost. An
  /// end that is not marked stays unset. Throws for any other character, a second `S`, or rows of
  /// unequal length.
  [[nodiscard]] static Grid from_rows(const std::vector<std::string>& rows);

  [[nodiscard]] Size size() const { return floor.size(); }
  [[nodiscard]] Cell cell(Point p) const { return cell_at(size(), p); }
  [[nodiscard]] Point point(Cell cell) const { return point_of(size(), cell); }
  /// Returns false for a point outside the grid.
  [[nodiscard]] bool is_floor(Point p) const { return size().contains(p) && floor.at(p); }
  /// Makes a tile floor or wall. Throws if `p` is outside the grid.
  void set_floor(Point p, bool walkable);

  /// Compares the floor, the costs and the ends.
  bool operator==(const Grid& other) const;

  BitRows floor;  ///< Set where a tile can be walked on.
  Costs costs;
  Ends ends;
  /// The rooms as they were generated; see to_tiles(). `json` keeps them, and `tiled` shows them.
  std::vector<Room> rooms;
};

}  // namespace hedgerow
