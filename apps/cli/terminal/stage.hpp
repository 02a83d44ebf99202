#pragma once

#include <optional>

#include "hedgerow/io.hpp"
#include "terminal/screen.hpp"

namespace hedgerow::cli {

/// A board on a Screen. Each cell is a dot and each passage a line, which suits every shape.
class Stage {
 public:
  /// Throws if the board does not fit the terminal.
  explicit Stage(const Puzzle& puzzle);

  void paint_cell(Cell cell, Paint paint);
  void paint_passage(Cell from, Cell to, Paint paint);
  /// The board as it stands: floor, mud and ends. With `all_open`, every passage there could be.
  void paint_board(bool all_open = false);
  void paint_ends();
  void show(std::string_view status) { screen_.show(status); }

 private:
  struct Scale {
    int unit;  ///< Pixels between neighbouring cells.
    int pen;
  };

  Screen fit_screen();
  [[nodiscard]] Location center(Cell cell) const;
  [[nodiscard]] Point pixel(Location location) const;

  const Puzzle* puzzle_;
  const Maze* maze_;
  Location extent_;
  Scale scale_{};
  Screen screen_;
};

}  // namespace hedgerow::cli
