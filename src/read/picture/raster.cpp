#include "read/picture/raster.hpp"

#include <algorithm>
#include <array>

#include "base/disjoint_sets.hpp"

namespace hedgerow {
namespace {

/// One sweep of the 5-7-11 chamfer (Borgefors, 1986), which is within 2% of the true distance at
/// any angle.
void sweep(Distances& distances, int direction) {
  const auto [width, height] = distances.size;
  const std::vector<std::uint16_t> far(width, 30'000);
  for (int i = 0, y = direction > 0 ? 0 : height - 1; i < height; ++i, y += direction) {
    std::uint16_t* const row = &distances[Point{0, y}];
    const auto take_from = [&](int rows_back, int shift, std::uint16_t step) {
      const std::uint16_t* const from =
          i < rows_back ? far.data() : row - std::ptrdiff_t{direction} * rows_back * width;
      for (int x = std::max(-shift, 0), end = width - std::max(shift, 0); x < end; ++x) {
        row[x] = static_cast<std::uint16_t>(std::min(
            static_cast<std::int16_t>(row[x]), static_cast<std::int16_t>(from[x + shift] + step)));
      }
    };
    take_from(1, 0, 5);
    for (const int side : {-1, 1}) {
      take_from(1, side, 7);
      take_from(1, 2 * side, 11);
      take_from(2, side, 11);
    }
    int before = far[0];
    for (int j = 0, x = direction > 0 ? 0 : width - 1; j < width; ++j, x += direction) {
      row[x] = static_cast<std::uint16_t>(before = std::min<int>(row[x], before + 5));
    }
  }
}

struct Run {
  int y;
  int begin;
  int end;
};

std::vector<Run> runs_in(const Mask& mask) {
  std::vector<Run> runs;
  for (int y = 0; y < mask.size.height; ++y) {
    const std::uint8_t* const row = &mask[Point{0, y}];
    const std::uint8_t* const end = row + mask.size.width;
    for (const std::uint8_t* at = std::find(row, end, 1); at != end; at = std::find(at, end, 1)) {
      const auto begin = static_cast<int>(at - row);
      at = std::find(at, end, 0);
      runs.push_back({y, begin, static_cast<int>(at - row)});
    }
  }
  return runs;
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
      mapped(mask, [](int set) -> std::uint16_t { return set != 0 ? 0 : 30'000; });
  sweep(distances, 1);
  sweep(distances, -1);
  return distances;
}

Blobs::Blobs(const Mask& mask, bool diagonal) : labels(mask.size), list(1) {
  const std::vector<Run> runs = runs_in(mask);
  const auto count = static_cast<std::uint32_t>(runs.size());
  const int reach = diagonal ? 1 : 0;
  DisjointSets sets(count);
  for (std::uint32_t i = 0, above = 0; i < count; ++i) {
    while (runs[above].y < runs[i].y - 1 ||
           (runs[above].y < runs[i].y && runs[above].end + reach <= runs[i].begin))
      ++above;
    for (std::uint32_t j = above; runs[j].y < runs[i].y && runs[j].begin < runs[i].end + reach; ++j)
      sets.unite(i, j);
  }

  std::vector<std::uint32_t> label_of(count);
  std::vector<std::array<std::uint64_t, 2>> sums(1);
  for (std::uint32_t i = 0; i < count; ++i) {
    const auto [y, begin, end] = runs[i];
    if (sets.find(i) == i) {
      label_of[i] = static_cast<std::uint32_t>(list.size());
      list.push_back({{{begin, y}, {begin, y}}, 0, {}});
      sums.emplace_back();
    }
    const std::uint32_t label = label_of[sets.find(i)];
    Blob& blob = list[label];
    const std::uint64_t length = end - begin;
    blob.low.x = std::min(blob.low.x, begin);
    blob.high = {std::max(blob.high.x, end - 1), y};
    blob.area += length;
    sums[label][0] += length * (begin + end) / 2;
    sums[label][1] += length * y;
    std::fill_n(&labels[Point{begin, y}], length, label);
  }
  for (std::size_t label = 1; label < list.size(); ++label) {
    list[label].center = {static_cast<int>(sums[label][0] / list[label].area),
                          static_cast<int>(sums[label][1] / list[label].area)};
  }
}

}  // namespace hedgerow
