#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "hedgerow/maze.hpp"
#include "hedgerow/path.hpp"

namespace hedgerow {

/// Sides of the outer wall that are open, by cell.
using Openings = std::map<Cell, int>;

/// The library's way into the storage that the public types keep private.
struct detail::Access {
  /// The passages of a plain maze: a bit is set where a cell is open to the north, or the west.
  static const SquarePassages& passages(const Maze& maze) { return maze.square_; }
  /// Null for a plain maze.
  static const Mesh* mesh(const Maze& maze) { return maze.mesh_.get(); }
  /// The top row must be closed to the north, and the left column to the west.
  static Maze plain_maze(SquarePassages passages) { return Maze(std::move(passages)); }

  /// For a caller that has geometry_for(layout) already.
  static Maze maze(Layout layout, std::shared_ptr<const Geometry> geometry) {
    return {std::move(layout), std::move(geometry)};
  }

  /// Set for a maze that came with an outer wall of its own. In any other, a drawing opens the wall
  /// beside each end.
  static const std::optional<Openings>& openings(const Maze& maze) { return maze.openings_; }
  static void set_openings(Maze& maze, Openings openings) { maze.openings_ = std::move(openings); }
  /// Set for a maze whose recipe asks for other tiles than to_grid() gives.
  static const Recipe* tile_recipe(const Maze& maze) { return maze.tile_recipe_.get(); }
  static void set_tile_recipe(Maze& maze, std::shared_ptr<const Recipe> recipe) {
    maze.tile_recipe_ = std::move(recipe);
  }

  /// Begins at `start`, among cells numbered `width` to a row. A move is an index into `compass`.
  static Path path(int width, Cell start, std::vector<std::uint8_t> moves = {});

  /// Words from one row to the next.
  static std::size_t stride(const BitRows& bits) { return bits.stride_; }
  /// Adds a row of zeros at the bottom and returns it.
  static std::span<std::uint64_t> add_row(BitRows& bits) {
    bits.words_.resize(bits.words_.size() + bits.stride_);
    return bits.row(bits.size_.height++);
  }
  static void reserve_rows(BitRows& bits, int rows) {
    bits.words_.reserve(bits.first_word(rows + 1) + 1);
  }
};

using detail::Access;
using detail::Mesh;
using detail::SquarePassages;

}  // namespace hedgerow
