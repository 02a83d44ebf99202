#include "book/book.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "base/errors.hpp"
#include "base/ordered_work.hpp"
#include "book/puzzle_box.hpp"
#include "book/sizes.hpp"
#include "recipe/choices.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t contents_rows_per_page = 20;

/// Returns the smallest cell for an answer, in points. In smaller cells, lines that are thick
/// enough to print would fill the corridors, or labels would overflow.
double min_answer_cell(const Recipe& recipe) {
  constexpr double plain = 4.6;
  constexpr double woven = 7.5;
  constexpr double labelled = 11;
  constexpr double with_stairs = 8.5;
  constexpr double with_sums = 22;
  return !recipe.sums.empty()    ? with_sums
         : !recipe.trail.empty() ? labelled
         : recipe.floors > 1     ? with_stairs
         : recipe.weave > 0      ? woven
                                 : plain;
}

Message on_line(const Chapter& chapter, const Message& warning) {
  return Message(chapter.line != 0 ? concat("line ", chapter.line, ": ") : "", warning);
}

}  // namespace

Book::Book(Plan plan, unsigned threads, std::function<void()> on_puzzle) : plan_(std::move(plan)) {
  if (plan_.rising) set_rising_targets(plan_.chapters);
  paginate();
  // More pages need a wider inner margin, and a wider margin may need more pages.
  do {
    margin_page_count_ = std::max(margin_page_count_, page_count());
    choose_puzzles(threads, std::exchange(on_puzzle, nullptr));
    paginate();
  } while (min_inner_margin(page_count()) > min_inner_margin(margin_page_count_));
}

void Book::choose_puzzles(unsigned threads, const std::function<void()>& on_puzzle) {
  puzzles_.clear();
  warnings_.clear();
  PuzzleChooser chooser(plan_, threads, on_puzzle);
  for (Chapter& chapter : plan_.chapters) {
    const Vec box = divide(frame(1, false).body, chapter.per_page)[0].size;
    const std::size_t first = puzzles_.size();
    try {
      if (chapter.entries.front().name) shape_names(chapter, box, threads);
      std::ranges::move(chooser.choose(chapter, box), std::back_inserter(puzzles_));
      check_chapter(chapter, first);
    } catch (const Error& error) {
      throw ErrorDetails::make(error.kind(), ErrorDetails::of(error).message, {chapter.line});
    }
  }
}

void Book::shape_names(Chapter& chapter, Vec box, unsigned threads) {
  // A name is wide, so it is turned sideways if it has an upright page to itself.
  const bool is_turned = chapter.per_page == 1 && box.x < box.y;
  const Vec room = maze_room(is_turned ? Vec{box.y, box.x} : box, chapter);
  const auto shape = [&](std::size_t index) {
    return shape_as_name(chapter.entries[index], room, chapter);
  };
  const auto warn = [&](const std::optional<Message>& warning) {
    if (warning) warnings_.push_back(on_line(chapter, *warning));
    return true;
  };
  OrderedWork<std::optional<Message>>(chapter.entries.size(), threads)
      .run([&] { return shape; }, warn);
}

void Book::check_chapter(const Chapter& chapter, std::size_t first) {
  std::set<Shape> warned;
  for (const BookPuzzle& puzzle : std::span(puzzles_).subspan(first)) {
    const double min_cell = min_cell_points(puzzle);
    const Vec room = maze_room(puzzle.box, chapter);
    // Drawing a puzzle takes time, so only a doubtful one is measured.
    const bool is_doubtful = !puzzle.recipe.trail.empty() || !puzzle.recipe.sums.empty() ||
                             scale_to_fit(puzzle.paper_size, room) < 1.3 * min_cell;
    if (!is_doubtful || warned.contains(puzzle.recipe.shape)) continue;
    const double cell = printed_cell(plan_, puzzle);
    if (cell >= min_cell) continue;
    warned.insert(puzzle.recipe.shape);
    warnings_.push_back(on_line(chapter, small_cell_warning(puzzle, room, cell)));
  }
  const BookPuzzle& own = typical_puzzle(first, chapter.entries.size());
  if (const auto warning = too_easy_warning(own)) warnings_.push_back(on_line(chapter, *warning));
  if (first == 0 || plan_.worksheet || plan_.rising) return;
  const std::size_t count = (&chapter - 1)->entries.size();
  const BookPuzzle& before = typical_puzzle(first - count, count);
  const auto level = own.entry->difficulty;
  const auto earlier_level = before.entry->difficulty;
  if (level && earlier_level && rank_of(*level) >= rank_of(*earlier_level) &&
      own.difficulty < 0.8 * before.difficulty) {
    warnings_.push_back(on_line(
        chapter, Message("warning: this chapter measures easier than the one before it; set "
                         "rising = true above the first chapter, and leave out any fixed size")));
  }
}

