#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "hedgerow/maze.hpp"
#include "hedgerow/path.hpp"

namespace hedgerow {

/// Maps a cell to its side that is open in the outer wall.
using Openings = std::map<Cell, int>;

/// Gives the library access to the private storage of the public types.
struct detail::Access {
  /// Returns the passages of a plain maze. A bit is set where a cell is open to the north or west.
  static const SquarePassages& passages(const Maze& maze) { return maze.square_; }
  /// Returns null for a plain maze.
  static const Mesh* mesh(const Maze& maze) { return maze.mesh_.get(); }
  /// Both sets of bits must have one size. The top row must be closed to the north, and the left
  /// column to the west.
  static Maze plain_maze(SquarePassages passages) { return Maze(std::move(passages)); }

  /// Makes a maze for a caller that already has geometry_for(layout).
  static Maze maze(Layout layout, std::shared_ptr<const Geometry> geometry) {
    return {std::move(layout), std::move(geometry)};
  }

  /// This is set for a maze that was read with its outer wall. For any other maze, a drawing opens
  /// the wall beside each end.
  static const std::optional<Openings>& openings(const Maze& maze) { return maze.openings_; }
  static void set_openings(Maze& maze, Openings openings) { maze.openings_ = std::move(openings); }
  /// This is set if the maze's recipe asks for tiles that differ from those of to_grid().
  static const Recipe* tile_recipe(const Maze& maze) { return maze.tile_recipe_.get(); }
  static void set_tile_recipe(Maze& maze, std::shared_ptr<const Recipe> recipe) {
    maze.tile_recipe_ = std::move(recipe);
  }

  /// Makes a path from `start`, in rows of `width` cells. A move is an index into `compass`.
  static Path path(int width, Cell start, std::vector<std::uint8_t> moves = {});

  /// Returns the number of words from one row to the next.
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
