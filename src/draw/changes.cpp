#include "draw/changes.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "base/random.hpp"

namespace hedgerow {
namespace {

using Steps = std::span<const Figure::Step>;

/// The box that holds one part of a scene, and a hash of how that part looks.
struct Patch {
  Patch(Vec first, std::uint64_t style) : low(first), high(first), hash(style) { add(first); }

  void add(Vec point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    // A sum is the same whichever way round a stroke is drawn.
    hash += scramble(scramble(std::bit_cast<std::uint64_t>(point.x)) +
                     std::bit_cast<std::uint64_t>(point.y));
  }

  /// An arc is at most about a quarter turn, so it stays this close to its chord.
  void add(Vec from, const Figure::Step& step) {
    if (step.kind == Figure::Step::Kind::close) return;
    if (step.kind == Figure::Step::Kind::curve) add(step.by);
    if (step.kind == Figure::Step::Kind::arc) {
      const Vec bulge = (step.to - from).turned() * 0.5;
      for (const Vec side : {bulge, bulge * -1}) add(midway(from, step.to) + side);
    }
    add(step.to);
  }

  template <class Visit>
  void for_each_square(const SquareHashes& squares, double reach, Visit visit) const {
    const auto index = [&](double at, int count) {
      return static_cast<int>(std::clamp(at / squares.side, 0.0, count - 1.0));
    };
    const auto [width, height] = squares.values.size;
    const Point first{index(low.x - reach, width), index(low.y - reach, height)};
    const Point last{index(high.x + reach, width), index(high.y + reach, height)};
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(Point{x, y});
    }
  }

  Vec low;
  Vec high;
  std::uint64_t hash;
};

/// Calls `visit(patch, from, steps)` for each outline of a filled mark, or each step of a stroke.
template <class Visit>
void for_each_part(const Mark& mark, Visit visit) {
  using enum Figure::Step::Kind;
  const std::uint64_t style = mark.color + std::bit_cast<std::uint64_t>(mark.stroke_width);
  const Steps steps = mark.figure.steps();
  for (std::size_t first = 0, end = 0; first < steps.size(); first = end) {
    Vec from = steps[first].to;
    Patch whole(from, style);
    for (end = first + 1; end < steps.size() && steps[end].kind != move; ++end) {
      const Figure::Step step =
          steps[end].kind == close ? Figure::Step{line, steps[first].to, {}} : steps[end];
      if (mark.filled) {
        whole.add(from, step);
      } else {
        Patch patch(from, style);
        patch.add(from, step);
        visit(patch, from, Steps(&step, 1));
      }
      from = step.to;
    }
    if (mark.filled) visit(whole, steps[first].to, steps.subspan(first + 1, end - first - 1));
  }
}

/// No letter is wider than an em for each of its bytes.
Patch patch_of(const Label& label) {
  const Vec reach{label.size * static_cast<double>(label.text.size()), 2 * label.size};
  Patch patch(label.at - reach, std::hash<std::string>{}(label.text) + label.color);
  patch.add(label.at + reach);
  return patch;
}

}  // namespace

SquareHashes hash_squares(const Scene& scene, double side, double blur) {
  // A spare row and column cover a last pixel that rounding adds.
  const Size count{static_cast<int>(scene.size.x / side) + 2,
                   static_cast<int>(scene.size.y / side) + 2};
  SquareHashes squares{side, Raster<std::uint64_t>(count)};
  const auto add = [&](const Patch& patch, double reach) {
    patch.for_each_square(squares, reach + blur, [&, hash = scramble(patch.hash)](Point square) {
      squares.values[square] += hash;
    });
  };
  for (const Group& group : scene.groups) {
    for (const Mark& mark : group.marks)
      for_each_part(mark, [&](const Patch& patch, Vec, Steps) { add(patch, mark.stroke_width); });
    for (const Label& label : group.labels) add(patch_of(label), 0);
  }
  return squares;
}

Scene only_within(Scene scene, const SquareHashes& squares, double blur) {
  const auto shows = [&](const Patch& patch, double reach) {
    bool is_wanted = false;
    patch.for_each_square(squares, reach + blur,
                          [&](Point square) { is_wanted |= squares.values[square] != 0; });
    return is_wanted;
  };
  for (Group& group : scene.groups) {
    for (Mark& mark : group.marks) {
      std::vector<Figure::Step> kept;
      for_each_part(mark, [&](const Patch& patch, Vec from, Steps steps) {
        if (!shows(patch, mark.stroke_width)) return;
        if (mark.filled || kept.empty() || (kept.back().to - from).length() > 0)
          kept.push_back({Figure::Step::Kind::move, from, {}});
        kept.insert(kept.end(), steps.begin(), steps.end());
      });
      mark.figure = Figure(std::move(kept));
    }
    std::erase_if(group.labels, [&](const Label& label) { return !shows(patch_of(label), 0); });
  }
  return scene;
}

}  // namespace hedgerow
