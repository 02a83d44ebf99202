// Scales a maze to fill its space, and finds a clear place for the signs at its start and goal.

#include <algorithm>
#include <cmath>

#include "book/puzzle_box.hpp"
#include "draw/drawing.hpp"
#include "draw/symbols.hpp"
#include "model/mesh.hpp"

namespace hedgerow {
namespace {

constexpr double default_wall_share = 0.1;
constexpr double min_inner_art_points = 5 * points_per_mm;
constexpr double line_height_ems = 1.3;
constexpr double clearance_points = 3;
constexpr double shrink_step = 0.985;
constexpr int max_shrinks = 120;

/// These three are in cell widths.
constexpr double wall_reach = 0.2;
constexpr double caption_half_width = 1.6;
constexpr double caption_height = 0.9;

void add_points_along(Vec from, Vec to, std::vector<Vec>& points) {
  const int steps = static_cast<int>((to - from).length() / wall_reach) + 1;
  for (int step = 0; step <= steps; ++step)
    points.push_back(from + (to - from) * (1.0 * step / steps));
}

/// Returns points close together on all that a sign must avoid: the outer wall and floor captions.
std::vector<Vec> obstacles_in(const PaperLayout& paper) {
  const Maze& maze = paper.maze();
  std::vector<Vec> points;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    for (int side = 0; maze.contains(cell) && side < paper.sides(cell); ++side) {
      if (maze.across(cell, side) != no_cell || paper.opening(cell) == side) continue;
      const Edge edge = paper.edge(cell, side);
      std::vector<Vec> line = paper.line(edge);
      if (paper.is_arc(edge)) line.insert(line.begin() + 1, paper.port(cell, side));
      for (std::size_t i = 1; i < line.size(); ++i) add_points_along(line[i - 1], line[i], points);
    }
  }
  for (int floor = 0; floor < maze.layout().floors && maze.layout().floors > 1; ++floor) {
    for (const double depth : {0.0, caption_height / 2, caption_height}) {
      const Vec middle = paper.origin(floor) +
                         Vec{paper.extent().x / 2, paper.extent().y + paper.margin() + depth};
      add_points_along(middle - Vec{caption_half_width, 0}, middle + Vec{caption_half_width, 0},
                       points);
    }
  }
  return points;
}

Box box_around(const std::vector<Vec>& obstacles) {
  Box box{obstacles.front(), {}};
  for (const Vec point : obstacles) box = box.joined({point, {}});
  return box.grown({wall_reach, wall_reach});
}

/// The positions of a maze's arrows and signs at one scale. Lengths are in cell widths.
class SignLayout {
 public:
  SignLayout(const PaperLayout& paper, const std::vector<Vec>& obstacles, Signs signs, double scale,
             Vec room)
      : paper_(&paper),
        obstacles_(&obstacles),
        signs_(std::move(signs)),
        scale_(scale),
        room_(room * (1 / scale)),
        bounds_(box_around(obstacles)) {
    place(paper.maze().ends.start.value_or(0), true);
    place(paper.maze().ends.goals.front(), false);
  }

  /// Returns the layout of other signs, at this scale or the largest smaller one that fits.
  [[nodiscard]] SignLayout refitted(const Signs& signs) const {
    const Vec room = room_ * scale_;
    SignLayout layout(*paper_, *obstacles_, signs, scale_, room);
    for (int shrinks = 0; !layout.fits() && shrinks < max_shrinks; ++shrinks)
      layout = SignLayout(*paper_, *obstacles_, signs, layout.scale_ * shrink_step, room);
    return layout;
  }

  /// The box around the maze and its signs.
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] bool is_clear() const { return is_clear_; }

  /// Moves a floor's caption to one side, if a sign found no other place than on top of it.
  void move_clear(Label& caption) const {
    constexpr double max_half_width_points = 26;
    const Vec size{2 * std::min(caption_half_width, max_half_width_points / scale_),
                   caption_height};
    for (const Placed& sign : placed_) {
      const Box taken = sign.bounds();
      if (!taken.overlaps(Box::around(caption.at + Vec{0, size.y / 2}, size))) continue;
      const double side = taken.center().x < caption.at.x ? 1 : -1;
      caption.at.x = taken.center().x + side * (taken.size.x + size.x) / 2;
    }
  }

