#pragma once

#include "hedgerow/watch.hpp"

namespace hedgerow {

/// The observer of an unwatched run, which compiles away.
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

/// Calls `run` with the observer that suits `watcher`.
template <class Run>
auto with_observer(const Watcher& watcher, Run run) {
  return watcher ? run(Watched{&watcher}) : run(Unwatched{});
}

}  // namespace hedgerow
