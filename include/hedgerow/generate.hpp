#pragma once

// Recipes, and generating a maze from one.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "hedgerow/maze.hpp"
#include "hedgerow/watch.hpp"

namespace hedgerow {

enum class Generator : std::uint8_t {
  backtracker,
  prim,
  kruskal,
  wilson,
  aldous_broder,
  hunt_and_kill,
  growing_tree,
  eller,
  division,
  sidewinder,
  binary_tree,
  puzzle,
};

struct GeneratorInfo {
  Generator id;
  std::string_view name;
  std::string_view summary;
  bool any_layout;  ///< If false, it makes only plain mazes: square, one floor, no mask or weave.
  bool by_rows;     ///< Whether it needs only one row in memory at a time.
};

[[nodiscard]] std::span<const GeneratorInfo> generators();
[[nodiscard]] const GeneratorInfo& info(Generator generator);
/// Throws for an unknown name, and suggests the closest one.
[[nodiscard]] Generator generator_named(std::string_view name);

/// Which of its active cells `growing_tree` grows from. `mixed` is half newest, half random.
enum class Pick : std::uint8_t { newest, oldest, random, mixed };

enum class EndPlacement : std::uint8_t {
  corners,   ///< Top left of the first floor to bottom right of the last.
  farthest,  ///< The two cells that are the most steps apart.
  border,    ///< The two cells on the outline that are the most steps apart.
  center,    ///< Top left of the first floor to the middle of the last.
  random,
};

/// A place on the outside of a maze, or its middle.
enum class Anchor : std::uint8_t {
  top,
  bottom,
  left,
  right,
  top_left,
  top_right,
  bottom_left,
  bottom_right,
  center,
};

/// Where an end goes. A Point counts square cells from the top left, whatever the shape.
using EndPosition = std::variant<Point, Anchor>;

/// `beginner` is easier than `easy`: it has only one or two forks.
enum class Difficulty : std::uint8_t { easy, medium, hard, expert, beginner };

/// Everything that decides one maze. A recipe gives the same maze on every platform.
struct Recipe {
  Shape shape = Shape::square;
  /// Cells on a floor, 2 or more in all. For a circle, both numbers are the number of rings.
  Size size{10, 10};
  std::uint64_t seed = 0;
  Generator algorithm = Generator::backtracker;
  Pick pick = Pick::mixed;  ///< For `growing_tree` only.
  int floors = 1;           ///< 1 or more, joined by stairs.
  double weave = 0;         ///< 0 to 1: the share of inner cells tried as a crossing. Squares only.
  std::uint32_t loops = 0;  ///< Walls to open after carving, up to as many as there are.
  double braid = 0;         ///< 0 to 1: the share of dead ends to remove.
  double mud = 0;           ///< 0 to 1: the share of cells to make muddy, not counting the ends.
  EndPlacement ends = EndPlacement::corners;
  /// The cells of a floor to keep, or empty for all of them. Islands are joined.
  std::vector<bool> mask{};
  /// The size of the maze when it is written as tiles. It must suit `size`: see to_grid().
  std::optional<Size> tiles{};
  /// An outline to fill, in place of `size`. It is one of outline_names(), or SVG path data such as
  /// outline_of() returns, with whole numbers and the commands M, L, Q, C and Z. The shapes
  /// `circle` and `octagon` cannot fill an outline.
  std::string outline{};
  int cells = 300;  ///< About how many cells fill the outline: 10 to 20,000.
  /// These replace `ends`. The start is on the first floor and the goal is on the last. If only one
  /// is given, the other is placed far from it.
  std::optional<EndPosition> start{};
  std::optional<EndPosition> goal{};
  Difficulty level = Difficulty::hard;  ///< For `puzzle` only.
  /// The cells of a plain maze that its solution should fill: see with_hidden_picture().
  std::vector<bool> hidden{};
  /// Labels to place along the solution, in order. They may not contain commas, and cannot be
  /// combined with `loops` or `braid`.
  std::vector<std::string> trail{};
  /// Labels for the false branches. The default is labels that look like the trail's.
  std::vector<std::string> decoy_labels{};
  double percolate = 0;      ///< 0 to 1: the chance that each wall is opened after carving.
  bool unsolvable = false;   ///< Cuts the goal off from the start.
  int rooms = 0;             ///< Open rectangles in a plain maze, a cell or more apart.
  Size smallest_room{2, 2};  ///< In cells.
  Size largest_room{4, 4};
  /// The next three apply when a flat maze is written as tiles: see to_tiles(). With `openings`, an
  /// end at the edge of the maze moves into a gap in the outer wall.
  bool openings = false;
  int corridor_tiles = 1;  ///< 1 to 64. It cannot be combined with `tiles`.
  int wall_tiles = 1;
  /// Puts a question at each fork, from tables such as "7x", "10+", "3-" or "2/,5/". Only the right
  /// answers lead to the goal.
  std::string sums{};

  bool operator==(const Recipe&) const = default;
};

/// Makes the recipe's maze. It has both ends, and is connected unless it is `unsolvable`. Throws if
/// an option is out of range, options conflict, or the maze is too large. The limits are about
/// 23,000 x 23,000 cells for a plain maze, and 50 million cells for any other. A watcher does not
/// change the maze.
[[nodiscard]] Maze generate(const Recipe& recipe, const Watcher& watcher = {});

/// An option of `hedgerow generate`, without the dashes, and its value.
struct RecipeOption {
  std::string name;
  std::string value;
};

/// Returns the options that make a recipe's maze: the shape, the size or tiles, the algorithm, the
/// seed, and any others that are not at their defaults.
[[nodiscard]] std::vector<RecipeOption> to_options(const Recipe& recipe);
/// Returns `base` with the options applied. Throws for an unknown name or a malformed value.
[[nodiscard]] Recipe to_recipe(std::span<const RecipeOption> options, Recipe base = {});

/// Returns the recipe with a seed that suits the level. It generates up to 32 mazes from seeds that
/// come from `recipe.seed`, and ranks them by difficulty. For `puzzle` it sets `level` instead.
/// Throws as generate() does.
[[nodiscard]] Recipe with_difficulty(Recipe recipe, Difficulty level);

/// Returns the recipe with a mask. The stencil is stretched over the floor, and the mask keeps the
/// cells whose centres fall on set bits. Throws if it keeps fewer than two cells.
[[nodiscard]] Recipe with_mask(Recipe recipe, const BitRows& stencil);

/// Returns the recipe with a solution that, when it is drawn, fills the stencil's set bits. The
/// stencil keeps its proportions and is centred in the maze. Throws if the stencil is blank.
[[nodiscard]] Recipe with_hidden_picture(Recipe recipe, const BitRows& stencil);

/// Returns the names of the built-in outlines.
[[nodiscard]] std::vector<std::string_view> outline_names();
/// Returns the smooth outline of a silhouette's set bits, for Recipe::outline. Throws if the
/// silhouette is blank.
[[nodiscard]] std::string outline_of(const BitRows& silhouette);

/// Returns the seed of maze `index` of a batch, counting from 1. The first maze uses `seed` itself,
/// and the others use a hash of `seed` and the index.
[[nodiscard]] std::uint64_t batch_seed(std::uint64_t seed, std::uint64_t index);

/// A 16-byte hash of a maze's layout, passages, costs and ends, the same on every platform.
using Fingerprint = std::array<std::uint64_t, 2>;
[[nodiscard]] Fingerprint fingerprint(const Maze& maze);
/// Hashes only the layout and the passages.
[[nodiscard]] Fingerprint walls_fingerprint(const Maze& maze);

}  // namespace hedgerow
