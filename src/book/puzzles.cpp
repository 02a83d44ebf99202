#include "book/puzzles.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/errors.hpp"
#include "base/ordered_work.hpp"
#include "book/page_layout.hpp"
#include "draw/drawing.hpp"
#include "draw/paper_layout.hpp"
#include "model/mesh.hpp"
#include "model/shapes.hpp"
#include "outline/fit.hpp"
#include "recipe/levels.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {
namespace {

constexpr double min_pencil_cell_points = min_pencil_cell_mm * points_per_mm;
constexpr int min_small_puzzles_per_page = 4;
constexpr double finest_small_puzzle_cell_mm = 3.6;
constexpr double finest_cell_mm = 4.4;
constexpr int coarsest_puzzle_cells = 190;
constexpr double single_puzzle_progress = 0.35;
/// A short book does not go all the way to the finest cells.
constexpr std::size_t min_progress_steps = 8;
constexpr std::size_t median_sample_size = 5;
constexpr std::uint64_t max_repeats_in_a_row = 10'000;
constexpr std::uint64_t max_cells_kept = 2'000'000;

/// The size of a maze where each difficulty level begins, and where the last one ends: as a number
/// of cells, and as a fraction of the cells that fit on the page.
constexpr std::array<double, 5> cells_at_stage{45, 140, 380, 850, 1900};
constexpr std::array<double, 5> share_at_stage{0.12, 0.25, 0.45, 0.7, 1};

/// Returns the largest size that fits in `room` when square cells are `cell` points wide.
Size largest_size(const Recipe& kind, Vec room, double cell, int across = 0) {
  const ShapeRow& shape = shape_row(kind.shape);
  return shape.sizing->within(shape,
                              PaperLayout::extent_within(room * (1 / cell), kind.floors, across));
}

/// Returns the factor by which the sides of a floor can grow and still fit in `room`.
double growth_to_fit(FixedPoint extent, int floors, Vec room, double cell, bool may_turn) {
  const FloorFit fit(extent, floors, room, may_turn);
  if (fit.is_turned) room = {room.y, room.x};
  const FixedPoint fits = PaperLayout::extent_within(room * (1 / cell), floors, fit.across);
  return std::min(static_cast<double>(fits.x) / static_cast<double>(extent.x),
                  static_cast<double>(fits.y) / static_cast<double>(extent.y));
}

/// Returns the number of cells in an outline after its sides are multiplied by `growth`.
int scaled_cell_count(int cells, double growth) {
  return static_cast<int>(
      std::clamp<double>(cells * growth * growth, min_fitted_cells, max_fitted_cells));
}

/// Interpolates geometrically between the entries of a table.
double interpolate(const std::array<double, 5>& table, double stage) {
  const std::size_t level = std::min<std::size_t>(static_cast<std::size_t>(stage), 3);
  return table[level] *
         std::pow(table[level + 1] / table[level], stage - static_cast<double>(level));
}

/// Chooses the size and the difficulty of each maze in a chapter. `room` is in points.
class ChapterSizes {
 public:
  ChapterSizes(const Chapter& chapter, Vec room) : chapter_(&chapter), room_(room) {}

  /// Returns the recipe of an entry with its size filled in.
  [[nodiscard]] Recipe recipe_of(std::size_t index) const {
    const Entry& entry = chapter_->entries[index];
    if (!entry.grows || !entry.kind.mask.empty() || !entry.kind.hidden.empty()) return entry.kind;
    Recipe recipe = chapter_->growth == Chapter::Growth::finer_cells ? with_finer_cells(index)
                                                                     : with_more_cells(index);
    recipe.tiles.reset();
    return recipe;
  }

  /// Returns the entry's own difficulty, or else one that follows from its place in the chapter.
  [[nodiscard]] std::optional<Difficulty> level_of(std::size_t index) const {
    const Entry& entry = chapter_->entries[index];
    if (entry.difficulty || !entry.grows || chapter_->growth == Chapter::Growth::finer_cells ||
        !entry.kind.hidden.empty())
      return entry.difficulty;
    return static_cast<Difficulty>(std::min(static_cast<int>(stage_of(index)), 3));
  }

