#pragma once

#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "hedgerow/io.hpp"

namespace hedgerow::web {

[[nodiscard]] double distance(Location a, Location b);

/// Where tiles or cells lie in the drawing.
struct DisplayPlaces {
  using Side = std::vector<Location>;

  std::vector<Location> centers;  ///< Indexed by cell.
  double narrowest;               ///< The width of the narrowest corridor.
  /// Returns a cell's sides in order, without its stairs. It is empty for a grid of tiles.
  std::function<std::vector<Side>(Cell)> sides{};
};

/// The maze on the page, and where its cells lie in its drawing. Square cells are 100 apart.
class Board {
 public:
  explicit Board(Puzzle puzzle);
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;
  ~Board() = default;

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const DisplayPlaces& places() const { return places_; }
  [[nodiscard]] bool is_grid() const { return std::holds_alternative<Grid>(puzzle().board); }

  /// Returns the cells within about one cell's width, nearest first. In a grid, walls are tiles
  /// too.
  [[nodiscard]] std::vector<Cell> cells_near(Location place) const;
  /// Returns `no_cell` for a place away from the maze.
  [[nodiscard]] Cell cell_near(Location place) const;

  /// Returns the cells after `from` on the way to a place, or none if that takes too many steps.
  [[nodiscard]] std::vector<Cell> short_way(Cell from, Location to, int max_steps) const;

  /// Like short_way(), but for a place that is any distance along a corridor. The way follows
  /// every bend, and goes only straight on at a fork.
  [[nodiscard]] std::vector<Cell> corridor_way(Cell from, Location to) const;

  /// Returns the area that the cells cover.
  [[nodiscard]] BitRows silhouette() const;

 private:
  /// Returns where a corridor leads after a step from `before` to `cell`, or `no_cell`.
  [[nodiscard]] Cell onward(Cell before, Cell cell) const;

  using Bucket = std::pair<int, int>;
  [[nodiscard]] static Bucket bucket_of(Location place);

  Puzzle puzzle_;
  DisplayPlaces places_;
  std::map<Bucket, std::vector<Cell>> buckets_;
};

}  // namespace hedgerow::web
