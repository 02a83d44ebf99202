#include "book/puzzle_box.hpp"

#include <algorithm>
#include <functional>

#include "book/sizes.hpp"
#include "draw/paper_layout.hpp"
#include "draw/symbols.hpp"
#include "hedgerow/solve.hpp"

namespace hedgerow {
namespace {

using Font = Label::Font;

constexpr double min_heading_points = 20;
constexpr double answer_font_points = 9;
constexpr double answer_gap_points = 8;
constexpr double min_answer_line_points = 1.7;
constexpr double answer_wall_share = 0.5;

/// Returns the size of the text in a box. Headings and signs are in proportion to it.
double box_font_size(Vec size) { return std::clamp(std::sqrt(size.x * size.y) / 46, 8.0, 14.0); }

/// Returns the size of the art in a box, before it grows into any spare room.
double first_art_size(Vec size) { return std::min(std::min(size.x, size.y) / 8, usual_art_points); }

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
  const auto meaning = [](const std::string& word) { return word.empty() ? word : "= " + word; };
  std::vector<LegendItem> items;
  if (paper.is_marked_inside(maze.ends.start.value_or(0)))
    items.push_back({meaning(words.start),
                     symbol_of("start", ink, [](Figure& dot) { dot.add_disc({}, 0.28); })});
  if (paper.is_marked_inside(maze.ends.goals.front()))
    items.push_back({meaning(words.finish),
                     symbol_of("goal", ink, [](Figure& star) { add_star({}, 0.45, star); })});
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
      rails.add_line({0.18 * x, -0.45}, {0.18 * x, 0.45});
      for (const double y : {-0.18, 0.18}) rails.add_line({0.18 * x, y}, {0.48 * x, y});
    }
    items.push_back({words.bridges, {"legend", {{std::move(rails), ink, 0.08}}}});
  }
  std::erase_if(items, [](const LegendItem& item) { return item.text.empty(); });
  return items;
}

/// Draws the items in rows, in a frame at the left. In the middle, an item could be taken for the
/// sign of an opening.
Scene draw_legend(const std::vector<LegendItem>& items, double width, double em, Color ink) {
  if (items.empty()) return {{width, 0}};
  const double symbol = 1.3 * em;
  const double row = 1.7 * em;
  Scene scene{{width, 0}};
  Vec corner{0, 0.8 * em};
  double widest = 0;
  for (const LegendItem& item : items) {
    const double own =
        std::min(2.4 * symbol + lower_case_share * width_in_ems(item.text) * em, width);
    if (corner.x + own > width) corner = {0, corner.y + row};
    scene.place({{}, {item.symbol}}, symbol, corner + Vec{symbol, symbol / 2}, true);
    add_text(item.text, {corner + Vec{1.8 * symbol, 0}, {own - 1.8 * symbol, symbol}},
             {em, ink, Font::plain, Label::Align::left}, scene);
    widest = std::max(widest, corner.x += own);
  }
  scene.size.y = corner.y + row + min_line_points;
  Mark frame{.figure = {}, .color = ink, .stroke_width = min_line_points};
  frame.figure.add_rounded_box({min_line_points, 0.4 * em},
                               {widest - 2 * min_line_points, corner.y + symbol}, 0.5 * em);
  scene.groups.push_back({"key", {std::move(frame)}});
  return scene;
}

/// Returns the parts one above the other, each in the middle.
Scene stacked(std::vector<Scene> parts) {
  Scene scene{.size = {}, .grain = parts.front().grain};
  for (const Scene& part : parts) scene.size.x = std::max(scene.size.x, part.size.x);
  for (Scene& part : parts) {
    const Box box{{0, scene.size.y}, {scene.size.x, part.size.y}};
    scene.size.y += part.size.y;
    add_centered(std::move(part), box, scene);
  }
  return scene;
}

/// Draws a maze with its signs, its legend and any task, to fit in `room`.
Scene maze_with_key(const Plan& plan, const BookPuzzle& puzzle, Vec room, bool is_solved) {
  const Entry& entry = *puzzle.entry;
  const Maze maze = puzzle.maze();
  const double em = box_font_size(puzzle.box);
  std::vector<LegendItem> items = legend_for(maze, plan.words, entry.draw.wall_color);
  const auto legend = [&] {
    return draw_legend(items, room.x, std::max(0.8 * em, min_text_points), plan.ink);
  };
  Scene task = task_strip(puzzle.recipe, plan.words, room.x, 1.05 * em, plan.ink, is_solved);
  Signs signs = signs_for(plan, entry, puzzle.box);
  signs.min_cell_points = min_cell_points(puzzle);
  Scene drawing = fit_maze(maze, is_solved ? solve(maze).path : Path{}, entry.draw,
                           room - Vec{0, legend().size.y + task.size.y}, signs);
  for (LegendItem& item : items) {
    if (std::ranges::count(drawing.groups, item.symbol.name, &Group::name) == 0) continue;
    const Art& art = item.symbol.name == "start" ? entry.start_art : entry.goal_art;
    item.symbol = art.drawn_in(Box::around({}, {1.2, 1.2}), plan.background.value_or(0xFFFFFF));
  }
  return stacked({std::move(drawing), legend(), std::move(task)});
}

std::string heading_of(const Plan& plan, const BookPuzzle& puzzle, int number) {
  return puzzle.entry->title.empty() ? std::string(trimmed(concat(plan.words.maze, ' ', number)))
                                     : puzzle.entry->title;
}

}  // namespace

Vec maze_room(Vec size, const Chapter& chapter) {
  if (chapter.growth == Chapter::Growth::finer_cells) return size - Vec{0, min_heading_points};
  const Entry& first = chapter.entries.front();
  const bool has_art = !first.start_art.is_empty() || !first.goal_art.is_empty();
  const double art = has_art ? first_art_size(size) : 0;
  return size - Vec{0, box_font_size(size) * (first.caption.empty() ? 3 : 5) + 2 * art};
}