const BookPuzzle& Book::typical_puzzle(std::size_t first, std::size_t count) const {
  std::vector<const BookPuzzle*> sorted;
  for (const BookPuzzle& puzzle : std::span(puzzles_).subspan(first, count))
    sorted.push_back(&puzzle);
  std::ranges::stable_sort(sorted, {}, &BookPuzzle::difficulty);
  return *sorted[count / 2];
}

void Book::crop_cover_pictures(Notes& warnings) {
  constexpr double min_kept_share = 0.95;
  for (const auto& [picture, size] : {std::pair{&plan_.cover_front, front_size(plan_)},
                                      {&plan_.cover_wrap, cover_size(plan_, page_count())}}) {
    if (picture->is_empty()) continue;
    const Art whole = std::exchange(*picture, picture->cropped_to(size));
    if (scale_to_fit(whole.size(), picture->size()) >= min_kept_share) continue;
    warnings.emplace_back("warning: ", quote(whole.name),
                          " was cropped to fill the cover; make it ",
                          with_decimals(size.x / points_per_inch, 3), " by ",
                          with_decimals(size.y / points_per_inch, 3), " in, with its bleed");
  }
}

void Book::add_extra_pages(std::size_t first, std::size_t last) {
  for (std::size_t i = 0; i < plan_.extra_pages.size(); ++i) {
    const auto after = static_cast<std::size_t>(plan_.extra_pages[i].after);
    if (after < first || after > last) continue;
    if (plan_.single_sided) start_on_the_right();
    pages_.push_back({Page::Kind::extra, nullptr, i, 1});
  }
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
  add_extra_pages(0, 0);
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
      contents_.push_back({one.title, page_count(),
                           puzzles_.empty() ? 0 : typical_puzzle(next, end - next).half_stars});
    }
    while (next < end) {
      if (plan_.single_sided) start_on_the_right();
      const std::size_t count = std::min<std::size_t>(one.per_page, end - next);
      pages_.push_back({puzzles, &one, next, count});
      add_extra_pages(next + 1, next + count);
      next += count;
    }
  }
  if (plan_.single_sided) start_on_the_right();
  if (plan_.answers) paginate_answers();
  add_extra_pages(ExtraPage::after_answers, ExtraPage::after_answers);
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
  // For the answers from each one onward: the lowest cost of their pages, and the first page's
  // slots. Each page costs 1, and more for the share of it that stays empty.
  constexpr double emptiness_cost = 3;
  constexpr double min_answer_points = 100;
  const Vec body = frame(1, true).body.size;
  std::vector<std::pair<double, std::size_t>> best(puzzles_.size() + 1);
  for (std::size_t first = puzzles_.size(); first-- > 0;) {
    best[first].first = HUGE_VAL;
    for (const std::size_t slots : {1, 2, 3, 4, 6, 8, 9, 12}) {
      const Vec room = answer_boxes(1, first, slots)[0].size - Vec{0, answer_heading_points};
      const std::size_t count = std::min(slots, puzzles_.size() - first);
      double filled = 0;
      bool is_readable = std::min(room.x, room.y) >= min_answer_points;
      for (const BookPuzzle& one : std::span(puzzles_).subspan(first, count)) {
        const double cell = FloorFit(one.extent, one.recipe.floors, room, never_turn).scale;
        is_readable = is_readable && cell >= min_answer_cell(one.recipe);
        filled += one.paper_size.x * one.paper_size.y * cell * cell / (body.x * body.y);
      }
      // Dividing by the slots keeps the pages alike, with no giant answer at the end.
      const double cost = 1 + emptiness_cost * (1 - filled) + (count < slots ? 1 : 0) +
                          8.0 / static_cast<double>(slots);
      if (is_readable || slots == 1)
        best[first] = std::min(best[first], {cost + best[first + count].first, slots});
    }
  }
  for (std::size_t first = 0; first < puzzles_.size(); first += pages_.back().count)
    pages_.push_back({Page::Kind::answers, nullptr, first, best[first].second});
}

}  // namespace hedgerow
