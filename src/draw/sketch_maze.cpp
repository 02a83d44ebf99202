#include <algorithm>

#include "draw/drawing.hpp"
#include "draw/looks.hpp"
#include "draw/symbols.hpp"
#include "model/errors.hpp"

namespace hedgerow {
namespace {

class MazeSketch {
 public:
  MazeSketch(const Plan& plan, const DrawOptions& options)
      : plan_(&plan),
        maze_(&plan.maze()),
        options_(&options),
        thick_(options.look == Look::corridors) {
    const double usual = !thick_ ? 0.1 : maze_->layout().crossings.empty() ? 0.34 : 0.42;
    wall_ = options.wall_width ? *options.wall_width / options.cell_size
                               : usual * (thick_ ? plan.narrowest() : 1);
    const double edges = thick_ || maze_->layout().crossings.empty() ? 0 : 2 * weave_inset;
    if (edges > 0 && !options.wall_width) wall_ *= 0.75;
    room_ = std::max(plan.narrowest() - wall_ - edges, 0.1);
  }

  [[nodiscard]] Scene draw(const Path& path, std::span<const double> distances) const {
    Scene scene{plan_->size()};
    auto& groups = scene.groups;
    if (thick_) {
      groups.push_back({"walls",
                        {{.figure = silhouette(*plan_),
                          .color = ink(),
                          .stroke_width = wall_,
                          .filled = true}}});
      groups.push_back(
          {"corridors",
           {{corridor_lines(*plan_), options_->background.value_or(0xFFFFFF), room_}}});
    }
    if (!distances.empty()) groups.push_back(heat(distances));
    const CellPainter tint = [&](Cell cell, Figure& figure) {
      thick_ ? figure.add_disc(plan_->center(cell), room_ / 2) : plan_->trace_outline(cell, figure);
    };
    groups.push_back(cost_group(
        maze_->costs, distances.empty() ? tint : nullptr,
        [&](Cell cell) { return plan_->center(cell); }, room_));
    groups.push_back(thick_ ? rails() : thin_walls());
    groups.push_back(
        {"solution",
         {{solution_line(*plan_, path), options_->path_color.value_or(usual_path_color),
           thick_ ? 0.42 * room_ : 0.27 * room_}}});
    groups.push_back(stairs());
    groups.push_back(ends());
    if (!distances.empty()) add_heat_legend(distances, ink(), scene);
    return scene;
  }

 private:
  [[nodiscard]] Color ink() const { return options_->wall_color; }

  /// Square ends make right angles crisp, but would stick out at any other.
  [[nodiscard]] Group thin_walls() const {
    const auto cap =
        maze_->layout().shape == Shape::square ? Mark::Ends::square : Mark::Ends::round;
    return {"walls",
            {{.figure = wall_lines(*plan_), .color = ink(), .stroke_width = wall_, .ends = cap}}};
  }

  [[nodiscard]] Group rails() const {
    constexpr double width = 0.1;
    return {"bridges",
            {{.figure = bridge_rails(*plan_, (room_ + width) / 2),
              .color = ink(),
              .stroke_width = width,
              .ends = Mark::Ends::flat}}};
  }

  /// Filled cells get a hairline of their own colour, which hides the seams between them.
  [[nodiscard]] Group heat(std::span<const double> distances) const {
    const CellPainter paint = [&](Cell cell, Figure& figure) {
      thick_ ? add_corridors_of(*plan_, cell, figure) : plan_->trace_outline(cell, figure);
    };
    return heat_group(distances, paint,
                      {.figure = {}, .stroke_width = thick_ ? room_ : 0.04, .filled = !thick_});
  }

  [[nodiscard]] Group stairs() const {
    Mark signs{.figure = {}, .color = ink(), .filled = true};
    const Cell per_floor = maze_->id_count() / maze_->layout().floors;
    const auto goes = [&](Cell from, Cell to) {
      const auto side = maze_->side_towards(from, to);
      return side && maze_->is_open(from, *side);
    };
    const auto add_sign = [&](Cell cell, bool up) {
      const bool is_shared =
          goes(cell, up ? cell - per_floor : cell + per_floor) || is_marked_inside(cell);
      const Vec shift{0, !is_shared ? 0 : up ? -0.26 * room_ : 0.26 * room_};
      add_stair_sign(plan_->center(cell) + shift, (is_shared ? 0.24 : 0.42) * room_, up,
                     signs.figure);
    };
    for (const Cell foot : maze_->layout().stairs) {
      if (!goes(foot, foot + per_floor)) continue;
      add_sign(foot, true);
      add_sign(foot + per_floor, false);
    }
    Group group{"stairs", {std::move(signs)}};
    for (int floor = 0; maze_->layout().floors > 1 && floor < maze_->layout().floors; ++floor) {
      const Vec below = plan_->origin(floor) + Vec{plan_->extent().x / 2, plan_->extent().y + 1.15};
      group.labels.push_back(
          {.text = concat("Floor ", floor + 1), .at = below, .size = 0.75, .color = ink()});
    }
    return group;
  }

  [[nodiscard]] bool is_marked_inside(Cell cell) const {
    return !plan_->door(cell) &&
           (cell == maze_->ends.start || std::ranges::count(maze_->ends.goals, cell) != 0);
  }

  [[nodiscard]] Group ends() const {
    Mark signs{.figure = {}, .color = ink(), .filled = true};
    const auto add_end = [&](Cell cell, bool is_start) {
      if (const auto door = plan_->door(cell)) {
        const Vec near = plan_->port(cell, *door) + plan_->outward(cell, *door) * 0.22;
        const Vec far = plan_->port(cell, *door) + plan_->outward(cell, *door) * 0.95;
        add_arrow(is_start ? far : near, is_start ? near : far, signs.figure);
      } else {
        is_start ? signs.figure.add_disc(plan_->center(cell), 0.3 * room_)
                 : add_star(plan_->center(cell), 0.46 * room_, signs.figure);
      }
    };
    if (maze_->ends.start) add_end(*maze_->ends.start, true);
    for (const Cell goal : maze_->ends.goals) add_end(goal, false);
    return {"ends", {std::move(signs)}};
  }

  const Plan* plan_;
  const Maze* maze_;
  const DrawOptions* options_;
  bool thick_;
  double wall_;
  double room_;  ///< Between the walls of the narrowest corridor.
};

}  // namespace

Scene sketch_maze(const Plan& plan, const Path& path, std::span<const double> distances,
                  const DrawOptions& options) {
  return MazeSketch(plan, options).draw(path, distances);
}

}  // namespace hedgerow