Signs signs_for(const Plan& plan, const Entry& entry, Vec room) {
  return {{plan.words.start, entry.start_art},
          {plan.words.finish, entry.goal_art},
          std::max(0.8 * box_font_size(room), min_text_points),
          first_art_size(room)};
}

DrawOptions without_wall_width(DrawOptions look) {
  look.wall_width.reset();
  return look;
}

DrawOptions answer_look(DrawOptions look) {
  look = without_wall_width(look);
  look.art = nullptr;
  if (look.path_color) return look;
  const Color paper = look.background.value_or(0xFFFFFF);
  look.path_color = is_light(paper) ? 0x000000 : 0xFFFFFF;
  look.wall_color = mixed(paper, look.wall_color, answer_wall_share);
  return look;
}

void restyle_floor_captions(const Words& words, Scene& scene) {
  constexpr double max_font_points = 12;
  for (Group& group : scene.groups) {
    int floor = 0;
    for (Label& label : group.labels) {
      if (!is_floor_caption(group, label)) continue;
      label.text = trimmed(concat(words.floor, ' ', ++floor));
      label.size = std::min(label.size, max_font_points);
    }
  }
}

void add_difficulty_stars(int half_stars, const Box& box, Color ink, Scene& scene) {
  constexpr int stars = 4;
  if (half_stars == 0) return;
  Mark solid{.figure = {}, .color = ink, .filled = true};
  Mark hollow{.figure = {}, .color = ink, .stroke_width = min_line_points};
  const double step = box.size.x / stars;
  for (int star = 0; star < stars; ++star) {
    const Vec center{box.corner.x + (star + 0.5) * step, box.center().y};
    add_star(center, 0.42 * step, hollow.figure);
    if (2 * star < half_stars)
      add_star(center, 0.42 * step, solid.figure, 2 * star + 1 == half_stars);
  }
  scene.groups.push_back({"level", {std::move(solid), std::move(hollow)}});
}

Scene puzzle_box(const Plan& plan, const BookPuzzle& puzzle, int number) {
  // The proportions of an outline were not chosen for the page, so it is turned more readily.
  const double min_gain = puzzle.recipe.outline.empty() ? min_gain_from_turning : 1.2;
  const Entry& entry = *puzzle.entry;
  const Vec size = puzzle.box;
  const bool is_alone = puzzle.chapter->per_page == 1;
  // Only a wide maze is turned. A tall one on a wide sheet would look as if it had fallen over.
  const bool is_turned = is_alone && size.x < size.y &&
                         FloorFit(puzzle.extent, puzzle.recipe.floors, size, min_gain).is_turned;
  Scene scene{is_turned ? Vec{size.y, size.x} : size};
  const double em = box_font_size(size);
  Box rest{{}, scene.size};

  const Box heading = rest.cut_top(2 * em);
  const double stars = puzzle.half_stars > 0 && !plan.worksheet ? 5 * em : 0;
  add_text(heading_of(plan, puzzle, number), heading.grown({-stars, 0}),
           {1.4 * em, plan.ink, Font::bold}, scene);
  if (stars > 0) {
    add_difficulty_stars(puzzle.half_stars,
                         {heading.corner + Vec{heading.size.x - stars, 0}, {stars, 2 * em}},
                         plan.ink, scene);
  }
  if (!entry.caption.empty()) {
    const bool is_long = width_in_ems(entry.caption) * em > 1.4 * rest.size.x;
    add_text(entry.caption, rest.cut_top((is_long ? 3 : 1.7) * em), {1.05 * em, plan.ink}, scene);
  }
  rest.cut_top(0.4 * em);

  const Vec spacing = is_alone ? Vec{} : Vec{1.5 * em, 0.5 * em};
  Scene drawing = maze_with_key(plan, puzzle, rest.size - spacing, false);
  scene.grain = drawing.grain;
  // On a page with several puzzles, each maze stays close to its own heading.
  const double spare = rest.size.y - drawing.size.y;
  rest.cut_top(is_alone ? spare / 2 : std::min(spare / 2, em));
  const Box taken = rest.cut_top(drawing.size.y);
  add_centered(std::move(drawing), taken, scene);
  // The top of a turned puzzle faces left, as is usual for a wide table in a book.
  if (is_turned) scene.turn(3);
  return scene;
}

double printed_cell(const Plan& plan, const BookPuzzle& puzzle) {
  return puzzle_box(plan, puzzle, 1).grain * grains_per_cell;
}

Scene loose_puzzle(const Plan& plan, const BookPuzzle& puzzle, bool is_answer) {
  constexpr Vec margins{12, 12};
  const double side = std::max(puzzle.box.x, puzzle.box.y);
  const bool is_wide = puzzle.paper_size.x > puzzle.paper_size.y;
  Scene drawing =
      maze_with_key(plan, puzzle, {is_wide ? side : puzzle.box.x, puzzle.box.y}, is_answer);
  restyle_floor_captions(plan.words, drawing);
  Scene scene{.size = drawing.size + margins, .background = plan.background.value_or(0xFFFFFF)};
  add_centered(std::move(drawing), {{}, scene.size}, scene);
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
  rest.cut_top((size.y - answer_heading_points - drawing.size.y) / 2);
  add_text(heading_of(plan, puzzle, number), rest.cut_top(answer_heading_points),
           {answer_font_points, plan.ink, Font::bold}, scene);
  const Box taken = rest.cut_top(drawing.size.y);
  add_centered(std::move(drawing), taken, scene);
  return scene;
}

}  // namespace hedgerow
