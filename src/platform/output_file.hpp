#pragma once

#include <filesystem>
#include <string>
#include <utility>

#include "platform/streams.hpp"

namespace hedgerow {

/// A file that appears whole or not at all. On Linux and Windows, nothing is left behind however
/// the program ends. Elsewhere the file has a hidden name until commit(). A symbolic link is
/// followed and not replaced. Devices, pipes and names such as /dev/stdout are written directly.
class OutputFile {
 public:
  /// Throws now, as far as can be known, if the file cannot be written.
  explicit OutputFile(std::filesystem::path file)
      : path_(std::move(file)), descriptor_(open()), stream_(descriptor_, path_.string()) {}
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  [[nodiscard]] std::ostream& stream() { return stream_; }
  /// The path after following symbolic links.
  [[nodiscard]] const std::filesystem::path& target() const { return target_; }
  /// False for a device or a pipe, which is written directly.
  [[nodiscard]] bool is_in_a_folder() const { return !target_.empty(); }
  [[nodiscard]] bool replaces_a_file() const { return replaces_; }

  void commit();

  /// Deletes the hidden files that are being written. It is safe to call in a signal handler.
  static void remove_unfinished() noexcept;

 private:
  int open();
  [[noreturn]] void fail(int cause) const { throw write_error(path_.string(), cause); }

  std::filesystem::path path_;
  std::filesystem::path target_;  ///< The path with its links followed.
  std::string temporary_;
  bool replaces_ = false;
  int descriptor_;
  DescriptorOutput stream_;
};

}  // namespace hedgerow
