#include "terminal/screen.hpp"

#include <algorithm>
#include <array>

#include "model/errors.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

struct Look {
  int color;  ///< Of the 256 that terminals number. They differ in lightness as well as hue.
  char letter;
};

constexpr std::array<Look, 10> looks{{{236, '#'},
                                      {255, ' '},
                                      {137, '~'},
                                      {246, 'x'},
                                      {111, '-'},
                                      {214, 'o'},
                                      {127, '*'},
                                      {227, '@'},
                                      {34, 'S'},
                                      {160, 'E'}}};

const Look& look_of(Paint paint) { return looks[static_cast<std::size_t>(paint)]; }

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

void Screen::show(std::string_view status) {
  std::string frame;
  for (int y = 0; y < size_.height; y += 2) {
    for (int x = 0, cursor = -1; x < size_.width; ++x) {
      const Cell top = cell_at(size_, {x, y});
      const Cell bottom = top + size_.width;
      if (!shown_.empty() && shown_[top] == pixels_[top] && shown_[bottom] == pixels_[bottom])
        continue;
      if (cursor != x) frame += concat("\x1B[", y / 2 + 1, ';', x + 1, 'H');
      cursor = x + 1;
      if (uses_color()) {
        frame += concat("\x1B[38;5;", look_of(pixels_[top]).color, ";48;5;",
                        look_of(pixels_[bottom]).color, "m▀");
      } else {
        frame += look_of(std::max(pixels_[top], pixels_[bottom])).letter;
      }
    }
  }
  shown_ = pixels_;
  out() << concat(frame, uses_color() ? "\x1B[0m" : "", "\x1B[", size_.height / 2 + 1, ";1H",
                  status.substr(0, terminal_size().width - 1), "\x1B[K");
}

}  // namespace hedgerow::cli