  /// Draws the signs on a scene in points, whose origin is the corner of bounds().
  void draw(const DrawOptions& look, Scene& scene) const {
    const auto in_points = [&](Vec at) { return (at - bounds_.corner) * scale_; };
    for (const auto& [is_start, near, far, art, text] : placed_) {
      const Sign& sign = is_start ? signs_.start : signs_.goal;
      Mark arrow{.figure = {}, .color = look.wall_color, .filled = true};
      add_arrow(in_points(is_start ? far : near), in_points(is_start ? near : far), arrow.figure);
      scene.groups.push_back({is_start ? "start-arrow" : "goal-arrow", {std::move(arrow)}});
      Group& group = scene.groups.emplace_back(sign.art.drawn_in(
          {in_points(art.corner), art.size * scale_}, look.background.value_or(0xFFFFFF)));
      group.name = is_start ? "start-sign" : "goal-sign";
      if (sign.text.empty()) continue;
      group.labels = {{.text = sign.text,
                       .at = in_points(text.top_center()),
                       .size = signs_.text_points,
                       .font = Label::Font::bold,
                       .color = look.wall_color}};
    }
  }

 private:
  struct Placed {
    bool is_start;
    Vec near;  ///< The end of the arrow that is at the opening.
    Vec far;
    Box art;  ///< With no art, this is a point just beyond the arrow.
    Box text;

    [[nodiscard]] Box bounds() const {
      const Vec barbs = Vec{0.4, 0.4} * (far - near).length();
      return art.joined(text).joined({far, {}}).joined(Box{midway(near, far), {}}.grown(barbs));
    }
  };

  [[nodiscard]] bool fits() const { return bounds_.size.x <= room_.x && bounds_.size.y <= room_.y; }

  /// Lays out an arrow from `near`, and a sign whose centre is on the line of that arrow.
  [[nodiscard]] Placed in_line(bool is_start, Vec near, Vec heading, double gap_points) const {
    const Sign& sign = is_start ? signs_.start : signs_.goal;
    const double em = sign.text.empty() ? 0 : signs_.text_points / scale_;
    const Vec text{width_in_ems(sign.text) * em * 1.1, line_height_ems * em};
    const Vec art =
        sign.art.is_empty() ? Vec{} : sign.art.printed_size(signs_.art_points) * (1 / scale_);
    const double reach = 0.5 / std::max(std::abs(heading.x) / std::max(art.x, 1e-9),
                                        std::abs(heading.y) / std::max(art.y, 1e-9));
    const double arrow_points = std::clamp(0.9 * scale_, 1.3 * signs_.text_points, 28.0);
    const Vec far = near + heading * (arrow_points / scale_);
    const Vec center = far + heading * (gap_points / scale_ + reach);
    // The text goes on the side of the art that is away from the arrow.
    const double barbs = 0.7 * std::abs(heading.x) * arrow_points / scale_;
    const double drop = (std::max(art.y, barbs) + 1.2 * text.y) / (heading.y < 0.1 ? -2 : 2);
    return {is_start, near, far, Box::around(center, art),
            Box::around(center + Vec{0, drop}, text)};
  }

  [[nodiscard]] bool is_clear(const Placed& sign) const {
    const Vec margin = Vec{1, 1} * (wall_reach + clearance_points / scale_);
    const Box art = sign.art.grown(margin);
    const Box text = sign.text.grown(margin);
    const Vec from = midway(sign.near, sign.far);
    const Vec way = sign.art.center() - from;
    const double half_width = 0.36 * (sign.far - sign.near).length() + wall_reach / 2;
    const auto is_hit = [&](Vec point) {
      const double along = std::clamp((point - from).dot(way) / way.dot(way), 0.0, 1.0);
      const Vec off_line = point - from - way * along;
      return art.overlaps({point, {}}) || text.overlaps({point, {}}) ||
             off_line.dot(off_line) < half_width * half_width;
    };
    return std::ranges::none_of(*obstacles_, is_hit) &&
           (placed_.empty() || !placed_.front().bounds().overlaps(sign.bounds()));
  }

  /// Chooses the direction of an arrow, and the distance to its sign. It prefers a sign that is
  /// close and straight ahead, unless the maze would have to shrink for it.
  void place(Cell end, bool is_start) {
    constexpr double overflow_weight = 2;
    constexpr double points_per_radian = 20;
    const auto side = paper_->opening(end);
    if (!side) return;
    const Vec outward = paper_->outward(end, *side);
    const Vec near = paper_->port(end, *side) + outward * std::min(wall_reach, 10 / scale_);
    Placed best = in_line(is_start, near, outward, clearance_points);
    double min_cost = HUGE_VAL;
    for (const double gap : {3.0, 9.0, 18.0, 32.0, 50.0, 80.0}) {
      for (const double angle : {0.0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9, 1.2, -1.2, 1.5, -1.5}) {
        const Vec heading = outward * std::cos(angle) + outward.turned() * std::sin(angle);
        // An arrow that runs nearly along the wall begins farther out.
        const double lead = std::max(std::abs(angle) - 0.9, 0.0) * 16 / scale_;
        const Placed tried = in_line(is_start, near + outward * lead, heading, gap);
        const Vec over = bounds_.joined(tried.bounds()).size - room_;
        const double cost = 2 * gap + points_per_radian * std::abs(angle) +
                            overflow_weight * scale_ * std::max({over.x, over.y, 0.0});
        if (cost >= min_cost || !is_clear(tried)) continue;
        min_cost = cost;
        best = tried;
      }
    }
    is_clear_ = is_clear_ && min_cost != HUGE_VAL;
    bounds_ = bounds_.joined(best.bounds());
    placed_.push_back(best);
  }

