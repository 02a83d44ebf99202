#include "platform/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace hedgerow::platform {
namespace {

/// Returns whether a failed call should be repeated. If it would have blocked, this waits first.
bool can_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted{descriptor, event, 0};
  return ::poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

#ifdef __APPLE__
const bool names_ignore_case = true;
#else
const bool names_ignore_case = false;
#endif

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (!can_retry(descriptor, POLLOUT)) {
      return errno;
    }
  }
  return 0;
}

std::size_t read_some(int descriptor, std::span<char> buffer) {
  ssize_t got = 0;
  while ((got = ::read(descriptor, buffer.data(), buffer.size())) < 0) {
    if (!can_retry(descriptor, POLLIN)) throw std::system_error(errno, std::generic_category());
  }
  return got;
}

std::int64_t seek(int descriptor, std::int64_t offset, int origin) {
  return ::lseek(descriptor, offset, origin);
}

bool is_writable(int descriptor) {
  const int flags = ::fcntl(descriptor, F_GETFL);
  return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
}

bool is_terminal(int descriptor) { return ::isatty(descriptor) != 0; }

bool is_standard_input(const std::filesystem::path& file) {
  struct stat input{};
  struct stat named{};
  return ::fstat(STDIN_FILENO, &input) == 0 && ::stat(file.c_str(), &named) == 0 &&
         input.st_dev == named.st_dev && input.st_ino == named.st_ino;
}

std::FILE* temporary_file() { return std::tmpfile(); }

}  // namespace hedgerow::platform
