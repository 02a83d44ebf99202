#pragma once

// Plays an animation in the terminal. A Player paces the frames, a BoardView paints the board, and
// a Screen sends the pixels.

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hedgerow/grid.hpp"
#include "hedgerow/io.hpp"
#include "platform/terminal.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {

using platform::Keyboard;

/// What a pixel shows. Without colour, a character shows whichever of its two pixels comes later in
/// this list.
enum class Paint : std::uint8_t {
  wall,
  floor,
  mud,
  discarded,
  visited,
  frontier,
  path,
  current,
  start,
  goal
};

using Legend = std::vector<std::pair<Paint, std::string_view>>;

/// A picture of square pixels, with two pixels in each character. Each frame sends only what
/// changed, in one write, so that nothing flickers.
class Screen {
 public:
  explicit Screen(Size pixels);

  void fill(Point corner, int side, Paint paint);
  /// Draws a frame with the status below it, and with the legend if the terminal has room for it.
  void show(std::string_view status, const Legend& legend);
  /// Returns the picture as ordinary lines of text.
  [[nodiscard]] std::string lines() const;

 private:
  /// Returns the character for a pixel and the one below it.
  [[nodiscard]] std::string character(Cell top) const;

  Size size_;
  std::vector<Paint> pixels_;
  std::vector<Paint> shown_;
};

/// Maps locations on a board to pixels on a Screen, with the floors side by side.
struct BoardScale {
  /// Returns the largest scale that fits the terminal. Throws if none fits.
  [[nodiscard]] static BoardScale to_fit(const Layout& layout, bool is_grid);

  [[nodiscard]] Point pixel(Location location) const;
  [[nodiscard]] Size pixels() const;

  Location extent;
  bool is_grid;
  int unit;  ///< The distance between neighbouring cells, in pixels.
  int dot_size;
};

/// Paints a board on a Screen. Each cell is a dot and each passage is a line, which suits any
/// shape.
class BoardView {
 public:
  /// Throws if the board does not fit the terminal.
  explicit BoardView(const Puzzle& puzzle);

  void paint_cell(Cell cell, Paint paint);
  void paint_passage(Cell from, Cell to, Paint paint);
  /// Paints the floor, the mud, the start and the goals. With `all_open`, paints only floor, as if
  /// every wall were open.
  void paint_board(bool all_open = false);
  void paint_ends();
  Screen& screen() { return screen_; }

 private:
  [[nodiscard]] Location center(Cell cell) const;

  const Puzzle* puzzle_;
  const Maze* maze_;
  BoardScale scale_;
  Screen screen_;
};

/// Paces the steps of an animation, and shows frames no faster than a terminal can display them.
/// Space pauses, n takes one step, and q skips to the end.
class Player {
 public:
  /// `speed` is in steps per second.
  Player(const Puzzle& puzzle, std::string_view title, Legend legend, double speed)
      : view_(puzzle), title_(title), legend_(std::move(legend)), speed_(speed) {}

  BoardView& view() { return view_; }

  void step();
  /// Shows the last frame for a moment, and returns it as lines of text with its legend.
  std::string hold_last_frame();

 private:
  using Clock = std::chrono::steady_clock;

  void show();
  void handle_key(char key);

  BoardView view_;
  FullScreen full_screen_;
  Keyboard keyboard_;
  std::string_view title_;
  Legend legend_;
  double speed_;
  std::uint64_t steps_ = 0;
  std::uint64_t shown_steps_ = 0;
  Clock::time_point shown_at_ = Clock::now();
  bool is_paused_ = false;
  bool is_skipping_ = false;
};

}  // namespace hedgerow::cli
