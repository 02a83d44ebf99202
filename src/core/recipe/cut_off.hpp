#pragma once

#include "base/random.hpp"
#include "hedgerow/generate.hpp"

namespace hedgerow {

/// Leaves no way from the start to the one goal of a maze that is in one piece. As many passages
/// are opened elsewhere as are closed, where there are walls to open, so no count gives it away.
void cut_off_goal(Maze& maze, Random random, const Watcher& watcher);

}  // namespace hedgerow