 private:
  [[nodiscard]] Recipe with_finer_cells(std::size_t index) const {
    const Entry& entry = chapter_->entries[index];
    double progress = progress_at(index);
    if (entry.difficulty) progress = (static_cast<int>(*entry.difficulty) + progress) / 4;
    // The cells shrink from a size that a child can draw in to the finest that is comfortable.
    const double finest = finest_cell();
    const double coarsest = std::max(finest, std::sqrt(room_.x * room_.y / coarsest_puzzle_cells));
    const double cell = 1 / (1 / coarsest + progress * (1 / finest - 1 / coarsest));

    Recipe recipe = entry.kind;
    if (recipe.outline.empty()) {
      recipe.size = largest_size(recipe, room_, cell);
      return recipe;
    }
    const auto cells_with = [&](double spacing) {
      return scaled_cell_count(entry.kind.cells, growth_to_fit(entry.extent, recipe.floors, room_,
                                                               spacing, chapter_->per_page == 1));
    };
    recipe.cells = std::max(cells_with(cell), std::min(entry.min_cells, cells_with(finest)));
    return recipe;
  }

  [[nodiscard]] Recipe with_more_cells(std::size_t index) const {
    const Entry& entry = chapter_->entries[index];
    Recipe recipe = entry.kind;
    const double stage = stage_of(index);
    // A woven corridor has two walls of its own, so its cells must be wider.
    constexpr double weave_widening = 1.25;
    const double finest = finest_cell() * (recipe.weave > 0 ? weave_widening : 1);
    const double wanted =
        std::min(interpolate(cells_at_stage, stage),
                 interpolate(share_at_stage, stage) * room_.x * room_.y / (finest * finest)) /
        recipe.floors;
    if (!recipe.outline.empty()) {
      const int max_cells = scaled_cell_count(
          recipe.cells,
          growth_to_fit(entry.extent, recipe.floors, room_, finest, chapter_->per_page == 1));
      // An outline with few cells has too few wrong turns.
      constexpr int outline_extra_cells = 25;
      recipe.cells = std::min(
          std::max(static_cast<int>(wanted) + outline_extra_cells, entry.min_cells), max_cells);
      return recipe;
    }
    constexpr std::int64_t typical_side = 10 * FixedPoint::unit;
    constexpr double min_cells = 12;
    const int across = FloorFit({typical_side, typical_side}, recipe.floors, room_, false).across;
    const Size largest = largest_size(recipe, room_, finest, across);
    const int down = (recipe.floors + across - 1) / across;
    const Size proportions{static_cast<int>(std::ceil(room_.x / across)),
                           static_cast<int>(std::ceil(room_.y / down))};
    recipe.size = size_for(recipe.shape, proportions, std::lround(std::max(wanted, min_cells)));
    recipe.size = {std::min(recipe.size.width, largest.width),
                   std::min(recipe.size.height, largest.height)};
    return recipe;
  }

  /// Returns a number from 0, at the start of `easy`, to 4, at the end of `expert`.
  [[nodiscard]] double stage_of(std::size_t index) const {
    const auto level = chapter_->entries[index].difficulty;
    if (!level) return 4 * progress_at(index);
    const auto count = static_cast<double>(chapter_->entries.size());
    return static_cast<int>(*level) + (static_cast<double>(index) + 0.5) / count;
  }

  /// Returns how far through the chapter an entry is, from 0 to 1.
  [[nodiscard]] double progress_at(std::size_t index) const {
    const std::size_t last = chapter_->entries.size() - 1;
    if (last == 0) return single_puzzle_progress;
    return static_cast<double>(index) / static_cast<double>(std::max(last, min_progress_steps));
  }

  [[nodiscard]] double finest_cell() const {
    return points_per_mm * (chapter_->per_page >= min_small_puzzles_per_page
                                ? finest_small_puzzle_cell_mm
                                : finest_cell_mm);
  }

