#pragma once

#include <cstdint>
#include <functional>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// One step of a generator or a solver.
struct Event {
  enum class Kind : std::uint8_t {
    frontier,  ///< `cell` was added to the frontier, or to a trial walk.
    visit,     ///< The algorithm is at `cell`.
    discard,   ///< `cell` was abandoned: backtracked from, erased from a walk, or filled.
    carve,     ///< The passage from `from` to `cell` was opened.
    wall,      ///< The passage from `from` to `cell` was closed.
    clear,     ///< Every passage was opened at once.
  };

  Kind kind = Kind::visit;
  Cell cell = no_cell;
  Cell from = no_cell;  ///< The cell from which `cell` was reached, if any.
};

/// A watcher is called for every event, in order, on the calling thread. It may throw to stop the
/// work. An empty watcher costs nothing.
using Watcher = std::function<void(const Event&)>;

}  // namespace hedgerow
