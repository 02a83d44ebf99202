#pragma once

#include <map>
#include <utility>
#include <vector>

#include "options/display.hpp"

namespace hedgerow::web {

[[nodiscard]] double distance(Location a, Location b);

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

  /// Those within a cell's width or so, the nearest first. In a grid, walls are tiles too.
  [[nodiscard]] std::vector<Cell> cells_near(Location place) const;
  /// `no_cell` away from the maze.
  [[nodiscard]] Cell cell_near(Location place) const;

  /// The cells after `from` on the way to the cell at a place. Empty if that takes more steps.
  [[nodiscard]] std::vector<Cell> short_way(Cell from, Location to, int max_steps) const;

  /// The area that its cells cover.
  [[nodiscard]] BitRows silhouette() const;

 private:
  using Bucket = std::pair<int, int>;
  [[nodiscard]] static Bucket bucket_of(Location place);

  Puzzle puzzle_;
  DisplayPlaces places_;
  std::map<Bucket, std::vector<Cell>> buckets_;
};

}  // namespace hedgerow::web
