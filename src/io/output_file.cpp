#include "io/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <system_error>
#include <utility>

#include "model/errors.hpp"

namespace hedgerow {
namespace {

std::array<std::atomic<const char*>, 16> unfinished{};

Error write_error(const std::string& name) {
  const int cause = errno;
  const std::string_view mend = cause == ENOENT   ? "make the folder first"
                                : cause == EISDIR ? "name a file"
                                : cause == EACCES || cause == EROFS || cause == EPERM
                                    ? "choose a place that you may write to"
                                    : "free some space, or write elsewhere";
  return {Error::Kind::output,
          concat("cannot write: ", std::generic_category().message(cause), "; ", mend),
          {},
          name};
}

bool replace_first(const char* from, const char* to) {
  for (std::atomic<const char*>& slot : unfinished) {
    if (const char* expected = from; slot.compare_exchange_strong(expected, to)) return true;
  }
  return false;
}

}  // namespace

DescriptorStream::DescriptorStream(int descriptor, std::string name)
    : std::ostream(this), descriptor_(descriptor), name_(std::move(name)) {
  exceptions(badbit);
}

std::streamsize DescriptorStream::xsputn(const char* bytes, std::streamsize size) {
  for (std::streamsize done = 0; done < size;) {
    const ssize_t written = ::write(descriptor_, bytes + done, size - done);
    if (written < 0 && errno != EINTR) throw write_error(name_);
    done += std::max<ssize_t>(written, 0);
  }
  return size;
}

int DescriptorStream::overflow(int byte) {
  const char c = static_cast<char>(byte);
  if (byte != EOF) xsputn(&c, 1);
  return 0;
}

OutputFile::OutputFile(const std::filesystem::path& file)
    : name_(file.string()), target_(file), descriptor_(open()), stream_(descriptor_, name_) {}

int OutputFile::open() {
  struct stat old{};
  const bool exists = ::stat(name_.c_str(), &old) == 0;
  const bool is_descriptor = name_.starts_with("/dev/std") || name_.starts_with("/dev/fd/");
  if (exists && (!S_ISREG(old.st_mode) || is_descriptor)) {
    const int descriptor = ::open(name_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor < 0) throw write_error(name_);
    return descriptor;
  }
  if (exists && ::access(name_.c_str(), W_OK) != 0) throw write_error(name_);
  // A link stays a link, and the file behind it is replaced.
  if (exists) target_ = std::filesystem::canonical(target_);

  static std::atomic<unsigned> serial{0};
  for (;;) {
    temporary_ =
        (target_.parent_path() / concat(".hedgerow-", ::getpid(), '-', serial++, ".part")).string();
    replace_first(nullptr, temporary_.c_str());
    const int descriptor =
        ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0) {
      if (exists) ::fchmod(descriptor, old.st_mode & 0777);
      return descriptor;
    }
    forget_temporary();
    if (errno != EEXIST) throw write_error(name_);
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
  if (::close(std::exchange(descriptor_, -1)) != 0) throw write_error(name_);
  if (temporary_.empty()) return;
  if (::rename(temporary_.c_str(), target_.c_str()) != 0) throw write_error(name_);
  forget_temporary();
}

void OutputFile::remove_unfinished() noexcept {
  for (const std::atomic<const char*>& slot : unfinished) {
    if (const char* name = slot.load()) ::unlink(name);
  }
}

}  // namespace hedgerow
