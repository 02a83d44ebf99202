#pragma once

// What tells for a reading and against it. A flawless one has about 0 for likeness.

#include "read/picture/reading.hpp"

namespace hedgerow::picture {

/// From the sketch and its network. `picture_area` is in the picture's pixels.
[[nodiscard]] double weigh_likeness(const Reading& reading, double picture_area);
/// From the ends and the route.
[[nodiscard]] double weigh_answer(const Reading& reading);

[[nodiscard]] bool is_senseless(const Reading& reading);
/// So good that no other need be tried.
[[nodiscard]] bool is_flawless(const Reading& reading);

}  // namespace hedgerow::picture
