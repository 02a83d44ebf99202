#include "outline/doors.hpp"

#include <algorithm>
#include <cstdlib>

namespace hedgerow {
namespace {

using Stretch = Doors::value_type;

/// The longest that is level or upright. Level wins between about equals.
Stretch longest_flat(std::span<const FixedPoint> line) {
  constexpr std::int64_t wobble = 4;
  Stretch longest;
  std::int64_t best = 0;
  for (const auto across : {&FixedPoint::y, &FixedPoint::x}) {
    const std::int64_t handicap = across == &FixedPoint::x ? FixedPoint::unit / 4 : 0;
    for (std::size_t first = 0, last = 0; first < line.size(); first = ++last) {
      while (last + 1 < line.size() &&
             std::abs(line[last + 1].*across - line[first].*across) <= wobble)
        ++last;
      if (distance(line[first], line[last]) - handicap <= best) continue;
      best = distance(line[first], line[last]) - handicap;
      longest = {first, last};
    }
  }
  return longest;
}

/// The point that sticks out most, if any does by much, and else the middle one.
std::size_t tip_of(std::span<const FixedPoint> line) {
  const FixedPoint chord = line.back() - line.front();
  std::size_t tip = line.size() / 2;
  std::int64_t farthest = distance(chord, {}) * FixedPoint::unit / 5;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::int64_t out = (line[i] - line.front()).cross(chord);
    if (out <= farthest) continue;
    farthest = out;
    tip = i;
  }
  return tip;
}

/// Grows evenly from a point until its ends are `width` apart, or it fills `within`.
Stretch around(std::span<const FixedPoint> line, std::size_t middle, Stretch within,
               std::int64_t width) {
  std::size_t first = middle;
  std::size_t last = middle;
  while (distance(line[first], line[last]) < width && Stretch{first, last} != within) {
    const bool back_is_shorter =
        distance(line[first], line[middle]) < distance(line[last], line[middle]);
    last == within.second || (back_is_shorter && first > within.first) ? --first : ++last;
  }
  return {first, last};
}

}  // namespace

Doors possible_doors(std::span<const FixedPoint> line) {
  Doors doors;
  const Stretch flat = longest_flat(line);
  if (distance(line[flat.first], line[flat.second]) >= FixedPoint::unit * 7 / 10)
    doors.push_back(around(line, (flat.first + flat.second) / 2, flat, FixedPoint::unit));
  const Stretch whole{0, line.size() - 1};
  for (const std::size_t middle : {tip_of(line), line.size() / 2, line.size() / 4}) {
    for (const std::int64_t width : {FixedPoint::unit * 4 / 5, FixedPoint::unit * 3 / 5})
      doors.push_back(around(line, middle, whole, width));
  }
  return doors;
}

}  // namespace hedgerow
