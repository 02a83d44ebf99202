#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace hedgerow {

/// Fills a buffer and returns how much it filled; 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

/// Hands out the lines of a file without holding it, less any byte order mark. 64 bytes can be read
/// past the end of each.
class LineReader {
 public:
  /// The source must outlive it.
  explicit LineReader(const ByteSource& source);

  /// The file's first bytes. Ask before any line.
  [[nodiscard]] std::string_view opening() const {
    return {buffer_.data() + begin_, end_ - begin_};
  }
  /// Nothing at the end, or at a line too long to be a row.
  std::optional<std::span<char>> next();
  [[nodiscard]] bool finished() const { return finished_; }

 private:
  void refill();

  const ByteSource* source_;
  std::vector<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool finished_ = false;
};

}  // namespace hedgerow
