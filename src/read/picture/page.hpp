#pragma once

#include <optional>

#include "read/picture/image.hpp"

namespace hedgerow::picture {

/// A sheet or a board that lies on something as dark as ink, which would else be taken for wall.
/// `floor` is what is lighter than that in `grey`.
[[nodiscard]] std::optional<Mask> find_page(const Grey& grey, const Mask& floor);

}  // namespace hedgerow::picture
