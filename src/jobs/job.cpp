#include "jobs/job.hpp"

#include "io/read_as.hpp"
#include "io/source.hpp"
#include "platform/files.hpp"
#include "platform/streams.hpp"
#include "read/text/question.hpp"

namespace hedgerow {

Reading read_maze(const InputRequest& input, JobListener& listener) {
  const bool is_typed = input.file == "-" && input_is_terminal();
  listener.begin_stage(is_typed ? "" : "reading", 0);
  try {
    if (input.file != "-") return load(platform::path_named(input.file), input.options);
    FileGuard::record(maze_input({}, input.options)->files.front());
    return with_file_context(display_name(input.file),
                             [&] { return read(standard_input(), input.options); });
  } catch (const Error& error) {
    const Question* question = question_in(error);
    const auto chosen =
        question != nullptr ? listener.choose_reading(error, input.file == "-") : std::nullopt;
    if (!chosen) throw;
    return question->readings.at(*chosen);
  }
}

void report_reading(const std::string& file, const ReadAs& as, JobListener& listener) {
  for (const Message& note : notes_on(as)) listener.note(Message(display_name(file), ": ", note));
}

Reading read_and_report(const InputRequest& input, JobListener& listener) {
  Reading reading = read_maze(input, listener);
  report_reading(input.file, reading.read_as, listener);
  return reading;
}

Error not_for_pictures(OptionName option) {
  return usage_error(
      Code::conflict, option,
      " is not for a maze in a picture; convert it to json first, or draw its path with ",
      Setting{"output", "solved.png"});
}

}  // namespace hedgerow
