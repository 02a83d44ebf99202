#include "hedgerow/router.hpp"

#include <algorithm>
#include <variant>

#include "model/contents.hpp"
#include "model/errors.hpp"
#include "model/random.hpp"
#include "solve/route/route_index.hpp"

namespace hedgerow {
namespace {

/// Under two seconds of work: see docs/performance.md.
constexpr std::uint64_t largest_budget = 200'000'000;
/// A scan of jump point search, with its share of the heap, takes about as long as this many units
/// of building, or of hubs in a query.
constexpr std::uint64_t work_per_scan = 3;
constexpr std::uint64_t trials = 12;

/// The mean work of a few queries, which are the same each time.
template <class Search>
std::uint64_t trial_work(const JumpMap& map, Search search) {
  const Size size = map.floor.size();
  Random random(0, Stream::trials);
  const auto floor_tile = [&]() -> std::optional<Point> {
    for (int attempt = 0; attempt < 1000; ++attempt) {
      const Point tile = point_of(size, random.below(static_cast<Cell>(size.area())));
      if (map.floor.at(tile)) return tile;
    }
    return std::nullopt;
  };
  for (std::uint64_t trial = 0; trial < trials; ++trial) {
    const auto from = floor_tile();
    const auto to = floor_tile();
    if (from && to) search.route(*from, *to, {});
  }
  return search.work() / trials;
}

/// Nothing where building would take more work than the queries would with no index, or where
/// the index turns out to be the slower way.
std::optional<RouteIndex> index_if_it_pays(const JumpMap& map,
                                           std::optional<std::uint64_t> queries) {
  if (queries && *queries < 4 * trials) return std::nullopt;
  const std::uint64_t unindexed = work_per_scan * trial_work(map, JumpSearch(map));
  Budget budget(queries
                    ? std::min(largest_budget, unindexed / 4 * std::min(*queries, largest_budget))
                    : largest_budget);
  auto index = RouteIndex::build(map, budget);
  if (index && trial_work(map, IndexSearch(*index)) > unindexed) index.reset();
  return index;
}

}  // namespace

struct Router::Index {
  Index(const Grid& grid, const RouterOptions& options)
      : map(grid.floor, options.directions == 8),
        labels(index_if_it_pays(map, options.expected_queries)) {}

  JumpMap map;
  std::optional<RouteIndex> labels;
};

Router::Router(const Grid& grid, const RouterOptions& options) {
  if (options.directions != 4 && options.directions != 8)
    throw usage_error("--directions cannot be ", options.directions, "; use 4 or 8");
  check_contents(grid);
  if (grid.costs.any()) {
    throw usage_error("routes need a map whose floor all costs the same; for mud, use solve");
  }
  index_ = std::make_shared<const Index>(grid, options);
}

bool Router::has_index() const { return index_->labels.has_value(); }

struct Router::Query::Memory {
  using Search = std::variant<JumpSearch, IndexSearch>;
  std::shared_ptr<const Index> index;
  Search search;
};

Router::Query::Query(const Router& router) {
  const Index& index = *router.index_;
  memory_ = std::make_unique<Memory>(
      Memory{router.index_, index.labels ? Memory::Search(IndexSearch(*index.labels))
                                         : Memory::Search(JumpSearch(index.map))});
}

Router::Query::Query(Query&& other) noexcept = default;
Router::Query& Router::Query::operator=(Query&& other) noexcept = default;
Router::Query::~Query() = default;

std::optional<Route> Router::Query::route(Point from, Point to, std::span<Cell> path) {
  const BitRows& floor = memory_->index->map.floor;
  for (const Point end : {from, to}) {
    if (!floor.size().contains(end) || !floor.at(end)) return std::nullopt;
  }
  return std::visit([&](auto& search) { return search.route(from, to, path); }, memory_->search);
}

}  // namespace hedgerow
