#include "hedgerow/router.hpp"

#include <algorithm>
#include <variant>

#include "model/errors.hpp"
#include "model/random.hpp"
#include "solve/route/route_index.hpp"

namespace hedgerow {
namespace {

/// A second or so of work: see docs/performance.md.
constexpr std::uint64_t largest_budget = 250'000'000;

/// As much work as the expected queries would take with no index, judged by a few trial ones.
std::uint64_t affordable_work(const JumpMap& map, std::uint64_t queries) {
  constexpr std::uint64_t trials = 8;
  constexpr std::uint64_t work_per_scan = 2;
  if (queries < 4 * trials) return 0;
  const Size size = map.floor.size();
  Random random(0, Stream::trials);
  const auto floor_tile = [&]() -> std::optional<Point> {
    for (int attempt = 0; attempt < 1000; ++attempt) {
      const Point tile = point_of(size, random.below(static_cast<Cell>(size.area())));
      if (map.floor.at(tile)) return tile;
    }
    return std::nullopt;
  };
  JumpSearch search(map);
  for (std::uint64_t trial = 0; trial < trials; ++trial) {
    const auto from = floor_tile();
    const auto to = floor_tile();
    if (from && to) search.route(*from, *to, {});
  }
  const std::uint64_t each = work_per_scan * search.work() / trials;
  return std::min(largest_budget, each * std::min(queries, largest_budget));
}

}  // namespace

struct Router::Index {
  Index(const Grid& grid, const RouterOptions& options) : map(grid.floor, options.diagonal) {
    const auto queries = options.expected_queries;
    const std::uint64_t work = queries ? affordable_work(map, *queries) : largest_budget;
    Budget budget(work);
    if (work > 0) labels = RouteIndex::build(map, budget);
  }

  JumpMap map;
  std::optional<RouteIndex> labels;
};

Router::Router(const Grid& grid, const RouterOptions& options) {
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
