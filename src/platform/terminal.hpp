#pragma once

// The start and the end of a command-line program, and its terminal.

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "hedgerow/grid.hpp"

namespace hedgerow::platform {

/// Prepares the process and its terminal. If Ctrl-C, a crash or a similar event ends the process,
/// `clean_up` is called first, so it must be safe to call in a signal handler.
void start_program(void (*clean_up)());
/// Returns the arguments after the program's name. On Windows they are converted to UTF-8.
[[nodiscard]] std::vector<std::string> program_arguments(int argc, char** argv);

/// Whether the descriptor is a terminal that can show colours and move its cursor.
[[nodiscard]] bool accepts_escape_codes(int descriptor);
/// Returns the columns and rows of standard output, or zeros if they are not known.
[[nodiscard]] Size terminal_size();

/// Reads single keys from the terminal without echo, even if standard input is redirected. Only one
/// Keyboard may exist at a time.
class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard() { release(); }

  /// Returns false in a background job, or if there is no terminal.
  [[nodiscard]] static bool is_available();
  /// Returns the next key, or nothing if the timeout passes first.
  [[nodiscard]] static std::optional<char> wait_for_key(std::chrono::duration<double> timeout);
  /// Restores the terminal's settings. It is safe to call in a signal handler.
  static void release();
};

}  // namespace hedgerow::platform
