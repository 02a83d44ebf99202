#include "draw/page.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/names.hpp"
#include "base/text.hpp"
#include "draw/drawing.hpp"
#include "draw/task.hpp"
#include "model/shapes.hpp"

namespace hedgerow {
namespace {

constexpr std::array<PageSize, 8> standard_pages{{{210, 297, "a4"},
                                                  {148, 210, "a5"},
                                                  {215.9, 279.4, "letter"},
                                                  {152.4, 228.6, "6x9"},
                                                  {177.8, 254, "7x10"},
                                                  {203.2, 254, "8x10"},
                                                  {215.9, 279.4, "8.5x11"},
                                                  {297, 420, "a3"}}};

/// Parses a size in inches such as "5.5x8.5", or in millimetres such as "200x200mm".
std::optional<PageSize> parse_page_size(std::string_view text) {
  constexpr double mm_per_inch = 25.4;
  // A larger number is almost certainly in millimetres, with the unit left out.
  constexpr double max_bare_inches = 60;
  const bool is_metric = text.ends_with("mm");
  const bool has_unit = is_metric || text.ends_with("in");
  text.remove_suffix(has_unit ? 2 : 0);
  const std::size_t separator = text.find('x');
  const auto width = to_decimal(trimmed(text.substr(0, separator)));
  const auto height =
      to_decimal(separator == std::string_view::npos ? "" : trimmed(text.substr(separator + 1)));
  if (!width || !height || (!has_unit && std::max(*width, *height) > max_bare_inches))
    return std::nullopt;
  const double unit = is_metric ? 1 : mm_per_inch;
  return PageSize{*width * unit, *height * unit};
}

/// The page may turn for a maze in an outline, because its proportions were not chosen for the
/// page.
bool may_turn_page(const Layout& layout) { return layout.geometry.pointer != nullptr; }

}  // namespace

std::span<const PageSize> page_sizes() { return standard_pages; }

PageSize page_named(std::string_view name) {
  const std::string lower = lower_case(name);
  constexpr std::string_view landscape = "landscape";
  const bool is_landscape = lower.size() > landscape.size() && lower.ends_with(landscape);
  const std::string upright_name =
      is_landscape ? lower.substr(0, lower.size() - landscape.size() - 1) : lower;
  const auto* found = std::ranges::find(standard_pages, upright_name, &PageSize::name);
  const std::optional<PageSize> page =
      found != standard_pages.end() ? *found : parse_page_size(upright_name);
  if (!page) {
    const std::string in_mm = concat(upright_name, "mm");
    const std::string_view nearest = parse_page_size(in_mm)
                                         ? std::string_view(in_mm)
                                         : nearest_name(upright_name, names_in(standard_pages));
    throw usage_error(Code::unknown_name, "unknown page size ", quote(name), "; ",
                      nearest.empty() ? "" : "did you mean " + quote(nearest) + "? Otherwise ",
                      "use ", listed(names_in(standard_pages)),
                      ", inches as in 5.5x8.5, or 200x200mm, and add -landscape to turn the page");
  }
  return is_landscape && page->width < page->height ? PageSize{page->height, page->width} : *page;
}

void check_page(PageSize page, double min_side_mm) {
  const auto fits = [&](double side) { return side >= min_side_mm && side <= 5000; };
  if (fits(page.width) && fits(page.height)) return;
  throw usage_error("a page cannot be ", page.width, " by ", page.height, " mm; use ", min_side_mm,
                    " to 5000 each way");
}

Vec in_points(PageSize page) {
  // Rounding makes a size in inches come to a whole number of points.
  const auto points = [](double mm) { return std::round(mm * points_per_mm * 1e6) / 1e6; };
  return {points(page.width), points(page.height)};
}

double scale_to_fit(Vec size, Vec room) { return std::min(room.x / size.x, room.y / size.y); }

Scene draw_on_page(const Drawer& draw, const WriteOptions& options, bool may_turn) {
  if (!options.page) return draw(options.draw);
  constexpr double margin_points = 36;
  constexpr double min_page_mm = 30;
  check_page(*options.page, min_page_mm);
  DrawOptions look = options.draw;
  look.wall_width.reset();
  Scene drawing = draw(look);
  Vec size = in_points(*options.page);
  constexpr double wide_proportion = 1.2;
  if (may_turn && size.x < size.y && drawing.size.x > wide_proportion * drawing.size.y)
    size = {size.y, size.x};
  const double scale = scale_to_fit(drawing.size, size - Vec{margin_points, margin_points} * 2);
  // The wall width is in millimetres on the page, so the walls are drawn again now that the scale
  // is known.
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
  const Path path = solution != nullptr ? line_to_draw(puzzle, *solution) : Path{};
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  const auto drawn = [&](const DrawOptions& look) {
    Scene scene =
        std::visit([&](const auto& board) { return draw(board, path, look); }, puzzle.board);
    if (!puzzle.recipe) return scene;
    Scene task = task_strip(*puzzle.recipe, {}, scene.size.x, scene.size.x / 32, look.wall_color,
                            !path.empty());
    const Vec below{0, std::exchange(scene.size.y, scene.size.y + task.size.y)};
    scene.place(std::move(task), 1, below, false);
    return scene;
  };
  return draw_on_page(drawn, options, maze != nullptr && may_turn_page(maze->layout()));
}

Scene blank_scene(const Layout& layout, const WriteOptions& options) {
  const auto draw_blank = [&](const DrawOptions& look) {
    check_can_draw(checked_floor_cells(layout) * layout.floors, look);
    const Vec size = PaperLayout::paper_size(measure_floor(layout).extent, layout.floors);
    return at_real_size({size}, look);
  };
  return draw_on_page(draw_blank, options, may_turn_page(layout));
}

double cell_size_on_page(const Layout& layout, const WriteOptions& options) {
  return blank_scene(layout, options).grain * grains_per_cell / points_per_mm;
}

}  // namespace hedgerow
