#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "hedgerow/grid.hpp"

namespace hedgerow::cli {

/// With no colour, the later of two paints that share a character is the one shown.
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

/// Square pixels on a terminal, two to a character. A frame sends only what changed, in one write,
/// so nothing flickers.
class Screen {
 public:
  explicit Screen(Size pixels);

  void fill(Point corner, int side, Paint paint);
  /// `status` goes on the line below.
  void show(std::string_view status);

 private:
  Size size_;
  std::vector<Paint> pixels_;
  std::vector<Paint> shown_;
};

}  // namespace hedgerow::cli
