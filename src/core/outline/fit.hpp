#pragma once

#include <memory>
#include <string_view>

#include "model/shapes.hpp"

namespace hedgerow {

inline constexpr int min_fitted_cells = 10;
inline constexpr int max_fitted_cells = 20'000;

/// About `cells` cells of a shape that has `sites`, in one piece, that fill an outline: a name or
/// path data. Throws if it is neither, has no inside, or is past the limits.
[[nodiscard]] std::shared_ptr<const Geometry> fit_to_outline(Shape shape, std::string_view outline,
                                                             int cells);

/// The same for a rectangle, `size` square cells large.
[[nodiscard]] std::shared_ptr<const Geometry> fit_to_rectangle(Shape shape, Size size);

}  // namespace hedgerow
