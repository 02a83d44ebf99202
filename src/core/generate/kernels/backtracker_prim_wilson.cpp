// The tuned generators that grow one tree, and the map of parents that they share.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "base/scratch.hpp"
#include "generate/carve.hpp"
#include "hedgerow/maze.hpp"
#include "model/access.hpp"
#include "model/compass.hpp"
#include "model/passages.hpp"

namespace hedgerow {
namespace {

/// A spanning tree under construction, with one byte for each cell. A cell in the tree stores the
/// side that its parent is on. A border of `outside` bytes replaces bounds checks.
class ParentMap {
 public:
  static constexpr std::uint8_t outside = 0;
  static constexpr std::uint8_t unvisited = 0x0F;  // One bit for each side, to be picked by a mask.
  static constexpr std::uint8_t in_tree = 0x80;
  static constexpr std::uint8_t root = 0xC0;
  static constexpr std::uint8_t child_of(int side) {
    return static_cast<std::uint8_t>(in_tree | (side << 4));
  }
  static constexpr int parent_side(std::uint8_t cell) { return (cell >> 4) & 3; }

  // The 64 spare bytes at the end let passages() read whole words.
  explicit ParentMap(Size size) : size_(size), cells_(index({0, size.height + 1}) + 64) {
    std::fill_n(cells(), pitch(), outside);
    for (int y = 0; y < size.height; ++y) {
      *std::fill_n(cells() + index({0, y}), size.width, unvisited) = outside;
    }
    std::fill(cells() + index({0, size.height}), cells() + cells_.size(), outside);
  }

  [[nodiscard]] std::uint8_t* cells() { return cells_.data(); }
  [[nodiscard]] std::uint32_t pitch() const { return size_.width + 1; }
  [[nodiscard]] std::uint32_t index(Point p) const { return (p.y + 1) * pitch() + p.x; }

  [[nodiscard]] SquarePassages passages() const {
    SquarePassages result = closed_passages(size_);
    for (int y = 0; y < size_.height; ++y) {
      const auto north_open = result.north.row(y);
      const auto west_open = result.west.row(y);
      for (std::size_t i = 0; i < north_open.size(); ++i) {
        const std::uint8_t* here = &cells_[index({0, y}) + i * 64];
        const Word inside = inside_row(size_.width, i);
        north_open[i] = inside & (match_bytes(here, child_of(north)) |
                                  match_bytes(here - pitch(), child_of(south)));
        west_open[i] =
            inside & (match_bytes(here, child_of(west)) | match_bytes(here - 1, child_of(east)));
      }
    }
    return result;
  }

