// This file needs only the core, so that the seed pins can run where nothing else is built.

#include "options/generate.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <utility>

#include "base/limits.hpp"
#include "base/random.hpp"
#include "model/shapes.hpp"
#include "outline/fit.hpp"
#include "recipe/choices.hpp"
#include "recipe/fields.hpp"
#include "recipe/hidden.hpp"
#include "recipe/levels.hpp"
#include "recipe/recipe.hpp"
#include "recipe/trail.hpp"

namespace hedgerow {
namespace {

using Text = OptionInfo::Text;

/// Those that a recipe does not record, since it has their outcome.
constexpr auto generate_rows = std::to_array<Option<GenerateRequest>>({
    {{"difficulty", name_in<levels>, "LEVEL", "{}"},
     [](GenerateRequest& r, OptionValue value) {
       r.difficulty = id_named(levels, "difficulty", value.text);
     }},
    {{"spell", Text{}, "WORD", "a trail of this word's letters", labels_group},
     [](GenerateRequest& r, OptionValue value) {
       if (value.text.find(',') != npos)
         throw value.refusal("give one word with no commas; only a book takes a list of words");
       r.base.trail = letters_of(value.text);
       if (r.base.trail.empty()) throw value.refusal("give a word");
     }},
});

/// Each of these sets one side of the size. A recipe records the size that results.
constexpr auto side_rows = std::to_array<Option<Size>>({
    {{"rows", OptionInfo::Whole{1, max_side}, "N", "cells from top to bottom; 10 by default"},
     [](Size& size, OptionValue value) { size.height = static_cast<int>(value.whole()); }},
    {{"cols", OptionInfo::Whole{1, max_side}, "N", "cells from left to right; 10 by default"},
     [](Size& size, OptionValue value) { size.width = static_cast<int>(value.whole()); }},
});

/// These name what becomes GenerateInputs.
constexpr auto input_options = std::to_array<OptionInfo>({
    {"mask", Text{}, "FILE", "keep the cells inside a picture's dark area or a text stencil",
     "Layout"},
    {"mask-text", Text{}, "WORDS", "keep the cells inside these letters", "Layout"},
    {"outline-text", Text{}, "WORDS", "fill these letters, or an emoji", outline_group},
    {"solution-image", Text{}, "FILE", "the solution, once drawn, fills this silhouette",
     outline_group},
    {"solution-text", Text{}, "WORDS", "or these letters", outline_group},
    {"font", Text{}, "FONT", "for either text: a family or a file", outline_group},
    {"recipe", Text{}, "FILE", "make a json file's maze again", "Stored recipes"},
    recipe_index_option,
});

/// A small stencil is drawn cell for cell. A picture gives its proportions.
Size natural_size(const Stencil& stencil, Shape shape, std::optional<Difficulty> difficulty) {
  constexpr int small_stencil_side = 120;
  constexpr std::uint64_t usual_cells = 1600;
  const Size size = stencil.bits.size();
  if (stencil.is_lettering)
    return size_for(shape, size, size.area() / shape_row(shape).lettering_pixels_per_cell);
  if (difficulty) return size_for(shape, size, 2 * size_for(Shape::square, *difficulty).area());
  if (shape == Shape::square && std::max(size.width, size.height) <= small_stencil_side)
    return size;
  return size_for(shape, size, usual_cells);
}

/// Letters need a number each, to be read.
int natural_cells(int letters, std::optional<Difficulty> difficulty) {
  constexpr std::array cells_per_letter{45, 60, 110, 200};
  const auto usual =
      difficulty ? static_cast<int>(size_for(Shape::square, *difficulty).area()) : Recipe{}.cells;
  return std::clamp(letters * row_of(cells_per_letter, difficulty.value_or(Difficulty::medium)),
                    usual, max_fitted_cells);
}

void check_together(const Arguments& arguments) {
  arguments.forbid_together("tiles", {"size", "cells"});
  arguments.forbid_together("size", {"cells"});
  for (const char* side : {"rows", "cols"})
    arguments.forbid_together(side, {"size", "tiles", "cells"});
  arguments.forbid_together("spell", {"trail"});
  arguments.forbid_together("level", {"difficulty"});
  arguments.forbid_together("mask", {"mask-cells", "mask-text"});
  arguments.forbid_together("mask-text", {"mask-cells"});
  arguments.forbid_together("outline", {"outline-text", "mask", "mask-text"});
  arguments.forbid_together("outline-text", {"mask", "mask-text"});
  arguments.forbid_together("solution-cells", {"solution-image", "solution-text"});
  arguments.forbid_together("solution-image", {"solution-text"});
  if (arguments.has("font") && !arguments.has("outline-text") && !arguments.has("solution-text")) {
    throw usage_error(Code::conflict, OptionName{"font"}, " is for ", OptionName{"outline-text"},
                      " and ", OptionName{"solution-text"}, "; add one, or leave it out");
  }
}

/// Of a maze in an outline, where the size is a number of cells.
void choose_cells(const Arguments& arguments, const GenerateInputs& inputs,
                  GenerateRequest& request) {
  for (const std::string_view name : {"size", "rows", "cols", "tiles"}) {
    if (!arguments.has(name)) continue;
    throw usage_error(Code::conflict, OptionName{name}, " does not go with an outline; use ",
                      OptionName{"cells"}, ", as in ", Setting{"cells", Recipe{}.cells});
  }
  request.base.size = Recipe{}.size;
  if (!request.size_was_given)
    request.base.cells = natural_cells(inputs.outline_letters, request.difficulty);
}

void choose_size(const Arguments& arguments, const GenerateInputs& inputs,
                 GenerateRequest& request) {
  Recipe& base = request.base;
  if (arguments.has("cells")) {
    const Size proportions = inputs.stencil           ? inputs.stencil->bits.size()
                             : inputs.picture_to_hide ? size_to_hide(*inputs.picture_to_hide)
                                                      : Size{1, 1};
    base.size = size_for(base.shape, proportions, std::exchange(base.cells, Recipe{}.cells));
    base.tiles.reset();
  }
  for (const std::string_view side : {"rows", "cols"}) {
    const bool is_rings = shape_row(base.shape).sizing->counts_rings;
    if (!arguments.has(side) || !is_rings || base.size.width == base.size.height) continue;
    throw usage_error(Code::conflict, "a ", info(base.shape).name, " has rings, so ",
                      OptionName{side}, " does not apply; give their number, as in ",
                      Setting{"size", 10});
  }
  if (request.size_was_given) return;
  if (inputs.picture_to_hide) {
    base.size = size_to_hide(*inputs.picture_to_hide);
  } else if (inputs.stencil) {
    base.size = natural_size(*inputs.stencil, base.shape, request.difficulty);
  } else if (request.difficulty) {
    base.size = size_for(base.shape, *request.difficulty);
  }
}

/// One maze at random from each run of 1 / `share`, so that any part of a batch has its share.
bool is_in_share(double share, std::uint64_t seed, std::uint64_t index) {
  const std::uint64_t millionths = share_of(share, million);
  if (millionths == 0) return false;
  const std::uint64_t place = (index - 1) % million;
  const std::uint64_t run = place * millionths / million;
  const auto first_of = [&](std::uint64_t n) {
    return (n * million + millionths - 1) / millionths;
  };
  Random random(batch_seed(seed, index - place + first_of(run)), Stream::candidates);
  return place == first_of(run) +
                      random.below(static_cast<std::uint32_t>(first_of(run + 1) - first_of(run)));
}

}  // namespace

Recipe GenerateRequest::recipe(std::uint64_t index) const {
  Recipe recipe = base;
  recipe.seed = batch_seed(base.seed, index);
  recipe.unsolvable = base.unsolvable || is_in_share(unsolvable, base.seed, index);
  return difficulty ? with_difficulty(std::move(recipe), *difficulty) : recipe;
}

Layout GenerateRequest::layout() const { return layout_kind(base); }

OptionList generate_options() {
  return list_of(side_rows) + list_of(recipe_fields()) + list_of(generate_rows) +
         OptionList(input_options.begin(), input_options.end());
}

OptionList printed_maze_options() {
  OptionList options = generate_options();
  std::erase_if(options, [](const OptionInfo& option) {
    return option.group == tiles_group || option.group == data_group ||
           std::ranges::count(list_of(side_rows), option.name, &OptionInfo::name) != 0;
  });
  return options;
}

GenerateRequest generate_request(const Arguments& arguments, const GenerateInputs& inputs,
                                 const LayoutCheck& check) {
  check_together(arguments);
  const bool has_a_side = arguments.has("rows") || arguments.has("cols");
  GenerateRequest request{.base = inputs.stored.value_or(Recipe{}),
                          .size_was_given = has_a_side || arguments.has("size") ||
                                            arguments.has("tiles") || arguments.has("cells") ||
                                            inputs.stored,
                          .seed_is_random = !arguments.has("seed") && !inputs.stored};
  Recipe& base = request.base;
  // Either way of placing the ends overrides the other in a stored recipe.
  if (arguments.has("ends")) base.start = base.goal = std::nullopt;
  if (arguments.has("start") || arguments.has("goal")) base.ends = Recipe{}.ends;
  arguments.apply(recipe_fields(), base);
  arguments.apply(generate_rows, request);
  arguments.apply(side_rows, base.size);
  if (has_a_side) base.tiles.reset();
  if (arguments.has("pick")) check_picks(base.algorithm);
  if (arguments.has("level") && base.algorithm != Generator::puzzle) {
    throw usage_error(Code::conflict, OptionName{"level"}, " is for ",
                      Setting{"algorithm", "puzzle"}, "; use ", OptionName{"difficulty"},
                      " instead");
  }
  if (request.seed_is_random) base.seed = random_seed();

  const std::optional<Stencil>& stencil = inputs.stencil;
  if (stencil) base.mask.clear();
  if (inputs.picture_to_hide) base.hidden.clear();
  if (!inputs.outline.empty()) base.outline = inputs.outline;
  base.outline.empty() ? choose_size(arguments, inputs, request)
                       : choose_cells(arguments, inputs, request);
  check_recipe(base);
  if (check) check(request.layout());
  if (stencil) {
    base = with_file_context(stencil->file, [&] { return with_mask(base, stencil->bits); });
    check_recipe(base);
  }
  if (inputs.picture_to_hide) {
    base = with_hidden_picture(base, *inputs.picture_to_hide);
    check_recipe(base);
  }
  if (const auto share = arguments.value(recipe_field("unsolvable").info)) {
    request.unsolvable = share->decimal();
    base.unsolvable = false;
  }
  return request;
}

std::vector<std::string_view> generators_for(const Recipe& recipe) {
  const Layout layout = layout_kind(recipe);
  return names_in(generators(),
                  [&](const GeneratorInfo& row) { return can_carve(row.id, layout); });
}

std::uint64_t random_seed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32) | device();
}

}  // namespace hedgerow
