#include "io/output_file.hpp"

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

}  // namespace

OutputFile::OutputFile(fs::path file)
    : path_(std::move(file)), descriptor_(open()), stream_(descriptor_, path_.string()) {}

int OutputFile::checked(int result) const {
  if (result < 0) throw write_error(path_.string(), errno);
  return result;
}

int OutputFile::open() {
  struct stat old{};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) checked(-1);

  // Opening such a name again would give a second file position, and writes would overlap.
  const fs::path target = follow_links(path_);
  if (const auto shared = descriptor_named(target)) {
    check_writable(*shared, path_.string());
    return checked(::fcntl(*shared, F_DUPFD_CLOEXEC, first_free_descriptor));
  }
  if (exists && !S_ISREG(old.st_mode))
    return checked(clear_of_standard_streams(::open(path_.c_str(), O_WRONLY | O_CLOEXEC)));
  if (!target.has_filename()) throw write_error(path_.string(), EISDIR);
  if (exists) checked(::access(path_.c_str(), W_OK));

  target_ = target;
  replaces_ = exists;
  const int descriptor = open_beside_target();
  if (exists) copy_owner_and_mode(old, descriptor);
  return descriptor;
}

int OutputFile::open_beside_target() {
#ifdef O_TMPFILE
  // Such a file can be given its name only through /proc.
  static const bool can_name = ::access("/proc/self/fd", F_OK) == 0;
  const int unnamed =
      can_name ? ::open(folder_of(target_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666) : -1;
  if (unnamed >= 0) return checked(clear_of_standard_streams(unnamed));
#endif
  return with_temporary_name([](const char* name) {
    return clear_of_standard_streams(::open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  });
}

template <class Make>
int OutputFile::with_temporary_name(const Make& make) {
  static std::atomic<unsigned> serial{0};
  for (;;) {
    temporary_ =
        (folder_of(target_) / concat(".hedgerow-", ::getpid(), '-', serial++, ".part")).string();
    replace_first(nullptr, temporary_.c_str());
    if (const int result = make(temporary_.c_str()); result >= 0) return result;
    forget_temporary();
    if (errno != EEXIST) checked(-1);
  }
}

void OutputFile::forget_temporary() {
  replace_first(temporary_.c_str(), nullptr);
  temporary_.clear();
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (temporary_.empty()) return;
  ::unlink(temporary_.c_str());
  forget_temporary();
}

void OutputFile::commit() {
  // Without this, a power cut could lose both the old file and the new one.
  if (replaces_ && ::fsync(descriptor_) != 0 && errno != EINVAL) checked(-1);
  if (is_in_a_folder() && temporary_.empty()) {
    const auto give_name = [unnamed = concat("/proc/self/fd/", descriptor_)](const char* name) {
      return ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW);
    };
    // A link cannot replace a file, so that takes a rename.
    if (replaces_ || give_name(target_.c_str()) != 0) with_temporary_name(give_name);
  }
  checked(::close(std::exchange(descriptor_, -1)));
  if (temporary_.empty()) return;
  checked(::rename(temporary_.c_str(), target_.c_str()));
  forget_temporary();
}

void OutputFile::remove_unfinished() noexcept {
  for (const std::atomic<const char*>& slot : unfinished) {
    if (const char* name = slot.load()) ::unlink(name);
  }
}

}  // namespace hedgerow
