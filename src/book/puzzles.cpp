#include "book/puzzles.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/errors.hpp"
#include "base/ordered_work.hpp"
#include "book/puzzle_box.hpp"
#include "book/sizes.hpp"
#include "draw/drawing.hpp"
#include "draw/paper_layout.hpp"
#include "model/mesh.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"
#include "recipe/choices.hpp"
#include "recipe/levels.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t median_sample_size = 5;
constexpr std::uint64_t max_repeats_in_a_row = 10'000;
constexpr std::uint64_t max_repeats_of_a_design = 20;
constexpr std::uint64_t max_cells_kept = 2'000'000;

/// Tries a few seeds and keeps the one of median difficulty. A book that is sorted by difficulty
/// then also grows steadily in size.
Recipe with_median_difficulty(Recipe recipe) {
  std::array<std::pair<std::uint64_t, std::uint64_t>, median_sample_size> tried{};
  for (auto& [difficulty, seed] : tried) {
    seed = recipe.seed = batch_seed(recipe.seed, 2);
    difficulty = difficulty_in_tenths(generate(recipe));
  }
  std::ranges::sort(tried);
  recipe.seed = tried[median_sample_size / 2].second;
  return recipe;
}

/// Sorts the puzzles of each kind by difficulty. The kinds still alternate in the same order.
std::vector<BookPuzzle> easiest_first(std::vector<BookPuzzle> puzzles, std::size_t kinds) {
  std::vector<std::vector<BookPuzzle>> by_kind(kinds);
  for (std::size_t i = 0; i < puzzles.size(); ++i)
    by_kind[i % kinds].push_back(std::move(puzzles[i]));
  for (auto& kind : by_kind) std::ranges::stable_sort(kind, {}, &BookPuzzle::difficulty);
  for (std::size_t i = 0; i < puzzles.size(); ++i)
    puzzles[i] = std::move(by_kind[i % kinds][i / kinds]);
  return puzzles;
}

BookPuzzle puzzle_of(const Chapter& chapter, const Entry& entry, Recipe recipe,
                     std::optional<Difficulty> level) {
  if (recipe.unsolvable)
    throw usage_error(Code::conflict, "a book's mazes need a way through; use another recipe");
  check_drawable(checked_floor_cells(layout_before_carving(recipe)) * recipe.floors);
  const bool is_sorted = chapter.growth == Chapter::Growth::finer_cells;
  recipe = level                      ? with_difficulty(recipe, *level)
           : entry.grows && is_sorted ? with_median_difficulty(recipe)
                                      : recipe;
  Maze maze = generate(recipe);
  // A plain corridor is no puzzle. The beginner's level always makes a fork if there is room for
  // one.
  if (count_choices(maze) == 0 && recipe.hidden.empty()) {
    recipe = with_difficulty(recipe, Difficulty::beginner);
    maze = generate(recipe);
    if (count_choices(maze) == 0) {
      throw usage_error(Code::conflict, "a maze of ", counted(count_cells(maze), "cell"),
                        " in this shape is a corridor with no choice in it; use a larger ",
                        OptionName{recipe.outline.empty() ? "size" : "cells"});
    }
  }
  const FixedPoint extent = geometry_of(maze)->extent();
  const double difficulty = static_cast<double>(difficulty_in_tenths(maze)) / 10;
  return {.chapter = &chapter,
          .entry = &entry,
          .recipe = recipe,
          .difficulty = difficulty,
          .half_stars = level ? half_stars_for(difficulty) : 0,
          .extent = extent,
          .paper_size = PaperLayout::paper_size(extent, recipe.floors),
          .cells = maze.id_count(),
          .kept = std::move(maze)};
}

