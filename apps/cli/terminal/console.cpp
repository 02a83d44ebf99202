#include "terminal/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>

#include "io/output_file.hpp"
#include "model/errors.hpp"
#include "model/names.hpp"

namespace hedgerow::cli {
namespace {

constexpr std::string_view clear_line = "\r\x1B[K";

bool color_is_on = false;
std::atomic<bool> full_screen{false};
std::atomic<bool> status_is_shown{false};
std::mutex stderr_mutex;

/// For where nothing could be done about a failure. Safe in a signal handler.
void try_to_write(int descriptor, std::string_view text) {
  [[maybe_unused]] const ssize_t written = ::write(descriptor, text.data(), text.size());
}

void leave_full_screen() {
  if (full_screen.exchange(false)) try_to_write(STDOUT_FILENO, "\x1B[0m\x1B[?25h\x1B[?1049l");
}

void clear_status() {
  if (status_is_shown.exchange(false)) try_to_write(STDERR_FILENO, clear_line);
}

void clean_up_and_die(int signal) {
  OutputFile::remove_unfinished();
  leave_full_screen();
  clear_status();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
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

std::ostream& out() {
  static DescriptorStream stream(STDOUT_FILENO, "standard output");
  return stream;
}

void note(std::string_view message) {
  const std::lock_guard lock(stderr_mutex);
  clear_status();
  try_to_write(STDERR_FILENO, concat("hedgerow: ", printable(message), '\n'));
}

void show_status(std::string_view status) {
  const std::lock_guard lock(stderr_mutex);
  if (status.empty()) return clear_status();
  status_is_shown = true;
  try_to_write(STDERR_FILENO, concat('\r', status, "\x1B[K"));
}

bool out_is_terminal() { return ::isatty(STDOUT_FILENO) != 0; }
bool notes_go_to_terminal() {
  return ::isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb";
}

Size terminal_size() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
    return {80, 24};
  return {size.ws_col, size.ws_row};
}

void choose_color(std::string_view when) {
  if (!when.empty() && when != "auto" && when != "always" && when != "never") {
    throw unknown_name("--color", when, {"auto", "always", "never"});
  }
  const bool suits =
      out_is_terminal() && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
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

void clean_up_on_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    // A signal that the caller chose to ignore, as nohup does, stays ignored.
    if (std::signal(signal, clean_up_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  std::signal(SIGPIPE, clean_up_and_die);
  std::signal(SIGXFSZ, SIG_IGN);  // The write then fails, with a message.
}

FullScreen::FullScreen() {
  full_screen = true;
  out() << "\x1B[?1049h\x1B[?25l\x1B[2J";
}

FullScreen::~FullScreen() { leave_full_screen(); }

}  // namespace hedgerow::cli
