#include "recipe/order.hpp"

#include <algorithm>
#include <random>

#include "model/errors.hpp"
#include "model/names.hpp"
#include "recipe/choices.hpp"
#include "recipe/levels.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {
namespace {

/// A small stencil is drawn cell for cell. A picture gives its proportions.
Size natural_size(const Stencil& stencil, Shape shape, std::optional<Difficulty> difficulty) {
  const Size size = stencil.bits.size();
  // A cell for each five pixels or so makes a letter's strokes seven cells wide.
  if (stencil.is_lettering)
    return size_for(shape, size, size.area() / (shape == Shape::circle ? 8 : 24));
  if (difficulty) return size_for(shape, size, 2 * size_for(Shape::square, *difficulty).area());
  if (shape == Shape::square && std::max(size.width, size.height) <= 120) return size;
  return size_for(shape, size, 1600);
}

}  // namespace

Order::Order(const Arguments& arguments, const std::optional<Recipe>& stored,
             const std::optional<Stencil>& stencil) {
  arguments.forbid_together("tiles", {"size"});
  arguments.forbid_together("mask", {"mask-cells", "mask-text"});
  arguments.forbid_together("mask-text", {"mask-cells"});
  std::vector<RecipeOption> options;
  for (const std::string_view name : recipe_option_names()) {
    if (arguments.has(name)) options.push_back({std::string(name), arguments.text(name)});
  }
  base = to_recipe(options, stored.value_or(Recipe{}));
  if (arguments.has("pick")) check_picks(base.algorithm);

  const bool has_size = arguments.has("size") || arguments.has("tiles") || stored;
  if (arguments.has("difficulty"))
    difficulty = id_named(levels, "difficulty", arguments.text("difficulty"));
  if (difficulty && !has_size) base.size = size_for(base.shape, *difficulty);
  if (stencil) {
    if (!has_size) base.size = natural_size(*stencil, base.shape, difficulty);
    base = about_input(stencil->file, [&] { return with_mask(base, stencil->bits); });
  }
  check_recipe(base);
}

Recipe Order::recipe(std::uint64_t index) const {
  Recipe recipe = base;
  recipe.seed = batch_seed(base.seed, index);
  return difficulty ? with_difficulty(std::move(recipe), *difficulty) : recipe;
}

std::uint64_t random_seed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32) | device();
}

}  // namespace hedgerow
