#include <algorithm>

#include "arrays.hpp"
#include "formats/sets.hpp"
#include "io/file_guard.hpp"
#include "io/source.hpp"
#include "options/generate_files.hpp"
#include "recipe/tiles.hpp"
#include "vocabulary.hpp"
#include "watching.hpp"

namespace hedgerow::python {
namespace {

using StoredRecipe = std::optional<std::vector<std::pair<std::string, std::string>>>;

GenerateRequest request_in(const Arguments& arguments, const std::optional<Matrix>& mask,
                           const StoredRecipe& stored) {
  GenerateInputs given;
  if (mask) given.stencil = {differing(*mask, 0).bits};
  if (stored) {
    std::vector<RecipeOption> options;
    for (const auto& [name, value] : *stored) options.push_back({name, value});
    given.stored = to_recipe(options);
  }
  return generate_request(arguments, load_generate_inputs(arguments, file_bytes, std::move(given)));
}

Puzzle generate_one(const nb::dict& options, const std::optional<Matrix>& mask,
                    const StoredRecipe& stored, nb::handle watch) {
  const Arguments arguments = arguments_in(options);
  const FileGuard job;
  const GenerateRequest request = unlocked([&] { return request_in(arguments, mask, stored); });
  const auto inputs = job.inputs();
  const bool has_points = !watch.is_none() && request.layout().has_points();
  const Watcher watcher =
      watcher_of(watch, has_points ? std::optional(request.base.size) : std::nullopt);
  return unlocked([&] {
    const Recipe recipe = request.recipe(parse_batch_options(arguments).first);
    return Puzzle{generate(recipe, watcher), recipe, nullptr, inputs};
  });
}

/// Runs a batch that Ctrl-C can stop, and returns its notes.
template <class Render, class Keep>
std::vector<std::string> run_batch(Batch& batch, const Arguments& arguments, Render render,
                                   Keep keep) {
  Interrupts interrupts;
  unlocked([&] { batch.run(render, keep, [&] { interrupts.check(); }); });
  if (!batch.is_complete()) throw batch.shortfall("none is returned");
  return words(warnings_about(parse_batch_options(arguments)));
}

nb::tuple generate_mazes(const nb::dict& options, const std::optional<Matrix>& mask,
                         const StoredRecipe& stored) {
  const Arguments arguments = arguments_in(options);
  const FileGuard job;
  const GenerateRequest request = unlocked([&] { return request_in(arguments, mask, stored); });
  const auto inputs = job.inputs();
  Batch batch(request, parse_batch_options(arguments));
  std::vector<Puzzle> mazes;
  const auto notes = run_batch(
      batch, arguments,
      [&](Maze maze, const Recipe& recipe) {
        return Puzzle{std::move(maze), recipe, nullptr, inputs};
      },
      [&](std::uint64_t, const Puzzle& puzzle) { mazes.push_back(puzzle); });
  return nb::make_tuple(std::move(mazes), notes);
}

nb::tuple generate_batch(const nb::dict& options, const std::optional<Matrix>& mask,
                         const StoredRecipe& stored) {
  const Arguments arguments = arguments_in(options);
  const GenerateRequest request = unlocked([&] { return request_in(arguments, mask, stored); });
  const Recipe& kind = request.base;
  if (!request.layout().is_flat() || kind.mud != 0) {
    throw usage_error(
        Code::cannot_hold,
        "an array of walls holds one floor of square cells with no weave or mud; call "
        "generate_mazes() instead");
  }
  if (arguments.has("unique") && !arguments.has("solution") && kind.ends == EndPlacement::random) {
    throw usage_error(
        Code::conflict,
        "mazes that differ only in their random ends would be the same array; add solution=True, "
        "or leave out ends, or use unique_walls");
  }
  if (!arguments.has("solution")) require_solvable_for_npy(request);
  const Size size = size_in_tiles(kind);
  Batch batch(request, parse_batch_options(arguments));
  if (batch.count() > PTRDIFF_MAX / size.area()) throw std::bad_alloc();
  const NewArray<std::uint8_t> all(nb::make_tuple(batch.count(), size.height, size.width), "uint8");

  const auto render = [&, with_solution = arguments.has("solution")](Maze maze,
                                                                     const Recipe& recipe) {
    const Grid grid = to_tiles({std::move(maze), recipe});
    std::vector<std::uint8_t> tiles(size.area());
    write_tile_values(grid, tiles);
    if (with_solution) mark_tile_values(grid.ends, solve(grid).path, tiles);
    return tiles;
  };
  const auto keep = [&](std::uint64_t number, const std::vector<std::uint8_t>& tiles) {
    std::ranges::copy(tiles, &all.values[(number - batch.first()) * tiles.size()]);
  };
  return nb::make_tuple(all.array, run_batch(batch, arguments, render, keep));
}

}  // namespace

void bind_generating(nb::module_& module) {
  module.attr("generate_keywords") = keywords(generate_table());
  module.def("generate", generate_one, nb::arg(), nb::arg().none(), nb::arg().none(),
             nb::arg().none());
  module.def("generate_mazes", generate_mazes, nb::arg(), nb::arg().none(), nb::arg().none());
  module.def("generate_batch", generate_batch, nb::arg(), nb::arg().none(), nb::arg().none());
}

}  // namespace hedgerow::python
