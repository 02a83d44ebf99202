#include "arrays.hpp"

#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "base/limits.hpp"

namespace hedgerow::python {
namespace {

template <class Value>
Differences differing_as(const Matrix& matrix, Value value) {
  const Size size = checked_grid_size(matrix.shape(1), matrix.shape(0));
  const std::ptrdiff_t step = matrix.stride(1);
  BitRows bits(size);
  std::vector<std::uint8_t> same(64 * bits.row(0).size());
  Value all_bits = 0;
  for (int y = 0; y < size.height; ++y) {
    const Value* row = static_cast<const Value*>(matrix.data()) + y * matrix.stride(0);
    const auto compare = [&, out = same.data(), width = size.width](auto stride) {
      Value seen = 0;
      for (int x = 0; x < width; ++x) {
        const Value element = row[x * stride];
        seen |= element;
        out[x] = element == value ? 1 : 0;
      }
      return seen;
    };
    // A stride that is known at compile time lets the compiler vectorise the loop.
    all_bits |= step == 1 ? compare(std::integral_constant<std::ptrdiff_t, 1>{}) : compare(step);
    const std::span<Word> words = bits.row(y);
    for (std::size_t i = 0; i < words.size(); ++i)
      words[i] = match_bytes(&same[64 * i], 0) & inside_row(size.width, i);
  }
  return {std::move(bits), all_bits <= 1};
}

}  // namespace

Differences differing(const Matrix& matrix, std::uint8_t value) {
  switch (matrix.itemsize()) {
    case 1: return differing_as<std::uint8_t>(matrix, value);
    case 2: return differing_as<std::uint16_t>(matrix, value);
    case 4: return differing_as<std::uint32_t>(matrix, value);
    default: return differing_as<std::uint64_t>(matrix, value);
  }
}

}  // namespace hedgerow::python
