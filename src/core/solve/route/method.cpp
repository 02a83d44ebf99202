#include "solve/route/method.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"

namespace hedgerow {
namespace {

// A unit of work, in building or in a query, is about 5 ns.

constexpr std::uint64_t max_build_work = 400'000'000;
/// All that is lost on a map that hub labels turn out not to suit.
constexpr std::uint64_t max_doubtful_work = 23'000'000;
/// Building may take only a part of the work that the queries would with no index.
constexpr int min_query_to_build_work_ratio = 3;
constexpr std::uint64_t min_indexed_queries = 48;
constexpr std::uint64_t min_queries_per_trial = 4;
constexpr std::size_t min_trials = 8;
constexpr std::uint64_t max_trials = 96;
constexpr std::uint64_t ample_trial_work = 1'000'000;
constexpr int max_trial_attempts = 10'000;
/// An index must save this much, since work is only a rough measure of time.
constexpr std::uint64_t max_indexed_work_percent = 65;

constexpr std::uint64_t landmark_work_per_arc = 80;
/// Mazes and rooms have no more, and there the work of hub labels can be foreseen.
constexpr std::uint64_t max_sparse_arcs_per_corner = 4;
constexpr std::uint64_t hubs_in_a_tree = 22;

/// Within a factor of about two. Each corner's hubs are checked against each other. They are about
/// as many as would cut the graph in half, which in a plane goes with the root of its loops.
std::uint64_t likely_label_work(const SubgoalGraph& graph) {
  const std::uint64_t corners = std::max<std::uint64_t>(graph.tiles.size(), 1);
  const std::uint64_t loops = std::max<std::uint64_t>(graph.arcs.size() / 2, corners) - corners;
  const auto cut = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(loops)));
  const std::uint64_t hubs = hubs_in_a_tree + cut * graph.arcs.size() / (4 * corners);
  return corners * hubs * hubs / 2;
}

}  // namespace

RouteMethod::RouteMethod(const BitRows& floor, const RouterOptions& options)
    : map_(floor, options.directions == 8), regions_(floor) {
  const std::uint64_t queries =
      std::min(options.expected_queries.value_or(max_build_work), max_build_work);
  if (queries < min_indexed_queries) return;
  const Trials trials = run_trials(std::min(max_trials, queries / min_queries_per_trial));
  if (trials.ends.empty()) return;
  const std::uint64_t allowed = std::min(
      max_build_work, trials.work / trials.ends.size() * queries / min_query_to_build_work_ratio);
  const auto is_quicker = [&] {
    const auto work_of = [&](auto&& search) {
      for (const auto& [from, to] : trials.ends) search.route(from, to, {});
      return search.work();
    };
    return 100 * std::visit(work_of, new_search()) <= max_indexed_work_percent * trials.work;
  };

  Budget budget(std::min(allowed, max_doubtful_work));
  const SubgoalGraph& graph = graph_.emplace(map_, budget);
  if (!budget.exhausted()) {
    try_labels(graph, allowed);
    if (labels_ && is_quicker()) return;
    labels_.reset();
    if (landmark_work_per_arc * graph.arcs.size() <= allowed) landmarks_.emplace(graph, regions_);
    if (landmarks_ && is_quicker()) return;
    landmarks_.reset();
  }
  graph_.reset();
}

void RouteMethod::try_labels(const SubgoalGraph& graph, std::uint64_t allowed) {
  const bool is_sparse = graph.arcs.size() <= max_sparse_arcs_per_corner * graph.tiles.size();
  const std::uint64_t limit = is_sparse ? allowed : std::min(allowed, max_doubtful_work);
  const std::uint64_t likely = likely_label_work(graph);
  // A long build is begun only with room to spare, and a short one whenever it has a chance.
  if (likely > (limit > max_doubtful_work ? std::max(limit / 2, max_doubtful_work) : limit * 7 / 4))
    return;
  Budget budget(limit);
  labels_ = RouteIndex::build(graph, budget);
}

bool RouteMethod::connects(Point from, Point to) const {
  const auto is_floor = [&](Point p) { return map_.floor.size().contains(p) && map_.floor.at(p); };
  return is_floor(from) && is_floor(to) && regions_.of(from) == regions_.of(to);
}

RouteMethod::Search RouteMethod::new_search() const {
  if (labels_) return IndexSearch(*labels_);
  if (graph_ && landmarks_) return LandmarkSearch(*graph_, *landmarks_);
  return JumpSearch(map_);
}

RouteMethod::Trials RouteMethod::run_trials(std::uint64_t most) const {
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
    if (count == most || (count >= min_trials && trials.work > ample_trial_work)) break;
  }
  return trials;
}

}  // namespace hedgerow
