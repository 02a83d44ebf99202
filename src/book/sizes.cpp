#include "book/sizes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "draw/paper_layout.hpp"
#include "model/mesh.hpp"
#include "model/shapes.hpp"
#include "outline/fit.hpp"
#include "recipe/levels.hpp"

namespace hedgerow {
namespace {

constexpr double min_pencil_cell_points = min_pencil_cell_mm * points_per_mm;
constexpr int min_small_puzzles_per_page = 4;
constexpr double finest_small_puzzle_cell_mm = 3.6;
constexpr double finest_cell_mm = 4.4;
constexpr int coarsest_puzzle_cells = 190;
constexpr double lone_puzzle_progress_share = 0.35;
/// A short book does not go all the way to the finest cells.
constexpr std::size_t min_progress_steps = 8;
constexpr double min_gain_from_turning = 1.4;

/// Where each level begins, and the last ends: in cells, and in shares of those that fit.
constexpr std::array<double, 5> cells_at_stage{45, 140, 380, 850, 1900};
constexpr std::array<double, 5> share_at_stage{0.12, 0.25, 0.45, 0.7, 1};

/// The most cells that fit with square ones `cell` points apart.
Size largest_size(const Recipe& kind, Vec room, double cell, int across = 0) {
  const ShapeRow& shape = shape_row(kind.shape);
  return shape.sizing->within(shape,
                              PaperLayout::extent_within(room * (1 / cell), kind.floors, across));
}

/// By how much the sides of a floor may be multiplied.
double growth_to_fit(FixedPoint own, int floors, Vec room, double cell, bool may_turn) {
  const Fit fit(own, floors, room, may_turn);
  if (fit.is_turned) room = {room.y, room.x};
  const FixedPoint fits = PaperLayout::extent_within(room * (1 / cell), floors, fit.across);
  return std::min(static_cast<double>(fits.x) / static_cast<double>(own.x),
                  static_cast<double>(fits.y) / static_cast<double>(own.y));
}

/// In an outline, whose sides grow as the root of its cells.
int cells_after(int cells, double growth) {
  return static_cast<int>(
      std::clamp<double>(cells * growth * growth, min_fitted_cells, max_fitted_cells));
}

double at_stage(const std::array<double, 5>& table, double stage) {
  const std::size_t level = std::min<std::size_t>(static_cast<std::size_t>(stage), 3);
  return table[level] *
         std::pow(table[level + 1] / table[level], stage - static_cast<double>(level));
}

}  // namespace

Fit::Fit(FixedPoint extent, int floors, Vec room, bool may_turn) {
  for (const bool turned : {false, true}) {
    const double to_beat = turned ? min_gain_from_turning * scale : 0;
    for (int tried = 1; tried <= floors && (may_turn || !turned); ++tried) {
      const double own = scale_to_fit(PaperLayout::paper_size(extent, floors, tried),
                                      turned ? Vec{room.y, room.x} : room);
      if (own <= std::max(scale, to_beat)) continue;
      scale = own;
      across = tried;
      is_turned = turned;
    }
  }
}

Recipe ChapterSizes::recipe_of(std::size_t index) const {
  const Entry& entry = chapter_->entries[index];
  if (!entry.grows || !entry.kind.mask.empty() || !entry.kind.hidden.empty()) return entry.kind;
  Recipe recipe = chapter_->growth == Chapter::Growth::finer_cells ? with_finer_cells(index)
                                                                   : with_more_cells(index);
  recipe.tiles.reset();
  return recipe;
}

std::optional<Difficulty> ChapterSizes::level_of(std::size_t index) const {
  const Entry& entry = chapter_->entries[index];
  if (entry.difficulty || !entry.grows || chapter_->growth == Chapter::Growth::finer_cells ||
      !entry.kind.hidden.empty())
    return entry.difficulty;
  return static_cast<Difficulty>(std::min(static_cast<int>(stage_of(index)), 3));
}

double ChapterSizes::stage_of(std::size_t index) const {
  const std::size_t last = chapter_->entries.size() - 1;
  const auto place = static_cast<double>(index);
  if (const auto level = chapter_->entries[index].difficulty)
    return static_cast<int>(*level) + (place + 0.5) / static_cast<double>(last + 1);
  return 4 * (last == 0 ? lone_puzzle_progress_share
                        : place / static_cast<double>(std::max(last, min_progress_steps)));
}

double ChapterSizes::finest_cell() const {
  return points_per_mm * (chapter_->per_page >= min_small_puzzles_per_page
                              ? finest_small_puzzle_cell_mm
                              : finest_cell_mm);
}

Recipe ChapterSizes::with_finer_cells(std::size_t index) const {
  const Entry& entry = chapter_->entries[index];
  const std::size_t last = chapter_->entries.size() - 1;
  double progress = last == 0 ? lone_puzzle_progress_share
                              : static_cast<double>(index) /
                                    static_cast<double>(std::max(last, min_progress_steps));
  if (entry.difficulty) progress = (static_cast<int>(*entry.difficulty) + progress) / 4;
  // From cells that a child can draw in to the finest that is comfortable.
  const double finest = finest_cell();
  const double coarsest = std::max(finest, std::sqrt(room_.x * room_.y / coarsest_puzzle_cells));
  const double cell = 1 / (1 / coarsest + progress * (1 / finest - 1 / coarsest));

  Recipe recipe = entry.kind;
  if (recipe.outline.empty()) {
    recipe.size = largest_size(recipe, room_, cell);
    return recipe;
  }
  const auto cells_with = [&](double spacing) {
    return cells_after(entry.kind.cells, growth_to_fit(entry.extent, recipe.floors, room_, spacing,
                                                       chapter_->per_page == 1));
  };
  recipe.cells = std::max(cells_with(cell), std::min(entry.min_cells, cells_with(finest)));
  return recipe;
}

Recipe ChapterSizes::with_more_cells(std::size_t index) const {
  const Entry& entry = chapter_->entries[index];
  Recipe recipe = entry.kind;
  const double stage = stage_of(index);
  // A woven corridor has two walls of its own.
  constexpr double weave_widening = 1.25;
  const double finest = finest_cell() * (recipe.weave > 0 ? weave_widening : 1);
  const double wanted =
      std::min(at_stage(cells_at_stage, stage),
               at_stage(share_at_stage, stage) * room_.x * room_.y / (finest * finest)) /
      recipe.floors;
  if (!recipe.outline.empty()) {
    const int most = cells_after(recipe.cells, growth_to_fit(entry.extent, recipe.floors, room_,
                                                             finest, chapter_->per_page == 1));
    // A few cells in an outline leave too few ways to go wrong.
    constexpr int outline_extra_cells = 25;
    recipe.cells =
        std::min(std::max(static_cast<int>(wanted) + outline_extra_cells, entry.min_cells), most);
    return recipe;
  }
  constexpr std::int64_t usual_side = 10 * FixedPoint::unit;
  constexpr double fewest_cells = 12;
  const int across = Fit({usual_side, usual_side}, recipe.floors, room_, false).across;
  const Size largest = largest_size(recipe, room_, finest, across);
  const int down = (recipe.floors + across - 1) / across;
  const Size proportions{static_cast<int>(std::ceil(room_.x / across)),
                         static_cast<int>(std::ceil(room_.y / down))};
  recipe.size = size_for(recipe.shape, proportions, std::lround(std::max(wanted, fewest_cells)));
  recipe.size = {std::min(recipe.size.width, largest.width),
                 std::min(recipe.size.height, largest.height)};
  return recipe;
}

std::optional<Message> pencil_warning(const Maze& maze, const Recipe& recipe, Vec room,
                                      bool may_turn) {
  const FixedPoint extent = geometry_of(maze)->extent();
  const Fit fit(extent, recipe.floors, room, may_turn);
  if (fit.scale >= min_pencil_cell_points) return std::nullopt;
  const double growth =
      growth_to_fit(extent, recipe.floors, room, min_pencil_cell_points, may_turn);
  const bool is_stencilled = !recipe.mask.empty() || !recipe.hidden.empty();
  // A stencil is stretched over the floor, so its size must keep its proportions.
  const Size size = is_stencilled ? Size{std::max(static_cast<int>(recipe.size.width * growth), 1),
                                         std::max(static_cast<int>(recipe.size.height * growth), 1)}
                                  : largest_size(recipe, room, min_pencil_cell_points, fit.across);
  const Setting fitting =
      !recipe.outline.empty() ? Setting{"cells", cells_after(recipe.cells, growth)}
      : shape_row(recipe.shape).sizing->counts_rings ? Setting{"size", size.width}
                                                     : Setting{"size", size};
  // There is a smallest size, and it may not fit either.
  const bool can_shrink = recipe.outline.empty()
                              ? size.area() < recipe.size.area()
                              : cells_after(recipe.cells, growth) > min_fitted_cells;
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
