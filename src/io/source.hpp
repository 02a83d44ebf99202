#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string>

#include "hedgerow/error.hpp"

namespace hedgerow {

/// A stream that can be read a second time. Bytes from a pipe are kept in memory at first, and in a
/// temporary file once there are many.
class Source {
 public:
  explicit Source(std::istream& in);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source();

  /// The total number of bytes, or 0 if it is not known.
  [[nodiscard]] std::uint64_t size() const { return size_; }
  /// Returns the number of bytes read, which is 0 at the end.
  std::size_t read(char* buffer, std::size_t size);
  /// Returns all the bytes from the beginning. Throws past the limit on a file's size.
  [[nodiscard]] std::string whole();

 private:
  std::size_t read_from_stream(char* buffer, std::size_t size);

  std::istream* in_;
  std::ios::iostate throws_on_;
  std::streampos start_;
  std::uint64_t size_ = 0;
  std::string kept_;
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  std::unique_ptr<std::FILE, Close> overflow_;
};

/// Throws, naming the file and the cause, if it cannot be opened.
[[nodiscard]] std::ifstream open_for_reading(const std::filesystem::path& file);
/// Returns all of a file, and records it as an input with the thread's FileGuard.
[[nodiscard]] std::string file_bytes(const std::string& file);
/// Reads as file_bytes() does, but throws as soon as the file passes a limit.
[[nodiscard]] std::string file_bytes_up_to(const std::string& file, std::uint64_t max_bytes);

/// Reads as file_bytes() does, but "-" means standard input.
[[nodiscard]] std::string file_or_input_bytes(const std::string& file);

[[nodiscard]] Error file_too_large(const std::string& file, std::uint64_t max_bytes);

}  // namespace hedgerow
