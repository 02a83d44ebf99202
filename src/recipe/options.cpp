#include <algorithm>
#include <array>

#include "hedgerow/generate.hpp"
#include "model/compass.hpp"
#include "model/errors.hpp"
#include "model/names.hpp"
#include "recipe/choices.hpp"
#include "recipe/mask.hpp"
#include "recipe/parse.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {
namespace {

/// How one option is read and written. `get` gives nothing for an option that can be left out.
struct Field {
  std::string_view name;
  void (*set)(Recipe& recipe, std::string_view name, std::string_view value);
  std::string (*get)(const Recipe& recipe);
};

template <double Recipe::* Share>
constexpr Field share_field(std::string_view option) {
  return {option,
          [](Recipe& r, std::string_view name, std::string_view value) {
            r.*Share = parse_decimal(name, value, 0, 1);
          },
          [](const Recipe& r) { return r.*Share == 0 ? "" : concat(r.*Share); }};
}

void set_tiles(Recipe& recipe, std::string_view name, std::string_view value) {
  const Size tiles = parse_size(name, value);
  if (tiles.width < 3 || tiles.height < 3 || (tiles.width < 5 && tiles.height < 5)) {
    throw usage_error("--tiles ", tiles, " has no room for two cells; use 5x3 or more");
  }
  recipe.tiles = tiles;
  recipe.size = cells_in(tiles);
}

using Text = std::string_view;

constexpr std::array<Field, 13> fields{{
    {"shape", [](Recipe& r, Text, Text value) { r.shape = shape_named(value); },
     [](const Recipe& r) { return concat(info(r.shape).name); }},
    {"size",
     [](Recipe& r, Text name, Text value) {
       r.size = parse_size(name, value);
       r.tiles.reset();
     },
     [](const Recipe& r) {
       if (r.tiles) return std::string();
       return r.shape == Shape::circle ? concat(r.size.width) : concat(r.size);
     }},
    {"tiles", set_tiles, [](const Recipe& r) { return r.tiles ? concat(*r.tiles) : ""; }},
    {"algorithm", [](Recipe& r, Text, Text value) { r.algorithm = generator_named(value); },
     [](const Recipe& r) { return concat(info(r.algorithm).name); }},
    {"pick", [](Recipe& r, Text name, Text value) { r.pick = id_named(picks, name, value); },
     [](const Recipe& r) {
       return r.pick == Pick::mixed ? "" : concat(row_of(picks, r.pick).name);
     }},
    {"floors",
     [](Recipe& r, Text name, Text value) {
       r.floors = static_cast<int>(parse_whole(name, value, 1, 1'000'000));
     },
     [](const Recipe& r) { return r.floors == 1 ? "" : concat(r.floors); }},
    share_field<&Recipe::weave>("weave"),
    {"loops",
     [](Recipe& r, Text name, Text value) {
       r.loops = static_cast<std::uint32_t>(parse_whole(name, value, 0, UINT32_MAX));
     },
     [](const Recipe& r) { return r.loops == 0 ? "" : concat(r.loops); }},
    share_field<&Recipe::braid>("braid"),
    share_field<&Recipe::mud>("mud"),
    {"ends",
     [](Recipe& r, Text, Text value) { r.ends = id_named(placements, "kind of ends", value); },
     [](const Recipe& r) {
       return r.ends == EndPlacement::corners ? "" : concat(row_of(placements, r.ends).name);
     }},
    {"seed", [](Recipe& r, Text name, Text value) { r.seed = parse_whole(name, value); },
     [](const Recipe& r) { return concat(r.seed); }},
    {"mask-cells", [](Recipe& r, Text, Text value) { r.mask = mask_from_runs(value); },
     [](const Recipe& r) { return mask_to_runs(r.mask); }},
}};

}  // namespace

std::vector<std::string_view> recipe_option_names() { return names_in(fields); }

std::vector<RecipeOption> to_options(const Recipe& recipe) {
  std::vector<RecipeOption> options;
  for (const Field& field : fields) {
    std::string value = field.get(recipe);
    if (!value.empty()) options.push_back({std::string(field.name), std::move(value)});
  }
  return options;
}

Recipe to_recipe(std::span<const RecipeOption> options, Recipe base) {
  for (const auto& [name, value] : options) {
    const auto* field = std::ranges::find(fields, name, &Field::name);
    if (field == fields.end()) throw unknown_name("recipe option", name, names_in(fields));
    field->set(base, name, value);
  }
  return base;
}

}  // namespace hedgerow
