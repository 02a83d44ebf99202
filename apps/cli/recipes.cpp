#include "recipes.hpp"

#include "input.hpp"
#include "io/options.hpp"
#include "model/errors.hpp"
#include "model/names.hpp"
#include "recipe/choices.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {

Options recipe_options() {
  return {{"size", "WxH", "cells; 10x10 by default; for a circle, the rings"},
          {"tiles", "WxH", "the exact size in tiles, in place of --size"},
          {"seed", "N", "the same seed gives the same maze; random by default"},
          {"algorithm", "NAME", "backtracker by default; `hedgerow list` shows them all",
           names_in(generators())},
          {"pick", "WHICH", "for growing-tree: " + listed(names_in(picks)), names_in(picks)},
          {"shape", "NAME", listed(names_in(shapes())), names_in(shapes())},
          {"floors", "N", "floors, joined by stairs"},
          {"weave", "P", "0 to 1: passages that cross over and under"},
          {"loops", "N", "open this many more walls"},
          {"braid", "P", "0 to 1: the share of dead ends to remove"},
          {"mud", "P", "0 to 1: the share of cells to make muddy"},
          {"ends", "WHERE", listed(names_in(placements)), names_in(placements)},
          {"mask-cells", "RUNS", "a mask as a recipe records it"},
          {"mask", "FILE", "keep the cells inside a picture's dark area or a text stencil"},
          {"mask-text", "WORDS", "keep the cells inside these letters"},
          {"difficulty", "LEVEL", listed(names_in(levels)), names_in(levels)},
          {"recipe", "FILE", "make a json file's maze again"},
          {"index", "N", "which row's recipe, in a jsonl file"}};
}

std::uint64_t chosen_seed(const Arguments& arguments) {
  if (const auto seed = arguments.whole("seed")) return *seed;
  const std::uint64_t seed = random_seed();
  note(concat("seed ", seed));
  return seed;
}

Order read_order(const Arguments& arguments) {
  return Order(arguments, recipe_in(arguments, read_bytes), stencil_in(arguments));
}

}  // namespace hedgerow::cli
