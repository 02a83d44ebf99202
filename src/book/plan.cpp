#include "book/plan.hpp"

#include "base/errors.hpp"
#include "draw/page.hpp"
#include "model/shapes.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {

FixedPoint outline_extent(const Recipe& kind) {
  return kind.outline.empty() ? FixedPoint{} : measure_floor(layout_before_carving(kind)).extent;
}

void check_per_page(int per_page) {
  if (per_page != 1 && per_page != 2 && per_page != 4 && per_page != 6)
    throw usage_error(OptionName{"per-page"}, " cannot be ", per_page, "; use 1, 2, 4 or 6");
}

Plan plan_for(const BookOptions& options) {
  constexpr std::size_t max_title_bytes = 1000;
  if (options.count < 1 || options.count > max_book_puzzles) {
    throw usage_error(OptionName{"count"}, " cannot be ", options.count, " for a book; use 1 to ",
                      max_book_puzzles);
  }
  check_per_page(options.per_page);
  if (options.kinds.empty()) throw usage_error("a book needs at least one kind of maze");
  check_page(options.page, min_book_page_mm);
  check_plain_text(Message("the title"), options.title, max_title_bytes);

  Chapter chapter{.per_page = options.per_page,
                  .seed = options.kinds.front().seed,
                  .growth = Chapter::Growth::finer_cells,
                  .kinds = options.kinds.size()};
  std::vector<Entry> kinds;
  kinds.reserve(options.kinds.size());
  for (const Recipe& kind : options.kinds)
    kinds.push_back(
        {kind, options.difficulty, options.fit_sizes, 0, outline_extent(kind), options.draw});
  for (int index = 0; index < options.count; ++index)
    chapter.entries.push_back(kinds[index % kinds.size()]);
  const bool is_tinted = options.draw.background != Color{0xFFFFFF};
  return {.title = options.title,
          .subtitle = concat(counted(options.count, "maze"),
                             options.count > 1 ? ", from easiest to hardest" : "",
                             options.answers ? ", with answers" : ""),
          .worksheet = options.worksheet,
          .answers = options.answers,
          .page = options.page,
          .background = is_tinted ? options.draw.background : std::nullopt,
          .ink = options.draw.wall_color,
          .chapters = {std::move(chapter)}};
}

std::string all_text(const Plan& plan) {
  const Words& words = plan.words;
  std::string text = concat(
      plan.title, plan.subtitle, plan.author, plan.copyright, plan.instructions, plan.back_text,
      words.maze, words.start, words.finish, words.name, words.instructions, words.contents,
      words.answers, words.floor, words.mud, words.stairs, words.bridges, words.sums, words.spell);
  for (const ExtraPage& page : plan.extra_pages) text += page.title + page.text;
  for (const Chapter& chapter : plan.chapters) {
    text += chapter.title + chapter.text;
    for (const Entry& entry : chapter.entries) {
      text += entry.title + entry.caption;
      for (const std::string& label : entry.kind.trail) text += label;
      for (const std::string& label : entry.kind.decoy_labels) text += label;
    }
  }
  return text;
}

}  // namespace hedgerow
