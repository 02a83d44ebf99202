#include "read/picture/outer_wall.hpp"

#include <array>
#include <numeric>

#include "read/picture/filters.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

/// An upright line that could be the inner face of the outer wall.
struct Face {
  int x = 0;  ///< The first column of floor.
  /// Running totals down the line: of rows with wall behind it, of walls that branch from it, and
  /// of those that branch outward.
  std::vector<int> covered;
  std::vector<int> branches;
  std::vector<int> outgrowths;
};

/// `inward` is 1 for the left wall and -1 for the right.
Face trace_face(const Mask& flat, int x, int inward, const Widths& widths) {
  const int slack = static_cast<int>(outer_wall_slack_corridors * widths.corridor) + 1;
  const auto branch_length = static_cast<int>(min_branch_corridors * widths.corridor);
  const auto beyond = static_cast<int>(widths.wall) + branch_length;
  Face face{x, {0}, {0}, {0}};
  bool was_branch = true;
  bool was_outgrowth = true;
  for (int y = 0; y < flat.size.height; ++y) {
    const auto ink = [&](int in, int down = 0) {
      return flat.at({x + in * inward, y + down}) != 0;
    };
    bool is_covered = false;
    for (int in = -slack - 1; in < slack; ++in) is_covered = is_covered || ink(in);
    bool is_branch = true;
    for (int in = -1; in < branch_length && is_branch; ++in)
      is_branch = ink(in) || ink(in, -1) || ink(in, 1);
    face.covered.push_back(face.covered.back() + (is_covered ? 1 : 0));
    face.branches.push_back(face.branches.back() + (is_branch && !was_branch ? 1 : 0));
    was_branch = is_branch;
    bool is_outgrowth = true;
    for (int in = -beyond; in < 0 && is_outgrowth; ++in)
      is_outgrowth = ink(in) || ink(in, -1) || ink(in, 1);
    face.outgrowths.push_back(face.outgrowths.back() + (is_outgrowth && !was_outgrowth ? 1 : 0));
    // An opening in a broad wall parts no branches.
    was_outgrowth = is_outgrowth || (was_outgrowth && !is_covered);
  }
  return face;
}

/// The longest few, and the outermost that are long enough.
std::vector<Face> find_faces(const Mask& flat, int inward, const Widths& widths) {
  std::vector<int> exact(flat.size.width);
  for_each_in(flat.size, [&](Point p) {
    exact[p.x] += flat[p] == 0 && flat.at({p.x - inward, p.y}) != 0 ? 1 : 0;
  });
  const int slack = static_cast<int>(outer_wall_slack_corridors * widths.corridor) + 1;
  std::vector<int> near(exact.size());
  for (int x = slack; x + slack < flat.size.width; ++x) {
    for (int off = -slack; off <= slack; ++off)
      near[x] += exact[x + off] * (2 * slack - std::abs(off));
  }
  std::vector<int> peaks;
  const int longest = std::ranges::max(near);
  for (int x = slack; x + slack < flat.size.width; ++x) {
    if (near[x] > min_face_length_share * longest &&
        std::max_element(&near[x - slack], &near[x + slack] + 1) == &near[x])
      peaks.push_back(x);
  }
  if (inward < 0) std::ranges::reverse(peaks);
  const auto each = std::min<std::ptrdiff_t>(faces_of_each_kind, std::ssize(peaks));
  std::stable_sort(peaks.begin() + each, peaks.end(),
                   [&](int a, int b) { return near[a] > near[b]; });
  peaks.resize(std::min<std::size_t>(peaks.size(), 2 * each));
  std::vector<Face> faces;
  faces.reserve(peaks.size());
  for (const int x : peaks) faces.push_back(trace_face(flat, x, inward, widths));
  return faces;
}

/// Length of wall counts for a side, and gaps against it. A frame has no branches, and counts less.
double weigh_side(const Face& face, const Face& from, const Face& to, const Widths& widths) {
  const double length = to.x - from.x + 1;
  const double covered = face.covered[to.x + 1] - face.covered[from.x];
  const auto clear = static_cast<int>(widths.corridor / 2);
  const double branches = face.branches[to.x - clear] - face.branches[from.x + clear];
  const double outgrowths = face.outgrowths[to.x - clear] - face.outgrowths[from.x + clear];
  // A wall with as much maze behind it as before it is an inner one.
  if (outgrowths >= std::max(min_inner_wall_outgrowths, min_outgrowth_branch_share * branches))
    return inner_wall_weight * length;
  const double expected =
      std::max(1.0, length / (cells_to_a_branch * (widths.corridor + widths.wall)));
  const double trust = std::lerp(bare_side_weight, 1, std::min(branches / expected, 1.0));
  return trust * covered - side_gap_weight * (length - covered);
}

}  // namespace

std::vector<Rect> find_outer_walls(const Mask& flat, const Widths& widths) {
  const auto pairs_in = [&](const Mask& view) {
    std::vector<std::array<Face, 2>> pairs;
    const std::vector<Face> lasts = find_faces(view, -1, widths);
    for (const Face& first : find_faces(view, 1, widths)) {
      for (const Face& last : lasts) {
        if (last.x - first.x > min_maze_side_corridors * widths.corridor)
          pairs.push_back({first, last});
      }
    }
    return pairs;
  };
  std::vector<std::pair<double, Rect>> found;
  const auto level_pairs = pairs_in(transposed(flat));
  for (const auto& [left, right] : pairs_in(flat)) {
    for (const auto& [top, bottom] : level_pairs) {
      const double weight =
          weigh_side(left, top, bottom, widths) + weigh_side(right, top, bottom, widths) +
          weigh_side(top, left, right, widths) + weigh_side(bottom, left, right, widths);
      if (weight > 0) found.emplace_back(weight, Rect{{left.x, top.x}, {right.x, bottom.x}});
    }
  }
  std::ranges::stable_sort(found, std::greater{}, &std::pair<double, Rect>::first);
  std::vector<Rect> boxes;
  for (const auto& [weight, box] : found) {
    if (std::ssize(boxes) < max_outer_walls && weight >= min_runner_up_wall_share * found[0].first)
      boxes.push_back(box);
  }
  // An outer corridor with few branches leaves the wall within it looking more like the outer one.
  for (const auto& [weight, box] : found) {
    const auto is_within = [&](const Rect& known) {
      return box.joined(known) == box && box != known;
    };
    if (weight < min_outermost_wall_share * found[0].first ||
        !std::ranges::all_of(boxes, is_within))
      continue;
    boxes.push_back(box);
    break;
  }
  return boxes;
}

}  // namespace hedgerow::picture
