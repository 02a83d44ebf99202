#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hedgerow/router.hpp"
#include "model/access.hpp"
#include "solve/route/scanner.hpp"
#include "solve/search.hpp"

namespace hedgerow {

/// The data that all jump point searches of one map share.
struct JumpMap {
  JumpMap(BitRows floor_bits, bool moves_diagonally);

  BitRows floor;
  bool diagonal;
  Scanner scanner;
  NumberedBits corners;  ///< Every jump point is one of these.
};

/// Jump point search (Harabor and Grastien, 2011), with the word-wide scans and the pruning of
/// intermediate points from their 2014 paper. Only its constructor allocates.
class JumpSearch {
 public:
  explicit JumpSearch(const JumpMap& map);

  /// Both ends must be floor. Writes the path if it fits.
  std::optional<Route> route(Point from, Point to, std::span<Cell> path,
                             const Watcher& watcher = {});
  /// Writes the tiles of the last route. `path` must be large enough for them.
  void write_path(std::span<Cell> path) const;

  /// Returns the jump points that the last search discovered.
  [[nodiscard]] std::span<const std::uint32_t> discovered() const { return touched_; }
  /// Returns the work of all searches so far, in the units of a Budget.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  template <bool Diagonal, class Observer>
  class SingleSearch;

  struct Node {
    Weight weight = unreached;
    Point tile;
    std::uint32_t parent = 0;
    std::uint32_t heap_index = 0;  ///< 0 unless the node is in the heap.
    std::uint32_t steps = 0;
    std::uint8_t arrival = 0;  ///< The direction in which the search arrived.
  };
  struct Waiting {
    Weight estimate;
    std::uint32_t node;
  };

  [[nodiscard]] std::uint32_t start_node() const { return map_->corners.count(); }
  [[nodiscard]] std::uint32_t goal_node() const { return map_->corners.count() + 1; }

  const JumpMap* map_;
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> touched_;
  std::vector<Waiting> heap_;
  std::uint64_t work_ = 0;
};

inline constexpr int whole_grid = INT32_MAX - 1;

/// It may treat as wall any tile that is more than `reach` rows or columns from the start.
[[nodiscard]] Solution search_jps(const Grid& grid, const SearchEnds& ends, int reach,
                                  bool diagonal, const Watcher& watcher);

}  // namespace hedgerow
