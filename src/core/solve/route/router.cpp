// The router, and its choice of a method for each map.

#include "hedgerow/router.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "base/errors.hpp"
#include "base/random.hpp"
#include "model/contents.hpp"
#include "solve/route/label_search.hpp"
#include "solve/route/landmarks.hpp"

namespace hedgerow {
namespace {

// Work, in building or in a query, is counted in the units of a Budget.

constexpr std::uint64_t max_build_work = 800'000'000;
constexpr std::uint64_t max_graph_work = 60'000'000;
/// Building may take only a fraction of the work that the queries would take with no index.
constexpr int min_query_to_build_work_ratio = 3;
constexpr std::uint64_t min_indexed_queries = 48;
constexpr std::uint64_t min_queries_per_trial = 4;
constexpr std::size_t min_trials = 8;
constexpr std::uint64_t max_trials = 96;
constexpr std::uint64_t ample_trial_work = 1'000'000;
constexpr int max_trial_attempts = 10'000;
/// An index must save a clear share of the work, because work is only a rough measure of time.
constexpr std::uint64_t max_indexed_work_percent = 65;

constexpr std::uint64_t landmark_work_per_arc = 160;

/// Estimates the work of building labels, within a factor of about two. A corner has about as many
/// hubs as it takes to cut the map in half, which in a plane grows with the square root of the
/// number of loops. Each of them is checked against the others, and again for each block that sees
/// it.
std::uint64_t estimate_label_work(const SubgoalGraph& graph, const Regions& regions) {
  constexpr std::uint64_t hubs_in_a_tree = 20;
  const auto cut = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(regions.loops())));
  const std::uint64_t hubs = hubs_in_a_tree + 2 * cut;
  const std::uint64_t corners = graph.tiles.size();
  const BitRows& floor = graph.map->floor;
  return hubs * (corners * (50 + hubs / 8) + 3 * graph.arcs.size()) + 4 * floor.size().area() +
         10 * floor.count() * (graph.arcs.size() / (corners + 1));
}

}  // namespace

/// Chooses and builds the quickest method for one map: hub labels, landmarks, or jump point search
/// with no index. The choice depends on counted work, so it is the same on every run.
struct Router::Index {
  using Search = std::variant<JumpSearch, LandmarkSearch, LabelSearch>;

  Index(const BitRows& floor, const RouterOptions& options)
      : map_(floor, options.directions == 8), regions_(floor) {
    const std::uint64_t queries =
        std::min(options.expected_queries.value_or(max_build_work), max_build_work);
    if (queries < min_indexed_queries) return;
    const Trials trials = run_trials(std::min(max_trials, queries / min_queries_per_trial));
    if (trials.ends.empty()) return;
    const std::uint64_t allowed = std::min(
        max_build_work, trials.work / trials.ends.size() * queries / min_query_to_build_work_ratio);

    Budget graph_budget(std::min(allowed, max_graph_work));
    const SubgoalGraph& graph = graph_.emplace(map_, graph_budget);
    if (!graph_budget.exhausted()) {
      Budget budget(allowed);
      if (estimate_label_work(graph, regions_) <= allowed)
        labels_ = RouteIndex::build(graph, budget);
      if (!labels_ && landmark_work_per_arc * graph.arcs.size() <= allowed) {
        LandmarkSearch search(graph, landmarks_.emplace(graph, regions_));
        for (const auto& [from, to] : trials.ends) search.route(from, to, {});
        if (100 * search.work() <= max_indexed_work_percent * trials.work) return;
      }
    }
    landmarks_.reset();
    graph_.reset();
  }

  /// It cannot be copied, because its members point to each other.
  Index(const Index&) = delete;
  Index& operator=(const Index&) = delete;
  ~Index() = default;

  [[nodiscard]] bool has_index() const { return labels_ || landmarks_; }

  /// Whether a path joins the two tiles. It is false if either is a wall or off the map.
  [[nodiscard]] bool connects(Point from, Point to) const {
    const auto is_floor = [&](Point p) {
      return map_.floor.size().contains(p) && map_.floor.at(p);
    };
    return is_floor(from) && is_floor(to) && regions_.of(from) == regions_.of(to);
  }

  [[nodiscard]] Search new_search() const {
    if (labels_) return LabelSearch(*labels_);
    if (graph_ && landmarks_) return LandmarkSearch(*graph_, *landmarks_);
    return JumpSearch(map_);
  }

 private:
  /// A fixed sample of queries, and the work that they take with no index.
  struct Trials {
    std::vector<std::pair<Point, Point>> ends;
    std::uint64_t work = 0;
  };

  [[nodiscard]] Trials run_trials(std::uint64_t max_count) const {
    const Size size = map_.floor.size();
    Random random(0, Stream::trials);
    const auto any_tile = [&] {
      return point_of(size, random.below(static_cast<Cell>(size.area())));
    };
    Trials trials;
    JumpSearch search(map_);
    for (int attempt = 0; attempt < max_trial_attempts && size.area() > 0; ++attempt) {
      const Point from = any_tile();
      const Point to = any_tile();
      if (connects(from, to) && search.route(from, to, {})) trials.ends.emplace_back(from, to);
      trials.work = search.work();
      const std::size_t count = trials.ends.size();
      if (count == max_count || (count >= min_trials && trials.work > ample_trial_work)) break;
    }
    return trials;
  }

  JumpMap map_;
  Regions regions_;
  std::optional<SubgoalGraph> graph_;
  std::optional<Landmarks> landmarks_;
  std::optional<RouteIndex> labels_;
};

Router::Router(const Grid& grid, const RouterOptions& options) {
  if (options.directions != 4 && options.directions != 8)
    throw usage_error(OptionName{"directions"}, " cannot be ", options.directions, "; use 4 or 8");
  check_contents(grid);
  if (grid.costs.any()) {
    throw usage_error(
        Code::conflict,
        "routes need a map whose floor tiles all cost the same; for a map with mud, use solve");
  }
  index_ = std::make_shared<const Index>(grid.floor, options);
}

bool Router::has_index() const { return index_->has_index(); }

struct Router::Query::Memory {
  std::shared_ptr<const Index> index;
  Index::Search search;
};

Router::Query::Query(const Router& router)
    : memory_(std::make_unique<Memory>(Memory{router.index_, router.index_->new_search()})) {}

Router::Query::Query(Query&& other) noexcept = default;
Router::Query& Router::Query::operator=(Query&& other) noexcept = default;
Router::Query::~Query() = default;

std::optional<Route> Router::Query::route(Point from, Point to, std::span<Cell> path) {
  if (!memory_->index->connects(from, to)) return std::nullopt;
  return std::visit([&](auto& search) { return search.route(from, to, path); }, memory_->search);
}

}  // namespace hedgerow
