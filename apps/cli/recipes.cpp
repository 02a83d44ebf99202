#include "recipes.hpp"

#include <algorithm>
#include <random>

#include "formats/detect/decode.hpp"
#include "formats/json/json_reader.hpp"
#include "hedgerow/draw.hpp"
#include "input.hpp"
#include "model/errors.hpp"
#include "model/names.hpp"
#include "recipe/choices.hpp"
#include "recipe/recipe.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

/// Those that to_recipe() takes as they are.
Options plain_options() {
  return {{"size", "WxH", "cells; 10x10 by default; for a circle, the rings"},
          {"tiles", "WxH", "the exact size in characters, in place of --size"},
          {"seed", "N", "the same seed gives the same maze; random by default"},
          {"algorithm", "NAME", "backtracker by default; `hedgerow list` shows them all"},
          {"pick", "WHICH", "for growing-tree: " + listed(names_in(picks))},
          {"shape", "NAME", listed(names_in(shapes()))},
          {"floors", "N", "floors, joined by stairs"},
          {"weave", "P", "0 to 1: passages that cross over and under"},
          {"loops", "N", "open this many more walls"},
          {"braid", "P", "0 to 1: the share of dead ends to remove"},
          {"mud", "P", "0 to 1: the share of cells to make muddy"},
          {"ends", "WHERE", listed(names_in(placements))},
          {"mask-cells", "RUNS", "a mask as a recipe records it"}};
}

Recipe stored_recipe(const Arguments& arguments) {
  const std::string file = arguments.text("recipe");
  if (arguments.has("index") && file.empty())
    throw usage_error("--index picks a row of --recipe FILE; add that");
  if (!arguments.has("recipe")) return {};
  const std::string bytes = file.starts_with('{') ? file : read_bytes(file);
  const std::size_t index = arguments.whole("index", 1).value_or(0);
  return about_file(file.starts_with('{') ? "--recipe" : file,
                    [&] { return read_recipe(decode_text(bytes), index); });
}

/// A small stencil is drawn cell for cell. A picture gives its proportions.
Size natural_size(const BitRows& stencil, Shape shape, std::optional<Difficulty> difficulty) {
  if (difficulty)
    return size_for(shape, stencil.size(), 2 * size_for(Shape::square, *difficulty).area());
  if (shape == Shape::square && std::max(stencil.size().width, stencil.size().height) <= 120)
    return stencil.size();
  return size_for(shape, stencil.size(), 1600);
}

}  // namespace

Options recipe_options() {
  return plain_options() +
         Options{{"mask", "FILE", "keep the cells inside a PNG's dark area or a text stencil"},
                 {"mask-text", "WORDS", "keep the cells inside these letters"},
                 {"difficulty", "LEVEL", listed(names_in(levels))},
                 {"recipe", "FILE", "make a json file's maze again"},
                 {"index", "N", "which row's recipe, in a jsonl file"}};
}

std::uint64_t chosen_seed(const Arguments& arguments) {
  if (const auto seed = arguments.whole("seed")) return *seed;
  std::random_device device;
  const std::uint64_t seed = (std::uint64_t{device()} << 32) | device();
  note(concat("seed ", seed));
  return seed;
}

Order::Order(const Arguments& arguments) {
  arguments.forbid_together("tiles", {"size"});
  arguments.forbid_together("mask", {"mask-cells", "mask-text"});
  arguments.forbid_together("mask-text", {"mask-cells"});
  std::vector<RecipeOption> options;
  for (const Option& option : plain_options()) {
    if (arguments.has(option.name)) options.push_back({option.name, arguments.text(option.name)});
  }
  base = to_recipe(options, stored_recipe(arguments));
  if (arguments.has("pick") && base.algorithm != Generator::growing_tree) {
    throw usage_error("--pick is for --algorithm growing-tree; add that, or leave out --pick");
  }

  const bool has_size = arguments.has("size") || arguments.has("tiles") || arguments.has("recipe");
  if (arguments.has("difficulty")) difficulty = difficulty_named(arguments.text("difficulty"));
  if (difficulty && !has_size) base.size = size_for(base.shape, *difficulty);
  if (arguments.has("mask")) {
    const BitRows stencil = load_stencil(arguments.text("mask"));
    if (!has_size) base.size = natural_size(stencil, base.shape, difficulty);
    base.mask = about_file(arguments.text("mask"),
                           [&] { return fit_mask(stencil, base.shape, base.size); });
  }
  if (arguments.has("mask-text")) {
    const BitRows stencil = text_stencil(arguments.text("mask-text"));
    // A cell for each five pixels or so makes a letter's strokes seven cells wide.
    if (!has_size)
      base.size = size_for(base.shape, stencil.size(),
                           stencil.size().area() / (base.shape == Shape::circle ? 8 : 24));
    base.mask = fit_mask(stencil, base.shape, base.size);
  }
  check_recipe(base);
}

Recipe Order::recipe(std::uint64_t index) const {
  Recipe recipe = base;
  recipe.seed = batch_seed(base.seed, index);
  return difficulty ? with_difficulty(std::move(recipe), *difficulty) : recipe;
}

}  // namespace hedgerow::cli
