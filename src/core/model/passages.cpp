#include "model/passages.hpp"

#include <array>

#include "base/bits.hpp"

namespace hedgerow {

void write_open_sides(const SquarePassages& passages, int y, std::uint8_t* row) {
  const int width = passages.north.size().width;
  const Word* const west_open = passages.west.row(y).data();
  for (int i = 0; i * 64 < width; ++i) {
    // The first cell of the next row is never open to the west.
    const std::array<Word, 4> open{passages.north.row(y)[i],
                                   west_open[i] >> 1 | west_open[i + 1] << 63,
                                   passages.north.row(y + 1)[i], west_open[i]};
    for (int x = 0; x < 64 && i * 64 + x < width; x += 8) {
      Word bytes = 0;
      for (int side = 0; side < 4; ++side) bytes |= bytes_of_bits[(open[side] >> x) & 255] << side;
      store_word(row + i * 64 + x, bytes);
    }
  }
}

}  // namespace hedgerow
