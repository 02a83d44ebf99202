#pragma once

#include "base/random.hpp"
#include "hedgerow/grid.hpp"

namespace hedgerow {

/// Small mazes for showing how searches differ.
class SampleMazes {
 public:
  explicit SampleMazes(std::uint64_t seed) : random_(seed) {}

  [[nodiscard]] static Grid example();
  /// Carved depth-first, so that one path joins any two cells.
  [[nodiscard]] Grid perfect(Size cells);
  /// Carved depth-first, with up to one more wall opened for each room across.
  [[nodiscard]] Grid with_loops(int rooms);
  /// One whose cheapest path is longer than its shortest.
  [[nodiscard]] Grid with_mud(int rooms);

 private:
  Random random_;
};

}  // namespace hedgerow