 private:
  Size size_;
  Scratch<std::uint8_t> cells_;
};

/// A random number below 12 can choose uniformly among 1, 2, 3 or 4 sides.
inline constexpr std::uint32_t side_draws = 12;

/// chosen_side[draw][set of sides] is the side that random_side() would choose.
inline constexpr auto chosen_side = [] {
  std::array<std::array<std::uint8_t, 16>, side_draws> table{};
  for (unsigned draw = 0; draw < side_draws; ++draw) {
    for (unsigned sides = 1; sides < 16; ++sides) {
      unsigned rest = sides;
      for (unsigned skip = draw * std::popcount(sides) / side_draws; skip > 0; --skip) {
        rest &= rest - 1;
      }
      table[draw][sides] = static_cast<std::uint8_t>(std::countr_zero(rest));
    }
  }
  return table;
}();

/// The backtracker keeps this many of the latest cells of its trail. Backtracking through them does
/// not wait for a load at each step. Beyond them it follows the parents, so it needs no full stack.
constexpr std::size_t trail_capacity = 1024;

}  // namespace

SquarePassages backtracker_kernel(Size size, Random random) {
  ParentMap map(size);
  const std::ptrdiff_t pitch = map.pitch();
  const std::array<std::ptrdiff_t, 4> offset{-pitch, 1, pitch, -1};

  // These tables turn the set of unvisited neighbours into a step with one load, which is all that
  // the next cell has to wait for.
  std::array<std::array<std::ptrdiff_t, 16>, side_draws> step{};
  std::array<std::array<std::uint8_t, 16>, side_draws> mark{};
  for (std::size_t draw = 0; draw < side_draws; ++draw) {
    for (std::size_t sides = 0; sides < 16; ++sides) {
      step[draw][sides] = offset[chosen_side[draw][sides]];
      mark[draw][sides] = ParentMap::child_of(opposite(chosen_side[draw][sides]));
    }
  }
  const auto unvisited_sides = [pitch](const std::uint8_t* cell) -> std::size_t {
    return ((cell[-pitch] & 1U) + (cell[1] & 2U)) | ((cell[pitch] & 4U) + (cell[-1] & 8U));
  };

  std::array<std::uint8_t*, trail_capacity> trail{};
  std::size_t depth = 0;
  std::size_t forgotten = 0;
  std::uint8_t* cell = map.cells() + map.index({0, 0});
  *cell = ParentMap::root;
  for (std::size_t sides = unvisited_sides(cell); sides != 0;) {
    do {
      const std::uint32_t draw = random.below(side_draws);
      trail[depth++ % trail_capacity] = cell;
      cell += step[draw][sides];
      *cell = mark[draw][sides];
      sides = unvisited_sides(cell);
    } while (sides != 0);

    forgotten = std::max(forgotten + trail_capacity, depth) - trail_capacity;
    while (sides == 0 && depth > forgotten) {
      cell = trail[--depth % trail_capacity];
      sides = unvisited_sides(cell);
    }
    while (sides == 0 && depth > 0) {
      cell += offset[ParentMap::parent_side(*cell)];
      forgotten = --depth;
      sides = unvisited_sides(cell);
    }
  }
  return map.passages();
}

SquarePassages prim_kernel(Size size, Random random) {
  ParentMap map(size);
  std::uint8_t* const cells = map.cells();
  const auto offset = side_offsets(map.pitch());
  std::vector<std::uint32_t> storage(1024);
  std::uint32_t* frontier = storage.data();
  std::uint32_t count = 0;

  // Adds the unvisited neighbours to the frontier without a branch, and returns the sides that lead
  // into the tree. A frontier cell is stored as `outside`, so it counts as neither.
  const auto add_neighbours = [&](std::uint32_t cell) {
    unsigned tree_sides = 0;
    for (int side = 0; side < 4; ++side) {
      const std::uint32_t next = cell + offset[side];
      const unsigned state = cells[next];
      frontier[count] = next;
      count += state & 1;
      cells[next] = static_cast<std::uint8_t>(state & ~ParentMap::unvisited);
      tree_sides |= (state / ParentMap::in_tree) << side;
    }
    return tree_sides;
  };

  const std::uint32_t root =
      map.index(point_of(size, random.below(static_cast<Cell>(size.area()))));
  cells[root] = ParentMap::root;
  add_neighbours(root);
  for (std::size_t room = storage.size() - 4; count > 0;) {
    if (count > room) {
      storage.resize(storage.size() * 2);
      frontier = storage.data();
      room = storage.size() - 4;
    }
    const std::uint32_t chosen = random.below(count);
    const std::uint32_t cell = frontier[chosen];
    frontier[chosen] = frontier[--count];
    const unsigned tree_sides = add_neighbours(cell);
    cells[cell] = ParentMap::child_of(chosen_side[random.below(side_draws)][tree_sides]);
  }
  return map.passages();
}

SquarePassages wilson_kernel(Size size, Random random) {
  ParentMap map(size);
  const std::ptrdiff_t pitch = map.pitch();
  const std::array<std::ptrdiff_t, 4> offset{-pitch, 1, pitch, -1};
  const Point root = point_of(size, random.below(static_cast<Cell>(size.area())));
  map.cells()[map.index(root)] = ParentMap::root;

  // A cell on the walk stays `unvisited`. The side by which the walk last left it is stored in the
  // bits for the parent's side.
  constexpr std::uint8_t joining = ParentMap::unvisited | ParentMap::in_tree;
  const auto is_unvisited = [](const std::uint8_t* cell) {
    return (*cell & ParentMap::unvisited) != 0;
  };
  Dice dice(random);
  std::uint8_t* const end = map.cells() + map.index({0, size.height});
  for (std::uint8_t* first = map.cells() + map.index({0, 0}); first != end; ++first) {
    if (!is_unvisited(first)) continue;
    for (std::uint8_t* cell = first;;) {
      const int side = dice.roll(4);
      std::uint8_t* const next = cell + offset[side];
      *cell = ParentMap::child_of(side) ^ joining;
      if (is_unvisited(next)) {
        cell = next;
      } else if (*next != ParentMap::outside) {
        break;
      }
    }
    for (std::uint8_t* cell = first; is_unvisited(cell);) {
      const std::uint8_t walked = *cell;
      *cell = walked ^ joining;
      cell += offset[ParentMap::parent_side(walked)];
    }
  }
  return map.passages();
}

}  // namespace hedgerow
