#include "book/sizes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "draw/paper_layout.hpp"
#include "model/shapes.hpp"
#include "options/generate.hpp"
#include "outline/fit.hpp"
#include "recipe/choices.hpp"
#include "recipe/levels.hpp"

namespace hedgerow {
namespace {

constexpr int min_small_puzzles_per_page = 4;
constexpr double finest_small_puzzle_cell_mm = 3.6;
constexpr double finest_cell_mm = 4.4;
constexpr int coarsest_puzzle_cells = 190;
constexpr double single_puzzle_progress = 0.35;
/// A short book does not go all the way to the finest cells.
constexpr double min_progress_steps = 8;

/// These tables have a value for where each level begins, and for where the last one ends.
using StageTable = std::array<double, levels.size() + 1>;
constexpr StageTable cells_at_stage{16, 45, 140, 380, 850, 1900};
/// The same size, as a share of the cells that fit on the page.
constexpr StageTable share_at_stage{0.06, 0.12, 0.25, 0.45, 0.7, 1};
/// The measured difficulty of a typical puzzle that has `cells_at_stage`.
constexpr StageTable difficulty_at_stage{8, 26, 80, 250, 780, 2000};
/// Each sum takes time, so these mazes are smaller.
constexpr StageTable sum_cells_at_stage{25, 36, 56, 80, 110, 150};

/// Returns the largest size that fits in `room` when square cells are `cell` points wide.
Size largest_size(const Recipe& kind, Vec room, double cell, int across = 0) {
  const ShapeRow& shape = shape_row(kind.shape);
  return shape.sizing->within(shape,
                              PaperLayout::extent_within(room * (1 / cell), kind.floors, across));
}

/// Returns the number of cells in an outline after its sides are multiplied by `growth`.
int scaled_cell_count(int cells, double growth) {
  return static_cast<int>(
      std::clamp<double>(cells * growth * growth, min_fitted_cells, max_fitted_cells));
}

/// Interpolates geometrically between the entries of a table.
double interpolate(const StageTable& table, double stage) {
  const double whole = std::min(std::floor(stage), 3.0);
  const auto level = static_cast<std::size_t>(whole + 1);
  return table[level] * std::pow(table[level + 1] / table[level], stage - whole);
}

double first_stage(Difficulty level) { return static_cast<double>(rank_of(level)) - 1; }

}  // namespace

void set_rising_targets(std::vector<Chapter>& chapters) {
  std::vector<Entry*> all;
  for (Chapter& chapter : chapters) {
    for (Entry& entry : chapter.entries) all.push_back(&entry);
  }
  double reached = 0;
  for (auto first = all.begin(); first != all.end();) {
    const std::optional<Difficulty> level = (*first)->difficulty;
    const auto end =
        std::find_if(first, all.end(), [&](auto* one) { return one->difficulty != level; });
    // Mazes with no level bridge the gap between their neighbours.
    const Difficulty next =
        (end != all.end() ? (*end)->difficulty : std::nullopt).value_or(Difficulty::easy);
    const double from = level ? first_stage(*level) : reached;
    reached = level ? from + 1 : end == all.end() ? 4 : std::max(first_stage(next), from);
    const double width = (reached - from) / static_cast<double>(end - first);
    for (int i = 0; first != end; ++first, ++i)
      (*first)->target = {from + (i + 0.5) * width, width};
  }
}

int half_stars_for(double difficulty) {
  constexpr int max_halves = 8;
  int halves = 1;
  while (halves < max_halves && difficulty >= interpolate(difficulty_at_stage, (halves - 1) / 2.0))
    ++halves;
  return halves;
}

EntrySizes::EntrySizes(const Chapter& chapter, std::size_t index, Vec room)
    : chapter_(&chapter), entry_(&chapter.entries[index]), room_(room) {
  const auto place = static_cast<double>(index);
  const auto count = static_cast<double>(chapter.entries.size());
  progress_ = count == 1 ? single_puzzle_progress : place / std::max(count - 1, min_progress_steps);
  const Entry& entry = *entry_;
  stage_ = entry.target       ? entry.target->middle
           : entry.difficulty ? first_stage(*entry.difficulty) + (place + 0.5) / count
                              : 4 * progress_;
}

Recipe EntrySizes::recipe(double factor) const {
  if (!entry_->has_free_size()) return entry_->kind;
  // Sums and a beginner's mazes need a few cells, however large the page is.
  const bool fills_page = chapter_->growth == Chapter::Growth::finer_cells &&
                          entry_->kind.sums.empty() && entry_->difficulty != Difficulty::beginner;
  Recipe sized = fills_page ? with_finer_cells() : with_more_cells(factor);
  sized.tiles.reset();
  return sized;
}

std::optional<Difficulty> EntrySizes::level() const {
  if (entry_->difficulty || !entry_->grows || chapter_->growth == Chapter::Growth::finer_cells ||
      !entry_->kind.hidden.empty())
    return entry_->difficulty;
  return levels[std::min(static_cast<int>(stage_), 3) + 1].id;
}

double EntrySizes::usual_difficulty() const {
  return interpolate(difficulty_at_stage, stage_) / interpolate(cells_at_stage, stage_) *
         usual_cells(finest_cell({}));
}

double EntrySizes::usual_cells(double finest) const {
  return std::min(interpolate(cells_at_stage, stage_),
                  interpolate(share_at_stage, stage_) * room_.x * room_.y / (finest * finest));
}

double EntrySizes::wanted_cells(double finest) const {
  if (!entry_->kind.sums.empty()) return interpolate(sum_cells_at_stage, stage_);
  // Large print holds few cells, so a maze may need the whole page to reach its level.
  const double cells = chapter_->min_cell_mm > 0 && entry_->difficulty && !entry_->target
                           ? interpolate(cells_at_stage, stage_)
                           : usual_cells(finest);
  // Even the straightest solution of a beginner's maze must have a cell for each label.
  const double side = static_cast<double>(entry_->kind.trail.size()) / 2 + 2;
  return entry_->difficulty == Difficulty::beginner ? std::max(cells, side * side) : cells;
}

Recipe EntrySizes::with_finer_cells() const {
  double progress = progress_;
  if (entry_->difficulty) progress = (first_stage(*entry_->difficulty) + progress) / 4;
  // The cells shrink from a size that a child can draw in to the finest that is comfortable.
  const double finest = finest_cell(entry_->kind);
  const double coarsest = std::max(finest, std::sqrt(room_.x * room_.y / coarsest_puzzle_cells));
  const double cell = 1 / (1 / coarsest + progress * (1 / finest - 1 / coarsest));

  Recipe recipe = entry_->kind;
  if (recipe.outline.empty()) {
    recipe.size = largest_size(recipe, room_, cell);
    return recipe;
  }
  recipe.cells = std::max(cells_that_fit(entry_->extent, cell),
                          std::min(entry_->min_cells, cells_that_fit(entry_->extent, finest)));
  return recipe;
}

Recipe EntrySizes::with_more_cells(double factor) const {
  Recipe recipe = entry_->kind;
  // A woven corridor has two walls of its own, so its cells must be wider.
  constexpr double weave_widening = 1.25;
  const double finest = finest_cell(recipe) * (recipe.weave > 0 ? weave_widening : 1);
  const double wanted = factor * wanted_cells(finest) / recipe.floors;
  if (!recipe.outline.empty()) {
    // An outline with few cells has too few wrong turns.
    const int extra_cells = entry_->target ? 12 : 25;
    const int cells = std::max({static_cast<int>(wanted) + extra_cells, entry_->min_cells,
                                entry_->target ? min_outline_cells : 0});
    // The exact limit is slow to find, and a maze that is far below it does not need it. Nor does
    // one with a target, whose size is only a first guess.
    const FixedPoint estimate = estimated_extent(recipe.shape, recipe.outline, recipe.cells);
    int limit = cells_that_fit(estimate, finest);
    if (!entry_->target && 2 * cells >= limit)
      limit = cells_that_fit(outline_extent(recipe), finest);
    recipe.cells = std::min(cells, limit);
    return recipe;
  }
  constexpr std::int64_t typical_side = 10 * FixedPoint::unit;
  constexpr double min_cells = 12;
  const int across =
      FloorFit({typical_side, typical_side}, recipe.floors, room_, never_turn).across;
  const Size largest = largest_size(recipe, room_, finest, across);
  const int down = (recipe.floors + across - 1) / across;
  const Size proportions{static_cast<int>(std::ceil(room_.x / across)),
                         static_cast<int>(std::ceil(room_.y / down))};
  recipe.size = size_for(recipe.shape, proportions, std::lround(std::max(wanted, min_cells)));
  recipe.size = {std::min(recipe.size.width, largest.width),
                 std::min(recipe.size.height, largest.height)};
  return recipe;
}

int EntrySizes::cells_that_fit(FixedPoint extent, double cell) const {
  const int floors = entry_->kind.floors;
  const FloorFit fit(extent, floors, room_,
                     chapter_->per_page == 1 ? min_gain_from_turning : never_turn);
  const Vec room = fit.is_turned ? Vec{room_.y, room_.x} : room_;
  const FixedPoint fits = PaperLayout::extent_within(room * (1 / cell), floors, fit.across);
  const double growth = std::min(static_cast<double>(fits.x) / static_cast<double>(extent.x),
                                 static_cast<double>(fits.y) / static_cast<double>(extent.y));
  return scaled_cell_count(entry_->kind.cells, growth);
}

double EntrySizes::finest_cell(const Recipe& kind) const {
  constexpr double finest_sum_cell_mm = 11;
  // The room is an estimate, so the author's minimum gets a margin.
  constexpr double safety = 1.05;
  const double usual = !kind.sums.empty() ? finest_sum_cell_mm
                       : chapter_->per_page >= min_small_puzzles_per_page
                           ? finest_small_puzzle_cell_mm
                           : finest_cell_mm;
  return points_per_mm * std::max(usual, safety * chapter_->min_cell_mm);
}

double min_cell_points(const BookPuzzle& puzzle) {
  // Text is never printed smaller than a certain size.
  const double for_labels = !puzzle.recipe.sums.empty()    ? 3.5
                            : !puzzle.recipe.trail.empty() ? 1.6
                                                           : 0;
  return std::max(for_labels * min_text_points,
                  std::max(min_pencil_cell_mm, puzzle.chapter->min_cell_mm) * points_per_mm);
}

Message ways_to_get_room(const Chapter& chapter) {
  return Message("use a larger page", chapter.per_page > 1 ? ", or fewer to a page" : "",
                 chapter.min_cell_mm > 0 ? Message(", or a smaller ", OptionName{"min-cell-size"})
                                         : Message());
}

std::optional<Message> too_easy_warning(const BookPuzzle& puzzle) {
  const std::optional<Difficulty> level = puzzle.entry->difficulty;
  if (!level || puzzle.chapter->min_cell_mm == 0 || !puzzle.entry->has_free_size() ||
      !puzzle.recipe.sums.empty() ||
      puzzle.difficulty >= difficulty_at_stage[rank_of(*level)] * 0.8)
    return std::nullopt;
  return Message("warning: the page has no room for ", levels[rank_of(*level)].name,
                 " mazes with such large cells, so these are easier; ",
                 ways_to_get_room(*puzzle.chapter));
}

Message small_cell_warning(const BookPuzzle& puzzle, Vec room, double cell) {
  const double min_cell = min_cell_points(puzzle);
  const Recipe& recipe = puzzle.recipe;
  // The advice aims a little above the limit, because the signs take a share that varies.
  constexpr double margin = 0.94;
  const double growth = margin * cell / min_cell;
  const int across = FloorFit(puzzle.extent, recipe.floors, room, never_turn).across;
  // A stencil is stretched over the floor, so its size must keep its proportions.
  const Size size = !recipe.mask.empty()
                        ? Size{std::max(static_cast<int>(recipe.size.width * growth), 1),
                               std::max(static_cast<int>(recipe.size.height * growth), 1)}
                        : largest_size(recipe, room * margin, min_cell, across);
  const Setting fitting =
      !recipe.outline.empty() ? Setting{"cells", scaled_cell_count(recipe.cells, growth)}
      : shape_row(recipe.shape).sizing->counts_rings ? Setting{"size", size.width}
                                                     : Setting{"size", size};
  // Even the smallest possible size may not fit, and a smaller maze may not hold its labels or
  // show its name.
  const bool can_shrink =
      recipe.trail.empty() && recipe.sums.empty() && !puzzle.entry->name &&
      (recipe.outline.empty() ? size.area() < recipe.size.area()
                              : scaled_cell_count(recipe.cells, growth) > min_fitted_cells);
  // With fewer cells, a hidden picture would no longer show.
  const Message advice =
      !recipe.hidden.empty() ? Message("use a page ", std::ceil(10 / growth) / 10,
                                       " times as large each way, or hide a bolder picture")
      : can_shrink
          ? Message(fitting, " fits this page")
          : Message(ways_to_get_room(*puzzle.chapter), recipe.floors > 1 ? ", or fewer floors" : "",
                    puzzle.entry->grows ? "" : ", or let the book choose the size");
  return Message("warning: the ", info(recipe.shape).name, " mazes have cells ",
                 std::floor(10 * cell / points_per_mm) / 10, " mm across, ",
                 cell < min_pencil_cell_mm * points_per_mm ? Message("too fine for a pencil")
                 : cell < puzzle.chapter->min_cell_mm * points_per_mm
                     ? Message("less than ", OptionName{"min-cell-size"})
                     : Message("too small for their labels"),
                 "; ", advice,
                 recipe.mask.empty() ? Message()
                                     : Message(", and ", OptionName{"outline-text"}, " or ",
                                               OptionName{"outline"}, " needs far fewer cells"));
}

}  // namespace hedgerow
