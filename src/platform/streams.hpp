#pragma once

// Streams over file descriptors, and the standard streams.

#include <array>
#include <istream>
#include <ostream>
#include <streambuf>
#include <string>

#include "hedgerow/error.hpp"

namespace hedgerow {

/// Returns an error that names the file, the cause from `errno`, and a remedy for that cause.
[[nodiscard]] Error write_error(const std::string& name, int cause);

/// Writes straight to a file descriptor. A failure throws, where a standard stream would only set a
/// flag.
class DescriptorOutput : private std::streambuf, public std::ostream {
 public:
  DescriptorOutput(int descriptor, std::string name);

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize size) override;
  int overflow(int byte) override;

  int descriptor_;
  std::string name_;
};

/// Reads a file descriptor. Unlike std::cin, it waits when a non-blocking descriptor is empty.
class DescriptorInput : private std::streambuf, public std::istream {
 public:
  explicit DescriptorInput(int descriptor) : std::istream(this), descriptor_(descriptor) {}

 private:
  int underflow() override;
  std::streampos seekoff(std::streamoff offset, seekdir from, openmode mode) override;
  std::streampos seekpos(std::streampos position, openmode mode) override;

  int descriptor_;
  std::array<char, std::size_t{64} << 10> block_;
};

/// Returns an unbuffered stream whose failed writes throw. Throws if standard output is closed.
[[nodiscard]] std::ostream& standard_output();
[[nodiscard]] std::istream& standard_input();
[[nodiscard]] bool input_is_terminal();

}  // namespace hedgerow
