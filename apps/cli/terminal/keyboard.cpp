#include "terminal/keyboard.hpp"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cmath>

namespace hedgerow::cli {
namespace {

std::atomic<int> terminal{-1};
termios saved_settings{};

}  // namespace

Keyboard::Keyboard() {
  const int opened = ::open("/dev/tty", O_RDONLY | O_CLOEXEC);
  if (opened < 0) return;
  if (::tcgetpgrp(opened) != ::getpgrp() || ::tcgetattr(opened, &saved_settings) != 0) {
    ::close(opened);
    return;
  }
  terminal = opened;
  termios unbuffered = saved_settings;
  unbuffered.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  unbuffered.c_cc[VMIN] = 1;
  ::tcsetattr(opened, TCSANOW, &unbuffered);
}

Keyboard::~Keyboard() { restore_keyboard(); }

bool Keyboard::is_available() { return terminal >= 0; }

std::optional<char> Keyboard::wait_for_key(std::chrono::duration<double> timeout) {
  pollfd keys{terminal, POLLIN, 0};
  if (::poll(&keys, 1, static_cast<int>(std::ceil(1000 * std::max(timeout.count(), 0.0)))) <= 0)
    return std::nullopt;
  char key = 0;
  if (::read(keys.fd, &key, 1) == 1) return key;
  // The terminal has hung up. It is closed, because poll() would never wait on it again.
  restore_keyboard();
  return std::nullopt;
}

void restore_keyboard() {
  const int opened = terminal.exchange(-1);
  if (opened < 0) return;
  ::tcsetattr(opened, TCSANOW, &saved_settings);
  ::close(opened);
}

}  // namespace hedgerow::cli
