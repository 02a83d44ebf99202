#include "options/generate.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <string_view>
#include <utility>

#include "base/limits.hpp"
#include "model/shapes.hpp"
#include "outline/fit.hpp"
#include "recipe/choices.hpp"
#include "recipe/fields.hpp"
#include "recipe/levels.hpp"
#include "recipe/mask.hpp"
#include "recipe/recipe.hpp"
#include "recipe/trail.hpp"

namespace hedgerow {
namespace {

using Text = OptionInfo::Text;
using Whole = OptionInfo::Whole;

// The options that a recipe records are in recipe/fields.cpp. A recipe records only the effect of
// the options in this file.

constexpr auto generate_rows = std::to_array<Option<GenerateRequest>>({
    {{"difficulty", name_in<levels>, "LEVEL", "{}"},
     [](GenerateRequest& r, OptionValue value) {
       r.difficulty = id_named(levels, "difficulty", value.text);
     }},
    {OptionInfo{"spell", Text{}, "WORD", "lay this word's letters along the solution", labels_group}
         .excluding("trail"),
     [](GenerateRequest& r, OptionValue value) {
       if (value.text.find(',') != npos)
         throw value.refusal("give one word with no commas; only a book takes a list of words");
       r.base.trail = letters_of(value.text);
       if (r.base.trail.empty()) throw value.refusal("give a word");
     }},
});

constexpr auto side_rows = std::to_array<Option<Size>>({
    {OptionInfo{"rows", Whole{1, max_side}, "N", "cells from top to bottom; 10 by default"}
         .excluding("size tiles cells"),
     [](Size& size, OptionValue value) { size.height = static_cast<int>(value.whole()); }},
    {OptionInfo{"cols", Whole{1, max_side}, "N", "cells from left to right; 10 by default"}
         .excluding("size tiles cells"),
     [](Size& size, OptionValue value) { size.width = static_cast<int>(value.whole()); }},
});

/// These options refer to files or words, which load_generate_inputs() turns into GenerateInputs.
constexpr auto input_options = std::to_array<OptionInfo>({
    file_option("mask", "keep the cells inside a picture's dark area or a text stencil", "Layout")
        .excluding("mask-cells mask-text"),
    OptionInfo{"mask-text", Text{}, "WORDS", "keep the cells inside these letters", "Layout"}
        .excluding("mask-cells"),
    OptionInfo{"outline-text", Text{}, "WORDS", "fill these letters, or an emoji", outline_group}
        .excluding("mask mask-text"),
    file_option("solution-image", "make the solution fill a silhouette or a built-in outline",
                outline_group)
        .excluding("solution-text"),
    {"solution-text", Text{}, "WORDS", "make the solution fill these letters", outline_group},
    OptionInfo{"font", Text{}, "FONT", "the font family or file for those letters", outline_group}
        .needing("outline-text solution-text"),
    file_option("recipe", "make the maze of a json file again", "Stored recipes"),
    recipe_index_option,
});

void set_split(BatchOptions& options, OptionValue value) {
  const std::size_t colon = value.text.find(':');
  const auto from = to_decimal(value.text.substr(0, colon));
  const auto to = to_decimal(colon == std::string_view::npos ? "" : value.text.substr(colon + 1));
  if (!from || !to) throw value.refusal("use a range within 0 to 100, as in 0:90 or 90:100");
  options.split_from = *from;
  options.split_to = *to;
}

constexpr std::string_view batch_group = "Batches";

constexpr auto batch_rows = std::to_array<Option<BatchOptions>>({
    {{"count", Whole{1, Batch::max_index}, "N",
      "make N mazes, in one .jsonl, .npy or .adjacency file, or numbered as in 'maze-{}.txt'",
      batch_group},
     [](BatchOptions& r, OptionValue value) { r.count = value.whole(); }},
    {{"first", Whole{1}, "I", "begin at maze I of the batch, counting only mazes that are kept",
      batch_group},
     [](BatchOptions& r, OptionValue value) { r.first = value.whole(); }},
    {flag("unique", "skip mazes that repeat an earlier one", batch_group),
     set_flag<&BatchOptions::unique>},
    {flag("unique-walls", "skip mazes whose walls repeat, whatever their ends", data_group),
     set_flag<&BatchOptions::unique_walls>},
    {{"split", OptionInfo::Text{}, "A:B",
      "keep one part of all mazes, as in 0:90; separate parts share no maze", data_group},
     set_split},
    {{"min-steps", Whole{}, "N", "keep mazes whose solution has at least N steps", data_group},
     [](BatchOptions& r, OptionValue value) { r.min_steps = value.whole(); }},
    {{"max-steps", Whole{1}, "N", "keep mazes whose solution has at most N steps", data_group},
     [](BatchOptions& r, OptionValue value) { r.max_steps = value.whole(); }},
});

/// Returns the default size for a masked maze. Each pixel of a small stencil becomes one cell, and
/// a larger stencil gives only its proportions.
Size default_size(const Stencil& stencil, Shape shape, std::optional<Difficulty> difficulty) {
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

/// Sets the size of a maze in an outline, which is a number of cells.
void choose_cells(const Arguments& arguments, const GenerateInputs& inputs,
                  GenerateRequest& request) {
  for (const std::string_view name : {"size", "rows", "cols", "tiles"}) {
    if (!arguments.has(name)) continue;
    throw usage_error(Code::conflict, OptionName{name}, " does not go with an outline; use ",
                      OptionName{"cells"}, ", as in ", Setting{"cells", Recipe{}.cells});
  }
  request.base.size = Recipe{}.size;
  if (!request.size_was_given)
    request.base.cells = default_cells(inputs.outline_letters, request.difficulty);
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
    base.size = default_size(*inputs.stencil, base.shape, request.difficulty);
  } else if (!base.sums.empty()) {
    constexpr std::array<std::uint64_t, levels.size()> cells{25, 49, 64, 100, 144};
    base.size = size_for(base.shape, {1, 1},
                         cells[rank_of(request.difficulty.value_or(Difficulty::medium))]);
  } else if (request.difficulty) {
    base.size = size_for(base.shape, *request.difficulty);
  }
}

}  // namespace

int default_cells(int letters, std::optional<Difficulty> difficulty) {
  constexpr std::array cells_per_letter{35, 45, 60, 110, 200};
  const auto usual =
      difficulty ? static_cast<int>(size_for(Shape::square, *difficulty).area()) : Recipe{}.cells;
  return std::clamp(letters * cells_per_letter[rank_of(difficulty.value_or(Difficulty::medium))],
                    std::max(usual, min_outline_cells), max_fitted_cells);
}

OptionList generate_table() {
  return list_of(side_rows) + list_of(recipe_fields()) + list_of(generate_rows) +
         OptionList(input_options.begin(), input_options.end());
}

OptionList printed_maze_table() {
  OptionList options = generate_table();
  std::erase_if(options, [](const OptionInfo& option) {
    return option.group == tiles_group || option.group == data_group ||
           std::ranges::count(list_of(side_rows), option.name, &OptionInfo::name) != 0;
  });
  return options;
}

OptionList batch_table() { return list_of(batch_rows); }

GenerateRequest generate_request(const Arguments& arguments, const GenerateInputs& inputs,
                                 const LayoutCheck& check) {
  for (const OptionInfo& option : input_options) arguments.check_rules(option);
  GenerateRequest request{
      .base = inputs.stored.value_or(Recipe{}),
      .size_was_given = arguments.has_any("rows cols size tiles cells") || inputs.stored,
      .seed_is_random = !arguments.has("seed") && !inputs.stored};
  Recipe& base = request.base;
  // Either way of placing the ends overrides the other in a stored recipe.
  if (arguments.has("ends")) base.start = base.goal = std::nullopt;
  if (arguments.has_any("start goal")) base.ends = Recipe{}.ends;
  arguments.apply(recipe_fields(), base);
  arguments.apply(generate_rows, request);
  arguments.apply(side_rows, base.size);
  if (arguments.has_any("rows cols")) base.tiles.reset();
  if (arguments.has("pick")) require_pick_support(base.algorithm);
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

BatchOptions parse_batch_options(const Arguments& arguments) {
  BatchOptions options{.threads = thread_count(arguments)};
  arguments.apply(batch_rows, options);
  return options;
}

std::uint64_t random_seed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32) | device();
}

}  // namespace hedgerow
