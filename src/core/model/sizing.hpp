#pragma once

#include <cstdint>
#include <string>

#include "hedgerow/grid.hpp"

namespace hedgerow {

struct FixedPoint;
struct ShapeRow;

/// What a Size means for a shape, and how to choose one.
struct Sizing {
  /// A size is one number, which `Size` holds twice.
  bool counts_rings;
  /// Throws if the shape cannot have the size.
  void (*check)(const ShapeRow& shape, Size size);
  /// As people type it.
  std::string (*text)(Size size);
  /// The least size that has `cells` cells, in these proportions if the shape can take them.
  Size (*for_cells)(const ShapeRow& shape, Size proportions, std::uint64_t cells);
  /// The largest size within a bounding box, or else the smallest that is still a puzzle.
  Size (*within)(const ShapeRow& shape, FixedPoint extent);
  /// One that covers about what a rectangle of square cells does.
  Size (*like_squares)(Size squares);
};

/// Columns and rows.
extern const Sizing sized_in_rows;
/// Rings, the centre included.
extern const Sizing sized_in_rings;

}  // namespace hedgerow
