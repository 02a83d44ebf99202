#include "platform/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "platform/files.hpp"

namespace hedgerow {
namespace {

namespace fs = std::filesystem;

constexpr int first_free_descriptor = STDERR_FILENO + 1;

std::array<std::atomic<const char*>, 16> unfinished{};

void replace_first(const char* from, const char* to) {
  for (std::atomic<const char*>& slot : unfinished) {
    if (const char* expected = from; slot.compare_exchange_strong(expected, to)) return;
  }
}

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

/// Returns the descriptor for a name such as /dev/fd/1.
std::optional<int> descriptor_named(const fs::path& file) {
  const auto number = to_whole(file.filename().string());
  std::error_code ignored;
  if (!number || *number > INT_MAX || !fs::equivalent(folder_of(file), "/dev/fd", ignored))
    return std::nullopt;
  return static_cast<int>(*number);
}

/// Returns the path that links lead to, even if it does not exist. The links must not form a loop.
fs::path follow_links(fs::path file) {
  std::error_code no_link;
  while (!descriptor_named(file)) {
    const fs::path next = fs::read_symlink(file, no_link);
    if (no_link) break;
    file = file.parent_path() / next;
  }
  return file;
}

/// If a standard stream is closed, a new file takes its number and would receive its output. This
/// moves such a file to a higher number.
int clear_of_standard_streams(int descriptor) {
  if (descriptor < 0 || descriptor >= first_free_descriptor) return descriptor;
  const int moved = ::fcntl(descriptor, F_DUPFD_CLOEXEC, first_free_descriptor);
  ::close(descriptor);
  return moved;
}

/// Only root can set a file's owner, but any member of a group can set its group.
void copy_owner_and_mode(const struct stat& old, int descriptor) {
  [[maybe_unused]] const bool kept = ::fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                                     ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
  ::fchmod(descriptor, old.st_mode & 0777);
}

void forget(std::string& temporary) {
  replace_first(temporary.c_str(), nullptr);
  temporary.clear();
}

/// Calls `make` with hidden names until one is free, and returns its result. On success the name is
/// left in `temporary`.
template <class Make>
int with_temporary_name(const fs::path& folder, std::string& temporary, const Make& make) {
  static std::atomic<unsigned> serial{0};
  for (;;) {
    temporary = (folder / concat(".hedgerow-", ::getpid(), '-', serial++, ".part")).string();
    replace_first(nullptr, temporary.c_str());
    if (const int result = make(temporary.c_str()); result >= 0) return result;
    forget(temporary);
    if (errno != EEXIST) return -1;
  }
}

/// Opens a file that has no name if that is possible, and otherwise one with a temporary name.
int open_in(const fs::path& folder, std::string& temporary) {
#ifdef O_TMPFILE
  // Such a file can be given its name only through /proc.
  static const bool can_name = ::access("/proc/self/fd", F_OK) == 0;
  const int unnamed =
      can_name ? ::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666) : -1;
  if (unnamed >= 0) return clear_of_standard_streams(unnamed);
#endif
  return with_temporary_name(folder, temporary, [](const char* name) {
    return clear_of_standard_streams(::open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  });
}

}  // namespace

int OutputFile::open() {
  const auto checked = [&](int result) {
    if (result < 0) fail(errno);
    return result;
  };
  struct stat old{};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) fail(errno);

  // Opening such a name again would give a second file position, and writes would overlap.
  const fs::path target = follow_links(path_);
  if (const auto shared = descriptor_named(target)) {
    if (!platform::is_writable(*shared)) fail(EBADF);
    return checked(::fcntl(*shared, F_DUPFD_CLOEXEC, first_free_descriptor));
  }
  if (exists && !S_ISREG(old.st_mode))
    return checked(clear_of_standard_streams(::open(path_.c_str(), O_WRONLY | O_CLOEXEC)));
  if (!target.has_filename()) fail(EISDIR);
  if (exists) checked(::access(path_.c_str(), W_OK));

  target_ = target;
  replaces_ = exists;
  const int descriptor = checked(open_in(folder_of(target_), temporary_));
  if (exists) copy_owner_and_mode(old, descriptor);
  return descriptor;
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (temporary_.empty()) return;
  ::unlink(temporary_.c_str());
  forget(temporary_);
}

void OutputFile::commit() {
  // Without this, a power cut could lose both the old file and the new one.
  if (replaces_ && ::fsync(descriptor_) != 0 && errno != EINVAL) fail(errno);
  if (is_in_a_folder() && temporary_.empty()) {
    const auto give_name = [unnamed = concat("/proc/self/fd/", descriptor_)](const char* name) {
      return ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW);
    };
    // A link cannot replace a file, so that takes a rename.
    const bool is_named = !replaces_ && give_name(target_.c_str()) == 0;
    if (!is_named && with_temporary_name(folder_of(target_), temporary_, give_name) != 0)
      fail(errno);
  }
  if (::close(std::exchange(descriptor_, -1)) != 0) fail(errno);
  if (temporary_.empty()) return;
  if (::rename(temporary_.c_str(), target_.c_str()) != 0) fail(errno);
  forget(temporary_);
}

void OutputFile::remove_unfinished() noexcept {
  for (const std::atomic<const char*>& slot : unfinished) {
    if (const char* name = slot.load()) ::unlink(name);
  }
}

}  // namespace hedgerow
