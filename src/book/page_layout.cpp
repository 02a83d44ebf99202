#include "book/page_layout.hpp"

#include <algorithm>

#include "book/print_rules.hpp"
#include "draw/paper_layout.hpp"

namespace hedgerow {
namespace {

constexpr double outer_margin_points = 0.45 * points_per_inch;
/// The minimum inner margin is enough for printing, but a pencil needs more room at the spine.
constexpr double pencil_room_points = 0.25 * points_per_inch;

}  // namespace

Box Box::joined(const Box& other) const {
  const Vec low{std::min(corner.x, other.corner.x), std::min(corner.y, other.corner.y)};
  const Vec high{std::max(bottom_right().x, other.bottom_right().x),
                 std::max(bottom_right().y, other.bottom_right().y)};
  return {low, high - low};
}

bool Box::overlaps(const Box& other) const {
  return corner.x < other.bottom_right().x && other.corner.x < bottom_right().x &&
         corner.y < other.bottom_right().y && other.corner.y < bottom_right().y;
}

Box Box::cut_top(double height) {
  const Box strip{corner, {size.x, height}};
  corner.y += height;
  size.y -= height;
  return strip;
}

Box Box::cut_bottom(double height) {
  size.y -= height;
  return {corner + Vec{0, size.y}, {size.x, height}};
}

FloorFit::FloorFit(FixedPoint extent, int floors, Vec room, double min_gain) {
  for (const bool turned : {false, true}) {
    const double to_beat = turned ? min_gain * scale : 0;
    for (int tried = 1; tried <= floors; ++tried) {
      const double tried_scale = scale_to_fit(PaperLayout::paper_size(extent, floors, tried),
                                              turned ? Vec{room.y, room.x} : room);
      if (tried_scale <= std::max(scale, to_beat)) continue;
      scale = tried_scale;
      across = tried;
      is_turned = turned;
    }
  }
}

Box printable_area(PageSize page, int number, int pages) {
  const double inner = min_inner_margin(pages) + pencil_room_points;
  return {{number % 2 == 1 ? inner : outer_margin_points, outer_margin_points},
          in_points(page) - Vec{inner + outer_margin_points, 2 * outer_margin_points}};
}

std::vector<Box> divide(Box area, int count, Vec shape) {
  constexpr double gap_points = 10;
  const auto size_with = [&](int columns) {
    const int rows = count / columns;
    return Vec{(area.size.x + gap_points) / columns - gap_points,
               (area.size.y + gap_points) / rows - gap_points};
  };
  int columns = 1;
  for (int tried = 2; tried <= count; ++tried) {
    if (count % tried == 0 &&
        scale_to_fit(shape, size_with(tried)) > scale_to_fit(shape, size_with(columns)))
      columns = tried;
  }
  const Vec size = size_with(columns);
  std::vector<Box> boxes(count);
  for (int i = 0; i < count; ++i) {
    const auto [column, row] = point_of({columns, count / columns}, i);
    boxes[i] = {area.corner + Vec{column * (size.x + gap_points), row * (size.y + gap_points)},
                size};
  }
  return boxes;
}

void add_text(const std::string& text, const Box& box, const TextStyle& style, Scene& scene) {
  if (text.empty()) return;
  scene.groups.push_back(
      {.name = "text",
       .labels = {{.text = text,
                   .at = style.align == Label::Align::left ? box.corner : box.top_center(),
                   .size = std::max(style.size, min_text_points),
                   .font = style.font,
                   .align = style.align,
                   .color = style.color,
                   .box = box.size}}});
}

void add_centered(Scene part, const Box& box, Scene& scene) {
  const Vec corner = Box::around(box.center(), part.size).corner;
  scene.place(std::move(part), 1, corner, true);
}

void add_panel(const Box& box, double radius, Color color, Scene& scene) {
  Mark panel{.figure = {}, .color = color, .filled = true};
  panel.figure.add_rounded_box(box.corner, box.size, radius);
  scene.groups.push_back({"panel", {std::move(panel)}});
}

}  // namespace hedgerow
