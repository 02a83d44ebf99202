// Draws the wraparound cover of a paperback.

#include <algorithm>

#include "book/book.hpp"
#include "book/puzzle_box.hpp"
#include "draw/drawing.hpp"
#include "hedgerow/solve.hpp"
#include "model/shapes.hpp"

namespace hedgerow {
namespace {

using Font = Label::Font;

constexpr Color white = 0xFFFFFF;
constexpr Color black = 0x000000;
constexpr Color gold = 0xFFD23F;
constexpr double safe_margin_points = 0.5 * points_per_inch;
constexpr double pattern_cells_across = 14;
constexpr double max_spine_font_points = 14;
constexpr double shown_solution_share = 0.4;
constexpr std::size_t back_samples = 4;

class Cover {
 public:
  explicit Cover(const Book& book)
      : book_(&book),
        plan_(&book.plan()),
        trim_(in_points(plan_->page)),
        em_(std::min(trim_.x, trim_.y) / 36),
        dark_(mixed(plan_->cover_color, black, is_light(plan_->cover_color) ? 0.78 : 0.45)) {}

  [[nodiscard]] Scene draw() const {
    const double spine = spine_width(book_->page_count(), plan_->paper.value_or(Paper::white));
    const Box back{{bleed_points, bleed_points}, trim_};
    const Box front{back.corner + Vec{trim_.x + spine, 0}, trim_};
    Scene scene{.size = front.bottom_right() + back.corner, .background = plan_->cover_color};
    draw_pattern(scene);
    draw_back(back, scene);
    draw_spine({back.corner + Vec{trim_.x, 0}, {spine, trim_.y}}, scene);
    draw_front(front.grown({-safe_margin_points, -safe_margin_points}), scene);
    return scene;
  }

 private:
  /// Draws one maze behind the whole cover, so that a slightly misplaced fold is not noticeable.
  void draw_pattern(Scene& scene) const {
    const double cell = std::min(trim_.x, trim_.y) / pattern_cells_across;
    Maze maze = generate({.size = {static_cast<int>(scene.size.x / cell) + 3,
                                   static_cast<int>(scene.size.y / cell) + 3},
                          .seed = plan_->chapters.front().seed});
    maze.ends = {};
    const PaperLayout paper(maze);
    const Vec offset = Box::around(scene.size * 0.5, paper.size() * cell).corner;
    scene.place(sketch_maze(paper, {}, {},
                            {.look = Look::corridors,
                             .wall_color = mixed(plan_->cover_color, white, 0.16)}),
                cell, offset, true);
  }

  /// Draws a puzzle on a white card in the cover's colours. If the book has dark pages, the card
  /// has the colours of a page instead.
  void draw_card(const BookPuzzle& puzzle, const Box& card, bool shows_solution,
                 Scene& scene) const {
    const Maze maze = puzzle.maze();
    const Path whole = shows_solution ? solve(maze).path : Path{};
    Path shown;
    for (const Cell cell : whole) {
      if (static_cast<double>(shown.steps()) <
          shown_solution_share * static_cast<double>(whole.steps()))
        shown.append(cell);
    }
    Signs signs = signs_for(*plan_, *puzzle.entry, card.size * 1.2);
    signs.start.text = signs.goal.text = "";
    const double padding = 0.05 * std::min(card.size.x, card.size.y);
    DrawOptions look{.look = puzzle.entry->draw.look, .wall_color = dark_};
    if (!is_light(plan_->background.value_or(white))) {
      look.background = plan_->background;
      look.wall_color = puzzle.entry->draw.wall_color;
    }
    add_panel(card, em_, look.background.value_or(white), scene);
    add_centered(fit_maze(maze, shown, look, card.grown({-padding, -padding}).size, signs), card,
                 scene);
  }

