#pragma once

// Reads large files in their simplest forms a row at a time, without holding their text. A reader
// here returns nothing as soon as it meets something that needs read_maze_in_text(). Otherwise it
// returns the same reading as that would. `size_hint` is the file's size in bytes, or 0 if unknown.

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// The readers compare this many bytes at a time, and so may read past the end of a line.
inline constexpr std::size_t overread_bytes = 64;

/// Fills a buffer and returns the number of bytes that it wrote, which is 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

/// Returns the lines of a file one at a time, without any byte order mark. The `overread_bytes`
/// after each line are safe to read.
class LineReader {
 public:
  /// The source must outlive the reader.
  explicit LineReader(const ByteSource& source);

  /// Returns the file's first bytes. Call this before next().
  [[nodiscard]] std::string_view opening() const {
    return {buffer_.data() + begin_, end_ - begin_};
  }
  /// Returns nothing at the end of the file, or at a line that is too long to be a row.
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

/// Reads Hedgerow's own `text` and `spaced` formats.
[[nodiscard]] std::optional<Reading> stream_own_text(LineReader& lines, std::uint64_t size_hint);

/// Whether a file with this opening is for stream_two_symbols() rather than stream_own_text().
[[nodiscard]] bool has_other_symbols(std::string_view opening);
/// Reads rows of two one-byte symbols and a few marks, either packed or with one delimiter.
[[nodiscard]] std::optional<Reading> stream_two_symbols(LineReader& lines, std::uint64_t size_hint,
                                                        const ReadOptions& options);

}  // namespace hedgerow
