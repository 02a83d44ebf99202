#pragma once

#include <cstdint>
#include <vector>

#include "solve/route/scanner.hpp"

namespace hedgerow {

/// Which floor tiles are connected, kept by runs of floor along the rows. A diagonal step that cuts
/// no corner connects nothing more.
class Regions {
 public:
  explicit Regions(const BitRows& floor);

  /// The same number for connected floor tiles, below count().
  [[nodiscard]] std::uint32_t of(Point tile) const { return region_[run_at(tile)]; }
  [[nodiscard]] std::size_t count() const { return region_.size(); }

 private:
  [[nodiscard]] std::uint32_t run_at(Point tile) const {
    return starts_.before(tile) - (starts_.bits().at(tile) ? 0 : 1);
  }

  NumberedBits starts_;
  std::vector<std::uint32_t> region_;
};

}  // namespace hedgerow
