#include "solve/route/label_search.hpp"

#include <algorithm>
#include <utility>

namespace hedgerow {
namespace {

constexpr int max_line_steps = 255;
constexpr std::array<int, 4> line_directions{east, 6, south, 5};

/// A weight shares a word with the index of a view. The sum of two such words must not overflow.
constexpr Weight no_way_there = unreached / 2;
constexpr std::uint64_t max_indexed_tiles =
    no_way_there / TileLabels::max_views / diagonal_weight / 2;

}  // namespace

OpenLines::OpenLines(const BitRows& floor) : size_(floor.size()), steps_(size_.area()) {
  for (Cell tile = static_cast<Cell>(steps_.size()); tile-- > 0;) {
    const Point p = point_of(size_, tile);
    for (std::size_t i = 0; i < line_directions.size() && floor.at(p); ++i) {
      if (!can_step(floor, p, line_directions[i])) continue;
      const int beyond = steps_[cell_at(size_, p + compass[line_directions[i]])][i];
      steps_[tile][i] = static_cast<std::uint8_t>(std::min(beyond + 1, max_line_steps));
    }
  }
}

bool OpenLines::is_open(Point from, const Leg& leg) const {
  for (const auto [step, count] : leg.runs) {
    const Point to = from + Point{step.x * count, step.y * count};
    const int order = 3 * step.y + step.x;
    const auto stride = static_cast<Cell>(std::abs(step.y * size_.width + step.x));
    Cell tile = cell_at(size_, order > 0 ? from : to);
    for (int left = count; left > 0; left -= max_line_steps, tile += max_line_steps * stride) {
      if (steps_[tile][std::abs(order) - 1] < std::min(left, max_line_steps)) return false;
    }
    from = to;
  }
  return true;
}

std::optional<RouteIndex> RouteIndex::build(const SubgoalGraph& graph, Budget& budget) {
  const BitRows& floor = graph.map->floor;
  budget.spend(2 * floor.size().area());
  if (floor.size().area() > max_indexed_tiles) return std::nullopt;
  auto corners = HubLabels::build(graph, budget);
  auto labels = corners ? TileLabels::build(graph, std::move(*corners), budget) : std::nullopt;
  if (!labels) return std::nullopt;
  return RouteIndex{graph.map, std::move(*labels), OpenLines(floor),
                    run_offsets(floor.size().width)};
}

LabelSearch::LabelSearch(const RouteIndex& index)
    : index_(&index), reach_(index.map->corners.count(), no_way_there) {}

template <bool Diagonal>
std::optional<LabelSearch::Meeting> LabelSearch::meet(Point from, Point to) {
  const TileLabels& labels = index_->labels;
  Weight* const reach = reach_.data();
  // Calls `visit(hub, key)` for each hub of a tile. The key is as in `reach_`.
  const auto for_each_hub = [&](Point tile, auto visit) {
    const TileLabels::View* views = labels.views_at(tile);
    labels.for_each_visible(tile, [&](std::uint32_t view) {
      const Weight lead = open_weight(tile, views[view].corner, Diagonal);
      for (const HubLabels::Hub& hub : labels.hubs_of(views[view]))
        visit(hub, (lead + hub.weight) * TileLabels::max_views + view);
    });
  };

  for_each_hub(from, [&](const HubLabels::Hub& hub, Weight key) {
    reach[hub.rank] = std::min(reach[hub.rank], key);
  });
  Weight best = no_way_there;
  const HubLabels::Hub* meeting = nullptr;
  for_each_hub(to, [&](const HubLabels::Hub& hub, Weight key) {
    const Weight total = reach[hub.rank] / TileLabels::max_views * TileLabels::max_views + key;
    meeting = total < best ? &hub : meeting;
    best = std::min(best, total);
  });
  const Weight first_key = meeting != nullptr ? reach[meeting->rank] : 0;
  for_each_hub(from, [&](const HubLabels::Hub& hub, Weight) { reach[hub.rank] = no_way_there; });
  if (meeting == nullptr) return std::nullopt;

  const TileLabels::View& first = labels.views_at(from)[first_key % TileLabels::max_views];
  const TileLabels::View& last = labels.views_at(to)[best % TileLabels::max_views];
  const auto hub = std::ranges::find(labels.hubs_of(first), meeting->rank, &HubLabels::Hub::rank);
  return Meeting{
      best / TileLabels::max_views, {hub->trail, first.corner}, {meeting->trail, last.corner}};
}

void LabelSearch::write(const Meeting& way, Point from, Point to, std::span<Cell> path) const {
  const HubLabels& labels = index_->labels.corners;
  const Run* const runs = labels.runs.data();
  const bool diagonal = index_->map->diagonal;
  path[0] = cell_at(index_->map->floor.size(), from);
  RunWriter writer(path, index_->offsets);

  const Leg lead(way.to_start.corner, from, diagonal);
  for (const Leg::Segment& segment : {lead.runs[1], lead.runs[0]})
    for_each_run(segment, [&](Run run) { writer.write(reversed(run)); });
  for (std::uint32_t id = way.to_start.trail; id != HubLabels::Trail::none;) {
    const HubLabels::Trail trail = labels.trails[id];
    for (std::uint32_t i = trail.end_run; i-- > trail.first_run;) writer.write(reversed(runs[i]));
    id = trail.before;
  }

  std::array<const HubLabels::Trail*, HubLabels::max_trail_parts> parts;
  std::size_t count = 0;
  for (std::uint32_t id = way.to_goal.trail; id != HubLabels::Trail::none;
       id = parts[count++]->before)
    parts[count] = &labels.trails[id];
  while (count > 0) {
    const HubLabels::Trail trail = *parts[--count];
    for (std::uint32_t i = trail.first_run; i < trail.end_run; ++i) writer.write(runs[i]);
  }
  for (const Leg::Segment& segment : Leg(way.to_goal.corner, to, diagonal).runs)
    for_each_run(segment, [&](Run run) { writer.write(run); });
}

std::optional<Route> LabelSearch::route(Point from, Point to, std::span<Cell> path) {
  const bool diagonal = index_->map->diagonal;
  std::optional<Meeting> way =
      Meeting{open_weight(from, to, diagonal), {.corner = from}, {.corner = from}};
  if (!index_->lines.is_open(from, Leg(from, to, diagonal)))
    way = diagonal ? meet<true>(from, to) : meet<false>(from, to);
  if (!way) return std::nullopt;

  const auto steps_of = [&](const Half& half, Point end) -> std::size_t {
    const bool has_trail = half.trail != HubLabels::Trail::none;
    return open_steps(half.corner, end, diagonal) +
           (has_trail ? index_->labels.corners.trails[half.trail].steps : 0);
  };
  const std::size_t steps = steps_of(way->to_start, from) + steps_of(way->to_goal, to);
  if (steps < path.size()) write(*way, from, to, path.first(steps + 1));
  return Route{octile_length(way->weight, steps), steps + 1};
}

}  // namespace hedgerow
