#include "read/picture/raster.hpp"

#include <algorithm>
#include <array>

namespace hedgerow {
namespace {

constexpr std::uint16_t far_away = 30'000;

/// One sweep of the 5-7-11 chamfer (Borgefors, 1986), which is within 2% of the true distance at
/// any angle.
void sweep(Distances& distances, bool is_forward) {
  constexpr std::array<Point, 8> steps_back{
      {{-1, 0}, {0, -1}, {-1, -1}, {1, -1}, {-2, -1}, {2, -1}, {-1, -2}, {1, -2}}};
  constexpr std::array lengths{5, 5, 7, 7, 11, 11, 11, 11};
  const Point last = Rect::of(distances.size).high;
  for_each_in(distances.size, [&](Point p) {
    if (!is_forward) p = last - p;
    int nearest = distances[p];
    for (std::size_t i = 0; i < steps_back.size(); ++i) {
      const Point from = is_forward ? p + steps_back[i] : p - steps_back[i];
      nearest = std::min(nearest, distances.at(from, far_away) + lengths[i]);
    }
    distances[p] = static_cast<std::uint16_t>(nearest);
  });
}

/// Gives `label` to the blob that contains `first`, one run of a row at a time.
Blob fill_blob(const Mask& mask, Point first, bool diagonal, std::uint32_t label,
               Raster<std::uint32_t>& labels) {
  const auto is_new = [&](Point p) { return mask.at(p) != 0 && labels[p] == 0; };
  const Point reach{diagonal ? 1 : 0, 1};
  Rect box{first, first};
  std::uint32_t area = 0;
  std::uint64_t sum_x = 0;
  std::uint64_t sum_y = 0;
  std::vector<Point> stack;
  const auto fill_run = [&](Point seed) {
    Rect run{seed, seed};
    while (is_new(run.low + compass[west])) --run.low.x;
    while (is_new(run.high + compass[east])) ++run.high.x;
    const std::uint64_t length = run.width();
    std::fill_n(&labels[run.low], length, label);
    box = box.joined(run);
    area += length;
    sum_x += length * (run.low.x + run.high.x + 1) / 2;
    sum_y += length * run.low.y;
    // One pixel is enough for each run that touches this one.
    for_each_in({run.low - reach, run.high + reach}, mask.size, [&](Point p) {
      if (is_new(p) && (p.x <= run.low.x || !is_new(p + compass[west]))) stack.push_back(p);
    });
  };
  fill_run(first);
  while (!stack.empty()) {
    const Point seed = stack.back();
    stack.pop_back();
    if (is_new(seed)) fill_run(seed);
  }
  return {box, area, {static_cast<int>(sum_x / area), static_cast<int>(sum_y / area)}};
}

}  // namespace

int Histogram::quantile(double share) const {
  double below = 0;
  for (int length = 0; length < std::ssize(weights_); ++length) {
    below += weights_[length];
    if (below > 0 && below >= share * total_) return length;
  }
  return 0;
}

Mask Blobs::mask_of(const std::vector<std::uint8_t>& chosen) const {
  return mask_where(labels.size, [all = labels.values.data(), of = chosen.data()](Cell pixel) {
    return of[all[pixel]] != 0;
  });
}

Distances distances_to(const Mask& mask) {
  Distances distances =
      mapped(mask, [](int set) -> std::uint16_t { return set != 0 ? 0 : far_away; });
  sweep(distances, true);
  sweep(distances, false);
  return distances;
}

Blobs::Blobs(const Mask& mask, bool diagonal) : labels(mask.size), list(1) {
  for_each_in(mask.size, [&](Point p) {
    if (mask[p] == 0 || labels[p] != 0) return;
    list.push_back(fill_blob(mask, p, diagonal, static_cast<std::uint32_t>(list.size()), labels));
  });
}

}  // namespace hedgerow
