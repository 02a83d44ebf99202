#pragma once

// The writer of animated GIFs.

#include "draw/animation.hpp"
#include "formats/block_writer.hpp"

namespace hedgerow {

/// `animate` passes each frame to the sink that it is given. The GIF pauses on the last frame, and
/// then repeats.
void write_gif(const Frames& frames, const DrawOptions& options, BlockWriter& out);

}  // namespace hedgerow
