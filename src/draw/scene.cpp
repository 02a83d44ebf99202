#include "draw/scene.hpp"

#include <algorithm>

namespace hedgerow {
namespace {

/// In cell widths. A shorter step is only a rounding error, and makes some renderers draw a glitch.
constexpr double min_step_length = 0.008;

bool is_straight(Vec before, Vec after) {
  return before.dot(after) > 0 &&
         std::abs(before.cross(after)) < 2e-3 * before.length() * after.length();
}

}  // namespace

void Figure::line_to(Vec to) {
  if ((to - steps_.back().to).length() < min_step_length) return;
  if (last_is(Step::Kind::line) &&
      is_straight(steps_.back().to - last_start(), to - steps_.back().to)) {
    steps_.back().to = to;
  } else {
    steps_.push_back({Step::Kind::line, to, {}});
  }
}

void Figure::arc_to(Vec to, Vec center) {
  const Vec from = steps_.back().to - center;
  if ((to - steps_.back().to).length() < min_step_length) return;
  if (last_is(Step::Kind::arc) && (steps_.back().by - center).length() < 1e-9) {
    const Vec first = last_start() - center;
    if (first.cross(from) * from.cross(to - center) > 0 && first.dot(to - center) > 0) {
      steps_.back().to = to;
      return;
    }
  }
  steps_.push_back({Step::Kind::arc, to, center});
}

void Figure::curve_to(Vec control, Vec to) {
  const Vec before = control - steps_.back().to;
  if (std::min(before.length(), (to - control).length()) < min_step_length ||
      is_straight(before, to - control))
    return line_to(to);
  steps_.push_back({Step::Kind::curve, to, control});
}

void Figure::add_line(Vec from, Vec to) {
  move_to(from);
  line_to(to);
}

void Figure::add_polygon(const std::vector<Vec>& corners) {
  move_to(corners.front());
  for (const Vec corner : corners) line_to(corner);
  close();
}

void Figure::add_rectangle(Vec top_left, Vec bottom_right) {
  add_polygon({top_left, {bottom_right.x, top_left.y}, bottom_right, {top_left.x, bottom_right.y}});
}

void Figure::add_disc(Vec center, double radius) {
  Vec spoke{radius, 0};
  move_to(center + spoke);
  for (int quarter = 0; quarter < 4; ++quarter) {
    spoke = spoke.turned();
    steps_.push_back({Step::Kind::arc, center + spoke, center});
  }
  close();
}

void Figure::add_rounded_box(Vec corner, Vec size, double radius) {
  const Vec inner = size - Vec{radius, radius} * 2;
  Vec center = corner + Vec{radius, radius};
  Vec spoke{0, -radius};
  move_to(center + spoke);
  for (const Vec side : {Vec{inner.x, 0}, Vec{0, inner.y}, Vec{-inner.x, 0}, Vec{0, -inner.y}}) {
    center = center + side;
    line_to(center + spoke);
    spoke = spoke.turned();
    arc_to(center + spoke, center);
  }
  close();
}

void Figure::turn() {
  for (Step& step : steps_) step = {step.kind, step.to.turned(), step.by.turned()};
}

void Figure::transform(double scale, Vec offset) {
  for (Step& step : steps_) {
    step.to = step.to * scale + offset;
    step.by = step.by * scale + offset;
  }
}

void Scene::place(Scene other, double scale, Vec offset, bool printable) {
  for (Group& group : other.groups) {
    std::erase_if(group.marks, [](const Mark& mark) { return mark.figure.steps().empty(); });
    for (Mark& mark : group.marks) {
      mark.figure.transform(scale, offset);
      mark.stroke_width *= scale;
      if (printable && mark.stroke_width > 0)
        mark.stroke_width = std::max(mark.stroke_width, min_line_points);
    }
    for (Label& label : group.labels) {
      label.at = label.at * scale + offset;
      label.size = std::max(label.size * scale, printable ? min_text_points : 0);
      if (label.box) label.box = *label.box * scale;
    }
    for (Bitmap& bitmap : group.bitmaps) {
      bitmap.center = bitmap.center * scale + offset;
      bitmap.size = bitmap.size * scale;
    }
    if (!group.marks.empty() || !group.labels.empty() || !group.bitmaps.empty())
      groups.push_back(std::move(group));
  }
}

void Scene::turn(int turns) {
  for (int done = 0; done < turns; ++done) {
    size = {size.y, size.x};
    const Vec back{size.x, 0};
    for (Group& group : groups) {
      for (Mark& mark : group.marks) {
        mark.figure.turn();
        mark.figure.transform(1, back);
      }
      for (Label& label : group.labels) {
        label.at = label.at.turned() + back;
        ++label.turns;
      }
      for (Bitmap& bitmap : group.bitmaps) {
        bitmap.center = bitmap.center.turned() + back;
        ++bitmap.turns;
      }
    }
  }
}

}  // namespace hedgerow
