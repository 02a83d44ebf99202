#include "book/front_matter.hpp"

#include <algorithm>

#include "book/puzzle_box.hpp"
#include "draw/symbols.hpp"
#include "hedgerow/solve.hpp"
#include "recipe/levels.hpp"

namespace hedgerow {
namespace {

using Font = Label::Font;
using Align = Label::Align;

constexpr double copyright_font_points = 9;

/// Of running text. Headings are in proportion to it.
double em_for(const Box& area) {
  return std::clamp(std::min(area.size.x, area.size.y) / 33, 9.0, 17.0);
}

/// A small maze after the fashion of a puzzle, which gives none of the book's away.
Maze emblem_for(const BookPuzzle& puzzle, int cells) {
  const Recipe& like = puzzle.recipe;
  const std::uint64_t seed = batch_seed(like.seed, 3);
  const int floors = std::min(like.floors, 2);
  if (like.outline.empty())
    return generate({.shape = like.shape,
                     .size = size_for(like.shape, {1, 1}, cells / floors),
                     .seed = seed,
                     .floors = floors,
                     .weave = like.weave,
                     .ends = like.ends});
  return generate({.shape = like.shape,
                   .seed = seed,
                   .outline = like.outline,
                   .cells = std::max(cells, puzzle.entry->min_cells)});
}

}  // namespace

void draw_title_page(const Plan& plan, const BookPuzzle& first, Box area, Scene& scene) {
  const double height = area.size.y;
  const double em = em_for(area);
  area.cut_top(0.06 * height);
  add_text(plan.title, area.cut_top(0.22 * height), {3.4 * em, plan.ink, Font::bold}, scene);
  add_text(plan.subtitle, area.cut_top(0.08 * height), {1.25 * em, plan.ink}, scene);
  area.cut_bottom(0.03 * height);
  add_text(plan.author, area.cut_bottom(0.07 * height), {1.25 * em, plan.ink, Font::bold}, scene);
  const Maze maze = !first.recipe.outline.empty() ? emblem_for(first, 200)
                                                  : generate({.shape = Shape::circle,
                                                              .size = {8, 8},
                                                              .seed = first.recipe.seed,
                                                              .ends = EndPlacement::center});
  DrawOptions look = first.entry->draw;
  // A width in millimetres is for the puzzles, whose cells have another size.
  look.wall_width.reset();
  add_centered(fit_maze(maze, {}, look, area.size * 0.85), area, scene);
}

void draw_copyright_page(const Plan& plan, Box area, Scene& scene) {
  const auto lines = static_cast<double>(std::ranges::count(plan.copyright, '\n') + 2) +
                     ems_of(plan.copyright) * copyright_font_points / area.size.x;
  add_text(plan.copyright,
           area.cut_bottom(std::min(1.3 * copyright_font_points * lines, area.size.y)),
           {copyright_font_points, plan.ink}, scene);
}

void draw_instructions(const Plan& plan, const BookPuzzle& first, Box area, Scene& scene) {
  const double em = em_for(area);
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
  DrawOptions look = first.entry->draw;
  look.wall_width.reset();
  if (!look.path_color) look.path_color = mixed(plan.background.value_or(0xFFFFFF), plan.ink, 0.45);
  example.size.x /= 2;
  for (const Path& path : {Path{}, solve(maze).path}) {
    add_centered(fit_maze(maze, path, look, example.size * 0.85, signs), example, scene);
    example.corner.x += example.size.x;
  }
}

void draw_contents(const Plan& plan, std::span<const ContentsRow> rows, Box area, Scene& scene) {
  double em = em_for(area);
  area.cut_top(2 * em);
  add_text(plan.words.contents, area.cut_top(4 * em), {2.2 * em, plan.ink, Font::bold}, scene);
  area.cut_top(2 * em);
  area = area.grown({-2 * em, 0});
  const double height = std::min(3.4 * em, area.size.y / static_cast<double>(rows.size()));
  em = std::max(std::min(1.15 * em, height / 1.8), smallest_text);
  for (const ContentsRow& row : rows) {
    const Box line = area.cut_top(height);
    const Vec at{line.corner.x, line.center().y - 0.65 * em};
    const Box stars{at + Vec{line.size.x - 7.5 * em, 0}, {4.5 * em, 1.3 * em}};
    add_text(row.title, {at, {line.size.x - 8 * em, 1.3 * em}},
             {em, plan.ink, Font::bold, Align::left}, scene);
    if (row.level) add_level(*row.level, stars, plan.ink, scene);
    Figure rule;
    rule.move_to(line.corner + Vec{0, height});
    rule.line_to(line.far_corner());
    scene.groups.push_back(
        {"contents",
         {{std::move(rule), mixed(plan.background.value_or(0xFFFFFF), plan.ink, 0.35),
           thinnest_line}},
         {{concat(row.page), at + Vec{line.size.x, 0.07 * em}, em, Font::plain, Align::right,
           plan.ink}}});
  }
}

void draw_chapter_page(const Plan& plan, const Chapter& chapter, const BookPuzzle& first,
                       std::optional<Difficulty> level, Box area, Scene& scene) {
  const double height = area.size.y;
  const double em = em_for(area);
  area.cut_top(0.1 * height);
  add_text(chapter.title, area.cut_top(0.13 * height), {2.8 * em, plan.ink, Font::bold}, scene);
  const Box stars = area.cut_top(0.05 * height);
  if (level) add_level(*level, Box::around(stars.center(), {8 * em, 2 * em}), plan.ink, scene);
  add_text(chapter.text, area.cut_top(0.16 * height).grown({-3 * em, 0}), {em, plan.ink}, scene);
  area.cut_bottom(0.08 * height);
  const Maze maze = emblem_for(first, 90);
  add_centered(fit_maze(maze, solve(maze).path, answer_look(first.entry->draw), area.size * 0.85),
               area, scene);
}

}  // namespace hedgerow
