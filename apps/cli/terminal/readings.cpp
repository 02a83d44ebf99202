#include "terminal/readings.hpp"

#include "encoding/lines.hpp"
#include "io/advice.hpp"
#include "io/read_as.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

void print_readings(const Error& question) {
  note(reason_for(question, vocabulary()));
  std::string text;
  int number = 0;
  for (const Alternative& reading : readings_of(question)) {
    text += concat('\n', ++number, ". ", described(reading).words(vocabulary()), '\n');
    for (const Line& row : split_lines(reading.preview)) {
      if (!row.text.empty()) text += concat("   |", row.text, "|\n");
    }
  }
  platform::write_all(platform::stderr_descriptor, text + '\n');
}

}  // namespace

void print_error(const Error& error) {
  if (question_in(error) == nullptr) return note(ErrorDetails::of(error).words(vocabulary()));
  print_readings(error);
  note(readings_of(error).size() == 1
           ? "if this reading is right, add its options"
           : "add the options of the reading that you mean, or --guess to take the likeliest");
}

std::optional<std::size_t> pick_reading(const Error& question) {
  using platform::Keyboard;
  const Keyboard keyboard;
  if (!Keyboard::is_available()) return std::nullopt;
  print_readings(question);
  const auto count = static_cast<int>(readings_of(question).size());
  note(count == 1 ? "press 1 if this reading is right, or q to stop"
                  : concat("press 1 to ", count, " to choose a reading, or q to stop"));
  while (Keyboard::is_available()) {
    const char key = Keyboard::wait_for_key(std::chrono::hours(1)).value_or(' ');
    if (key >= '1' && key < '1' + count) return key - '1';
    constexpr char end_of_input = '\x04';
    if (key == 'q' || key == 'Q' || key == end_of_input) break;
  }
  throw input_error({}, Code::ambiguous, "no reading was chosen");
}

}  // namespace hedgerow::cli
