#pragma once

// What all jobs share. A job takes a typed request, does the work, and returns a result for a front
// end to present. A job with a long output passes it to a callback, one part at a time.

#include <cstdint>
#include <optional>
#include <string>

#include "io/file_guard.hpp"
#include "options/input.hpp"

namespace hedgerow {

/// Receives what a job reports while it runs. This base class ignores all of it.
class JobListener {
 public:
  JobListener() = default;
  JobListener(const JobListener&) = delete;
  JobListener& operator=(const JobListener&) = delete;
  virtual ~JobListener() = default;

  virtual void note(const Message& /*message*/) {}
  /// Begins a stage of the work, such as "solving". `total` is its number of items, or 0 if it
  /// has none. An empty name asks for no progress to be shown, as when the user may be typing.
  virtual void begin_stage(const std::string& /*name*/, std::uint64_t /*total*/) {}
  virtual void advance(std::uint64_t /*items*/) {}
  /// Lets the user choose among the readings of an ambiguous file. Returns an index into
  /// readings_of(question), or nothing if there is no user to ask.
  virtual std::optional<std::size_t> choose_reading(const Error& /*question*/,
                                                    bool /*was_standard_input*/) {
    return std::nullopt;
  }
};

/// Returns the name that messages use for a file.
[[nodiscard]] inline std::string display_name(const std::string& file) {
  return file == "-" ? "standard input" : file;
}

/// Reads a maze from a file or from standard input. If it is ambiguous, the listener may choose.
[[nodiscard]] Reading read_maze(const InputRequest& input, JobListener& listener);
/// Reports what had to be inferred about a file, if anything.
void report_reading(const std::string& file, const ReadAs& as, JobListener& listener);
/// Calls read_maze() and then report_reading().
[[nodiscard]] Reading read_and_report(const InputRequest& input, JobListener& listener);

/// Returns the error for an option that needs cells, when the maze is in a picture.
[[nodiscard]] Error not_for_pictures(OptionName option);

}  // namespace hedgerow