/// Makes the puzzle of an entry. If the entry has a target, it tries other seeds and sizes until
/// the measured difficulty is close to that. `is_stuck` says that its last puzzles were all
/// repeats.
BookPuzzle make_puzzle(const Chapter& chapter, Vec room, std::size_t index, std::uint64_t seed,
                       bool is_stuck) {
  const EntrySizes sizes(chapter, index, room);
  const Entry& entry = chapter.entries[index];
  std::optional<Difficulty> level = sizes.level();
  double factor = 1;
  const auto attempt = [&] {
    Recipe recipe = sizes.recipe(factor);
    recipe.seed = std::exchange(seed, batch_seed(seed, 4));
    // A tiny maze has few good designs, but many more random ones.
    if (is_stuck && recipe.algorithm == Generator::puzzle) recipe.algorithm = Generator::kruskal;
    return puzzle_of(chapter, entry, std::move(recipe), level);
  };
  BookPuzzle best = attempt();
  if (!entry.target || is_stuck) return best;

  // An error is the logarithm of a ratio. The target grows by about 1.1 of those over a level, so
  // mazes that are within half of their range are in order.
  constexpr double min_tolerance = 0.04;
  constexpr double max_error_of_a_seed = 0.18;
  constexpr Cell cells_to_try = 1600;
  const double target = sizes.usual_difficulty();
  const auto error_of = [&](const BookPuzzle& one) { return std::log(one.difficulty / target); };
  const double tolerance = std::max(entry.target->width / 2, min_tolerance);
  double error_sum = error_of(best);
  int seeds = 1;
  for (Cell tries = std::clamp<Cell>(cells_to_try / best.cells, 2, 24);
       tries > 0 && std::abs(error_of(best)) > tolerance; --tries) {
    // The size changes only if its seeds err to one side by more than chance would explain.
    if (std::abs(error_sum) > max_error_of_a_seed * std::sqrt(seeds)) {
      const bool is_full = error_sum < 0 && sizes.recipe(factor) == sizes.recipe(2 * factor);
      if (is_full && (!level || level == Difficulty::beginner || level == Difficulty::expert))
        break;
      // If the page has no room for more cells, the next level is harder with the same number.
      if (is_full) level = levels[rank_of(level.value_or(Difficulty::easy)) + 1].id;
      if (!is_full) factor *= std::exp(-0.8 * error_sum / seeds);
      error_sum = seeds = 0;
    }
    BookPuzzle tried = attempt();
    error_sum += error_of(tried);
    ++seeds;
    if (std::abs(error_of(tried)) < std::abs(error_of(best))) best = std::move(tried);
  }
  return best;
}

/// Makes a puzzle for its box. If its cells then print too small, it makes one with fewer.
BookPuzzle fitted_puzzle(const Plan& plan, const Chapter& chapter, Vec box, std::size_t index,
                         std::uint64_t seed, bool is_stuck) {
  constexpr int max_retries = 5;
  constexpr double margin = 0.97;
  Vec room = maze_room(box, chapter);
  BookPuzzle puzzle = make_puzzle(chapter, room, index, seed, is_stuck);
  puzzle.box = box;
  // The room is an estimate, which is good enough unless labels or large print depend on it.
  const Entry& entry = chapter.entries[index];
  if (!entry.has_free_size() || (entry.kind.trail.empty() && chapter.min_cell_mm == 0))
    return puzzle;
  for (int retry = 0; retry < max_retries; ++retry) {
    const double share = printed_cell(plan, puzzle) / min_cell_points(puzzle);
    if (share >= 1) break;
    room = room * (margin * share);
    try {
      puzzle = make_puzzle(chapter, room, index, seed, is_stuck);
      puzzle.box = box;
    } catch (const Error&) {
      // A smaller maze has no room for its labels. The book keeps this one, and warns about it.
      break;
    }
  }
  return puzzle;
}

}  // namespace

std::vector<BookPuzzle> PuzzleChooser::choose(const Chapter& chapter, Vec box) {
  std::vector<BookPuzzle> puzzles;
  std::uint64_t seeds_used = 0;
  std::uint64_t repeats = 0;
  const auto keep_if_new = [&](BookPuzzle& puzzle) {
    ++seeds_used;
    repeats = seen_.insert(fingerprint(puzzle.maze())).second ? 0 : repeats + 1;
    if (repeats > 0) return false;
    cells_kept_ += puzzle.cells;
    if (cells_kept_ > max_cells_kept) puzzle.kept.reset();
    puzzles.push_back(std::move(puzzle));
    if (on_puzzle_) on_puzzle_();
    return true;
  };
  // After a duplicate, every later maze moves to the next seed, so the work restarts from there.
  while (puzzles.size() < chapter.entries.size()) {
    if (repeats == max_repeats_in_a_row) {
      throw usage_error(Code::conflict, "only ", puzzles.size(),
                        " different mazes of this kind were found; use a larger ",
                        OptionName{"size"}, " or a smaller ", OptionName{"count"});
    }
    const auto make = [&, first = puzzles.size(), index = seeds_used + 1,
                       is_stuck = repeats >= max_repeats_of_a_design](std::uint64_t job) {
      return fitted_puzzle(*plan_, chapter, box, first + job, batch_seed(chapter.seed, index + job),
                           is_stuck && job == 0);
    };
    OrderedWork<BookPuzzle>(chapter.entries.size() - puzzles.size(), repeats > 0 ? 1 : threads_)
        .run([&] { return make; }, keep_if_new);
  }
  if (chapter.growth == Chapter::Growth::more_cells) return puzzles;
  return easiest_first(std::move(puzzles), chapter.kinds);
}

}  // namespace hedgerow
