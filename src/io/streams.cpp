#include "io/streams.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "base/errors.hpp"

namespace hedgerow {
namespace {

std::string_view remedy_for(int cause) {
  switch (cause) {
    case ENOSPC:
    case EDQUOT: return "free some space, or write elsewhere";
    case EFBIG: return "raise the limit on a file's size, or use a smaller maze";
    case ENOENT: return "make the folder first";
    case ENOTDIR: return "part of the path is a file, so name a folder there";
    case EISDIR: return "name a file";
    case ENAMETOOLONG: return "use a shorter name";
    case ELOOP: return "fix the symbolic links, which form a loop";
    case EACCES:
    case EROFS:
    case EPERM: return "choose a place that you may write to";
    case EBADF: return "it is closed or only for reading, so open it for writing or name a file";
    case EPIPE: return "keep the program that reads it running";
    case EMFILE:
    case ENFILE: return "close some files, or raise the limit on them";
    case EIO: return "check the disk";
    default: return "write elsewhere";
  }
}

/// Returns whether a failed call should be repeated. If it would have blocked, this waits first.
bool can_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted{descriptor, event, 0};
  return ::poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

Error write_error(const std::string& name, int cause) {
  return {Error::Kind::output,
          concat("cannot write: ", std::generic_category().message(cause), "; ", remedy_for(cause)),
          {},
          name};
}

void check_writable(int descriptor, const std::string& name) {
  const int flags = ::fcntl(descriptor, F_GETFL);
  if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY) throw write_error(name, EBADF);
}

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

DescriptorOutput::DescriptorOutput(int descriptor, std::string name)
    : std::ostream(this), descriptor_(descriptor), name_(std::move(name)) {
  exceptions(badbit);
}

std::streamsize DescriptorOutput::xsputn(const char* bytes, std::streamsize size) {
  if (const int cause = write_all(descriptor_, {bytes, static_cast<std::size_t>(size)}))
    throw write_error(name_, cause);
  return size;
}

int DescriptorOutput::overflow(int byte) {
  const char c = static_cast<char>(byte);
  if (byte != EOF) xsputn(&c, 1);
  return 0;
}

int DescriptorInput::underflow() {
  ssize_t got = 0;
  while ((got = ::read(descriptor_, block_.data(), block_.size())) < 0) {
    if (!can_retry(descriptor_, POLLIN)) throw std::system_error(errno, std::generic_category());
  }
  setg(block_.data(), block_.data(), block_.data() + got);
  return got == 0 ? EOF : static_cast<unsigned char>(block_[0]);
}

std::streampos DescriptorInput::seekoff(std::streamoff offset, seekdir from, openmode /*mode*/) {
  const off_t position = from == cur
                             ? ::lseek(descriptor_, offset - (egptr() - gptr()), SEEK_CUR)
                             : ::lseek(descriptor_, offset, from == beg ? SEEK_SET : SEEK_END);
  if (position >= 0) setg(nullptr, nullptr, nullptr);
  return position;
}

std::streampos DescriptorInput::seekpos(std::streampos position, openmode mode) {
  return seekoff(position, beg, mode);
}

std::ostream& standard_output() {
  static DescriptorOutput stream = [] {
    check_writable(STDOUT_FILENO, "standard output");
    return DescriptorOutput(STDOUT_FILENO, "standard output");
  }();
  return stream;
}

std::istream& standard_input() {
  static DescriptorInput stream(STDIN_FILENO);
  return stream;
}

bool input_is_terminal() { return ::isatty(STDIN_FILENO) != 0; }

}  // namespace hedgerow
