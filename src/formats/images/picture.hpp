#pragma once

// The format `picture`: a maze that is recognised in a photo, a scan or a drawing.

#include "formats/images/pixels.hpp"
#include "formats/input.hpp"
#include "read/picture/image.hpp"

namespace hedgerow {

/// Returns the best reading, however doubtful it is. If it has no path, solving it reports why the
/// picture would have been refused.
[[nodiscard]] Reading guess_picture(std::string_view bytes, const ReadOptions& options);

/// Throws unless the bytes are a picture.
void check_picture(const Input& input);
/// Throws unless the option `wall` is "dark", "light" or empty.
void check_wall_shade(const ReadOptions& options);

/// Presents an image as runs of pixels. The image must outlive the result.
[[nodiscard]] PixelRuns rows_of(const Image& image);

}  // namespace hedgerow
