#include "draw/puzzle_scene.hpp"

#include "draw/drawing.hpp"
#include "draw/page.hpp"

namespace hedgerow {
namespace {

/// An outline's proportions were not chosen to suit a page.
bool may_turn_page(const Layout& layout) { return layout.geometry.pointer != nullptr; }

}  // namespace

Scene draw_on_page(const Drawer& draw, const WriteOptions& options, bool may_turn) {
  if (!options.page) return draw(options.draw);
  constexpr double margin_points = 36;
  constexpr double smallest_page_mm = 30;
  check_page(*options.page, smallest_page_mm);
  DrawOptions look = options.draw;
  look.wall_width.reset();
  Scene drawing = draw(look);
  Vec size = in_points(*options.page);
  constexpr double wide_proportion = 1.2;
  if (may_turn && size.x < size.y && drawing.size.x > wide_proportion * drawing.size.y)
    size = {size.y, size.x};
  const double scale = scale_to_fit(drawing.size, size - Vec{margin_points, margin_points} * 2);
  // The width is in millimetres on the page, so it can be drawn only once the scale is known.
  if (const auto width = options.draw.wall_width) {
    check_wall_width(*width, look.cell_size * scale);
    look.wall_width = *width / scale;
    drawing = draw(look);
  }
  Scene scene{.size = size, .background = drawing.background, .grain = drawing.grain * scale};
  const Vec corner = (size - drawing.size * scale) * 0.5;
  scene.place(std::move(drawing), scale, corner, false);
  return scene;
}

Scene scene_of(const Puzzle& puzzle, const Solution* solution, const WriteOptions& options) {
  const Path none;
  const Path& path = solution != nullptr ? solution->path : none;
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  const auto drawn = [&](const DrawOptions& look) {
    return std::visit([&](const auto& board) { return draw(board, path, look); }, puzzle.board);
  };
  return draw_on_page(drawn, options, maze != nullptr && may_turn_page(maze->layout()));
}

Scene blank_scene(const Layout& layout, const WriteOptions& options) {
  return draw_on_page([&](const DrawOptions& look) { return draw_blank(layout, look); }, options,
                      may_turn_page(layout));
}

double cell_size_on_page(const Layout& layout, const WriteOptions& options) {
  return blank_scene(layout, options).grain * grains_per_cell / points_per_mm;
}

}  // namespace hedgerow
