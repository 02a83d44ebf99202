#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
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
};

struct GeneratorInfo {
  Generator id;
  std::string_view name;
  std::string_view summary;
  bool any_layout;  ///< Otherwise plain mazes only: square, one floor, no mask, no weave.
  bool by_rows;     ///< Needs only one row in memory at a time.
};

[[nodiscard]] std::span<const GeneratorInfo> generators();
[[nodiscard]] const GeneratorInfo& info(Generator generator);
/// Throws for an unknown name, and suggests the nearest.
[[nodiscard]] Generator generator_named(std::string_view name);

/// Which of its active cells `growing_tree` grows from. `mixed` is half newest, half random.
enum class Pick : std::uint8_t { newest, oldest, random, mixed };

enum class EndPlacement : std::uint8_t {
  corners,   ///< Top left of the first floor to bottom right of the last.
  farthest,  ///< The two cells that are the most steps apart.
  border,    ///< The same, among the cells on the outline.
  center,    ///< Top left of the first floor to the middle of the last.
  random,
};

/// Everything that decides one maze. It gives the same maze on every platform.
struct Recipe {
  Shape shape = Shape::square;
  Size size{10, 10};  ///< Cells on a floor, 2 or more in all. For a circle both are the rings.
  std::uint64_t seed = 0;
  Generator algorithm = Generator::backtracker;
  Pick pick = Pick::mixed;  ///< For `growing_tree` only.
  int floors = 1;           ///< 1 or more, joined by stairs.
  double weave = 0;         ///< 0 to 1: the share of inner cells tried as a crossing. Squares only.
  std::uint32_t loops = 0;  ///< Walls to open once carved, up to as many as there are.
  double braid = 0;         ///< 0 to 1: the share of dead ends to remove.
  double mud = 0;           ///< 0 to 1: the share of cells, the ends apart, to make muddy.
  EndPlacement ends = EndPlacement::corners;
  std::vector<bool> mask{};  ///< The cells of a floor to keep; islands are joined. Empty for all.
  std::optional<Size> tiles{};  ///< When written as tiles. It must suit `size`: see to_grid().

  bool operator==(const Recipe&) const = default;
};

/// Makes the recipe's maze, in one piece and with both ends. Throws if an option is out of range,
/// options do not go together, or the size is past the limits: about 23,000 squared for a plain
/// maze, and 50 million cells for any other. Watching does not change the maze.
[[nodiscard]] Maze generate(const Recipe& recipe, const Watcher& watcher = {});

/// An option of `hedgerow generate`, without the dashes, and its value.
struct RecipeOption {
  std::string name;
  std::string value;
};

/// The options that make a recipe's maze: shape, size or tiles, algorithm and seed, and any others
/// that are not at their defaults.
[[nodiscard]] std::vector<RecipeOption> to_options(const Recipe& recipe);
/// `base` with the options applied. Throws for an unknown name or a malformed value.
[[nodiscard]] Recipe to_recipe(std::span<const RecipeOption> options, Recipe base = {});

enum class Difficulty : std::uint8_t { easy, medium, hard, expert };

/// The recipe with another seed. It makes up to 32 mazes whose seeds come from `recipe.seed`, and
/// takes the one whose rank in difficulty suits the level. Throws as generate() does.
[[nodiscard]] Recipe with_difficulty(Recipe recipe, Difficulty level);

/// The recipe with a mask of the cells whose centres fall on set bits, the stencil being stretched
/// over the floor. Throws if fewer than two do.
[[nodiscard]] Recipe with_mask(Recipe recipe, const BitRows& stencil);

/// The seed of maze `index` (from 1) of a batch: `seed` itself, then hashes of it and the index.
[[nodiscard]] std::uint64_t batch_seed(std::uint64_t seed, std::uint64_t index);

/// A 16-byte hash of a maze's layout, passages, costs and ends, the same on every platform.
using Fingerprint = std::array<std::uint64_t, 2>;
[[nodiscard]] Fingerprint fingerprint(const Maze& maze);

}  // namespace hedgerow
