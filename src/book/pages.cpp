// Draws the pages of a Book.

#include <algorithm>

#include "base/errors.hpp"
#include "book/book.hpp"
#include "book/puzzle_box.hpp"
#include "draw/symbols.hpp"
#include "hedgerow/solve.hpp"
#include "recipe/levels.hpp"

namespace hedgerow {
namespace {

using Font = Label::Font;
using Align = Label::Align;

constexpr double answers_title_points = 30;
constexpr double worksheet_heading_points = 56;
constexpr double worksheet_title_points = 32;
constexpr double footer_points = 12;
constexpr double text_gap_points = 6;

constexpr double worksheet_title_font_points = 20;
constexpr double name_font_points = 11;
constexpr double answers_title_font_points = 16;
constexpr double footer_font_points = 9;
constexpr double copyright_font_points = 9;

/// Returns the size of body text in points. Headings are in proportion to it.
double body_font_size(const Box& area) {
  return std::clamp(std::min(area.size.x, area.size.y) / 33, 9.0, 17.0);
}

/// Generates a small maze in the style of a puzzle. It has its own seed, so it gives no answer
/// away.
Maze decorative_maze(const BookPuzzle& puzzle, int cells) {
  const Recipe& model = puzzle.recipe;
  const std::uint64_t seed = batch_seed(model.seed, 3);
  const int floors = std::min(model.floors, 2);
  if (model.outline.empty())
    return generate({.shape = model.shape,
                     .size = size_for(model.shape, {1, 1}, cells / floors),
                     .seed = seed,
                     .floors = floors,
                     .weave = model.weave,
                     .ends = model.ends});
  return generate(
      {.shape = model.shape,
       .seed = seed,
       .outline = model.outline,
       .cells = puzzle.entry->name ? model.cells : std::max(cells, puzzle.entry->min_cells)});
}

void draw_title_page(const Plan& plan, std::span<const BookPuzzle> puzzles, Box area,
                     Scene& scene) {
  const BookPuzzle& first = *std::ranges::max_element(
      puzzles, {}, [](const BookPuzzle& one) { return one.entry->draw.art != nullptr; });
  const double height = area.size.y;
  const double em = body_font_size(area);
  area.cut_top(0.06 * height);
  add_text(plan.title, area.cut_top(0.22 * height), {3.4 * em, plan.ink, Font::bold}, scene);
  add_text(plan.subtitle, area.cut_top(0.08 * height), {1.25 * em, plan.ink}, scene);
  area.cut_bottom(0.03 * height);
  add_text(plan.author, area.cut_bottom(0.07 * height), {1.25 * em, plan.ink, Font::bold}, scene);
  const Maze maze = !first.recipe.outline.empty() ? decorative_maze(first, 200)
                                                  : generate({.shape = Shape::circle,
                                                              .size = {8, 8},
                                                              .seed = first.recipe.seed,
                                                              .ends = EndPlacement::center});
  add_centered(fit_maze(maze, {}, without_wall_width(first.entry->draw), area.size * 0.85), area,
               scene);
}

void draw_copyright_page(const Plan& plan, Box area, Scene& scene) {
  const auto lines = static_cast<double>(std::ranges::count(plan.copyright, '\n') + 2) +
                     width_in_ems(plan.copyright) * copyright_font_points / area.size.x;
  add_text(plan.copyright,
           area.cut_bottom(std::min(1.3 * copyright_font_points * lines, area.size.y)),
           {copyright_font_points, plan.ink}, scene);
}

/// Draws the instructions above a small maze and its solution.
void draw_instructions(const Plan& plan, const BookPuzzle& first, Box area, Scene& scene) {
  const double em = body_font_size(area);
  area.cut_top(2 * em);
  add_text(plan.words.instructions, area.cut_top(4 * em), {2.2 * em, plan.ink, Font::bold}, scene);
  area.cut_top(em);
  area.cut_bottom(2 * em);
  Box example = area.cut_bottom(0.55 * area.size.y);
  add_text(plan.instructions, area.grown({-2 * em, 0}), {em, plan.ink, Font::plain, Align::left},
           scene);

  const Maze maze = generate({.size = {6, 6},
                              .seed = first.recipe.seed,
                              .algorithm = Generator::puzzle,
                              .start = Anchor::top,
                              .goal = Anchor::bottom,
                              .level = Difficulty::easy});
  const Signs signs = signs_for(plan, *first.entry, example.size * 0.8);
  DrawOptions look = without_wall_width(first.entry->draw);
  if (!look.path_color) look.path_color = mixed(plan.background.value_or(0xFFFFFF), plan.ink, 0.45);
  example.size.x /= 2;
  for (const Path& path : {Path{}, solve(maze).path}) {
    add_centered(fit_maze(maze, path, look, example.size * 0.85, signs), example, scene);
    example.corner.x += example.size.x;
  }
}

void draw_contents(const Plan& plan, std::span<const ContentsRow> rows, Box area, Scene& scene) {
  double em = body_font_size(area);
  area.cut_top(2 * em);
  add_text(plan.words.contents, area.cut_top(4 * em), {2.2 * em, plan.ink, Font::bold}, scene);
  area.cut_top(2 * em);
  area = area.grown({-2 * em, 0});
  const double height = std::min(3.4 * em, area.size.y / static_cast<double>(rows.size()));
  em = std::max(std::min(1.15 * em, height / 1.8), min_text_points);
  for (const ContentsRow& row : rows) {
    const Box line = area.cut_top(height);
    const Vec at{line.corner.x, line.center().y - 0.65 * em};
    const Box stars{at + Vec{line.size.x - 7.5 * em, 0}, {4.5 * em, 1.3 * em}};
    add_text(row.title, {at, {line.size.x - 8 * em, 1.3 * em}},
             {em, plan.ink, Font::bold, Align::left}, scene);
    add_difficulty_stars(row.half_stars, stars, plan.ink, scene);
    Figure rule;
    rule.add_line(line.corner + Vec{0, height}, line.bottom_right());
    scene.groups.push_back(
        {"contents",
         {{std::move(rule), mixed(plan.background.value_or(0xFFFFFF), plan.ink, 0.35),
           min_line_points}},
         {{concat(row.page), at + Vec{line.size.x, 0.07 * em}, em, Font::plain, Align::right,
           plan.ink}}});
  }
}

void draw_chapter_page(const Plan& plan, const Chapter& chapter,
                       std::span<const BookPuzzle> puzzles, int half_stars, Box area,
                       Scene& scene) {
  const double height = area.size.y;
  const double em = body_font_size(area);
  area.cut_top(0.06 * height);
  add_text(chapter.title, area.cut_top(0.13 * height), {2.8 * em, plan.ink, Font::bold}, scene);
  const Box stars = area.cut_top(0.05 * height);
  add_difficulty_stars(half_stars, Box::around(stars.center(), {8 * em, 2 * em}), plan.ink, scene);
  add_text(chapter.text, area.cut_top(0.13 * height).grown({-3 * em, 0}), {em, plan.ink}, scene);
  area.cut_bottom(0.03 * height);
  // An illustrated chapter opens with its characters, and any other with a solved example.
  constexpr std::size_t cast_size = 4;
  if (const std::vector<Art> cast = characters_in(puzzles, cast_size); cast.size() == cast_size) {
    for (std::size_t i = 0; const Box& box : divide(area, cast_size))
      scene.groups.push_back(cast[i++].drawn_in(box.grown({-em, -em}), plan.ink));
    return;
  }
  const BookPuzzle& first = puzzles.front();
  const Maze maze = decorative_maze(first, 90);
  add_centered(fit_maze(maze, solve(maze).path, answer_look(first.entry->draw), area.size * 0.85),
               area, scene);
}

/// Draws one of the author's pages. A picture on its own takes the whole area, and text gets a
/// frame.
void draw_extra_page(const Plan& plan, const ExtraPage& page, Box area, Scene& scene) {
  const double em = body_font_size(area);
  if (!page.title.empty() || !page.text.empty()) {
    Mark frame{.figure = {}, .color = plan.ink, .stroke_width = 0.1 * em};
    for (const double inset : {0.1 * em, 0.5 * em})
      frame.figure.add_rounded_box(area.corner + Vec{inset, inset}, area.size - Vec{2, 2} * inset,
                                   2 * em - inset);
    scene.groups.push_back({"frame", {std::move(frame)}});
    area = area.grown({-2.5 * em, -2.5 * em});
    const double height = area.size.y;
    if (!page.title.empty())
      add_text(page.title, area.cut_top(0.2 * height), {2.8 * em, plan.ink, Font::bold}, scene);
    if (!page.text.empty()) {
      const Box text = page.picture.is_empty() ? area : area.cut_bottom(0.36 * height);
      add_text(page.text, text, {1.25 * em, plan.ink}, scene);
    }
  }
  scene.groups.push_back(page.picture.drawn_in(area, plan.background.value_or(0xFFFFFF)));
}

void draw_worksheet_heading(const Plan& plan, const Chapter& chapter, bool is_named, Box box,
                            Scene& scene) {
  add_text(chapter.title.empty() ? plan.title : chapter.title, box.cut_top(worksheet_title_points),
           {worksheet_title_font_points, plan.ink, Font::bold}, scene);
  if (is_named || plan.words.name.empty()) return;
  box.cut_top(text_gap_points);
  add_text(plan.words.name + " ____________________________", box,
           {name_font_points, plan.ink, Font::plain, Align::left}, scene);
}

}  // namespace

std::vector<Art> characters_in(std::span<const BookPuzzle> puzzles, std::size_t count) {
  std::vector<Art> cast;
  const auto offer = [&](const std::shared_ptr<const Artwork>& shapes) {
    if (shapes && cast.size() < count && std::ranges::count(cast, shapes, &Art::shapes) == 0)
      cast.push_back({.shapes = shapes});
  };
  for (const BookPuzzle& puzzle : puzzles) {
    if (!puzzle.entry->name) offer(puzzle.entry->draw.art);
  }
  for (const BookPuzzle& puzzle : puzzles) offer(puzzle.entry->start_art.shapes);
  for (const BookPuzzle& puzzle : puzzles) offer(puzzle.entry->goal_art.shapes);
  return cast;
}

Book::Frame Book::frame(int number, bool is_answer_page) const {
  // Worksheets are not bound, so each has its wide margin on the left, for a hole punch.
  Box body = printable_area(plan_.page, plan_.worksheet ? 1 : number, margin_page_count_);
  const Box heading = body.cut_top(is_answer_page    ? answers_title_points
                                   : plan_.worksheet ? worksheet_heading_points
                                                     : 0);
  const Box footer = body.cut_bottom(footer_points);
  body.cut_bottom(text_gap_points);
  return {heading, body, footer};
}

void Book::draw_puzzles(const Page& page, int number, Scene& scene) const {
  const Frame parts = frame(number, false);
  const int slots = page.chapter->per_page;
  if (plan_.worksheet) {
    const bool is_named = slots == 1 && !puzzles_[page.first].entry->title.empty();
    draw_worksheet_heading(plan_, *page.chapter, is_named, parts.heading, scene);
  }
  const std::vector<Box> boxes = divide(parts.body, slots);
  for (std::size_t i = 0; i < page.count; ++i) {
    const std::size_t index = page.first + i;
    add_centered(puzzle_box(plan_, puzzles_[index], static_cast<int>(index) + 1), boxes[i], scene);
  }
}

void Book::draw_answers(const Page& page, int number, Scene& scene) const {
  Box heading = frame(number, true).heading;
  heading.cut_bottom(text_gap_points);
  add_text(plan_.words.answers, heading, {answers_title_font_points, plan_.ink, Font::bold}, scene);
  std::size_t index = page.first;
  for (const Box& box : answer_boxes(number, page.first, page.count)) {
    if (index == puzzles_.size()) break;
    add_centered(answer_box(plan_, puzzles_[index], static_cast<int>(index) + 1, box.size), box,
                 scene);
    ++index;
  }
}

void Book::draw(const Page& page, int number, Scene& scene) const {
  const Frame parts = frame(number, false);
  switch (page.kind) {
    case Page::Kind::blank: return;
    case Page::Kind::title: return draw_title_page(plan_, puzzles_, parts.body, scene);
    case Page::Kind::copyright: return draw_copyright_page(plan_, parts.body, scene);
    case Page::Kind::extra:
      return draw_extra_page(plan_, plan_.extra_pages[page.first], parts.body, scene);
    case Page::Kind::instructions:
      draw_instructions(plan_, puzzles_.front(), parts.body, scene);
      break;
    case Page::Kind::contents:
      draw_contents(plan_, std::span(contents_).subspan(page.first, page.count), parts.body, scene);
      break;
    case Page::Kind::chapter:
      draw_chapter_page(plan_, *page.chapter, std::span(puzzles_).subspan(page.first, page.count),
                        typical_puzzle(page.first, page.count).half_stars, parts.body, scene);
      break;
    case Page::Kind::puzzles: draw_puzzles(page, number, scene); break;
    case Page::Kind::answers: draw_answers(page, number, scene); break;
  }
  add_text(concat(number), parts.footer, {footer_font_points, plan_.ink}, scene);
}

Scene Book::page(int number) const {
  Scene trimmed{in_points(plan_.page)};
  draw(pages_.at(number - 1), number, trimmed);
  restyle_floor_captions(plan_.words, trimmed);
  // There is no bleed at the spine.
  const double bleed = plan_.bleed ? bleed_points : 0;
  Scene scene{.size = trimmed.size + Vec{bleed, 2 * bleed}, .background = plan_.background};
  scene.place(std::move(trimmed), 1, {number % 2 == 1 ? 0 : bleed, bleed}, true);
  return scene;
}

}  // namespace hedgerow
