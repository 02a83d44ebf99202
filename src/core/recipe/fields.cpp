#include "recipe/fields.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

#include "base/text.hpp"
#include "model/compass.hpp"
#include "model/shapes.hpp"
#include "outline/fit.hpp"
#include "recipe/choices.hpp"
#include "recipe/mask.hpp"
#include "recipe/tiles.hpp"
#include "recipe/trail.hpp"

namespace hedgerow {
namespace {

using Whole = OptionInfo::Whole;
using Text = OptionInfo::Text;

constexpr std::string_view layout_group = "Layout";
constexpr std::string_view passages_group = "Passages";
constexpr std::string_view ends_group = "Start and goal";
constexpr std::string_view stored_group = "Stored recipes";

template <double Recipe::* Share>
constexpr RecipeField share_field(std::string_view name, std::string_view help,
                                  std::string_view group) {
  return {{name, OptionInfo::Decimal{0, 1}, "P", help, group},
          [](Recipe& r, OptionValue value) { r.*Share = value.decimal(); },
          [](const Recipe& r) { return r.*Share == 0 ? "" : concat(r.*Share); }};
}

EndPosition position_in(OptionValue value) {
  if (is_spelling_of(value.text, "centre")) return Anchor::center;
  for (const auto& [anchor, name] : anchors) {
    if (is_spelling_of(value.text, name)) return anchor;
  }
  const std::size_t comma = value.text.find(',');
  const auto x = to_whole(value.text.substr(0, comma));
  const auto y = to_whole(comma == std::string_view::npos ? "" : value.text.substr(comma + 1));
  if (x && y && std::max(*x, *y) <= INT32_MAX)
    return Point{static_cast<int>(*x), static_cast<int>(*y)};
  throw value.refusal("use ", Term::position_form, ", ", listed(names_in(anchors)));
}

template <std::optional<EndPosition> Recipe::* Position>
constexpr RecipeField end_field(std::string_view name, std::string_view help) {
  return {{name, Text{}, "WHERE", help, ends_group},
          [](Recipe& r, OptionValue value) { r.*Position = position_in(value); },
          [](const Recipe& r) {
            if (!(r.*Position)) return std::string();
            const EndPosition position = (r.*Position).value_or(Point{});
            const Point* point = std::get_if<Point>(&position);
            return point != nullptr ? concat(point->x, ',', point->y)
                                    : concat(row_of(anchors, std::get<Anchor>(position)).name);
          }};
}

void set_tiles(Recipe& recipe, OptionValue value) {
  const Size tiles = value.size();
  if (cells_in(tiles).area() < 2)
    throw usage_error(Setting{"tiles", tiles}, " has no room for two cells; use 5x3 or more");
  recipe.tiles = tiles;
  recipe.size = cells_in(tiles);
}

void set_room_size(Recipe& recipe, OptionValue value) {
  const std::size_t dash = value.text.find('-');
  recipe.smallest_room = OptionValue{value.option, value.text.substr(0, dash)}.size();
  recipe.largest_room = OptionValue{value.option, value.text.substr(dash + 1)}.size();
}

/// A whole number, which a recipe records only if it differs from the default.
template <auto Number>
constexpr RecipeField whole_field(std::string_view name, Whole range, std::string_view help,
                                  std::string_view group) {
  using Type = std::remove_reference_t<decltype(Recipe{}.*Number)>;
  return {{name, range, "N", help, group},
          [](Recipe& r, OptionValue value) { r.*Number = static_cast<Type>(value.whole()); },
          [](const Recipe& r) { return r.*Number == Recipe{}.*Number ? "" : concat(r.*Number); }};
}

constexpr auto fields = std::to_array<RecipeField>({
    {{"shape", name_from<shapes>, "NAME", "{}"},
     [](Recipe& r, OptionValue value) { r.shape = shape_named(value.text); },
     [](const Recipe& r) { return concat(info(r.shape).name); }},
    {OptionInfo{"size", Text{}, "WxH",
                "the size in cells, 10x10 by default; for a circle, the number of rings"}
         .excluding("cells"),
     [](Recipe& r, OptionValue value) {
       r.size = value.size();
       r.tiles.reset();
     },
     [](const Recipe& r) {
       return r.tiles || !r.outline.empty() ? "" : shape_row(r.shape).sizing->text(r.size);
     }},
    {OptionInfo{"outline", Text{}, "SHAPE",
                "fill a built-in outline such as heart, an emoji, or a picture's silhouette",
                outline_group}
         .excluding("outline-text mask mask-text"),
     [](Recipe& r, OptionValue value) { r.outline = value.text; },
     [](const Recipe& r) { return r.outline; }},
    {{"cells", Whole{min_fitted_cells, max_fitted_cells}, "N",
      "the approximate number of cells; 300 in an outline by default", outline_group},
     [](Recipe& r, OptionValue value) { r.cells = static_cast<int>(value.whole()); },
     [](const Recipe& r) { return r.outline.empty() ? "" : concat(r.cells); }},
    {OptionInfo{"tiles", Text{}, "WxH", "the exact size in tiles, in place of the size in cells",
                layout_group}
         .excluding("size cells"),
     set_tiles, [](const Recipe& r) { return r.tiles ? concat(*r.tiles) : ""; }},
    {{"algorithm", name_from<generators>, "NAME",
      "backtracker by default; the list command shows all"},
     [](Recipe& r, OptionValue value) { r.algorithm = generator_named(value.text); },
     [](const Recipe& r) { return concat(info(r.algorithm).name); }},
    {{"pick", name_in<picks>, "WHICH", "the cell that growing-tree picks: {}", passages_group},
     [](Recipe& r, OptionValue value) { r.pick = id_named(picks, "pick", value.text); },
     [](const Recipe& r) {
       return r.pick == Pick::mixed ? "" : concat(row_of(picks, r.pick).name);
     }},
    whole_field<&Recipe::floors>("floors", Whole{1, 1'000'000},
                                 "the number of floors, which stairs join", layout_group),
    share_field<&Recipe::weave>("weave", "0 to 1: the share of cells where passages try to cross",
                                layout_group),
    whole_field<&Recipe::loops>("loops", Whole{0, UINT32_MAX}, "open this many more walls",
                                passages_group),
    share_field<&Recipe::braid>("braid", "0 to 1: the share of dead ends to remove",
                                passages_group),
    share_field<&Recipe::mud>("mud", "0 to 1: the share of cells to make muddy", passages_group),
    share_field<&Recipe::percolate>("percolate", "0 to 1: open each wall with this chance",
                                    passages_group),
    whole_field<&Recipe::rooms>("rooms", Whole{0, 1'000'000},
                                "open this many rectangular rooms among the corridors",
                                passages_group),
    {{"room-size", Text{}, "SIZE", "in cells: one size or a range, as in 3, 4x3 or 2-4 (default)",
      passages_group},
     set_room_size,
     [](const Recipe& r) {
       return r.rooms == 0 ? "" : concat(r.smallest_room, '-', r.largest_room);
     }},
    {{"openings", OptionInfo::Flag{}, "", "put the ends in gaps in the outer wall", tiles_group},
     [](Recipe& r, OptionValue value) { r.openings = value.text != "false"; },
     [](const Recipe& r) { return std::string(r.openings ? "true" : ""); }},
    whole_field<&Recipe::corridor_tiles>("corridor-tiles", Whole{1, max_tiles_across},
                                         "the width of a corridor, in tiles", tiles_group),
    whole_field<&Recipe::wall_tiles>("wall-tiles", Whole{1, max_tiles_across},
                                     "the thickness of a wall, in tiles", tiles_group),
    {{"unsolvable", OptionInfo::Decimal{0, 1}, "P",
      "0 to 1: the share of mazes with no way through", data_group},
     [](Recipe& r, OptionValue value) { r.unsolvable = value.decimal() > 0; },
     [](const Recipe& r) { return std::string(r.unsolvable ? "1" : ""); }},
    {{"ends", name_in<placements>, "WHERE", "{}; corners by default", ends_group},
     [](Recipe& r, OptionValue value) {
       r.ends = id_named(placements, "kind of ends", value.text);
     },
     [](const Recipe& r) {
       return r.ends == EndPlacement::corners ? "" : concat(row_of(placements, r.ends).name);
     }},
    end_field<&Recipe::start>("start",
                              "X,Y, top, bottom, left, right, top-left and so on, or center"),
    end_field<&Recipe::goal>(
        "goal", "as for the start; an end that is left out is placed far from the other"),
    {{"trail", Text{}, "LABELS", "lay these labels along the solution, as in 2,4,6,8",
      labels_group},
     [](Recipe& r, OptionValue value) { r.trail = labels_in(value.text); },
     [](const Recipe& r) { return list_of_labels(r.trail); }},
    {{"decoy-labels", Text{}, "LABELS", "lay these labels along the false branches", labels_group},
     [](Recipe& r, OptionValue value) { r.decoy_labels = labels_in(value.text); },
     [](const Recipe& r) { return list_of_labels(r.decoy_labels); }},
    {OptionInfo{"sums", Text{}, "TABLE",
                "put a sum at each fork: 7x, 7+, 7- or 7/, or a list of them", labels_group}
         .excluding("spell"),
     [](Recipe& r, OptionValue value) {
       if (value.text.empty()) throw value.refusal("name a table, as in 7x");
       r.sums = value.text;
     },
     [](const Recipe& r) { return r.sums; }},
    {OptionInfo{"level", name_in<levels>, "LEVEL", "a puzzle's difficulty as a recipe records it",
                stored_group}
         .excluding("difficulty"),
     [](Recipe& r, OptionValue value) { r.level = id_named(levels, "level", value.text); },
     [](const Recipe& r) {
       return r.algorithm == Generator::puzzle ? concat(row_of(levels, rank_of(r.level)).name) : "";
     }},
    {{"seed", Whole{}, "N", "the same seed gives the same maze; random by default"},
     [](Recipe& r, OptionValue value) { r.seed = value.whole(); },
     [](const Recipe& r) { return concat(r.seed); }},
    {{"mask-cells", Text{}, "RUNS", "a mask as a recipe records it", stored_group},
     [](Recipe& r, OptionValue value) { r.mask = mask_from_runs(value.text); },
     [](const Recipe& r) { return mask_to_runs(r.mask); }},
    {OptionInfo{"solution-cells", Text{}, "RUNS", "a hidden picture as a recipe records it",
                stored_group}
         .excluding("solution-image solution-text"),
     [](Recipe& r, OptionValue value) { r.hidden = mask_from_runs(value.text); },
     [](const Recipe& r) { return mask_to_runs(r.hidden); }},
});

}  // namespace

std::span<const RecipeField> recipe_fields() { return fields; }

const RecipeField& recipe_field(std::string_view name) {
  std::vector<std::string_view> names;
  for (const RecipeField& field : fields) {
    if (field.info.name == name) return field;
    names.push_back(field.info.name);
  }
  throw unknown_name("recipe option", name, names);
}

std::vector<RecipeOption> to_options(const Recipe& recipe) {
  std::vector<RecipeOption> options;
  for (const RecipeField& field : fields) {
    std::string value = field.get(recipe);
    if (!value.empty()) options.push_back({std::string(field.info.name), std::move(value)});
  }
  return options;
}

Recipe to_recipe(std::span<const RecipeOption> options, Recipe base) {
  for (const auto& [name, value] : options) {
    const RecipeField& field = recipe_field(name);
    field.set(base, {&field.info, value});
  }
  return base;
}

}  // namespace hedgerow
