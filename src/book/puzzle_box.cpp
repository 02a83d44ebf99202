#include "book/puzzle_box.hpp"

#include <algorithm>
#include <functional>

#include "draw/paper_layout.hpp"
#include "draw/symbols.hpp"
#include "hedgerow/solve.hpp"
#include "model/mesh.hpp"

namespace hedgerow {
namespace {

using Font = Label::Font;

constexpr double min_heading_points = 20;
constexpr double answer_font_points = 9;
constexpr double answer_gap_points = 8;
constexpr double min_answer_line_points = 1.7;
constexpr double answer_wall_share = 0.5;
/// An emoji is a small bitmap, which blurs at a larger size.
constexpr double max_art_points = 20 * points_per_mm;
constexpr double art_share = 0.125;

/// Returns the size of the text in a box. Headings and signs are in proportion to it.
double box_font_size(Vec size) { return std::clamp(std::sqrt(size.x * size.y) / 46, 8.0, 14.0); }

struct LegendItem {
  std::string text;
  /// Fits a unit square centred on the origin. If the drawing has a picture in a group of the same
  /// name, the legend shows that picture instead.
  Group symbol;
};

Group symbol_of(const char* name, Color ink, const std::function<void(Figure&)>& draw) {
  Group group{name, {{.figure = {}, .color = ink, .filled = true}}};
  draw(group.marks.front().figure);
  return group;
}

std::vector<LegendItem> legend_for(const Maze& maze, const Words& words, Color ink) {
  const PaperLayout paper(maze);
  std::vector<LegendItem> items;
  if (paper.is_marked_inside(maze.ends.start.value_or(0)))
    items.push_back(
        {words.start, symbol_of("start", ink, [](Figure& dot) { dot.add_disc({}, 0.28); })});
  if (paper.is_marked_inside(maze.ends.goals.front()))
    items.push_back(
        {words.finish, symbol_of("goal", ink, [](Figure& star) { add_star({}, 0.45, star); })});
  if (maze.costs.any()) {
    Costs mud;
    mud.set_mud(0);
    items.push_back({words.mud, cost_group(mud, nullptr, [](Cell) { return Vec{}; }, 1.2)});
  }
  if (!maze.layout().stairs.empty()) {
    items.push_back({words.stairs, symbol_of("legend", ink, [](Figure& signs) {
                       add_stair_sign({-0.27, 0.07}, 0.3, true, signs);
                       add_stair_sign({0.27, -0.07}, 0.3, false, signs);
                     })});
  }
  if (!maze.layout().crossings.empty()) {
    Figure rails;
    for (const double x : {-1.0, 1.0}) {
      rails.move_to({0.18 * x, -0.45});
      rails.line_to({0.18 * x, 0.45});
      for (const double y : {-0.18, 0.18}) {
        rails.move_to({0.18 * x, y});
        rails.line_to({0.48 * x, y});
      }
    }
    items.push_back({words.bridges, {"legend", {{std::move(rails), ink, 0.08}}}});
  }
  std::erase_if(items, [](const LegendItem& item) { return item.text.empty(); });
  return items;
}

/// Draws the items in centred rows.
Scene draw_legend(const std::vector<LegendItem>& items, double width, double em, Color ink) {
  const double symbol = 1.3 * em;
  const auto width_of = [&](const LegendItem& item) {
    // Ordinary text is narrower than the capitals that width_in_ems() allows for.
    constexpr double lower_case_share = 0.8;
    return std::min(2.4 * symbol + lower_case_share * width_in_ems(item.text) * em, width);
  };
  Scene scene{{width, 0}};
  for (auto item = items.begin(); item != items.end(); scene.size.y += 1.7 * em) {
    auto last = item;
    double used = 0;
    for (; last != items.end() && used + width_of(*last) <= width; ++last) used += width_of(*last);
    for (double x = (width - used) / 2; item != last; x += width_of(*item++)) {
      const Vec corner{x, scene.size.y + 0.4 * em};
      scene.place({{}, {item->symbol}}, symbol, corner + Vec{symbol, symbol / 2}, true);
      add_text(item->text,
               {corner + Vec{1.8 * symbol, 0}, {width_of(*item) - 1.8 * symbol, symbol}},
               {em, ink, Font::plain, Label::Align::left}, scene);
    }
  }
  return scene;
}

std::string heading_of(const Plan& plan, const BookPuzzle& puzzle, int number) {
  return puzzle.entry->title.empty() ? std::string(trimmed(concat(plan.words.maze, ' ', number)))
                                     : puzzle.entry->title;
}

}  // namespace

Vec maze_room(Vec size, const Chapter& chapter) {
  if (chapter.growth == Chapter::Growth::finer_cells) return size - Vec{0, min_heading_points};
  const Entry& first = chapter.entries.front();
  const double art = first.start_art.pixels || first.goal_art.pixels
                         ? std::min(art_share * std::min(size.x, size.y), max_art_points)
                         : 0;
  return size - Vec{0, box_font_size(size) * (first.caption.empty() ? 3 : 5) + 2 * art};
}

Signs signs_for(const Plan& plan, const Entry& entry, Vec room) {
  return {{plan.words.start, entry.start_art},
          {plan.words.finish, entry.goal_art},
          std::max(0.8 * box_font_size(room), min_text_points),
          std::min(art_share * std::min(room.x, room.y), max_art_points)};
}

DrawOptions without_wall_width(DrawOptions look) {
  look.wall_width.reset();
  return look;
}

DrawOptions answer_look(DrawOptions look) {
  look = without_wall_width(look);
  if (look.path_color) return look;
  const Color paper = look.background.value_or(0xFFFFFF);
  look.path_color = is_light(paper) ? 0x000000 : 0xFFFFFF;
  look.wall_color = mixed(paper, look.wall_color, answer_wall_share);
  return look;
}

void add_difficulty_stars(Difficulty level, const Box& box, Color ink, Scene& scene) {
  constexpr int stars = 4;
  Mark solid{.figure = {}, .color = ink, .stroke_width = min_line_points, .filled = true};
  Mark hollow{.figure = {}, .color = ink, .stroke_width = min_line_points};
  const double step = box.size.x / stars;
  for (int star = 0; star < stars; ++star) {
    add_star({box.corner.x + (star + 0.5) * step, box.center().y}, 0.42 * step,
             (star <= static_cast<int>(level) ? solid : hollow).figure);
  }
  scene.groups.push_back({"level", {std::move(solid), std::move(hollow)}});
}

Scene puzzle_box(const Plan& plan, const BookPuzzle& puzzle, int number, Vec size, bool is_alone) {
  const Entry& entry = *puzzle.entry;
  const Maze maze = puzzle.maze();
  const bool is_turned =
      FloorFit(geometry_of(maze)->extent(), maze.layout().floors, size, is_alone).is_turned;
  Scene scene{is_turned ? Vec{size.y, size.x} : size};
  const double em = box_font_size(size);
  Box rest{{}, scene.size};

  const Box heading = rest.cut_top(2 * em);
  const double stars = 5 * em;
  add_text(heading_of(plan, puzzle, number), heading.grown({puzzle.level ? -stars : 0, 0}),
           {1.4 * em, plan.ink, Font::bold}, scene);
  if (puzzle.level && !plan.worksheet) {
    add_difficulty_stars(*puzzle.level,
                         {heading.corner + Vec{heading.size.x - stars, 0}, {stars, 2 * em}},
                         plan.ink, scene);
  }
  if (!entry.caption.empty()) {
    const bool is_long = width_in_ems(entry.caption) * em > 1.4 * rest.size.x;
    add_text(entry.caption, rest.cut_top((is_long ? 3 : 1.7) * em), {1.05 * em, plan.ink}, scene);
  }
  rest.cut_top(0.4 * em);

  std::vector<LegendItem> items = legend_for(maze, plan.words, entry.draw.wall_color);
  const auto legend_of_items = [&] {
    return draw_legend(items, rest.size.x, std::max(0.8 * em, min_text_points), plan.ink);
  };
  const Vec spacing = is_alone ? Vec{} : Vec{1.5 * em, 0.5 * em};
  Scene drawing =
      fit_maze(maze, {}, entry.draw, rest.size - spacing - Vec{0, legend_of_items().size.y},
               signs_for(plan, entry, size));
  for (LegendItem& item : items) {
    const auto art = std::ranges::find(drawing.groups, item.symbol.name, &Group::name);
    if (art == drawing.groups.end() || art->bitmaps.empty()) continue;
    const Bitmap& bitmap = art->bitmaps.front();
    item.symbol = {
        .name = "legend",
        .bitmaps = {fitted_bitmap(bitmap.pixels, Box::around({}, {1.2, 1.2}), bitmap.ground)}};
  }
  Scene legend = legend_of_items();
  // On a page with several puzzles, each maze stays close to its own heading.
  const double spare = rest.size.y - drawing.size.y - legend.size.y;
  rest.cut_top(is_alone ? spare / 2 : std::min(spare / 2, em));
  const Box for_drawing = rest.cut_top(drawing.size.y);
  const Box for_legend = rest.cut_top(legend.size.y);
  add_centered(std::move(drawing), for_drawing, scene);
  add_centered(std::move(legend), for_legend, scene);
  // The top of a turned puzzle faces left, as is usual for a wide table in a book.
  if (is_turned) scene.turn(3);
  return scene;
}

Scene answer_box(const Plan& plan, const BookPuzzle& puzzle, int number, Vec size) {
  const Maze maze = puzzle.maze();
  Scene drawing =
      fit_maze(maze, solve(maze).path, answer_look(puzzle.entry->draw),
               size - Vec{answer_gap_points, answer_heading_points + answer_gap_points});
  for (Group& group : drawing.groups) {
    for (Label& label : group.labels) label.color = puzzle.entry->draw.wall_color;
    if (group.name != "solution") continue;
    for (Mark& mark : group.marks)
      mark.stroke_width = std::max(mark.stroke_width, min_answer_line_points);
  }
  Scene scene{size};
  Box rest{{}, size};
  add_text(heading_of(plan, puzzle, number), rest.cut_top(answer_heading_points),
           {answer_font_points, plan.ink, Font::bold}, scene);
  const Box taken = rest.cut_top(drawing.size.y);
  add_centered(std::move(drawing), taken, scene);
  return scene;
}

}  // namespace hedgerow
