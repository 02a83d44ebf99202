#include "book/puzzles.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/ordered_work.hpp"
#include "book/sizes.hpp"
#include "draw/drawing.hpp"
#include "model/mesh.hpp"
#include "model/shapes.hpp"
#include "recipe/levels.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t typical_sample_mazes = 5;
constexpr std::uint64_t max_repeats_in_a_row = 10'000;
constexpr std::uint64_t max_cells_kept = 2'000'000;

/// The middle one of a few, so that a book in order of difficulty also grows steadily in size.
Recipe typical_of_its_size(Recipe recipe) {
  std::array<std::pair<std::uint64_t, std::uint64_t>, typical_sample_mazes> tried{};
  for (auto& [difficulty, seed] : tried) {
    seed = recipe.seed = batch_seed(recipe.seed, 2);
    difficulty = difficulty_in_tenths(generate(recipe));
  }
  std::ranges::sort(tried);
  recipe.seed = tried[typical_sample_mazes / 2].second;
  return recipe;
}

/// Each kind keeps its turns.
std::vector<BookPuzzle> easiest_first(std::vector<BookPuzzle> puzzles,
                                      const std::vector<std::uint64_t>& difficulties,
                                      std::size_t kinds) {
  std::vector<std::vector<std::size_t>> by_kind(kinds);
  for (std::size_t i = 0; i < puzzles.size(); ++i) by_kind[i % kinds].push_back(i);
  for (std::vector<std::size_t>& own : by_kind)
    std::ranges::stable_sort(own, {}, [&](std::size_t i) { return difficulties[i]; });
  std::vector<BookPuzzle> sorted;
  sorted.reserve(puzzles.size());
  for (std::size_t i = 0; i < puzzles.size(); ++i)
    sorted.push_back(std::move(puzzles[by_kind[i % kinds][i / kinds]]));
  return sorted;
}

struct PuzzleCandidate {
  BookPuzzle puzzle;
  Fingerprint print;
  std::uint64_t difficulty;
};

PuzzleCandidate make_candidate(const Chapter& chapter, Vec room, std::size_t place,
                               std::uint64_t seed) {
  const bool is_sorted = chapter.growth == Chapter::Growth::finer_cells;
  const ChapterSizes sizes(chapter, room);
  const Entry& entry = chapter.entries[place];
  const std::optional<Difficulty> level = sizes.level_of(place);
  Recipe recipe = sizes.recipe_of(place);
  recipe.seed = seed;
  if (recipe.unsolvable) throw usage_error("a book's mazes need a way through; use another recipe");
  check_drawable(checked_floor_cells(layout_kind(recipe)) * recipe.floors);
  recipe = level                      ? with_difficulty(recipe, *level)
           : entry.grows && is_sorted ? typical_of_its_size(recipe)
                                      : recipe;
  Maze maze = generate(recipe);
  const Vec paper = PaperLayout::paper_size(geometry_of(maze)->extent(), recipe.floors);
  const Fingerprint print = fingerprint(maze);
  const std::uint64_t difficulty = is_sorted ? difficulty_in_tenths(maze) : 0;
  const Cell cells = maze.id_count();
  return {{&entry, std::move(recipe), level, paper, cells, std::move(maze)}, print, difficulty};
}

}  // namespace

std::vector<BookPuzzle> PuzzleChooser::choose(const Chapter& chapter, Vec room) {
  std::vector<BookPuzzle> puzzles;
  std::vector<std::uint64_t> difficulties;
  std::uint64_t seeds_used = 0;
  std::uint64_t repeats = 0;
  const auto keep_if_new = [&](PuzzleCandidate& candidate) {
    ++seeds_used;
    repeats = seen_.insert(candidate.print).second ? 0 : repeats + 1;
    if (repeats > 0) return false;
    cells_kept_ += candidate.puzzle.cells;
    if (cells_kept_ > max_cells_kept) candidate.puzzle.kept.reset();
    difficulties.push_back(candidate.difficulty);
    puzzles.push_back(std::move(candidate.puzzle));
    return true;
  };
  // A repeat moves every later maze on to the next seed, so the work begins again from there.
  while (puzzles.size() < chapter.entries.size()) {
    if (repeats == max_repeats_in_a_row) {
      throw usage_error("only ", puzzles.size(),
                        " different mazes of this kind were found; use a larger ",
                        OptionName{"size"}, " or a smaller ", OptionName{"count"});
    }
    const auto make = [&, first = puzzles.size(), index = seeds_used + 1](std::uint64_t job) {
      return make_candidate(chapter, room, first + job, batch_seed(chapter.seed, index + job));
    };
    OrderedWork<PuzzleCandidate>(chapter.entries.size() - puzzles.size(),
                                 repeats > 0 ? 1 : threads_)
        .run([&] { return make; }, keep_if_new);
  }
  if (chapter.growth == Chapter::Growth::more_cells) return puzzles;
  return easiest_first(std::move(puzzles), difficulties, chapter.kinds);
}

}  // namespace hedgerow
