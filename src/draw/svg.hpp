#pragma once

// Writes a Scene as SVG.

#include <string>

#include "draw/scene.hpp"

namespace hedgerow {

/// Uses plain attributes, real units and named groups, so that plotters and editors can read the
/// result as well as browsers. A scene with bitmaps needs `address_of`, which returns a picture's
/// URL.
[[nodiscard]] std::string to_svg(const Scene& scene,
                                 std::string (*address_of)(const Pixels&) = nullptr);

// The values below work both in SVG and on a browser's canvas.

/// Returns a mark's figure as path data in whole grains. A very long figure becomes several paths.
[[nodiscard]] std::vector<std::string> path_data(const Mark& mark, double grain);
/// Returns a colour as "#rrggbb".
[[nodiscard]] std::string color_text(Color color);
[[nodiscard]] std::string_view line_cap(const Mark& mark);
[[nodiscard]] std::string_view line_join(const Mark& mark);
/// Returns the y coordinate of a label's baseline.
[[nodiscard]] double baseline(const Label& label);

}  // namespace hedgerow
