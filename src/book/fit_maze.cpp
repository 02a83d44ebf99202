// Scales a maze to fill its space, and finds a clear place for the signs at its start and goal.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "book/puzzle_box.hpp"
#include "draw/drawing.hpp"
#include "model/mesh.hpp"

namespace hedgerow {
namespace {

constexpr double default_wall_share = 0.1;
constexpr double max_default_wall_mm = 0.8;
constexpr double min_inner_art_points = 5 * points_per_mm;
constexpr double line_height_ems = 1.3;
constexpr double clearance_points = 3;
constexpr double shrink_step = 0.985;
constexpr int max_shrinks = 80;

/// These three are in cell widths.
constexpr double wall_reach = 0.2;
constexpr double caption_half_width = 1.6;
constexpr double caption_height = 0.9;

Box box_of(const std::vector<Vec>& points) {
  Box box{points.front(), {}};
  for (const Vec point : points) box = box.joined({point, {}});
  return box;
}

/// Returns the box around a cell on the edge of the maze, or nothing for any other cell.
std::optional<Box> outer_cell_box(const PaperLayout& paper, Cell cell) {
  bool is_outer = false;
  for (int side = 0; side < paper.sides(cell); ++side)
    is_outer = is_outer || paper.maze().across(cell, side) == no_cell;
  if (!is_outer) return std::nullopt;
  std::vector<Vec> points;
  for (int side = 0; side < paper.sides(cell); ++side) {
    const std::vector<Vec> line = paper.line(paper.edge(cell, side));
    points.insert(points.end(), line.begin(), line.end());
    points.push_back(paper.port(cell, side));
  }
  return box_of(points).grown({wall_reach, wall_reach});
}

/// Returns the boxes that a sign must avoid: the outer cells, the floor captions and the arrows.
std::vector<Box> obstacles_in(const PaperLayout& paper) {
  const Maze& maze = paper.maze();
  std::vector<Box> boxes;
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (!maze.contains(cell)) continue;
    if (const auto box = outer_cell_box(paper, cell)) boxes.push_back(*box);
  }
  for (int floor = 0; floor < maze.layout().floors && maze.layout().floors > 1; ++floor) {
    const Vec below =
        paper.origin(floor) + Vec{paper.extent().x / 2, paper.extent().y + paper.margin()};
    boxes.push_back({below - Vec{caption_half_width, 0}, {2 * caption_half_width, caption_height}});
  }
  for (const Cell end : {maze.ends.start.value_or(0), maze.ends.goals.front()}) {
    const auto side = paper.opening(end);
    if (!side) continue;
    const Vec arrow = paper.outward(end, *side) * (arrow_reach_share * paper.margin());
    const Vec port = paper.port(end, *side);
    const Vec barb = arrow.turned() * 0.3;
    boxes.push_back(
        box_of({port, port + arrow, port + arrow * 0.6 + barb, port + arrow * 0.6 - barb}));
  }
  return boxes;
}

/// The positions of a maze's signs at one scale. Lengths are in cell widths.
class SignLayout {
 public:
  SignLayout(const PaperLayout& paper, const std::vector<Box>& obstacles, const Signs& signs,
             double scale, Vec room)
      : paper_(&paper),
        obstacles_(&obstacles),
        signs_(&signs),
        scale_(scale),
        room_(room * (1 / scale)),
        bounds_(obstacles.front()) {
    for (const Box& box : obstacles) bounds_ = bounds_.joined(box);
    place(paper.maze().ends.start.value_or(0), signs.start);
    place(paper.maze().ends.goals.front(), signs.goal);
  }

  /// The box around the maze and its signs.
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  [[nodiscard]] bool fits() const { return bounds_.size.x <= room_.x && bounds_.size.y <= room_.y; }

  /// Draws the signs on a scene in points, whose origin is the corner of bounds().
  void draw(const DrawOptions& look, Scene& scene) const {
    for (const auto& [sign, in_cells, text_is_above] : placed_) {
      Box box{(in_cells.corner - bounds_.corner) * scale_, in_cells.size * scale_};
      const double height = sign->text.empty() ? 0 : line_height_ems * signs_->text_points;
      const Box text = text_is_above ? box.cut_top(height) : box.cut_bottom(height);
      Group& group = scene.groups.emplace_back(Group{"signs"});
      if (sign->art.pixels)
        group.bitmaps = {fitted_bitmap(sign->art.pixels, box, look.background.value_or(0xFFFFFF))};
      if (sign->text.empty()) continue;
      group.labels = {{.text = sign->text,
                       .at = text.top_center(),
                       .size = signs_->text_points,
                       .font = Label::Font::bold,
                       .color = look.wall_color}};
    }
  }

 private:
  struct Placed {
    const Sign* sign;
    Box box;
    bool text_is_above;
  };

  [[nodiscard]] Vec size_of(const Sign& sign) const {
    const double art = sign.art.pixels ? signs_->art_points : 0;
    const double text = sign.text.empty() ? 0 : signs_->text_points;
    return Vec{std::max(art, width_in_ems(sign.text) * text), art + line_height_ems * text} *
           (1 / scale_);
  }

