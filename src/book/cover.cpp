// Draws the wraparound cover of a paperback.

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include "book/book.hpp"
#include "book/puzzle_box.hpp"
#include "draw/symbols.hpp"
#include "hedgerow/solve.hpp"
#include "model/shapes.hpp"

namespace hedgerow {
namespace {

using Font = Label::Font;

constexpr Color white = 0xFFFFFF;
constexpr Color black = 0x000000;
constexpr Color gold = 0xFFD23F;
constexpr Color grass = 0x7CC455;
constexpr Vec safe_margin{-0.5 * points_per_inch, -0.5 * points_per_inch};
constexpr double max_spine_font_points = 14;
constexpr double shown_solution_share = 0.4;
constexpr std::size_t back_samples = 4;

/// Returns the part of a box that lies between two corners, which are given as shares of its size.
Box part_of(const Box& box, Vec from, Vec to) {
  const auto scaled = [&](Vec shares) { return Vec{shares.x * box.size.x, shares.y * box.size.y}; };
  return {box.corner + scaled(from), scaled(to - from)};
}

/// Returns the colour whose hue is a third of the way around the colour wheel.
Color next_hue(Color color) { return (color >> 8) | ((color & 0xFF) << 16); }

/// Returns whether there is art, and its main colour is far from grey.
bool is_vivid(const Artwork* art) {
  constexpr Color min_spread = 70;
  if (art == nullptr || art->layers.empty()) return false;
  const Color color = art->layers.front().mark.color;
  const auto [low, high] = std::minmax({color >> 16, (color >> 8) & 255, color & 255});
  return high - low >= min_spread;
}

std::string look_of(const Recipe& recipe) {
  return recipe.outline.empty() ? concat(info(recipe.shape).name) : recipe.outline;
}

Path beginning_of_solution(const Maze& maze) {
  const Path whole = solve(maze).path;
  Path shown;
  for (const Cell cell : whole) {
    if (static_cast<double>(shown.steps()) <
        shown_solution_share * static_cast<double>(whole.steps()))
      shown.append(cell);
  }
  return shown;
}

class Cover {
 public:
  explicit Cover(const Book& book)
      : book_(&book),
        plan_(&book.plan()),
        trim_(in_points(plan_->page)),
        em_(std::min(trim_.x, trim_.y) / 36),
        color_(plan_->cover_color),
        dark_(mixed(color_, black, is_light(color_) ? 0.78 : 0.55)),
        scene_{.size = cover_size(*plan_, book.page_count()), .background = color_},
        back_{{bleed_points, bleed_points}, trim_},
        front_{{scene_.size.x - bleed_points - trim_.x, bleed_points}, trim_},
        bled_front_{{front_.corner.x, 0}, front_size(*plan_)} {}

  [[nodiscard]] Scene draw() && {
    if (!plan_->cover_wrap.is_empty()) {
      fill_with(plan_->cover_wrap, {{}, scene_.size});
    } else {
      !plan_->cover_front.is_empty()                  ? fill_with(plan_->cover_front, bled_front_)
      : plan_->cover_design == CoverDesign::spotlight ? draw_spotlight()
      : plan_->cover_design == CoverDesign::parade    ? draw_parade()
                                                      : draw_tiles();
      draw_back();
      draw_spine();
    }
    const Vec gap{barcode_gap_points, barcode_gap_points};
    add_panel({back_.bottom_right() - barcode_points - gap, barcode_points}, 0, white, scene_);
    return std::move(scene_);
  }

 private:
  /// One large maze, in front of rays.
  void draw_spotlight() {
    constexpr int rays = 18;
    const Vec sun = part_of(front_, {0, 0.3}, {1, 0.92}).center();
    const auto on_ray = [&](double turns) {
      const double angle = 2 * std::numbers::pi * turns / rays;
      return sun + Vec{std::cos(angle), std::sin(angle)} * scene_.size.length();
    };
    Mark light{.figure = {}, .color = mixed(color_, white, 0.14), .filled = true};
    for (int ray = 0; ray < rays; ++ray)
      light.figure.add_polygon({sun, on_ray(ray), on_ray(ray + 0.5)});
    scene_.groups.push_back({"rays", {std::move(light)}});
    Box area = front_.grown(safe_margin);
    draw_title(area.cut_top(0.3 * area.size.y));
    draw_author(area);
    draw_lead(area.grown({0, -0.5 * em_}));
  }

