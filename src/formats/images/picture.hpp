#pragma once

#include "formats/images/pixels.hpp"
#include "formats/input.hpp"
#include "read/picture/image.hpp"

namespace hedgerow {

/// The best reading, however doubtful. If that has no path, solving it gives the refusal.
[[nodiscard]] Reading guess_picture(std::string_view bytes, const ReadOptions& options);

/// Throws unless the bytes are a picture.
void check_picture(const Input& input);
/// Throws unless the walls are dark, light or not named.
void check_wall_shade(const ReadOptions& options);

/// The image must outlive the result.
[[nodiscard]] PixelRuns rows_of(const Image& image);

}  // namespace hedgerow
