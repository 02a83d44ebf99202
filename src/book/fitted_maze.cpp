#include "book/fitted_maze.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "book/page_layout.hpp"
#include "book/sizes.hpp"
#include "draw/drawing.hpp"
#include "model/mesh.hpp"

namespace hedgerow {
namespace {

constexpr double usual_wall_cell_share = 0.1;
constexpr double max_usual_wall_mm = 0.8;
constexpr double min_inner_art_points = 5 * points_per_mm;
constexpr double line_height_ems = 1.3;
constexpr double clearance_points = 3;
constexpr double shrink_step = 0.985;
constexpr int max_shrinks = 80;

/// In cells.
constexpr double wall_reach = 0.2;
constexpr double caption_half_width = 1.6;
constexpr double caption_height = 0.9;

Box box_of(const std::vector<Vec>& points) {
  Box box{points.front(), {}};
  for (const Vec point : points) box = box.joined({point, {}});
  return box;
}

/// Where a drawing has ink, in cells.
class Ink {
 public:
  explicit Ink(const PaperLayout& paper) {
    const Maze& maze = paper.maze();
    for (Cell cell = 0; cell < maze.id_count(); ++cell) {
      if (maze.contains(cell)) add_if_outermost(paper, cell);
    }
    for (int floor = 0; floor < maze.layout().floors && maze.layout().floors > 1; ++floor) {
      const Vec below =
          paper.origin(floor) + Vec{paper.extent().x / 2, paper.extent().y + paper.margin()};
      boxes.push_back(
          {below - Vec{caption_half_width, 0}, {2 * caption_half_width, caption_height}});
    }
    for (const Cell end : {maze.ends.start.value_or(0), maze.ends.goals.front()}) {
      if (const auto side = paper.opening(end)) {
        const Vec way = paper.outward(end, *side) * (arrow_reach_share * paper.margin());
        const Vec port = paper.port(end, *side);
        const Vec barb = way.turned() * 0.3;
        boxes.push_back(
            box_of({port, port + way, port + way * 0.6 + barb, port + way * 0.6 - barb}));
      }
    }
  }

  std::vector<Box> boxes;

 private:
  void add_if_outermost(const PaperLayout& paper, Cell cell) {
    bool is_outermost = false;
    for (int side = 0; side < paper.sides(cell); ++side)
      is_outermost = is_outermost || paper.maze().across(cell, side) == no_cell;
    if (!is_outermost) return;
    std::vector<Vec> points;
    for (int side = 0; side < paper.sides(cell); ++side) {
      const std::vector<Vec> line = paper.line(paper.edge(cell, side));
      points.insert(points.end(), line.begin(), line.end());
      points.push_back(paper.port(cell, side));
    }
    boxes.push_back(box_of(points).grown({wall_reach, wall_reach}));
  }
};

/// The signs of a maze at one scale. Lengths are in cells.
class SignLayout {
 public:
  SignLayout(const PaperLayout& paper, const Ink& ink, const Signs& signs, double scale, Vec room)
      : paper_(&paper),
        ink_(&ink),
        signs_(&signs),
        scale_(scale),
        room_(room * (1 / scale)),
        all_(ink.boxes.front()) {
    for (const Box& box : ink.boxes) all_ = all_.joined(box);
    place(paper.maze().ends.start.value_or(0), signs.start);
    place(paper.maze().ends.goals.front(), signs.goal);
  }

  /// Round the maze and its signs.
  [[nodiscard]] const Box& all() const { return all_; }
  [[nodiscard]] bool fits() const { return all_.size.x <= room_.x && all_.size.y <= room_.y; }