  /// A maze and the book's characters in full colour, on hills under a pale sky.
  void draw_parade() {
    scene_.background = mixed(color_, white, 0.78);
    const Vec size = scene_.size;
    for (const auto& [top, color] : {std::pair{0.6, mixed(grass, white, 0.4)}, {0.74, grass}}) {
      Mark hills{.figure = {}, .color = color, .filled = true};
      double rise = (color == grass ? 0.11 : -0.09) * size.y;
      hills.figure.move_to({0, top * size.y});
      for (int hill = 1; hill <= 4; ++hill, rise = -rise)
        hills.figure.curve_to({(hill - 0.5) * size.x / 4, top * size.y + rise},
                              {hill * size.x / 4, top * size.y});
      hills.figure.line_to(size);
      hills.figure.line_to({0, size.y});
      scene_.groups.push_back({"hills", {std::move(hills)}});
    }
    Box area = front_.grown(safe_margin);
    draw_title(area.cut_top(0.24 * area.size.y));
    draw_author(area);
    area.cut_bottom(0.6 * em_);
    const BookPuzzle& lead = sample(2, 5);
    std::vector<Art> cast = characters_in(book_->puzzles(), 5);
    std::erase_if(cast, [&](const Art& one) { return one.shapes == lead.entry->draw.art; });
    if (cast.size() < 4 || !plan_->cover_art.is_empty()) return draw_lead(area);
    draw_maze(lead, part_of(area, {0.08, 0}, {0.92, 0.7}), true);
    for (std::size_t i = 0; i < 4; ++i) {
      const Vec from{0.255 * static_cast<double>(i), i % 3 == 0 ? 0.66 : 0.74};
      scene_.groups.push_back(
          cast[i].drawn_in(part_of(area, from, from + Vec{0.235, 0.26}), white));
    }
  }

  /// Four mazes on coloured tiles, with the title in a band between them.
  void draw_tiles() {
    scene_.background = dark_;
    const Box safe = front_.grown(safe_margin * 0.7);
    const Box band = part_of(bled_front_, {0, 0.36}, {1, 0.64});
    const std::array colors{color_, gold, next_hue(next_hue(color_)), next_hue(color_)};
    for (std::size_t tile = 0; tile < colors.size(); ++tile) {
      const Vec from{tile % 2 == 0 ? 0 : 0.5, tile < 2 ? 0 : 0.64};
      add_panel(part_of(bled_front_, from, from + Vec{0.5, 0.36}), 0,
                mixed(colors[tile], white, 0.3), scene_);
      const Vec inner{from.x == 0 ? 0 : 0.52, from.y == 0 ? 0 : 0.67};
      const Box box = part_of(safe, inner, inner + Vec{0.48, 0.33});
      tile == 0 && !plan_->cover_art.is_empty() ? draw_lead(box)
                                                : draw_maze(sample(tile, 5), box, false);
    }
    Box words = Box::around({front_.center().x, band.center().y}, band.size + safe_margin * 2)
                    .grown({-bleed_points, 1.5 * em_});
    draw_author(words);
    draw_title(words);
  }

  [[nodiscard]] Color text_color() const {
    return is_light(scene_.background.value_or(white)) ? dark_ : white;
  }

  void fill_with(const Art& picture, const Box& box) {
    scene_.groups.push_back(
        {.name = "picture", .bitmaps = {{picture.pixels, box.center(), box.size}}});
  }

  void draw_title(Box box) {
    if (!plan_->subtitle.empty()) {
      const Box ribbon = pill_for(plan_->subtitle, 1.5 * em_, box.cut_bottom(3 * em_), gold);
      add_text(plan_->subtitle, ribbon, {1.5 * em_, dark_, Font::bold}, scene_);
    }
    add_text(plan_->title, box, {5.4 * em_, text_color(), Font::bold}, scene_);
  }

  /// Cuts a strip from the bottom of the area for the author's name, if there is one.
  void draw_author(Box& area) {
    if (plan_->author.empty()) return;
    const Box name = pill_for(plan_->author, 1.2 * em_, area.cut_bottom(2.6 * em_), dark_);
    add_text(plan_->author, name, {1.2 * em_, white, Font::bold}, scene_);
  }

  /// Draws a panel with round ends for a line of text, and returns the box for that text.
  Box pill_for(const std::string& text, double size, const Box& strip, Color color) {
    const double width = (lower_case_share * width_in_ems(text) + 3) * size;
    const Box pill = Box::around(strip.center(), {std::min(width, strip.size.x), 1.8 * size});
    add_panel(pill, 0.89 * size, color, scene_);
    return pill.grown({-0.7 * size, 0});
  }

  /// Draws the author's art if there is any, and otherwise one of the book's best mazes.
  void draw_lead(const Box& box) {
    if (plan_->cover_art.is_empty()) return draw_maze(sample(2, 5), box, true);
    Group art = plan_->cover_art.drawn_in(box.grown({-em_, -em_}), white);
    for (const Bitmap& picture : art.bitmaps)
      add_panel(Box::around(picture.center, picture.size).grown({em_, em_}), em_, white, scene_);
    scene_.groups.push_back(std::move(art));
  }

