#include "sources.hpp"

#include <algorithm>
#include <cmath>

#include "base/names.hpp"
#include "draw/cairo/render.hpp"
#include "draw/drawing.hpp"
#include "encoding/unicode.hpp"
#include "io/source.hpp"
#include "jobs/boards.hpp"
#include "model/shapes.hpp"
#include "options/generate_files.hpp"
#include "outline/path_data.hpp"
#include "recipe/fields.hpp"

namespace hedgerow::web {
namespace {

constexpr std::uint64_t max_page_cells = 260'000;
/// A random walk along a long thin strip would hang the page.
constexpr int longest_side = 1000;
constexpr int max_floors = 16;

void check_page_limits(const Layout& layout) {
  if (std::max(layout.size.width, layout.size.height) <= longest_side &&
      layout.floors <= max_floors && checked_floor_cells(layout) * layout.floors <= max_page_cells)
    return;
  throw limit_error("a size of ", layout.size,
                    layout.floors > 1 ? " on " + counted(layout.floors, "floor") : "",
                    " is too large for this page, which holds ", max_page_cells, " cells, ",
                    longest_side, " on a side and ", max_floors, " floors; use a smaller one");
}

bool is_words(const RecipeOption& option) {
  return option.name == "outline-text" || option.name == "solution-text";
}

Arguments arguments_of(const std::vector<RecipeOption>& options) {
  Arguments arguments;
  for (const auto& [name, value] : options) arguments.add(name, {value});
  return arguments;
}

/// Returns a traced outline with fewer points and smaller numbers, so that its address is short.
/// No point moves by more than a small part of a cell.
std::string shortened(const std::string& outline) {
  if (!outline.starts_with('M')) return outline;
  // The outline is put on a lattice of about this many points across, or more if it is long.
  constexpr double lattice_points = 240;
  constexpr std::int64_t parts = 16;
  const Loops loops = loops_of(outline);
  const FixedPoint extent = bounds_of(loops).extent();
  const auto length = static_cast<double>(std::max(extent.x, extent.y));
  const double elongation = length / static_cast<double>(std::min(extent.x, extent.y) + 1);
  const double side = lattice_points * std::sqrt(std::min(elongation, 100.0));
  Loops coarse;
  for (Polyline loop : scaled(loops, parts * std::lround(side))) {
    loop.push_back(loop.front());
    loop = simplified(loop, parts);
    loop.pop_back();
    for (FixedPoint& point : loop) point = (point + FixedPoint{parts / 2, parts / 2}) / parts;
    if (loop.size() >= 3) coarse.push_back(std::move(loop));
  }
  return coarse.empty() ? outline : to_path_data(coarse);
}

/// Refuses a name that is no option, without listing all those that are.
void check_name(std::string_view name) {
  const std::vector<std::string_view> names = names_in(list_of(recipe_fields()));
  if (std::ranges::count(names, name) != 0) return;
  const std::string_view nearest = nearest_name(name, names);
  throw usage_error(Code::unknown_name, "it has an unknown part, ", Typed{name},
                    nearest.empty() ? "; copy the whole address again"
                                    : concat("; did you mean ", quote(nearest), '?'));
}

BitRows hidden_picture_of(const Recipe& recipe) {
  BitRows picture(recipe.size);
  for (Cell cell = 0; cell < recipe.hidden.size(); ++cell)
    picture.set(point_of(recipe.size, cell), recipe.hidden[cell]);
  return picture;
}

}  // namespace

Recipe recipe_in(std::vector<RecipeOption> options) {
  std::erase_if(options, [](const RecipeOption& option) {
    return option.name == "difficulty" || is_words(option);
  });
  for (const RecipeOption& option : options) check_name(option.name);
  Recipe recipe = to_recipe(options);
  try {
    if (recipe.outline.starts_with('M')) std::ignore = loops_of(recipe.outline);
  } catch (const Error&) {
    // The core's own message explains path commands, but a visitor did not write this outline.
    throw usage_error("its outline is cut off or damaged; copy the whole address again");
  }
  return recipe;
}

Puzzle make_puzzle(const std::vector<RecipeOption>& options) {
  // An unknown name in the address comes first, and then the page's own limit.
  const Recipe asked = recipe_in(options);
  check_page_limits({.shape = asked.shape, .size = asked.size, .floors = asked.floors});
  const Arguments arguments = arguments_of(options);
  std::string letters = arguments.text("outline-text");
  std::erase(letters, ' ');
  std::vector<RecipeOption> decisive = options;
  std::erase_if(decisive, is_words);
  const GenerateInputs inputs{.outline_letters = static_cast<int>(to_code_points(letters).size())};
  const Recipe recipe =
      generate_request(arguments_of(decisive), inputs, check_page_limits).recipe();
  return {generate(recipe), recipe};
}

std::shared_ptr<const detail::Artwork> art_for(const std::vector<RecipeOption>& options,
                                               const std::string& picture) {
  // Each change in the form makes a new maze, so the last art is kept.
  static GenerateInputs last;
  const Arguments given = arguments_of(options);
  const std::string emoji = given.text("outline-text");
  const bool has_source =
      !picture.empty() || (is_emoji(emoji) && missing_characters(emoji).empty());
  if (!has_source) return nullptr;
  if (last.outline != given.text("outline")) {
    Arguments source;
    picture.empty() ? source.add("outline-text", {emoji}) : source.add("outline", {picture});
    last = load_generate_inputs(source, file_bytes, {.wants_art = true});
    last.outline = shortened(last.outline);
  }
  return last.outline == given.text("outline") ? last.art : nullptr;
}

std::vector<RecipeOption> traced(const std::vector<RecipeOption>& options, const Board* shown) {
  const Arguments arguments = arguments_of(options);
  GenerateInputs inputs = load_generate_inputs(arguments, file_bytes);
  if (inputs.outline.empty() && !inputs.picture_to_hide && shown != nullptr) {
    const std::optional<Recipe>& recipe = shown->puzzle().recipe;
    if (recipe && !recipe->hidden.empty())
      inputs.picture_to_hide = hidden_picture_of(*recipe);
    else
      inputs.outline = outline_of(shown->silhouette());
  }
  if (!inputs.outline.empty()) return {{"outline", shortened(inputs.outline)}};
  std::vector<RecipeOption> found =
      to_options(generate_request(arguments, inputs, check_page_limits).base);
  std::erase_if(found, [](const RecipeOption& option) {
    return option.name != "size" && option.name != "solution-cells";
  });
  return found;
}

Puzzle to_show(Puzzle puzzle) {
  const Ends& ends = puzzle.ends();
  if (!ends.start || ends.goals.empty()) {
    throw input_error({}, Code::no_ends, "the maze has no ",
                      ends.start ? "goal; mark one with E" : "start; mark one with S");
  }
  // Tiles that form a regular maze are shown as cells, which keep their openings.
  const Grid* grid = std::get_if<Grid>(&puzzle.board);
  if (auto maze = grid != nullptr ? cells_to_draw(*grid) : std::nullopt)
    puzzle.board = std::move(*maze);
  check_page_limits(layout_of(puzzle));
  return puzzle;
}

}  // namespace hedgerow::web
