#include <algorithm>

#include "draw/looks.hpp"

namespace hedgerow {
namespace {

class Tracer {
 public:
  explicit Tracer(const Plan& plan) : plan_(&plan) {}

  /// Each side is missing where the line begins or ends in the middle of the cell.
  void cross(Cell cell, std::optional<int> in, std::optional<int> out) {
    if (!in) {
      figure_.move_to(plan_->center(cell));
    } else if (plan_->is_mouth(cell, *in) || figure_.steps().empty()) {
      figure_.move_to(plan_->port(cell, *in));
    }
    if (plan_->is_in_a_ring(cell)) return cross_ring(cell, in, out);
    if (in && out) {
      // In a large cell a wide curve would leave a narrow corridor.
      const auto bend = [&](int side) {
        const Vec spoke = plan_->port(cell, side) - plan_->center(cell);
        return plan_->center(cell) +
               spoke.with_length(std::min(spoke.length(), 0.6 * plan_->narrowest()));
      };
      figure_.line_to(bend(*in));
      figure_.curve_to(plan_->center(cell), bend(*out));
    }
    figure_.line_to(out ? plan_->port(cell, *out) : plan_->center(cell));
  }

  Figure finish() && { return std::move(figure_); }

 private:
  void cross_ring(Cell cell, std::optional<int> in, std::optional<int> out) {
    const auto is_radial = [&](std::optional<int> side) {
      return side && plan_->is_arc(plan_->sides(cell)[*side]);
    };
    const Vec exit = out ? plan_->port(cell, *out) : plan_->center(cell);
    if (is_radial(in) && is_radial(out)) {
      figure_.curve_to(plan_->hub(cell, in.value_or(0)),
                       midway(plan_->hub(cell, in.value_or(0)), plan_->hub(cell, out.value_or(0))));
      figure_.curve_to(plan_->hub(cell, out.value_or(0)), exit);
    } else if (is_radial(in) || is_radial(out)) {
      figure_.curve_to(plan_->hub(cell, (is_radial(in) ? in : out).value_or(0)), exit);
    } else {
      figure_.arc_to(exit, plan_->pivot(plan_->floor_of(cell)));
    }
  }

  const Plan* plan_;
  Figure figure_;
};

}  // namespace

Figure solution_line(const Plan& plan, const Path& path) {
  const auto side_towards = [&](Cell cell, Cell other) {
    return plan.floor_of(cell) == plan.floor_of(other) ? plan.maze().side_towards(cell, other)
                                                       : std::nullopt;
  };
  Tracer tracer(plan);
  Cell before = no_cell;
  for (auto at = path.begin(); at != path.end();) {
    const Cell cell = *at++;
    tracer.cross(cell, before == no_cell ? plan.door(cell) : side_towards(cell, before),
                 at == path.end() ? plan.door(cell) : side_towards(cell, *at));
    before = cell;
  }
  return std::move(tracer).finish();
}

}  // namespace hedgerow
