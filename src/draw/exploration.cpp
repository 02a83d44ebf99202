#include "draw/exploration.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "draw/page.hpp"

namespace hedgerow {
namespace {

constexpr Vec slide_proportions{16, 9};
/// These two are in ems of a panel's title.
constexpr double panel_width_ems = 15;
constexpr double heading_ems = 3.2;

Scene draw_panel(const Puzzle& puzzle, const Exploration& search, std::size_t shown,
                 const DrawOptions& options) {
  Heat heat{std::vector<double>(place_count(puzzle), -1),
            std::max(static_cast<double>(search.order.size()) - 1, 1.0)};
  for (std::size_t i = 0; i < std::min(shown, search.order.size()); ++i)
    heat.values[search.order[i]] = static_cast<double>(i);
  const Path path = shown >= search.order.size() ? line_to_draw(puzzle, search.solution) : Path{};
  return std::visit([&](const auto& board) { return draw(board, path, heat, options); },
                    puzzle.board);
}

std::string summary_of(const Exploration& search, std::size_t shown, const Puzzle& puzzle) {
  const bool has_costs = puzzle.costs().any();
  // A grid may be drawn as cells, which are fewer than its tiles, so the text names the unit.
  const char* const what =
      std::holds_alternative<Grid>(puzzle.board) ? " tiles explored" : " explored";
  const Solution& solution = search.solution;
  if (shown < search.order.size()) return concat(shown, what);
  const std::string cost =
      with_decimals(solution.cost, solution.cost == std::floor(solution.cost) ? 0 : 1);
  return concat(solution.explored, what, ", ",
                solution.solved()
                    ? counted(solution.path.steps(), "step") + (has_costs ? ", cost " + cost : "")
                : solution.outcome == Solution::Outcome::gave_up ? "gave up"
                                                                 : "no way");
}

/// Returns the number of columns that makes the panels largest on a 16:9 slide.
int columns_for(int panels, Vec size) {
  const auto scale_with = [&](int columns) {
    const int rows = (panels + columns - 1) / columns;
    return scale_to_fit({size.x * columns, size.y * rows}, slide_proportions);
  };
  int best = 1;
  for (int columns = 2; columns <= panels; ++columns)
    best = scale_with(columns) > scale_with(best) ? columns : best;
  return best;
}

}  // namespace

Exploration explore(const Puzzle& puzzle, const SolveOptions& options) {
  std::vector<bool> seen(place_count(puzzle));
  std::vector<Cell> order;
  Solution solution = solve(puzzle, options, [&](const Event& event) {
    if (event.cell == no_cell || seen[event.cell]) return;
    seen[event.cell] = true;
    order.push_back(event.cell);
  });
  return {std::move(solution), std::move(order)};
}

Scene draw_explorations(const Puzzle& puzzle, std::span<const Exploration> searches,
                        std::size_t shown, const DrawOptions& options) {
  Scene scene;
  int columns = 1;
  for (int index = 0; index < std::ssize(searches); ++index) {
    const Exploration& search = searches[index];
    Scene panel = draw_panel(puzzle, search, shown, options);
    const double width = std::max(panel.size.x, panel.size.y * 2 / 3);
    const double em = width / panel_width_ems;
    const Vec size{width, panel.size.y + heading_ems * em};
    columns = columns_for(static_cast<int>(searches.size()), size);
    const int row = index / columns;
    const Vec corner{size.x * (index % columns), size.y * row};
    scene.size = {size.x * columns, corner.y + size.y};
    scene.background = panel.background;
    scene.grain = panel.grain;
    const auto line = [&](std::string_view text, double y, double font_size, Label::Font font) {
      const Vec at{panel.size.x / 2, y};
      return Label{std::string(text), at, font_size, font, Label::Align::center,
                   options.wall_color};
    };
    const Label name = line(info(search.solution.algorithm).name, -2.6 * em, em, Label::Font::bold);
    const Label counts =
        line(summary_of(search, shown, puzzle), -1.2 * em, 0.68 * em, Label::Font::plain);
    panel.groups.push_back({.name = "title", .labels = {name, counts}});
    // In SVG the name of a group is its id, so it must be unique.
    for (Group& group : panel.groups) {
      if (group.name == "distances") group.name = "explored";
      if (searches.size() > 1) group.name += concat('-', index + 1);
    }
    const Vec offset = corner + Vec{(width - panel.size.x) / 2, heading_ems * em};
    scene.place(std::move(panel), 1, offset, false);
  }
  add_heat_legend({.first_label = "first", .last_label = "last explored"}, options.wall_color,
                  scene);
  return scene;
}

}  // namespace hedgerow
