#pragma once

// The format `pixels`: pictures with one pixel for each tile. pixels_reader.cpp turns pixels into a
// maze. pixels.cpp has the parts that need libpng.

#include <functional>
#include <span>
#include <string_view>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// Receives a run of 0xRRGGBB pixels from one row. They start at `first` and are `step` columns
/// apart. It returns false to stop.
using RunVisitor =
    std::function<bool(Point first, int step, std::span<const std::uint32_t> colors)>;
/// Passes all the pixels of a picture to a visitor.
using PixelRuns = std::function<void(const RunVisitor&)>;

/// Returns whether a picture has sharp edges and corridors that are one pixel wide, or is a robot's
/// occupancy grid.
[[nodiscard]] bool looks_like_tiles(Size size, const PixelRuns& runs);

[[nodiscard]] bool is_dark(std::uint32_t rgb);

/// `is_own` means that Hedgerow wrote the file, so its walls are dark. `runs` may be called more
/// than once.
[[nodiscard]] Reading read_pixels(Size size, const PixelRuns& runs, const ReadOptions& options,
                                  bool is_own = false);
/// Like read_pixels(), for a picture of two colours whose floor can be read directly as bits.
[[nodiscard]] Reading read_two_colors(const std::function<BitRows(bool walls_are_light)>& floor,
                                      const ReadOptions& options, bool is_own);

}  // namespace hedgerow
