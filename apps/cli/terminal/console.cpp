#include "terminal/console.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <mutex>

#include "platform/files.hpp"
#include "platform/output_file.hpp"
#include "platform/streams.hpp"
#include "platform/terminal.hpp"
#include "terminal/readings.hpp"

namespace hedgerow::cli {
namespace {

using platform::stderr_descriptor, platform::stdout_descriptor, platform::write_all;

constexpr std::string_view clear_line = "\r\x1B[K";

bool color_is_on = false;
std::atomic<bool> full_screen{false};
std::atomic<bool> status_is_shown{false};
std::mutex stderr_mutex;

class CommandVocabulary final : public Vocabulary {
 public:
  [[nodiscard]] bool offers(std::string_view /*name*/) const override { return true; }

  [[nodiscard]] std::string option(std::string_view name) const override {
    return name == "output" ? "-o" : concat("--", name);
  }

  /// Quotes the value as a shell would need.
  [[nodiscard]] std::string setting(const Setting& setting) const override {
    const auto* text = std::get_if<std::string>(&setting.value);
    const bool is_bare =
        text == nullptr ||
        (text->size() > 1 && text->front() >= 'a' &&
         text->find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") == std::string::npos);
    return concat(option(setting.name), ' ', is_bare ? value_text(setting.value) : quote(*text));
  }

  [[nodiscard]] std::string term(Term term) const override {
    if (term == Term::format_list) return "`hedgerow list`";
    if (term == Term::distance_table) return "`hedgerow solve --distances`";
    return Vocabulary::term(term);
  }
};

void leave_full_screen() {
  if (full_screen.exchange(false)) write_all(stdout_descriptor, "\x1B[0m\x1B[?25h\x1B[?1049l");
}

void clear_status() {
  if (status_is_shown.exchange(false)) write_all(stderr_descriptor, clear_line);
}

std::string_view color_of(char c) {
  switch (c) {
    case 'S': return "1;32";
    case 'E':
    case 'G': return "1;31";
    case '.': return "1;36";
    case ':': return "1;35";
    case '~': return "33";
    default: return "0";
  }
}

}  // namespace

std::ostream& out() { return standard_output(); }

void note(std::string_view message) {
  const std::scoped_lock lock(stderr_mutex);
  clear_status();
  write_all(stderr_descriptor, concat("hedgerow: ", printable(message), '\n'));
}

const Vocabulary& vocabulary() {
  static const CommandVocabulary instance;
  return instance;
}

void print_notes(const Notes& notes) {
  for (const Message& message : notes) note(message.words(vocabulary()));
}

void show_status(std::string_view status) {
  const std::scoped_lock lock(stderr_mutex);
  if (status.empty()) return clear_status();
  status_is_shown = true;
  write_all(stderr_descriptor, concat('\r', status, "\x1B[K"));
}

bool out_is_terminal() { return platform::is_terminal(stdout_descriptor); }
bool out_accepts_escape_codes() { return platform::accepts_escape_codes(stdout_descriptor); }
bool notes_go_to_terminal() { return platform::accepts_escape_codes(stderr_descriptor); }

Size terminal_size() {
  const Size size = platform::terminal_size();
  return size.area() != 0 ? size : Size{80, 24};
}

void choose_color(std::string_view typed) {
  const std::string when = lower_case(typed);
  const std::vector<std::string_view> choices = choices_of(color_option);
  if (!when.empty() && std::ranges::count(choices, when) == 0)
    throw unknown_name("--color", typed, choices);
  const char* const no_color = std::getenv("NO_COLOR");
  const bool suits = out_accepts_escape_codes() && (no_color == nullptr || *no_color == '\0');
  color_is_on = when == "always" || (when != "never" && suits);
}

bool uses_color() { return color_is_on; }

std::string colored(std::string_view maze) {
  if (!color_is_on) return std::string(maze);
  std::string text;
  std::string_view current = "0";
  for (const char c : maze) {
    if (color_of(c) != current) text += concat("\x1B[0;", current = color_of(c), 'm');
    text += c;
  }
  return current == "0" ? text : text + "\x1B[0m";
}

void clean_up() {
  OutputFile::remove_unfinished();
  platform::Keyboard::release();
  leave_full_screen();
  clear_status();
}

std::optional<std::size_t> ConsoleListener::choose_reading(const Error& question,
                                                           bool was_standard_input) {
  // If the maze came from a pipe, standard input cannot show whether a person is present.
  const bool is_interactive = input_is_terminal() || (was_standard_input && out_is_terminal());
  if (!is_interactive || !notes_go_to_terminal()) return std::nullopt;
  progress_.reset();
  return pick_reading(question);
}

FullScreen::FullScreen() {
  full_screen = true;
  out() << "\x1B[?1049h\x1B[?25l\x1B[2J";
}

FullScreen::~FullScreen() { leave_full_screen(); }

}  // namespace hedgerow::cli
