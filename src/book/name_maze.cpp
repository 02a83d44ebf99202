// Turns a pupil's name into the recipe of a maze.

#include <algorithm>
#include <array>
#include <cmath>

#include "book/name_shape.hpp"
#include "book/puzzles.hpp"
#include "book/sizes.hpp"
#include "hedgerow/solve.hpp"
#include "model/mesh.hpp"
#include "outline/fit.hpp"
#include "recipe/choices.hpp"
#include "recipe/recipe.hpp"
#include "silhouette/masks.hpp"

namespace hedgerow {
namespace {

/// Each letter has its own colour and the links are white, which keeps the name easy to read.
Artwork colors_of(const NameShape& name) {
  constexpr std::array<Color, 6> colors{0xFFB3A7, 0xFFE27A, 0xA8E6A1, 0xA5D8FF, 0xDDC2FF, 0xFFCC99};
  Pixels pixels{name.letters.size, true};
  for (const std::uint8_t letter : name.letters.values) {
    const Color color = letter == NameShape::link ? 0xFFFFFF : colors[letter % colors.size()];
    for (const Color sample : {color >> 16, color >> 8, color, letter == 0 ? 0U : 255U})
      pixels.samples.push_back(static_cast<std::uint8_t>(sample));
  }
  return trace_artwork(pixels);
}

/// A maze in a name's outline, and the letter that each of its cells lies in.
class LetteredMaze {
 public:
  /// The cells do not depend on the algorithm, so this uses the default one, which is quick.
  LetteredMaze(const Recipe& kind, const NameShape& name, const Rect& ink)
      : name_(&name),
        recipe_{.shape = kind.shape, .outline = kind.outline, .cells = kind.cells},
        maze_(generate(recipe_)) {
    const auto [corner, extent] = geometry_of(maze_)->outline();
    for (Cell cell = 0; cell < maze_.id_count(); ++cell) {
      const FixedPoint at = center_of(maze_, cell) - corner;
      letters_.push_back(
          name.letters.at(ink.low + Point{static_cast<int>(at.x * ink.width() / extent.x),
                                          static_cast<int>(at.y * ink.height() / extent.y)}));
    }
  }

  /// Returns the place on the outside of the first or the last letter that is far from its link,
  /// and faces away from the rest of the name.
  [[nodiscard]] std::optional<EndPosition> end(bool is_start) const {
    const int letter = is_start ? 1 : name_->count;
    const std::int64_t outward = is_start == name_->is_right_to_left ? 1 : -1;
    const Boundary boundary(maze_);
    std::vector<Cell> doors;
    std::int64_t link_y = is_start ? geometry_of(maze_)->extent().y : 0;
    for (Cell cell = 0; cell < maze_.id_count(); ++cell) {
      if (letters_[cell] != letter) continue;
      if (boundary.touches(cell)) doors.push_back(cell);
      for (int side = 0; side < maze_.sides(cell); ++side) {
        const Cell next = maze_.across(cell, side);
        if (next != no_cell && letters_[next] == NameShape::link) link_y = center_of(maze_, next).y;
      }
    }
    std::ranges::stable_sort(doors, std::greater{}, [&](Cell cell) {
      const FixedPoint at = center_of(maze_, cell);
      return 2 * outward * at.x + std::abs(at.y - link_y);
    });
    // A recipe names a square, so the door must be the cell that its square stands for.
    for (const Cell door : doors) {
      const FixedPoint square = center_of(maze_, door) / FixedPoint::unit;
      Recipe trial = recipe_;
      trial.start = Point{static_cast<int>(square.x), static_cast<int>(square.y)};
      if (place_ends(maze_, trial).start == door) return trial.start;
    }
    return std::nullopt;
  }

  /// Returns whether the way between two ends meets every letter, in order.
  [[nodiscard]] bool spells_the_name(const Recipe& with_ends) {
    maze_.ends = place_ends(maze_, with_ends);
    int reached = 0;
    for (const Cell cell : solve(maze_).path) reached += letters_[cell] == reached + 1 ? 1 : 0;
    return reached == name_->count;
  }

 private:
  const NameShape* name_;
  Recipe recipe_;
  Maze maze_;
  std::vector<int> letters_;
};

}  // namespace

std::optional<Message> shape_as_name(Entry& entry, Vec room, const Chapter& chapter) {
  constexpr std::array<double, levels.size()> max_cell_mm{14, 9, 7, 5.5, 4.4};
  constexpr double finest_cell_mm = 3.8;
  constexpr double min_cells_across = 2;
  const Name request = entry.name.value_or(Name{});
  // The signs need some room at the sides.
  const NameShape name = name_shape(
      request.text, request.font, {0.9 * room.x, 0.94 * room.y},
      std::max(1.04 * chapter.min_cell_mm, finest_cell_mm) * points_per_mm,
      max_cell_mm[rank_of(entry.difficulty.value_or(Difficulty::medium))] * points_per_mm);
  const Mask ink = mask_where(name.letters, [](std::uint8_t letter) { return letter != 0; });
  Recipe& kind = entry.kind;
  kind.outline = outline_of(to_bits(ink));
  const double area = area_of(ink) * name.points_per_pixel * name.points_per_pixel;
  if (entry.grows) {
    const double cell_area =
        name.cell_points * name.cell_points * shape_row(kind.shape).cell_area_percent / 100;
    kind.cells = std::clamp(static_cast<int>(area / cell_area), min_fitted_cells, max_fitted_cells);
  }
  if (request.is_colored) entry.draw.art = std::make_shared<const Artwork>(colors_of(name));

  LetteredMaze maze(kind, name, box_around(ink));
  if (!request.has_own_ends) {
    kind.start = maze.end(true);
    kind.goal = maze.end(false);
    if (kind.start == kind.goal) kind.start = kind.goal = std::nullopt;
  }
  const bool is_thin = name.stroke_points < min_cells_across * std::sqrt(area / kind.cells);
  if (!is_thin && (request.has_own_ends || maze.spells_the_name(kind))) return std::nullopt;
  return Message("warning: ", quote(entry.title), " does not make a good maze, because ",
                 is_thin ? "its letters have no room for choices" : "the way skips a letter",
                 entry.grows ? Message("; shorten the name, or ", ways_to_get_room(chapter))
                             : Message("; leave out ", OptionName{"cells"}));
}

}  // namespace hedgerow
