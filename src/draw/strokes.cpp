#include "draw/strokes.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace hedgerow {
namespace {

/// The endpoints of the strokes that are not drawn yet, in square bins for a nearest-point search.
/// Stroke n has endpoints 2n and 2n + 1.
class EndpointIndex {
 public:
  explicit EndpointIndex(std::vector<Vec> ends) : ends_(std::move(ends)), corner_(ends_[0]) {
    Vec far = corner_;
    for (const Vec end : ends_) {
      corner_ = {std::min(corner_.x, end.x), std::min(corner_.y, end.y)};
      far = {std::max(far.x, end.x), std::max(far.y, end.y)};
    }
    constexpr double ends_per_bin = 6;
    const Vec extent = far - corner_ + Vec{1, 1};
    bin_width_ = std::sqrt(extent.x * extent.y * ends_per_bin / static_cast<double>(ends_.size()));
    size_ = {static_cast<int>(extent.x / bin_width_) + 1,
             static_cast<int>(extent.y / bin_width_) + 1};
    bins_.resize(size_.area());
    for (std::uint32_t end = 0; end < ends_.size(); ++end) bin_with(end).push_back(end);
  }

  /// Returns the endpoint nearest to `pen`, and removes both endpoints of its stroke. The index
  /// must not be empty.
  std::uint32_t take_nearest(Vec pen) {
    const Point middle = bin_at(pen);
    std::uint32_t best = 0;
    double min_distance = HUGE_VAL;
    const auto search_bin = [&](Point bin) {
      if (!size_.contains(bin)) return;
      for (const std::uint32_t end : bins_[cell_at(size_, bin)]) {
        const double distance = (ends_[end] - pen).length();
        if (distance < min_distance) std::tie(min_distance, best) = std::pair(distance, end);
      }
    };
    for (int ring = 0; (ring - 1) * bin_width_ < min_distance; ++ring) {
      for (int y = std::max(-ring, -middle.y); y <= ring && middle.y + y < size_.height; ++y) {
        for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring)
          search_bin({middle.x + x, middle.y + y});
      }
    }
    for (const std::uint32_t end : {best, best ^ 1U}) std::erase(bin_with(end), end);
    return best;
  }

  [[nodiscard]] Vec corner() const { return corner_; }

 private:
  [[nodiscard]] Point bin_at(Vec at) const {
    return {static_cast<int>((at.x - corner_.x) / bin_width_),
            static_cast<int>((at.y - corner_.y) / bin_width_)};
  }
  std::vector<std::uint32_t>& bin_with(std::uint32_t end) {
    return bins_[cell_at(size_, bin_at(ends_[end]))];
  }

  std::vector<Vec> ends_;
  Vec corner_;
  double bin_width_;
  Size size_;
  std::vector<std::vector<std::uint32_t>> bins_;
};

/// Orders and reverses strokes so that each begins as near as possible to where the last one ended.
std::vector<Stroke> in_pen_order(std::vector<Stroke> strokes, const Locate& locate) {
  if (strokes.empty()) return strokes;
  std::vector<Vec> ends;
  for (const Stroke& stroke : strokes)
    ends.insert(ends.end(), {locate(stroke.front()), locate(stroke.back())});
  EndpointIndex index(std::move(ends));
  std::vector<Stroke> ordered;
  for (Vec pen = index.corner(); ordered.size() < strokes.size();) {
    const std::uint32_t end = index.take_nearest(pen);
    Stroke& next = ordered.emplace_back(std::move(strokes[end / 2]));
    if (end % 2 == 1) std::ranges::reverse(next);
    pen = locate(next.back());
  }
  return ordered;
}

/// Walks along the edges to join them into strokes. Edge n has the ends 2n and 2n + 1.
class EdgeJoiner {
 public:
  EdgeJoiner(const std::vector<Edge>& edges, const Locate& locate)
      : edges_(&edges), locate_(&locate), drawn_(edges.size()), next_end_(2 * edges.size()) {
    std::uint32_t points = 0;
    for (const auto& [a, b] : edges) points = std::max({points, a + 1, b + 1});
    undrawn_.resize(points);
    first_end_.resize(points, no_end);
    for (std::uint32_t end = 0; end < next_end_.size(); ++end) {
      ++undrawn_[point_at(end)];
      next_end_[end] = std::exchange(first_end_[point_at(end)], end);
    }
  }

  /// A stroke must end at each point that has an odd number of edges, so strokes start there first.
  std::vector<Stroke> draw_all() {
    std::vector<Stroke> strokes;
    for (const bool odd_only : {true, false}) {
      for (std::uint32_t point = 0; point < undrawn_.size(); ++point) {
        while (odd_only ? undrawn_[point] % 2 == 1 : undrawn_[point] > 0)
          strokes.push_back(draw_from(point));
      }
    }
    return strokes;
  }

 private:
  Stroke draw_from(std::uint32_t point) {
    Stroke stroke{point};
    Vec heading;
    while (undrawn_[point] > 0) {
      const Vec here = (*locate_)(point);
      std::uint32_t best = 0;
      double straightest = -2;
      Vec best_heading;
      for (std::uint32_t end = first_end_[point]; end != no_end; end = next_end_[end]) {
        if (drawn_[end / 2]) continue;
        const Vec direction = ((*locate_)(point_at(end ^ 1U)) - here).with_length(1);
        if (direction.dot(heading) <= straightest) continue;
        straightest = direction.dot(heading);
        best = end;
        best_heading = direction;
      }
      drawn_[best / 2] = true;
      heading = best_heading;
      --undrawn_[point];
      point = point_at(best ^ 1U);
      --undrawn_[point];
      stroke.push_back(point);
    }
    return stroke;
  }

  [[nodiscard]] std::uint32_t point_at(std::uint32_t end) const {
    return end % 2 == 0 ? (*edges_)[end / 2].first : (*edges_)[end / 2].second;
  }

  static constexpr std::uint32_t no_end = UINT32_MAX;
  const std::vector<Edge>* edges_;
  const Locate* locate_;
  std::vector<bool> drawn_;
  std::vector<std::uint32_t> undrawn_;  ///< For each point, how many of its edges are left.
  std::vector<std::uint32_t>
      first_end_;                        ///< For each point, the first of the ends that meet there.
  std::vector<std::uint32_t> next_end_;  ///< For each end, the next one at the same point.
};

}  // namespace

std::vector<Stroke> join_edges(const std::vector<Edge>& edges, const Locate& locate) {
  return in_pen_order(EdgeJoiner(edges, locate).draw_all(), locate);
}

Figure trace_strokes(const std::vector<Stroke>& strokes, const Locate& locate) {
  Figure figure;
  for (const Stroke& stroke : strokes) {
    figure.move_to(locate(stroke.front()));
    for (const std::uint32_t point : stroke) figure.line_to(locate(point));
  }
  return figure;
}

std::vector<Stroke> join_boundary(std::vector<Edge> edges) {
  std::ranges::sort(edges);
  std::vector<bool> used(edges.size());
  std::vector<Stroke> strokes;
  for (std::size_t first = 0; first < edges.size(); ++first) {
    if (used[first]) continue;
    Stroke stroke{edges[first].first};
    for (std::size_t edge = first; stroke.size() == 1 || stroke.back() != stroke.front();) {
      while (used[edge]) ++edge;
      used[edge] = true;
      stroke.push_back(edges[edge].second);
      edge = std::ranges::lower_bound(edges, Edge{stroke.back(), 0}) - edges.begin();
    }
    strokes.push_back(std::move(stroke));
  }
  return strokes;
}

}  // namespace hedgerow
