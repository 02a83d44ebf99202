#include "jobs/convert.hpp"

#include <utility>

namespace hedgerow {

ConvertResult convert_job(const InputRequest& input, const OutputRequest& output,
                          JobListener& listener) {
  Reading reading = read_maze(input, listener);
  if (reading.puzzle.picture && output.options.draw.distances)
    throw not_for_pictures({"distances"});
  report_reading(input.file, reading.read_as, listener);
  const WriteOptions options = output.resolve(Format::text, reading.read_as.format);
  require_drawing_for_distances(options);
  return {std::move(reading.puzzle), options};
}

}  // namespace hedgerow