  [[nodiscard]] bool is_clear(const Box& box) const {
    const Box wide = box.grown(Vec{1, 1} * (clearance_points / scale_));
    return std::ranges::none_of(*obstacles_, [&](const Box& one) { return wide.overlaps(one); }) &&
           std::ranges::none_of(placed_, [&](const Placed& one) { return wide.overlaps(one.box); });
  }

  /// Puts a sign in the clear place that is nearest to its arrow and does not make the maze shrink
  /// much.
  void place(Cell end, const Sign& sign) {
    constexpr int directions = 16;
    constexpr int rings = 30;
    constexpr double overflow_weight = 1.5;
    constexpr double turn_weight = 0.25;
    const auto side = paper_->opening(end);
    const Vec size = size_of(sign);
    if (!side || size.y == 0) return;
    const Vec outward = paper_->outward(end, *side);
    const Vec tail =
        paper_->port(end, *side) + outward * (0.75 * arrow_reach_share * paper_->margin());
    std::optional<Box> best;
    double min_cost = HUGE_VAL;
    for (int ring = 1; ring <= rings; ++ring) {
      const double gap = ring * std::max(paper_->margin(), size.y) / 12;
      for (int i = 0; i < directions && gap < min_cost; ++i) {
        const double angle = 2 * std::numbers::pi * i / directions;
        const Vec heading{std::cos(angle), std::sin(angle)};
        const double reach =
            0.5 / std::max(std::abs(heading.x) / size.x, std::abs(heading.y) / size.y);
        const Box box = Box::around(tail + heading * (gap + reach), size);
        const Vec over = bounds_.joined(box).size - room_;
        const double cost = gap + turn_weight * (1 - heading.dot(outward)) * size.length() +
                            overflow_weight * std::max({over.x, over.y, 0.0});
        // A place behind the opening may be inside the maze, where no obstacles are listed.
        if (cost >= min_cost || (box.center() - paper_->port(end, *side)).dot(outward) < 0 ||
            !is_clear(box))
          continue;
        min_cost = cost;
        best = box;
      }
    }
    if (!best) return;
    bounds_ = bounds_.joined(*best);
    placed_.push_back({&sign, *best, best->center().y < tail.y});
  }

  const PaperLayout* paper_;
  const std::vector<Box>* obstacles_;
  const Signs* signs_;
  double scale_;
  Vec room_;
  std::vector<Placed> placed_;
  Box bounds_;
};

/// Draws a picture over the dot or the star of a start or a goal that has no opening.
void add_inner_art(const PaperLayout& paper, Cell end, const Art& art, double scale,
                   const DrawOptions& look, Scene& sketch) {
  if (!art.pixels || paper.opening(end) || paper.maze().sides(end) > paper.sides(end)) return;
  double room = HUGE_VAL;
  for (int side = 0; side < paper.sides(end); ++side)
    room = std::min(room, (paper.port(end, side) - paper.center(end)).length());
  room -= wall_reach / 2;
  const double width = std::numbers::sqrt2 * room;
  if (width * scale < min_inner_art_points) return;
  const Color background = look.background.value_or(0xFFFFFF);
  Mark blank{.figure = {}, .color = background, .filled = true};
  blank.figure.add_disc(paper.center(end), room);
  sketch.groups.push_back(
      {.name = end == paper.maze().ends.start ? "start" : "goal",
       .marks = {std::move(blank)},
       .bitmaps = {
           fitted_bitmap(art.pixels, Box::around(paper.center(end), {width, width}), background)}});
}

}  // namespace

Scene fit_maze(const Maze& maze, const Path& path, DrawOptions look, Vec room, const Signs& signs) {
  const PaperLayout paper(
      maze, FloorFit(geometry_of(maze)->extent(), maze.layout().floors, room, false).across);
  const std::vector<Box> obstacles = obstacles_in(paper);
  double scale =
      scale_to_fit(SignLayout(paper, obstacles, {}, 1, room).bounds().size, room) * 0.9999;
  SignLayout layout(paper, obstacles, signs, scale, room);
  for (int shrinks = 0; !layout.fits() && shrinks < max_shrinks; ++shrinks)
    layout = SignLayout(paper, obstacles, signs, scale *= shrink_step, room);

  look.cell_size = scale / points_per_mm;
  if (look.wall_width) check_wall_width(*look.wall_width, look.cell_size);
  if (!look.wall_width && look.look == Look::lines &&
      default_wall_share * look.cell_size > max_default_wall_mm)
    look.wall_width = max_default_wall_mm;
  Scene sketch = sketch_maze(paper, path, {}, look);
  add_inner_art(paper, maze.ends.start.value_or(0), signs.start.art, scale, look, sketch);
  add_inner_art(paper, maze.ends.goals.front(), signs.goal.art, scale, look, sketch);
  Scene scene{layout.bounds().size * scale};
  scene.place(std::move(sketch), scale, layout.bounds().corner * -scale, true);
  layout.draw(look, scene);
  return scene;
}

}  // namespace hedgerow
