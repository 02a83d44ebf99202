#pragma once

// Scaling and morphology.

#include "read/picture/image.hpp"

namespace hedgerow::picture {

/// The mean of each square of `block` pixels.
[[nodiscard]] Image shrunk(const Image& image, int block);
/// Bilinear.
[[nodiscard]] Image enlarged(const Image& image, int factor);
/// The lightest or darkest of each square of `block` pixels.
[[nodiscard]] Grey pooled(const Grey& grey, int block, bool lightest);

// These look `reach` pixels each way, so at a square. They suit a Mask too.

[[nodiscard]] Grey dilated(const Grey& grey, int reach);
[[nodiscard]] Grey eroded(const Grey& grey, int reach);
[[nodiscard]] inline Grey closed(const Grey& grey, int reach) {
  return eroded(dilated(grey, reach), reach);
}
[[nodiscard]] inline Grey opened(const Grey& grey, int reach) {
  return dilated(eroded(grey, reach), reach);
}
/// The rounded mean, which for a Mask is the majority.
[[nodiscard]] Grey blurred(const Grey& grey, int reach);

/// Rows become columns.
[[nodiscard]] Grey transposed(const Grey& grey);

}  // namespace hedgerow::picture
