#pragma once

#include <chrono>
#include <optional>

namespace hedgerow::cli {

/// Reads single keys from the terminal without echo, even if standard input is redirected. Only one
/// Keyboard may exist at a time.
class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  /// Returns false in a background job, or if there is no terminal.
  [[nodiscard]] static bool is_available();
  /// Returns the next key, or nothing if the timeout passes first.
  [[nodiscard]] static std::optional<char> wait_for_key(std::chrono::duration<double> timeout);
};

/// Restores the terminal's settings. It is safe to call from a signal handler.
void restore_keyboard();

}  // namespace hedgerow::cli
