#pragma once

// Conversion between NumPy arrays and grids.

#include <nanobind/ndarray.h>

#include <cstdint>
#include <optional>
#include <span>

#include "binding.hpp"
#include "hedgerow/grid.hpp"

namespace hedgerow::python {

/// A matrix of unsigned integers of any width, with any strides.
using Matrix = nb::ndarray<nb::ro, nb::ndim<2>, nb::device::cpu>;

template <class Value>
using Packed = nb::ndarray<const Value, nb::c_contig, nb::device::cpu>;

/// This is `numpy.empty`. It is looked up once, when the module is loaded.
inline nb::handle numpy_empty;

/// A NumPy array that is still to be filled. It needs the interpreter's lock; `values` does not.
template <class Value>
struct NewArray {
  NewArray(const nb::tuple& shape, const char* dtype) : array(numpy_empty(shape, dtype)) {
    // The buffer protocol is several times quicker than a cast to nb::ndarray.
    Py_buffer view;
    if (PyObject_GetBuffer(array.ptr(), &view, PyBUF_WRITABLE) != 0) throw nb::python_error();
    values = {static_cast<Value*>(view.buf), static_cast<std::size_t>(view.len) / sizeof(Value)};
    PyBuffer_Release(&view);
  }

  nb::object array;
  std::span<Value> values;
};

struct Differences {
  BitRows bits;
  bool only_zeros_and_ones;
};

/// Returns a bit for each element, which is set where the element is not `value`. Throws if the
/// matrix is empty or too large for a grid.
[[nodiscard]] Differences differing(const Matrix& matrix, std::uint8_t value);

/// Returns an array of (row, column) pairs if positions are points, and otherwise of ids.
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
