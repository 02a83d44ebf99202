#include "batch.hpp"
#include "formats/own_text.hpp"
#include "io/options.hpp"
#include "io/text/formats.hpp"
#include "output.hpp"
#include "recipe/recipe.hpp"
#include "recipes.hpp"
#include "terminal/animation.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {
namespace {

void check_format(const Recipe& recipe, Format format) {
  Layout layout{.shape = recipe.shape, .floors = recipe.floors};
  if (recipe.weave > 0) layout.crossings.emplace_back();
  check_can_hold(format, layout);
}

void stream_maze(const Recipe& recipe, const Destination& destination) {
  const Progress progress(destination.is_stdout() && out_is_terminal() ? "" : "generating");
  destination.open([&](std::ostream& stream) {
    BlockWriter writer(stream);
    stream_text(recipe, destination.format == Format::spaced, writer);
    writer.flush();
  });
}

Puzzle make_puzzle(const Order& order, std::uint64_t index) {
  const Progress progress("generating");
  const Recipe recipe = order.recipe(index);
  return {generate(recipe), recipe};
}

ExitCode run(const Arguments& arguments) {
  Order order = read_order(arguments);
  const Destination destination(arguments, Format::text);
  check_format(order.base, destination.format);
  refuse_distances_in_text(destination.options);
  const bool batch = is_batch(arguments);
  const bool animated = arguments.has("animate") || arguments.has("speed");
  if (batch && animated) throw usage_error("--animate shows one maze; leave out --count");
  const std::uint64_t index = arguments.whole("first", 1).value_or(1);
  if (!arguments.has("recipe")) order.base.seed = chosen_seed(arguments);

  const bool is_text = destination.format == Format::text || destination.format == Format::spaced;
  if (batch) {
    write_batch(order, destination, arguments);
  } else if (is_text && can_stream(order.base) && !destination.options.solve && !animated) {
    stream_maze(order.recipe(index), destination);
  } else {
    const Puzzle puzzle = make_puzzle(order, index);
    animate_carving(puzzle, arguments);
    destination.write(puzzle);
  }
  return done;
}

}  // namespace

Command generate_command() {
  return {"generate", "Make a maze, or a batch of them",
          recipe_options() + batch_options() + overlay_options() + animation_options() +
              output_options(),
          "hedgerow generate --size 20x10 --seed 7 --solution", run};
}

}  // namespace hedgerow::cli