  const Chapter* chapter_;
  Vec room_;
};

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
std::vector<BookPuzzle> easiest_first(std::vector<BookPuzzle> puzzles,
                                      const std::vector<std::uint64_t>& difficulties,
                                      std::size_t kinds) {
  std::vector<std::vector<std::size_t>> by_kind(kinds);
  for (std::size_t i = 0; i < puzzles.size(); ++i) by_kind[i % kinds].push_back(i);
  for (std::vector<std::size_t>& indices : by_kind)
    std::ranges::stable_sort(indices, {}, [&](std::size_t i) { return difficulties[i]; });
  std::vector<BookPuzzle> sorted;
  sorted.reserve(puzzles.size());
  for (std::size_t i = 0; i < puzzles.size(); ++i)
    sorted.push_back(std::move(puzzles[by_kind[i % kinds][i / kinds]]));
  return sorted;
}

struct PuzzleCandidate {
  BookPuzzle puzzle;
  Fingerprint identity;
  std::uint64_t difficulty;
};

PuzzleCandidate make_candidate(const Chapter& chapter, Vec room, std::size_t index,
                               std::uint64_t seed) {
  const bool is_sorted = chapter.growth == Chapter::Growth::finer_cells;
  const ChapterSizes sizes(chapter, room);
  const Entry& entry = chapter.entries[index];
  const std::optional<Difficulty> level = sizes.level_of(index);
  Recipe recipe = sizes.recipe_of(index);
  recipe.seed = seed;
  if (recipe.unsolvable)
    throw usage_error(Code::conflict, "a book's mazes need a way through; use another recipe");
  check_drawable(checked_floor_cells(layout_before_carving(recipe)) * recipe.floors);
  recipe = level                      ? with_difficulty(recipe, *level)
           : entry.grows && is_sorted ? with_median_difficulty(recipe)
                                      : recipe;
  Maze maze = generate(recipe);
  const Vec paper = PaperLayout::paper_size(geometry_of(maze)->extent(), recipe.floors);
  const Fingerprint identity = fingerprint(maze);
  const std::uint64_t difficulty = is_sorted ? difficulty_in_tenths(maze) : 0;
  const Cell cells = maze.id_count();
  return {{&entry, std::move(recipe), level, paper, cells, std::move(maze)}, identity, difficulty};
}

}  // namespace

std::vector<BookPuzzle> PuzzleChooser::choose(const Chapter& chapter, Vec room) {
  std::vector<BookPuzzle> puzzles;
  std::vector<std::uint64_t> difficulties;
  std::uint64_t seeds_used = 0;
  std::uint64_t repeats = 0;
  const auto keep_if_new = [&](PuzzleCandidate& candidate) {
    ++seeds_used;
    repeats = seen_.insert(candidate.identity).second ? 0 : repeats + 1;
    if (repeats > 0) return false;
    cells_kept_ += candidate.puzzle.cells;
    if (cells_kept_ > max_cells_kept) candidate.puzzle.kept.reset();
    difficulties.push_back(candidate.difficulty);
    puzzles.push_back(std::move(candidate.puzzle));
    return true;
  };
  // After a duplicate, every later maze moves to the next seed, so the work restarts from there.
  while (puzzles.size() < chapter.entries.size()) {
    if (repeats == max_repeats_in_a_row) {
      throw usage_error(Code::conflict, "only ", puzzles.size(),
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

std::optional<Message> pencil_warning(const Maze& maze, const Recipe& recipe, Vec room,
                                      bool may_turn) {
  const FixedPoint extent = geometry_of(maze)->extent();
  const FloorFit fit(extent, recipe.floors, room, may_turn);
  if (fit.scale >= min_pencil_cell_points) return std::nullopt;
  const double growth =
      growth_to_fit(extent, recipe.floors, room, min_pencil_cell_points, may_turn);
  const bool is_stencilled = !recipe.mask.empty() || !recipe.hidden.empty();
  // A stencil is stretched over the floor, so its size must keep its proportions.
  const Size size = is_stencilled ? Size{std::max(static_cast<int>(recipe.size.width * growth), 1),
                                         std::max(static_cast<int>(recipe.size.height * growth), 1)}
                                  : largest_size(recipe, room, min_pencil_cell_points, fit.across);
  const Setting fitting =
      !recipe.outline.empty() ? Setting{"cells", scaled_cell_count(recipe.cells, growth)}
      : shape_row(recipe.shape).sizing->counts_rings ? Setting{"size", size.width}
                                                     : Setting{"size", size};
  // Even the smallest possible size may not fit.
  const bool can_shrink = recipe.outline.empty()
                              ? size.area() < recipe.size.area()
                              : scaled_cell_count(recipe.cells, growth) > min_fitted_cells;
  return Message("warning: the ", info(recipe.shape).name, " mazes have cells ",
                 std::floor(10 * fit.scale / points_per_mm) / 10,
                 " mm across, too fine for a pencil; ",
                 can_shrink ? Message(fitting, " fits this page")
                            : Message("use fewer floors, fewer to a page or a larger page"),
                 recipe.mask.empty() ? Message()
                                     : Message(", and ", OptionName{"outline-text"}, " or ",
                                               OptionName{"outline"}, " needs far fewer cells"));
}

}  // namespace hedgerow
