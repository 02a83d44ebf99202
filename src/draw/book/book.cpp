#include "draw/book/book.hpp"

#include <algorithm>

#include "draw/book/puzzles.hpp"
#include "draw/drawing.hpp"
#include "hedgerow/solve.hpp"
#include "model/errors.hpp"

namespace hedgerow {
namespace {

using Font = Label::Font;

constexpr double puzzle_heading = 20;
constexpr double answer_heading = 12;
constexpr double recipe_line = 1.2 * smallest_text;
/// Below this, lines thick enough to print crowd out the corridors.
constexpr double smallest_answer_cell = 5;

void check(const BookOptions& options) {
  if (options.count < 1 || options.count > 5000)
    throw usage_error("--count cannot be ", options.count, " for a book; use 1 to 5000");
  if (options.per_page != 1 && options.per_page != 2 && options.per_page != 4 &&
      options.per_page != 6) {
    throw usage_error("--per-page cannot be ", options.per_page, "; use 1, 2, 4 or 6");
  }
  if (options.kinds.empty()) throw usage_error("a book needs at least one kind of maze");
  check_page(options.page, 101.6);
  check_plain_text("the title", options.title, 1000);
}

/// The options that make a maze, in lines of fixed-width type that fit `width`. The breaks are made
/// here because a typesetter would break at the options' hyphens.
std::vector<std::string> recipe_lines(const Recipe& recipe, double width) {
  const auto columns = static_cast<std::size_t>(width / (0.603 * smallest_text));
  std::vector<std::string> lines{""};
  for (const auto& [name, value] : to_options(recipe)) {
    std::string option = concat("--", name, ' ', value);
    if (!lines.back().empty() && lines.back().size() + 1 + option.size() > columns)
      lines.emplace_back();
    for (; option.size() > columns; option.erase(0, columns))
      lines.insert(lines.end() - 1, option.substr(0, columns));
    lines.back() += lines.back().empty() ? option : ' ' + option;
  }
  return lines;
}

void add_label(Scene& scene, Label label) {
  scene.groups.push_back({.name = "text", .labels = {std::move(label)}});
}

Vec top_center(const Box& box) { return box.corner + Vec{box.size.x / 2, 0}; }

}  // namespace

Book::Book(BookOptions options) : options_(std::move(options)) {
  check(options_);
  // More pages need a wider margin, which may need more pages.
  do {
    bound_as_ = std::max(bound_as_, page_count());
    puzzles_ = choose_puzzles(options_, puzzle_room());
    if (options_.answers) answers_per_page_ = choose_answers_per_page();
  } while (least_inner_margin(page_count()) > least_inner_margin(bound_as_));
}

int Book::page_count() const {
  return front_pages() + puzzle_pages() +
         (options_.answers ? (options_.count + answers_per_page_ - 1) / answers_per_page_ : 0);
}

std::vector<std::string> Book::warnings() const { return pencil_warnings(puzzles_, puzzle_room()); }

Book::Frame Book::frame(int number, bool is_key) const {
  Box body = printable_area(options_.page, number, bound_as_);
  const Box heading = body.cut_top(is_key ? 26 : options_.worksheet ? 56 : 0);
  const Box folio = body.cut_bottom(12);
  body.cut_bottom(6);
  return {heading, body, folio};
}

Vec Book::puzzle_room() const {
  return divide(frame(1, false).body, options_.per_page)[0].size - Vec{0, puzzle_heading};
}

int Book::choose_answers_per_page() const {
  const auto smallest_cell = [&](int per_page) {
    const Vec box = divide(frame(1, true).body, per_page)[0].size;
    double smallest = box.x;
    for (const Recipe& recipe : puzzles_) {
      const double text =
          answer_heading + recipe_line * static_cast<double>(recipe_lines(recipe, box.x).size());
      smallest = std::min(
          smallest, text > 0.6 * box.y ? 0 : scale_to_fit(paper_size(recipe), box - Vec{0, text}));
    }
    return smallest;
  };
  for (const int per_page : {12, 9, 6, 4}) {
    const bool is_wanted =
        per_page <= std::max(4, options_.count) && (per_page <= 6 || options_.per_page > 1);
    if (is_wanted && smallest_cell(per_page) >= smallest_answer_cell) return per_page;
  }
  if (smallest_cell(2) > 0) return 2;
  if (smallest_cell(1) > 0) return 1;
  throw usage_error(
      "the mask is too detailed for its recipe to fit under an answer; use a smaller --size, or "
      "--no-answers");
}

Box Book::draw_maze(const Recipe& recipe, bool solved, Box box, Scene& scene) const {
  const Maze maze = generate(recipe);
  const Plan plan(maze);
  const double scale = scale_to_fit(plan.size(), box.size);
  DrawOptions look = options_.draw;
  look.cell_size = scale / points_per_mm;
  // A width in millimetres is for the puzzles; the answers are smaller, and keep the usual share.
  if (solved || look.wall_width > 0.6 * look.cell_size) look.wall_width.reset();
  if (!look.wall_width && look.look == Look::lines)
    look.wall_width = std::min(0.1 * look.cell_size, 0.7);
  const Vec size = plan.size() * scale;
  const Box taken{box.corner + (box.size - size) * 0.5, size};
  scene.place(sketch_maze(plan, solved ? solve(maze).path : Path{}, {}, look), scale, taken.corner,
              true);
  return taken;
}

void Book::draw_title_page(Scene& scene) const {
  Box area = printable_area(options_.page, 1, bound_as_);
  const double height = area.size.y;
  area.cut_top(0.08 * height);
  const Box title = area.cut_top(0.24 * height);
  add_label(scene, {.text = options_.title,
                    .at = top_center(title),
                    .size = area.size.x / 12,
                    .font = Font::bold,
                    .box = title.size});
  const std::string subtitle =
      concat(counted(options_.count, "maze"), options_.count > 1 ? ", from easiest to hardest" : "",
             options_.answers ? ", with answers" : "");
  add_label(
      scene,
      {.text = subtitle, .at = top_center(area.cut_top(0.08 * height)), .size = area.size.x / 36});
  area.cut_bottom(0.1 * height);
  draw_maze({.shape = Shape::circle,
             .size = {8, 8},
             .seed = options_.kinds.front().seed,
             .ends = EndPlacement::center},
            false, area, scene);
}

void Book::draw_puzzles(int number, Scene& scene) const {
  Frame parts = frame(number, false);
  if (options_.worksheet) {
    const Box title = parts.heading.cut_top(34);
    add_label(scene, {.text = options_.title,
                      .at = top_center(title),
                      .size = 20,
                      .font = Font::bold,
                      .box = title.size});
    add_label(scene, {.text = "Name: ________________________",
                      .at = parts.heading.corner + Vec{0, 4},
                      .align = Label::Align::left});
  }
  int index = (number - front_pages() - 1) * options_.per_page;
  for (Box box : divide(parts.body, options_.per_page)) {
    if (index == options_.count) break;
    box.cut_top(puzzle_heading);
    const Box taken = draw_maze(puzzles_[index++], false, box, scene);
    add_label(scene, {.text = concat("Maze ", index),
                      .at = top_center(taken) - Vec{0, puzzle_heading - 2},
                      .size = options_.per_page == 1 ? 15.0 : 11.0,
                      .font = Font::bold});
  }
}

void Book::draw_answers(int number, Scene& scene) const {
  const Frame parts = frame(number, true);
  add_label(scene,
            {.text = "Answers", .at = top_center(parts.heading), .size = 15, .font = Font::bold});
  int index = (number - front_pages() - puzzle_pages() - 1) * answers_per_page_;
  for (Box box : divide(parts.body, answers_per_page_)) {
    if (index == options_.count) break;
    const Recipe& recipe = puzzles_[index++];
    const std::vector<std::string> lines = recipe_lines(recipe, box.size.x);
    box.cut_top(answer_heading);
    box.cut_bottom(recipe_line * static_cast<double>(lines.size()));
    const Box taken = draw_maze(recipe, true, box, scene);
    add_label(scene, {.text = concat("Maze ", index),
                      .at = top_center(taken) - Vec{0, answer_heading},
                      .size = 9,
                      .font = Font::bold});
    Vec at = top_center(taken) + Vec{0, taken.size.y};
    for (const std::string& line : lines) {
      add_label(
          scene,
          {.text = line, .at = at, .size = smallest_text, .font = Font::fixed, .color = 0x444444});
      at.y += recipe_line;
    }
  }
}

Scene Book::page(int number) const {
  const bool is_tinted = options_.draw.background != Color{0xFFFFFF};
  Scene scene{.size = in_points(options_.page),
              .background = is_tinted ? options_.draw.background : std::nullopt};
  if (number <= front_pages()) {
    draw_title_page(scene);
    return scene;
  }
  const bool is_key = number > front_pages() + puzzle_pages();
  is_key ? draw_answers(number, scene) : draw_puzzles(number, scene);
  add_label(scene,
            {.text = concat(number), .at = top_center(frame(number, is_key).folio), .size = 9});
  return scene;
}

}  // namespace hedgerow
