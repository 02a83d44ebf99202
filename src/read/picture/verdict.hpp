#pragma once

// The last stage: whether the best reading is good enough to answer with.

#include "base/message.hpp"
#include "read/picture/reading.hpp"

namespace hedgerow::picture {

enum class Verdict : std::uint8_t {
  answer,  ///< A route, or that there is none.
  no_maze,
  unclear_ends,
  ends_miss,       ///< Given ends are off the corridors of a reading that is itself unsure.
  senseless,       ///< The route is tiny, or goes round the outside.
  doubtful_block,  ///< There is no route, but what blocks it may not be a wall.
  two_ways,        ///< Another reading is level with it, and answers differently.
};

[[nodiscard]] bool has_ends_of(const Reading& best, const Reading& rival);
/// Whether a rival's route starts and ends where the best one's does, and is about as long.
[[nodiscard]] bool agrees(const Reading& best, const Reading& rival);

/// Whether a route goes through a faded wall that a rival sees, and needs no gap in.
[[nodiscard]] bool takes_a_short_cut(const Reading& reading, const Reading& rival);

/// `readings` has the best first.
[[nodiscard]] Verdict judge(std::span<const Reading> readings);

}  // namespace hedgerow::picture
