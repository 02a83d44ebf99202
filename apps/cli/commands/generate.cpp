#include "batch.hpp"
#include "input.hpp"
#include "options/generate_job.hpp"
#include "destination.hpp"
#include "terminal/animation.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {
namespace {

Puzzle make_puzzle(const GenerateRequest& request, const BatchOptions& numbers) {
  const Progress progress("generating");
  const Recipe recipe = first_recipe(request, numbers);
  return {generate(recipe), recipe};
}

ExitCode run_generate(const Arguments& arguments) {
  const WriteRequest output = output_request(arguments, Format::text);
  output.refuse_distances_in_text();
  const BatchOptions numbers = batch_request(arguments);
  const std::string name = output_name(arguments);
  const bool is_batch = numbers.count > 1 || is_numbered(name) ||
                        (arguments.has("count") && output.format() == Format::npy);
  const Animation animation(arguments);
  if (is_batch && arguments.has("animate"))
    throw usage_error("--animate shows one maze; leave out --count");

  const GenerateRequest request = generate_request(
      arguments, load_generate_inputs(arguments, read_bytes), [&](const Layout& layout) {
        output.check(layout);
        animation.check_fits(layout);
      });
  if (output.format() == Format::npy && !arguments.has("solution"))
    require_solvable_for_npy(request);
  if (request.seed_is_random) note(concat("seed ", request.base.seed));
  if (is_batch) {
    tell(notes_on(numbers));
    Batch batch(request, numbers);
    write_batch(batch, output, name);
    return done;
  }

  Destination destination(name);
  if (output.can_stream(request.base) && request.unsolvable == 0 && !has_filters(numbers) &&
      !arguments.has("animate")) {
    const Progress progress(destination.is_terminal() ? "" : "generating");
    destination.fill(output.format(), [&](std::ostream& stream) {
      output.stream(request.recipe(numbers.first), stream);
    });
    return done;
  }
  const Puzzle puzzle = make_puzzle(request, numbers);
  animation.play_carving(puzzle);
  return destination.write(output, puzzle);
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "Make a maze, or a batch of them",
          .options = generate_options() + batch_options() + output_options() + overlay_options() +
                     animation_options(),
          .main_options = {"rows", "cols", "size", "seed", "solution", "output", "format", "shape",
                           "algorithm", "difficulty", "loops", "outline", "count", "animate"},
          .examples = {"hedgerow generate --rows 10 --cols 20",
                       "hedgerow generate --size 20x10 --seed 7 --solution",
                       "hedgerow generate --shape circle -o maze.svg",
                       "hedgerow generate | hedgerow solve"},
          .run = run_generate};
}

}  // namespace hedgerow::cli
