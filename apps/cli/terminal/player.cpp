#include "terminal/player.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "jobs/boards.hpp"

namespace hedgerow::cli {
namespace {

struct PaintStyle {
  int color;  ///< An index in the terminal's 256 colours.
  char letter;
};

/// The style of each Paint. The colours differ in lightness as well as in hue.
constexpr std::array<PaintStyle, 10> paint_styles{{{236, '#'},
                                                   {255, ' '},
                                                   {137, '~'},
                                                   {246, 'x'},
                                                   {111, '-'},
                                                   {214, 'o'},
                                                   {127, '*'},
                                                   {227, '@'},
                                                   {34, 'S'},
                                                   {160, 'E'}}};

/// The width of the longest legend.
constexpr int legend_columns = 72;

const PaintStyle& style_of(Paint paint) { return paint_styles[static_cast<std::size_t>(paint)]; }

std::string legend_line(const Legend& legend) {
  std::string line;
  for (const auto& [paint, meaning] : legend) {
    line += concat(line.empty() ? "" : "  ",
                   uses_color() ? concat("\x1B[38;5;", style_of(paint).color, "m█\x1B[0m")
                                : concat(style_of(paint).letter),
                   ' ', meaning);
  }
  return line;
}

using Seconds = std::chrono::duration<double>;

constexpr Seconds min_frame_time{1.0 / 50};

}  // namespace

Screen::Screen(Size pixels)
    : size_{pixels.width, pixels.height + pixels.height % 2}, pixels_(size_.area(), Paint::wall) {}

void Screen::fill(Point corner, int side, Paint paint) {
  for (int y = corner.y; y < corner.y + side; ++y) {
    for (int x = corner.x; x < corner.x + side; ++x) {
      if (size_.contains({x, y})) pixels_[cell_at(size_, {x, y})] = paint;
    }
  }
}

void Screen::show(std::string_view status, const Legend& legend) {
  std::string frame;
  for (int y = 0; y < size_.height; y += 2) {
    for (int x = 0, cursor = -1; x < size_.width; ++x) {
      const Cell top = cell_at(size_, {x, y});
      const Cell bottom = top + size_.width;
      if (!shown_.empty() && shown_[top] == pixels_[top] && shown_[bottom] == pixels_[bottom])
        continue;
      if (cursor != x) frame += concat("\x1B[", y / 2 + 1, ';', x + 1, 'H');
      cursor = x + 1;
      frame += character(top);
    }
  }
  shown_ = pixels_;
  frame += concat(uses_color() ? "\x1B[0m" : "", "\x1B[", size_.height / 2 + 1, ";1H");
  const Size terminal = terminal_size();
  if (size_.height / 2 + 2 <= terminal.height && terminal.width >= legend_columns)
    frame += legend_line(legend) + "\x1B[K\r\n";
  out() << concat(frame, status.substr(0, terminal.width - 1), "\x1B[K");
}

std::string Screen::lines() const {
  std::string text;
  for (int y = 0; y < size_.height; y += 2) {
    for (int x = 0; x < size_.width; ++x) text += character(cell_at(size_, {x, y}));
    text += uses_color() ? "\x1B[0m\n" : "\n";
  }
  return text;
}

std::string Screen::character(Cell top) const {
  const Paint upper = pixels_[top];
  const Paint lower = pixels_[top + size_.width];
  if (!uses_color()) return {style_of(std::max(upper, lower)).letter};
  return concat("\x1B[38;5;", style_of(upper).color, ";48;5;", style_of(lower).color, "m▀");
}

BoardScale BoardScale::to_fit(const Layout& layout, bool is_grid) {
  using UnitsAndDotSizes = std::vector<std::pair<int, int>>;
  const bool is_square =
      layout.shape == Shape::square && layout.crossings.empty() && !layout.geometry.pointer;
  const Size terminal = terminal_size();
  Size needed;
  for (const auto& [unit, dot_size] : is_grid     ? UnitsAndDotSizes{{2, 2}, {1, 1}}
                                      : is_square ? UnitsAndDotSizes{{4, 2}, {2, 1}}
                                                  : UnitsAndDotSizes{{6, 2}, {4, 1}, {3, 1}}) {
    const BoardScale scale{extent_of(layout), is_grid, unit, dot_size};
    needed = {scale.pixels().width, (scale.pixels().height + 1) / 2 + 1};
    if (needed.width <= terminal.width && needed.height <= terminal.height) return scale;
  }
  throw usage_error(Code::conflict, "to animate this maze the terminal must be ", needed,
                    ", and it is ", terminal, "; enlarge the window, or use a smaller maze");
}

Point BoardScale::pixel(Location location) const {
  const int shift = is_grid ? -dot_size / 2 : 0;
  const auto scaled = [&](double value) {
    return static_cast<int>(std::min(value * unit, 1e9)) + shift;
  };
  return {scaled(location.x + location.floor * (std::ceil(extent.x) + 1)), scaled(location.y)};
}

Size BoardScale::pixels() const {
  const Point corner = pixel({extent.x, extent.y, extent.floor - 1});
  const int rim = is_grid ? dot_size / 2 : dot_size;
  return {corner.x + rim, corner.y + rim};
}

BoardView::BoardView(const Puzzle& puzzle)
    : puzzle_(&puzzle),
      maze_(std::get_if<Maze>(&puzzle.board)),
      scale_(BoardScale::to_fit(layout_of(puzzle), maze_ == nullptr)),
      screen_(scale_.pixels()) {}

Location BoardView::center(Cell cell) const {
  if (maze_ != nullptr) return maze_->center(cell);
  const Point tile = std::get<Grid>(puzzle_->board).point(cell);
  return {tile.x + 0.5, tile.y + 0.5, 0};
}

void BoardView::paint_cell(Cell cell, Paint paint) {
  screen_.fill(scale_.pixel(center(cell)), scale_.dot_size, paint);
}

void BoardView::paint_passage(Cell from, Cell to, Paint paint) {
  if (maze_ == nullptr || from == no_cell || center(from).floor != center(to).floor) return;
  const Point a = scale_.pixel(center(from));
  const Point b = scale_.pixel(center(to));
  const int length = std::max(std::abs(b.x - a.x), std::abs(b.y - a.y));
  const bool is_tunnel = !maze_->layout().crossings.empty() && length > scale_.unit + 1;
  for (int i = scale_.dot_size; i <= length - scale_.dot_size; ++i) {
    if (is_tunnel && std::abs(2 * i - length) <= 2 * scale_.dot_size) continue;
    const auto between = [&](int p, int q) {
      return static_cast<int>(std::lround(p + (q - p) * static_cast<double>(i) / length));
    };
    screen_.fill({between(a.x, b.x), between(a.y, b.y)}, scale_.dot_size, paint);
  }
}

void BoardView::paint_board(bool all_open) {
  if (maze_ != nullptr) {
    for (Cell cell = 0; cell < maze_->id_count(); ++cell) {
      for (const Cell next : neighbors_of(*puzzle_, cell, !all_open)) {
        if (next > cell) paint_passage(cell, next, Paint::floor);
      }
    }
    for (Cell cell = 0; cell < maze_->id_count(); ++cell) {
      if (maze_->contains(cell))
        paint_cell(cell, maze_->costs.at(cell) > 1 && !all_open ? Paint::mud : Paint::floor);
    }
  } else {
    const Grid& grid = std::get<Grid>(puzzle_->board);
    for (Cell tile = 0; tile < grid.size().area(); ++tile) {
      if (grid.floor.at(grid.point(tile)))
        paint_cell(tile, grid.costs.at(tile) > 1 ? Paint::mud : Paint::floor);
    }
  }
  if (!all_open) paint_ends();
}

void BoardView::paint_ends() {
  const Ends& ends = puzzle_->ends();
  for (const Cell goal : ends.goals) paint_cell(goal, Paint::goal);
  if (ends.start) paint_cell(*ends.start, Paint::start);
}

void Player::show() {
  const std::string_view keys = !Keyboard::is_available() ? "Ctrl-C stops"
                                : is_paused_ ? "paused: space goes on, n steps, q skips"
                                             : "space pauses, n steps, q skips";
  view_.screen().show(concat(title_, ": step ", steps_, "   (", keys, ')'), legend_);
}

void Player::handle_key(char key) {
  is_paused_ = key == ' ' ? !is_paused_ : key == 'n' || is_paused_;
  is_skipping_ = key == 'q';
}

void Player::step() {
  const Seconds due{static_cast<double>(++steps_ - shown_steps_) / speed_};
  if (is_skipping_ || (!is_paused_ && shown_steps_ > 0 && due < min_frame_time)) return;
  show();
  const auto left = [&]() -> Seconds { return due - (Clock::now() - shown_at_); };
  do {
    const auto key = Keyboard::wait_for_key(is_paused_ ? Seconds{1} : left());
    if (!key) continue;
    handle_key(*key);
    if (*key == 'n' || is_skipping_) break;
    show();
  } while (is_paused_ ? Keyboard::is_available() : left().count() > 0);
  shown_steps_ = steps_;
  shown_at_ = Clock::now();
}

std::string Player::hold_last_frame() {
  view_.screen().show(concat(title_, ": done"), legend_);
  if (!is_skipping_) std::ignore = Keyboard::wait_for_key(Seconds{std::min(1.0, 200 / speed_)});
  return view_.screen().lines() + legend_line(legend_) + '\n';
}

}  // namespace hedgerow::cli
