#pragma once

#include <filesystem>
#include <ostream>
#include <streambuf>
#include <string>

namespace hedgerow {

/// Writes straight to a file descriptor. A failure throws an Error that names the file and the
/// cause, where a standard stream would only set a flag.
class DescriptorStream : private std::streambuf, public std::ostream {
 public:
  DescriptorStream(int descriptor, std::string name);

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize size) override;
  int overflow(int byte) override;

  int descriptor_;
  std::string name_;
};

/// A file that appears whole or not at all: it is written beside its place and renamed on commit().
/// Devices and pipes are written directly.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& file);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  [[nodiscard]] std::ostream& stream() { return stream_; }
  void commit();

  /// Deletes what is being written. Safe to call from a signal handler.
  static void remove_unfinished() noexcept;

 private:
  int open();
  void forget_temporary();

  std::string name_;
  std::filesystem::path target_;
  std::string temporary_;
  int descriptor_;
  DescriptorStream stream_;
};

}  // namespace hedgerow