  const PaperLayout* paper_;
  const std::vector<Vec>* obstacles_;
  Signs signs_;
  double scale_;
  Vec room_;
  std::vector<Placed> placed_;
  Box bounds_;
  bool is_clear_ = true;  ///< Whether every sign found a place that touches nothing.
};

/// Makes the art as large as it can be without taking much from the maze.
SignLayout with_largest_art(const SignLayout& bare, Signs signs, Vec room) {
  constexpr double step = 1.15;
  constexpr double min_maze_share = 0.93;
  constexpr double max_art_share = 0.3;
  SignLayout best = bare.refitted(signs);
  if (signs.start.art.is_empty() && signs.goal.art.is_empty()) return best;
  const auto is_spoilt = [&] { return !best.is_clear() || best.scale() < signs.min_cell_points; };
  while (is_spoilt() && signs.art_points / step > 2 * min_inner_art_points) {
    signs.art_points /= step;
    best = bare.refitted(signs);
  }
  const double min_scale = std::max(min_maze_share * best.scale(), signs.min_cell_points);
  while ((signs.art_points *= step) < max_art_share * std::min(room.x, room.y)) {
    SignLayout larger = best.refitted(signs);
    if (!larger.is_clear() || larger.scale() < min_scale) break;
    best = std::move(larger);
  }
  return best;
}

/// Draws a picture over the dot or the star of a start or a goal that has no opening.
void add_inner_art(const PaperLayout& paper, Cell end, const Art& art, double scale,
                   const DrawOptions& look, Scene& sketch) {
  if (art.is_empty() || paper.opening(end) || paper.maze().sides(end) > paper.sides(end)) return;
  double room = HUGE_VAL;
  for (int side = 0; side < paper.sides(end); ++side)
    room = std::min(room, (paper.port(end, side) - paper.center(end)).length());
  room -= 0.75 * wall_reach;
  if (1.5 * room * scale < min_inner_art_points) return;
  const Color background = look.background.value_or(0xFFFFFF);
  Mark blank{.figure = {}, .color = background, .filled = true};
  blank.figure.add_disc(paper.center(end), room);
  // Traced art has no corners of its own, so it may reach a little farther.
  const Vec size = art.size().with_length((art.shapes ? 2.3 : 2) * room);
  Group group = art.drawn_in(Box::around(paper.center(end), size), background);
  group.name = end == paper.maze().ends.start ? "start" : "goal";
  group.marks.insert(group.marks.begin(), std::move(blank));
  sketch.groups.push_back(std::move(group));
}

}  // namespace

Scene fit_maze(const Maze& maze, const Path& path, DrawOptions look, Vec room, const Signs& signs) {
  const PaperLayout paper(
      maze, FloorFit(geometry_of(maze)->extent(), maze.layout().floors, room, never_turn).across);
  const std::vector<Vec> obstacles = obstacles_in(paper);
  const double largest = scale_to_fit(box_around(obstacles).size, room);
  const SignLayout layout =
      with_largest_art(SignLayout(paper, obstacles, {}, largest, room), signs, room);
  const double scale = layout.scale();

  look.cell_size = scale / points_per_mm;
  if (look.wall_width) check_wall_width(*look.wall_width, look.cell_size);
  // Over a picture, the walls need more weight.
  const double max_default_wall_mm = look.art ? 1.2 : 0.8;
  if (!look.wall_width && look.look == Look::lines &&
      default_wall_share * look.cell_size > max_default_wall_mm)
    look.wall_width = max_default_wall_mm;
  Scene sketch = sketch_maze(paper, path, {}, look);
  // The layout has arrows of its own, which point at the signs.
  std::ranges::find(sketch.groups, "ends", &Group::name)->marks.pop_back();
  for (Group& group : sketch.groups) {
    for (Label& label : group.labels) {
      if (is_floor_caption(group, label)) layout.move_clear(label);
    }
  }
  add_inner_art(paper, maze.ends.start.value_or(0), signs.start.art, scale, look, sketch);
  add_inner_art(paper, maze.ends.goals.front(), signs.goal.art, scale, look, sketch);
  Scene scene{.size = layout.bounds().size * scale, .grain = scale / grains_per_cell};
  scene.place(std::move(sketch), scale, layout.bounds().corner * -scale, true);
  layout.draw(look, scene);
  return scene;
}

}  // namespace hedgerow