  /// On a scene in points, whose corner is that of `all`.
  void draw(const DrawOptions& look, Scene& scene) const {
    for (const auto& [sign, in_cells, text_is_above] : placed_) {
      Box box{(in_cells.corner - all_.corner) * scale_, in_cells.size * scale_};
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
    return Vec{std::max(art, ems_of(sign.text) * text), art + line_height_ems * text} *
           (1 / scale_);
  }

  [[nodiscard]] bool is_clear(const Box& box) const {
    const Box wide = box.grown(Vec{1, 1} * (clearance_points / scale_));
    return std::ranges::none_of(ink_->boxes, [&](const Box& ink) { return wide.overlaps(ink); }) &&
           std::ranges::none_of(placed_, [&](const Placed& one) { return wide.overlaps(one.box); });
  }

  /// Of the clear places round the arrow, the nearest that does not make the maze shrink much.
  void place(Cell end, const Sign& sign) {
    constexpr int directions = 16;
    constexpr int rings = 30;
    constexpr double overflow_weight = 1.5;
    constexpr double turn_weight = 0.25;
    const auto side = paper_->opening(end);
    const Vec size = size_of(sign);
    if (!side || size.y == 0) return;
    const Vec way = paper_->outward(end, *side);
    const Vec tail = paper_->port(end, *side) + way * (0.75 * arrow_reach_share * paper_->margin());
    std::optional<Box> best;
    double least = HUGE_VAL;
    for (int ring = 1; ring <= rings; ++ring) {
      const double gap = ring * std::max(paper_->margin(), size.y) / 12;
      for (int i = 0; i < directions && gap < least; ++i) {
        const double angle = 2 * std::numbers::pi * i / directions;
        const Vec heading{std::cos(angle), std::sin(angle)};
        const double reach =
            0.5 / std::max(std::abs(heading.x) / size.x, std::abs(heading.y) / size.y);
        const Box box = Box::around(tail + heading * (gap + reach), size);
        const Vec over = all_.joined(box).size - room_;
        const double cost = gap + turn_weight * (1 - heading.dot(way)) * size.length() +
                            overflow_weight * std::max({over.x, over.y, 0.0});
        // Anything behind the opening may lie inside the outer wall, where there are no boxes.
        if (cost >= least || (box.center() - paper_->port(end, *side)).dot(way) < 0 ||
            !is_clear(box))
          continue;
        least = cost;
        best = box;
      }
    }
    if (!best) return;
    all_ = all_.joined(*best);
    placed_.push_back({&sign, *best, best->center().y < tail.y});
  }

  const PaperLayout* paper_;
  const Ink* ink_;
  const Signs* signs_;
  double scale_;
  Vec room_;
  std::vector<Placed> placed_;
  Box all_;
};

/// In place of the dot or the star.
void add_inner_art(const PaperLayout& paper, Cell end, const Art& art, double scale,
                   const DrawOptions& look, Scene& sketch) {
  if (!art.pixels || paper.opening(end) || paper.maze().sides(end) > paper.sides(end)) return;
  double room = HUGE_VAL;
  for (int side = 0; side < paper.sides(end); ++side)
    room = std::min(room, (paper.port(end, side) - paper.center(end)).length());
  room -= wall_reach / 2;
  const double width = std::numbers::sqrt2 * room;
  if (width * scale < min_inner_art_points) return;
  const Color ground = look.background.value_or(0xFFFFFF);
  Mark blank{.figure = {}, .color = ground, .filled = true};
  blank.figure.add_disc(paper.center(end), room);
  sketch.groups.push_back(
      {.name = end == paper.maze().ends.start ? "start" : "goal",
       .marks = {std::move(blank)},
       .bitmaps = {
           fitted_bitmap(art.pixels, Box::around(paper.center(end), {width, width}), ground)}});
}

}  // namespace

Scene fit_maze(const Maze& maze, const Path& path, DrawOptions look, Vec room, const Signs& signs) {
  const PaperLayout paper(
      maze, Fit(geometry_of(maze)->extent(), maze.layout().floors, room, false).across);
  const Ink ink(paper);
  double scale = scale_to_fit(SignLayout(paper, ink, {}, 1, room).all().size, room) * 0.9999;
  SignLayout layout(paper, ink, signs, scale, room);
  for (int shrinks = 0; !layout.fits() && shrinks < max_shrinks; ++shrinks)
    layout = SignLayout(paper, ink, signs, scale *= shrink_step, room);

  look.cell_size = scale / points_per_mm;
  if (look.wall_width) check_wall_width(*look.wall_width, look.cell_size);
  if (!look.wall_width && look.look == Look::lines &&
      usual_wall_cell_share * look.cell_size > max_usual_wall_mm)
    look.wall_width = max_usual_wall_mm;
  Scene sketch = sketch_maze(paper, path, {}, look);
  add_inner_art(paper, maze.ends.start.value_or(0), signs.start.art, scale, look, sketch);
  add_inner_art(paper, maze.ends.goals.front(), signs.goal.art, scale, look, sketch);
  Scene scene{layout.all().size * scale};
  scene.place(std::move(sketch), scale, layout.all().corner * -scale, true);
  layout.draw(look, scene);
  return scene;
}

}  // namespace hedgerow
