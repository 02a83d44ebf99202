#include "jobs/generate.hpp"

#include <set>
#include <sstream>
#include <utility>

#include "io/formats.hpp"
#include "io/write.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {

Puzzle generate_job(const GenerateJobRequest& request, JobListener& listener) {
  listener.begin_stage("generating", 0);
  const Recipe recipe = first_recipe(request.mazes, request.batch);
  return {generate(recipe), recipe};
}

bool can_stream(const GenerateJobRequest& request) {
  return format_row(request.output).stream != nullptr && !request.output.solve &&
         can_stream(request.mazes.base) && request.mazes.unsolvable == 0 &&
         !has_filters(request.batch) && !request.animation.is_on;
}

void stream_job(const GenerateJobRequest& request, std::ostream& out) {
  BlockWriter writer(out);
  format_row(request.output).stream(request.mazes.recipe(request.batch.first), writer);
  writer.flush();
}

void batch_job(Batch& batch, const WriteOptions& output, JobListener& listener,
               const std::function<void(std::uint64_t, const std::string&)>& take) {
  struct Written {
    std::string bytes;
    Notes notes;
  };
  const auto render = [&](Maze maze, const Recipe& recipe) {
    std::ostringstream bytes;
    Notes notes = write_with_notes({std::move(maze), recipe}, bytes, output);
    return Written{std::move(bytes).str(), std::move(notes)};
  };
  listener.begin_stage("generating", batch.count());
  std::set<std::string> reported;
  batch.run(render, [&](std::uint64_t number, const Written& written) {
    take(number, written.bytes);
    listener.advance(1);
    for (const Message& note : written.notes) {
      if (reported.insert(note.words()).second) listener.note(note);
    }
  });
}

}  // namespace hedgerow
