#include "book/book.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "book/puzzle_box.hpp"
#include "book/sizes.hpp"

namespace hedgerow {
namespace {

using Font = Label::Font;

constexpr std::size_t min_answers_per_page = 4;

constexpr double key_heading_points = 30;
constexpr double worksheet_heading_points = 56;
constexpr double worksheet_title_points = 32;
constexpr double folio_points = 12;
constexpr double folio_gap_points = 6;

constexpr double worksheet_title_font_points = 20;
constexpr double name_font_points = 11;
constexpr double key_heading_font_points = 16;
constexpr double folio_font_points = 9;

/// In points. Below it, lines thick enough to print crowd out the corridors, or labels overflow.
double min_answer_cell(const Recipe& recipe) {
  constexpr double plain = 4.6;
  constexpr double woven = 7.5;
  constexpr double labelled = 11;
  constexpr double with_stairs = 8.5;
  return !recipe.trail.empty() ? labelled
         : recipe.floors > 1   ? with_stairs
         : recipe.weave > 0    ? woven
                               : plain;
}

/// A drawing's own captions are in English, and grow with its cells.
void restyle_floor_captions(const Words& words, Scene& scene) {
  constexpr double largest_points = 12;
  for (Group& group : scene.groups) {
    if (group.name != "stairs") continue;
    int floor = 0;
    for (Label& label : group.labels) {
      if (label.font != Font::plain) continue;
      label.text = trimmed(concat(words.floor, ' ', ++floor));
      label.size = std::min(label.size, largest_points);
    }
  }
}

void draw_worksheet_heading(const Plan& plan, const Chapter& chapter, bool is_named, Box box,
                            Scene& scene) {
  add_text(chapter.title.empty() ? plan.title : chapter.title, box.cut_top(worksheet_title_points),
           {worksheet_title_font_points, plan.ink, Font::bold}, scene);
  if (is_named || plan.words.name.empty()) return;
  box.cut_top(folio_gap_points);
  add_text(plan.words.name + " ____________________________", box,
           {name_font_points, plan.ink, Font::plain, Label::Align::left}, scene);
}

}  // namespace

Book::Book(Plan plan, unsigned threads) : plan_(std::move(plan)) {
  paginate();
  // More pages need a wider margin, which may need more pages.
  do {
    bound_as_ = std::max(bound_as_, page_count());
    choose_puzzles(threads);
    paginate();
  } while (min_inner_margin(page_count()) > min_inner_margin(bound_as_));
}

Book::Frame Book::frame(int number, bool is_key) const {
  // A worksheet is not bound, so each has its margin on the left, for a punch.
  Box body = printable_area(plan_.page, plan_.worksheet ? 1 : number, bound_as_);
  const Box heading = body.cut_top(is_key            ? key_heading_points
                                   : plan_.worksheet ? worksheet_heading_points
                                                     : 0);
  const Box folio = body.cut_bottom(folio_points);
  body.cut_bottom(folio_gap_points);
  return {heading, body, folio};
}

void Book::choose_puzzles(unsigned threads) {
  puzzles_.clear();
  warnings_.clear();
  PuzzleChooser chooser(threads);
  for (const Chapter& chapter : plan_.chapters) {
    const Vec room = room_in(divide(frame(1, false).body, chapter.per_page)[0].size, chapter);
    const std::size_t first = puzzles_.size();
    try {
      std::ranges::move(chooser.choose(chapter, room), std::back_inserter(puzzles_));
    } catch (const Error& error) {
      throw ErrorDetails::make(error.kind(), ErrorDetails::of(error).message, {chapter.line});
    }
    std::set<Shape> warned;
    for (const BookPuzzle& puzzle : std::span(puzzles_).subspan(first)) {
      if (warned.contains(puzzle.recipe.shape) ||
          scale_to_fit(puzzle.paper_size, room) >= min_pencil_cell_mm * points_per_mm)
        continue;
      const auto warning =
          pencil_warning(puzzle.maze(), puzzle.recipe, room, chapter.per_page == 1);
      if (!warning) continue;
      warned.insert(puzzle.recipe.shape);
      warnings_.emplace_back(chapter.line != 0 ? concat("line ", chapter.line, ": ") : "",
                             *warning);
    }
  }
}

std::optional<Difficulty> Book::level_of(std::size_t first, std::size_t count) const {
  if (puzzles_.empty()) return std::nullopt;
  const auto is_alike = [&](const BookPuzzle& other) {
    return other.level == puzzles_[first].level;
  };
  return std::ranges::all_of(std::span(puzzles_).subspan(first, count), is_alike)
             ? puzzles_[first].level
             : std::nullopt;
}

void Book::start_on_the_right() {
  if (pages_.size() % 2 == 1) pages_.emplace_back();
}

void Book::paginate() {
  using enum Page::Kind;
  pages_.clear();
  contents_.clear();
  const auto has_page = [&](const Chapter& one) { return !plan_.worksheet && !one.title.empty(); };
  if (!plan_.worksheet) pages_.push_back({title});
  if (!plan_.copyright.empty()) pages_.push_back({copyright});
  const std::size_t rows =
      std::ranges::count_if(plan_.chapters, has_page) + (plan_.answers ? 1 : 0);
  for (std::size_t row = 0; plan_.contents && row < rows; row += contents_rows_per_page) {
    if (row == 0) start_on_the_right();
    pages_.push_back({contents, nullptr, row, std::min(rows - row, contents_rows_per_page)});
  }
  if (!plan_.instructions.empty()) pages_.push_back({instructions});

  std::size_t next = 0;
  for (const Chapter& one : plan_.chapters) {
    const std::size_t end = next + one.entries.size();
    if (has_page(one)) {
      start_on_the_right();
      pages_.push_back({chapter, &one, next, end - next});
      contents_.push_back({one.title, page_count(), level_of(next, end - next)});
    }
    for (; next < end; next += pages_.back().count) {
      if (plan_.single_sided) start_on_the_right();
      pages_.push_back({puzzles, &one, next, std::min<std::size_t>(one.per_page, end - next)});
    }
  }
  if (plan_.single_sided) start_on_the_right();
  if (plan_.answers) contents_.push_back({plan_.words.answers, page_count() + 1});
  if (plan_.answers) paginate_answers();
  if (plan_.whole_sheets) start_on_the_right();
}

std::vector<Box> Book::answer_boxes(int number, std::size_t first, std::size_t slots) const {
  Vec shape;
  for (std::size_t i = first; i < std::min(first + slots, puzzles_.size()); ++i)
    shape = shape + puzzles_[i].paper_size.with_length(1);
  return divide(frame(number, true).body, static_cast<int>(slots), shape);
}

void Book::paginate_answers() {
  const auto holds = [&](std::size_t first, std::size_t slots) {
    const Vec room = answer_boxes(1, first, slots)[0].size - Vec{0, answer_heading_points};
    const std::size_t count = std::min(slots, puzzles_.size() - first);
    return std::ranges::all_of(
        std::span(puzzles_).subspan(first, count), [&](const BookPuzzle& one) {
          return scale_to_fit(one.paper_size, room) >= min_answer_cell(one.recipe);
        });
  };
  for (std::size_t first = 0; first < puzzles_.size(); first += pages_.back().count) {
    // As many as can be read, but no more slots than are needed.
    std::size_t slots = 1;
    for (const std::size_t tried : {2, 4, 6, 9, 12}) {
      const bool is_needed = slots < std::max(puzzles_.size() - first, min_answers_per_page);
      if (is_needed && holds(first, tried)) slots = tried;
    }
    pages_.push_back({Page::Kind::answers, nullptr, first, slots});
  }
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
    add_centered(
        puzzle_box(plan_, puzzles_[index], static_cast<int>(index) + 1, boxes[i].size, slots == 1),
        boxes[i], scene);
  }
}

void Book::draw_answers(const Page& page, int number, Scene& scene) const {
  Box heading = frame(number, true).heading;
  heading.cut_bottom(folio_gap_points);
  add_text(plan_.words.answers, heading, {key_heading_font_points, plan_.ink, Font::bold}, scene);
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
    case Page::Kind::title: return draw_title_page(plan_, puzzles_.front(), parts.body, scene);
    case Page::Kind::copyright: return draw_copyright_page(plan_, parts.body, scene);
    case Page::Kind::instructions:
      draw_instructions(plan_, puzzles_.front(), parts.body, scene);
      break;
    case Page::Kind::contents:
      draw_contents(plan_, std::span(contents_).subspan(page.first, page.count), parts.body, scene);
      break;
    case Page::Kind::chapter:
      draw_chapter_page(plan_, *page.chapter, puzzles_[page.first],
                        level_of(page.first, page.count), parts.body, scene);
      break;
    case Page::Kind::puzzles: draw_puzzles(page, number, scene); break;
    case Page::Kind::answers: draw_answers(page, number, scene); break;
  }
  add_text(concat(number), parts.folio, {folio_font_points, plan_.ink}, scene);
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
