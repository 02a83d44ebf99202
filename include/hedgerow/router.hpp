#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "hedgerow/grid.hpp"

namespace hedgerow {

struct RouterOptions {
  int directions = 8;  ///< 8, with no corner cutting, or 4.
  /// If this is set, an index is built only if it would save time over that many queries.
  std::optional<std::uint64_t> expected_queries{};
};

struct Route {
  double length = 0;           ///< A straight step is 1, and a diagonal one sqrt 2.
  std::size_t tile_count = 0;  ///< The tiles on the path, including both ends.
};

/// Finds exact shortest paths between any two tiles of one map. A router does not change once it is
/// built, so any number of threads can share it, each with its own Query.
class Router {
 public:
  /// Copies the grid's floor. Throws if the grid has costs, or if `directions` is not 4 or 8.
  /// Building an index for millions of tiles takes a few seconds. If no index would be quicker,
  /// queries use jump point search.
  explicit Router(const Grid& grid, const RouterOptions& options = {});

  [[nodiscard]] bool has_index() const;

  /// One thread's working memory. Only the constructor allocates. A Query may outlive its router.
  class Query {
   public:
    explicit Query(const Router& router);
    Query(Query&& other) noexcept;
    Query& operator=(Query&& other) noexcept;
    ~Query();

    /// Returns nothing if there is no path, or if an end is a wall or off the map. If the route's
    /// tiles fit in `path`, their ids are written there. Otherwise `path` is not changed.
    std::optional<Route> route(Point from, Point to, std::span<Cell> path = {});

   private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
  };

 private:
  struct Index;
  std::shared_ptr<const Index> index_;
};

}  // namespace hedgerow
