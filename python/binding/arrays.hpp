#pragma once

#include <nanobind/ndarray.h>

#include <cstdint>
#include <optional>
#include <span>

#include "binding.hpp"
#include "hedgerow/grid.hpp"

namespace hedgerow::python {

/// Rows of unsigned integers of any width, with any strides.
using Matrix = nb::ndarray<nb::ro, nb::ndim<2>, nb::device::cpu>;

template <class Value>
using Packed = nb::ndarray<const Value, nb::c_contig, nb::device::cpu>;

/// A NumPy array that is still to be filled. It needs the interpreter's lock; `values` does not.
template <class Value>
struct NewArray {
  NewArray(const nb::tuple& shape, const char* dtype)
      : array(nb::module_::import_("numpy").attr("empty")(shape, dtype)) {
    const auto view = nb::cast<nb::ndarray<Value, nb::c_contig>>(array, false);
    values = {view.data(), view.size()};
  }

  nb::object array;
  std::span<Value> values;
};

struct Differences {
  BitRows bits;
  bool only_zeros_and_ones;
};

/// A bit for each element, set where it is not `value`.
/// Throws if the matrix is empty or too large for a grid.
[[nodiscard]] Differences differing(const Matrix& matrix, std::uint8_t value);

/// A byte for each tile: 1 for wall and 0 for floor.
void write_walls(const Grid& grid, std::span<std::uint8_t> tiles);

/// Rows of row and column where there is a plane, and otherwise ids.
template <class Cells>
[[nodiscard]] nb::object positions_array(const Cells& cells, std::size_t count,
                                         std::optional<Size> plane) {
  const NewArray<std::int32_t> positions(plane ? nb::make_tuple(count, 2) : nb::make_tuple(count),
                                         "int32");
  unlocked([&] {
    std::int32_t* out = positions.values.data();
    for (const Cell cell : cells) {
      if (plane) {
        const Point p = point_of(*plane, cell);
        *out++ = p.y;
        *out++ = p.x;
      } else {
        *out++ = static_cast<std::int32_t>(cell);
      }
    }
  });
  return positions.array;
}

}  // namespace hedgerow::python