  /// Draws a maze like a sticker, on a patch of its page's colour that follows its outline.
  void draw_maze(const BookPuzzle& puzzle, const Box& box, bool shows_solution) {
    const Maze maze = puzzle.maze();
    const Entry& entry = *puzzle.entry;
    DrawOptions look{.look = entry.draw.look, .wall_color = dark_, .art = entry.draw.art};
    if (!is_light(plan_->background.value_or(white))) {
      look.background = plan_->background;
      look.wall_color = entry.draw.wall_color;
    }
    const double cell = scale_to_fit(puzzle.paper_size, box.size);
    Scene drawing = fit_maze(maze, shows_solution ? beginning_of_solution(maze) : Path{}, look,
                             box.size - Vec{cell, cell} * 1.8, {.text_points = 0});
    Group patch{"patch"};
    for (Group& group : drawing.groups) {
      // A cover is not for drawing on, so its art keeps most of its colour.
      for (std::size_t i = 0; group.name == "art" && i < group.marks.size(); ++i) {
        const Color full = look.art->layers[i % look.art->layers.size()].mark.color;
        group.marks[i].color = mixed(group.marks[i].color, full, 0.55);
      }
      if (group.name.ends_with("-arrow"))
        patch.marks.push_back(
            {group.marks.front().figure, look.background.value_or(white), 0.3 * em_});
      // No point of a floor is more than a cell away from a wall, so wide strokes cover it.
      for (const Mark& mark : group.name == "walls" ? group.marks : std::vector<Mark>{}) {
        if (mark.filled) continue;
        patch.marks.push_back({mark.figure, look.background.value_or(white),
                               (shape_row(puzzle.recipe.shape).leads_to_center ? 2.1 : 1.5) *
                                   drawing.grain * grains_per_cell});
      }
    }
    drawing.groups.insert(drawing.groups.begin(), std::move(patch));
    add_centered(std::move(drawing), box, scene_);
  }

  /// Splits the puzzles into `parts` ranges, and returns the best-looking puzzle in one of them. It
  /// avoids the outlines that the cover has already.
  [[nodiscard]] const BookPuzzle& sample(std::size_t part, std::size_t parts) {
    const std::vector<BookPuzzle>& all = book_->puzzles();
    const std::size_t first = part * all.size() / parts;
    const std::size_t end = std::max((part + 1) * all.size() / parts, first + 1);
    const BookPuzzle& best = *std::ranges::max_element(
        std::span(all).subspan(first, end - first), {}, [&](const BookPuzzle& one) {
          const Vec size = one.paper_size;
          const bool is_nearly_square = std::max(size.x / size.y, size.y / size.x) < 1.35;
          const bool is_new = !shown_.contains(look_of(one.recipe));
          return std::tuple(one.recipe.floors == 1, is_new, !one.recipe.outline.empty(),
                            is_nearly_square, is_vivid(one.entry->draw.art.get()),
                            shape_row(one.recipe.shape).has_flowing_walls);
        });
    shown_.insert(look_of(best.recipe));
    return best;
  }

  void draw_back() {
    Box area = back_.grown(safe_margin);
    area.cut_bottom(barcode_points.y + barcode_gap_points + em_ + safe_margin.y);
    const Box text = area.cut_top((plan_->back_text.empty() ? 0.16 : 0.33) * area.size.y);
    add_panel(text, 1.5 * em_, white, scene_);
    add_text(plan_->back_text.empty()
                 ? concat(plan_->title, plan_->subtitle.empty() ? "" : "\n", plan_->subtitle)
                 : plan_->back_text,
             text.grown({-1.5 * em_, -em_}), {1.25 * em_, dark_}, scene_);
    area.cut_top(em_);
    const std::size_t count = book_->puzzles().size() < back_samples ? 1 : back_samples;
    std::size_t part = 0;
    for (const Box& card : divide(area, static_cast<int>(count)))
      draw_maze(sample(part++, count), card, false);
  }

  /// The text on the spine reads from top to bottom.
  void draw_spine() {
    // The extra half point allows for rounding at the printer.
    const double room = front_.corner.x - back_.bottom_right().x - 2 * spine_text_gap_points - 0.5;
    if (book_->page_count() < min_pages_for_spine_text || room <= 0) return;
    Scene text{{trim_.y + 2 * safe_margin.y, room}};
    add_text(plan_->author.empty() ? plan_->title : concat(plan_->title, "   ·   ", plan_->author),
             {{}, text.size}, {max_spine_font_points, text_color(), Font::bold}, text);
    for (Group& group : text.groups) group.labels.front().is_measured_by_ink = true;
    text.turn(1);
    add_centered(std::move(text), {{}, scene_.size}, scene_);
  }

  const Book* book_;
  const Plan* plan_;
  Vec trim_;
  double em_;
  Color color_;
  Color dark_;
  Scene scene_;
  Box back_;
  Box front_;
  Box bled_front_;
  std::set<std::string> shown_;
};

}  // namespace

Vec cover_size(const Plan& plan, int pages) {
  const Vec trim = in_points(plan.page);
  return {2 * (trim.x + bleed_points) + spine_width(pages, plan.paper.value_or(Paper::white)),
          trim.y + 2 * bleed_points};
}

Vec front_size(const Plan& plan) { return in_points(plan.page) + Vec{1, 2} * bleed_points; }

Scene draw_cover(const Book& book) { return Cover(book).draw(); }

}  // namespace hedgerow
