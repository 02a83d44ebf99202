#pragma once

// Shapes for a maze to fill, together with the pictures that they were cut from.

#include <filesystem>
#include <optional>
#include <string_view>

#include "base/pixels.hpp"

namespace hedgerow {

struct Silhouette {
  BitRows shape;
  /// The picture, which is transparent outside the shape. A text stencil has none.
  std::optional<Pixels> picture{};
};

/// These two leave out any specks beside the shape, which a maze would have to reach by corridors.
[[nodiscard]] Silhouette silhouette_in_file(const std::filesystem::path& file);
[[nodiscard]] Silhouette silhouette_of_emoji(std::string_view emoji, std::string_view font);

/// Draws a built-in outline or path data as a solid shape.
[[nodiscard]] BitRows silhouette_of_outline(std::string_view outline);

}  // namespace hedgerow
