#pragma once

// Observers pass an algorithm's events to a Watcher, and cost nothing when there is none.

#include "hedgerow/watch.hpp"

namespace hedgerow {

/// Ignores all events. Calls to it compile to nothing.
struct Unwatched {
  static constexpr bool watching = false;
  void operator()(Event::Kind /*kind*/, Cell /*cell*/, Cell /*from*/ = no_cell) const {}
};

struct Watched {
  static constexpr bool watching = true;
  const Watcher* watcher;
  void operator()(Event::Kind kind, Cell cell, Cell from = no_cell) const {
    (*watcher)({kind, cell, from});
  }
};

/// Calls `work` with the observer that suits `watcher`.
template <class Work>
auto with_observer(const Watcher& watcher, Work work) {
  return watcher ? work(Watched{&watcher}) : work(Unwatched{});
}

}  // namespace hedgerow
