#include "platform/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <string_view>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hedgerow::platform {
namespace {

std::atomic<int> terminal{-1};
termios saved_settings{};
void (*program_clean_up)() = nullptr;

void clean_up_and_die(int signal) {
  program_clean_up();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// glibc reserves 64 MiB of address space for each thread that allocates. Under a limit on memory
/// that can leave no room for the next thread of the font libraries, which then crash.
void share_one_heap_if_memory_is_limited() {
#ifdef __GLIBC__
  rlimit limit{};
  if (::getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
    ::mallopt(M_ARENA_MAX, 1);
#endif
}

}  // namespace

void start_program(void (*clean_up)()) {
  program_clean_up = clean_up;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU,
                           SIGABRT, SIGTRAP, SIGSEGV, SIGBUS}) {
    // A signal may be ignored, as under nohup, or have a handler, as under a sanitizer.
    struct sigaction before{};
    if (::sigaction(signal, nullptr, &before) == 0 && before.sa_handler == SIG_DFL)
      std::signal(signal, clean_up_and_die);
  }
  std::signal(SIGPIPE, clean_up_and_die);
  std::signal(SIGXFSZ, SIG_IGN);  // The write then fails, with a message.
  share_one_heap_if_memory_is_limited();
}

std::vector<std::string> program_arguments(int argc, char** argv) {
  return {argv + 1, argv + argc};
}

bool accepts_escape_codes(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return ::isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

Size terminal_size() {
  winsize size{};
  ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return {size.ws_col, size.ws_row};
}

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

bool Keyboard::is_available() { return terminal >= 0; }

std::optional<char> Keyboard::wait_for_key(std::chrono::duration<double> timeout) {
  pollfd keys{terminal, POLLIN, 0};
  if (::poll(&keys, 1, static_cast<int>(std::ceil(1000 * std::max(timeout.count(), 0.0)))) <= 0)
    return std::nullopt;
  char key = 0;
  if (::read(keys.fd, &key, 1) == 1) return key;
  // The terminal has hung up. It is closed, because poll() would never wait on it again.
  release();
  return std::nullopt;
}

void Keyboard::release() {
  const int opened = terminal.exchange(-1);
  if (opened < 0) return;
  ::tcsetattr(opened, TCSANOW, &saved_settings);
  ::close(opened);
}

}  // namespace hedgerow::platform
