#include "book/book.hpp"

#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "book/puzzle_box.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t contents_rows_per_page = 20;
constexpr std::size_t min_answers_per_page = 4;

/// Returns the smallest cell for an answer, in points. In smaller cells, lines that are thick
/// enough to print would fill the corridors, or labels would overflow.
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

}  // namespace

Book::Book(Plan plan, unsigned threads) : plan_(std::move(plan)) {
  paginate();
  // More pages need a wider inner margin, and a wider margin may need more pages.
  do {
    margin_page_count_ = std::max(margin_page_count_, page_count());
    choose_puzzles(threads);
    paginate();
  } while (min_inner_margin(page_count()) > min_inner_margin(margin_page_count_));
}

void Book::choose_puzzles(unsigned threads) {
  puzzles_.clear();
  warnings_.clear();
  PuzzleChooser chooser(threads);
  for (const Chapter& chapter : plan_.chapters) {
    const Vec room = maze_room(divide(frame(1, false).body, chapter.per_page)[0].size, chapter);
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

std::optional<Difficulty> Book::shared_level(std::size_t first, std::size_t count) const {
  if (puzzles_.empty()) return std::nullopt;
  const auto has_same_level = [&](const BookPuzzle& other) {
    return other.level == puzzles_[first].level;
  };
  return std::ranges::all_of(std::span(puzzles_).subspan(first, count), has_same_level)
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
      contents_.push_back({one.title, page_count(), shared_level(next, end - next)});
    }
    for (; next < end; next += pages_.back().count) {
      if (plan_.single_sided) start_on_the_right();
      pages_.push_back({puzzles, &one, next, std::min<std::size_t>(one.per_page, end - next)});
    }
  }
  if (plan_.single_sided) start_on_the_right();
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
  contents_.push_back({plan_.words.answers, page_count() + 1});
  const auto is_readable = [&](std::size_t first, std::size_t slots) {
    const Vec room = answer_boxes(1, first, slots)[0].size - Vec{0, answer_heading_points};
    const std::size_t count = std::min(slots, puzzles_.size() - first);
    return std::ranges::all_of(
        std::span(puzzles_).subspan(first, count), [&](const BookPuzzle& one) {
          return scale_to_fit(one.paper_size, room) >= min_answer_cell(one.recipe);
        });
  };
  for (std::size_t first = 0; first < puzzles_.size(); first += pages_.back().count) {
    // A page gets as many answers as stay readable, but no more slots than it needs.
    std::size_t slots = 1;
    for (const std::size_t tried : {2, 4, 6, 9, 12}) {
      const bool is_needed = slots < std::max(puzzles_.size() - first, min_answers_per_page);
      if (is_needed && is_readable(first, tried)) slots = tried;
    }
    pages_.push_back({Page::Kind::answers, nullptr, first, slots});
  }
}

}  // namespace hedgerow