  /// Splits the puzzles into `parts` ranges, and returns the best-looking puzzle in one of them.
  [[nodiscard]] const BookPuzzle& sample(std::size_t part, std::size_t parts) const {
    const std::vector<BookPuzzle>& all = book_->puzzles();
    const std::size_t first = part * all.size() / parts;
    const std::size_t end = std::max((part + 1) * all.size() / parts, first + 1);
    return *std::ranges::max_element(
        std::span(all).subspan(first, end - first), {}, [](const BookPuzzle& one) {
          const Vec size = one.paper_size;
          const bool is_nearly_square = std::max(size.x / size.y, size.y / size.x) < 1.35;
          return std::tuple(one.recipe.floors == 1, is_nearly_square, !one.recipe.outline.empty(),
                            shape_row(one.recipe.shape).has_flowing_walls);
        });
  }

  void draw_front(Box area, Scene& scene) const {
    const double height = area.size.y;
    Box heading = area.cut_top(0.3 * height);
    add_panel(heading, 1.5 * em_, dark_, scene);
    heading = heading.grown({-em_, -0.6 * em_});
    if (!plan_->subtitle.empty())
      add_text(plan_->subtitle, heading.cut_bottom(0.24 * heading.size.y),
               {1.5 * em_, gold, Font::bold}, scene);
    add_text(plan_->title, heading, {4.6 * em_, white, Font::bold}, scene);
    if (!plan_->author.empty()) {
      const Box strip = area.cut_bottom(2.6 * em_);
      const double width = std::min((width_in_ems(plan_->author) * 1.2 + 3) * em_, strip.size.x);
      const Box name = Box::around(strip.center(), {width, strip.size.y});
      add_panel(name, 1.29 * em_, dark_, scene);
      add_text(plan_->author, name.grown({-em_, 0}), {1.3 * em_, white, Font::bold}, scene);
    }
    area = area.grown({0, -em_});
    if (plan_->cover_art.pixels) {
      const Bitmap art = fitted_bitmap(plan_->cover_art.pixels, area.grown({-em_, -em_}), white);
      add_panel(Box::around(art.center, art.size).grown({em_, em_}), em_, white, scene);
      scene.groups.push_back({.name = "art", .bitmaps = {art}});
    } else {
      draw_card(sample(2, 5), area, true, scene);
    }
  }

  void draw_back(Box back, Scene& scene) const {
    const Box barcode{
        back.bottom_right() - barcode_points - Vec{barcode_gap_points, barcode_gap_points},
        barcode_points};
    add_panel(barcode, 0, white, scene);
    back.cut_bottom(barcode_points.y + barcode_gap_points + em_ - safe_margin_points);
    back = back.grown({-safe_margin_points, -safe_margin_points});
    const Box text = back.cut_top(0.33 * back.size.y);
    add_panel(text, 1.5 * em_, dark_, scene);
    add_text(
        plan_->back_text.empty() ? concat(plan_->title, '\n', plan_->subtitle) : plan_->back_text,
        text.grown({-1.5 * em_, -em_}), {1.25 * em_, white}, scene);
    back.cut_top(em_);
    const std::size_t count = book_->puzzles().size() < back_samples ? 1 : back_samples;
    std::size_t part = 0;
    for (const Box& card : divide(back, static_cast<int>(count)))
      draw_card(sample(part++, count), card, false, scene);
  }

  /// The text on the spine reads from top to bottom.
  void draw_spine(const Box& spine, Scene& scene) const {
    const double room = spine.size.x - 2 * spine_text_gap_points;
    const double size = std::min(room, max_spine_font_points);
    if (book_->page_count() < min_pages_for_spine_text || size < min_text_points) return;
    Scene text{{spine.size.y - 2 * safe_margin_points, 1.3 * size}};
    add_text(plan_->author.empty() ? plan_->title : concat(plan_->title, "   ·   ", plan_->author),
             {{}, text.size}, {size, is_light(plan_->cover_color) ? dark_ : white, Font::bold},
             text);
    text.turn(1);
    add_centered(std::move(text), spine, scene);
  }

  const Book* book_;
  const Plan* plan_;
  Vec trim_;
  double em_;
  Color dark_;
};

}  // namespace

Scene draw_cover(const Book& book) { return Cover(book).draw(); }

}  // namespace hedgerow
