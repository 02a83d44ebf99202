#include "platform/streams.hpp"

#include <cerrno>
#include <system_error>

#include "base/errors.hpp"
#include "platform/files.hpp"

namespace hedgerow {
namespace {

std::string_view remedy_for(int cause) {
  switch (cause) {
#ifdef EDQUOT
    case EDQUOT:
#endif
    case ENOSPC: return "free some space, or write elsewhere";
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
    case EBUSY: return "close the program that has it open, or use another name";
    case EINVAL: return R"(use a name without any of < > : " | ? *)";
    case EIO: return "check the disk";
    default: return "write elsewhere";
  }
}

}  // namespace

Error write_error(const std::string& name, int cause) {
  return {Error::Kind::output,
          concat("cannot write: ", std::generic_category().message(cause), "; ", remedy_for(cause)),
          {},
          name};
}

DescriptorOutput::DescriptorOutput(int descriptor, std::string name)
    : std::ostream(this), descriptor_(descriptor), name_(std::move(name)) {
  exceptions(badbit);
}

std::streamsize DescriptorOutput::xsputn(const char* bytes, std::streamsize size) {
  if (const int cause = platform::write_all(descriptor_, {bytes, static_cast<std::size_t>(size)}))
    throw write_error(name_, cause);
  return size;
}

int DescriptorOutput::overflow(int byte) {
  const char c = static_cast<char>(byte);
  if (byte != EOF) xsputn(&c, 1);
  return 0;
}

int DescriptorInput::underflow() {
  const std::size_t got = platform::read_some(descriptor_, block_);
  setg(block_.data(), block_.data(), block_.data() + got);
  return got == 0 ? EOF : static_cast<unsigned char>(block_[0]);
}

std::streampos DescriptorInput::seekoff(std::streamoff offset, seekdir from, openmode /*mode*/) {
  if (from == cur) offset -= egptr() - gptr();
  const int origin = from == cur ? SEEK_CUR : from == beg ? SEEK_SET : SEEK_END;
  const std::int64_t position = platform::seek(descriptor_, offset, origin);
  if (position >= 0) setg(nullptr, nullptr, nullptr);
  return position;
}

std::streampos DescriptorInput::seekpos(std::streampos position, openmode mode) {
  return seekoff(position, beg, mode);
}

std::ostream& standard_output() {
  static const bool is_open = platform::is_writable(platform::stdout_descriptor);
  if (!is_open) throw write_error("standard output", EBADF);
  static DescriptorOutput stream(platform::stdout_descriptor, "standard output");
  return stream;
}

std::istream& standard_input() {
  static DescriptorInput stream(platform::stdin_descriptor);
  return stream;
}

bool input_is_terminal() { return platform::is_terminal(platform::stdin_descriptor); }

}  // namespace hedgerow
