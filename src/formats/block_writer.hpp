#pragma once

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"

namespace hedgerow {

/// Collects small pieces of output into large writes. Call flush() at the end, because the
/// destructor does not.
class BlockWriter {
 public:
  explicit BlockWriter(std::ostream& out) : out_(&out) {}

  /// Returns space for `size` bytes, followed by 64 spare bytes that may be overwritten. Call
  /// advance() after filling it.
  [[nodiscard]] char* reserve(std::size_t size) {
    if (used_ + size + 64 > buffer_.size()) make_room(size + 64);
    return buffer_.data() + used_;
  }
  void advance(std::size_t size) { used_ += size; }

  /// Writes words and numbers, as concat() would join them.
  template <class... Parts>
  void put(const Parts&... parts) {
    (put_one(parts), ...);
  }

  /// Throws if the stream has failed.
  void flush();

 private:
  void make_room(std::size_t size);

  template <class Part>
  void put_one(const Part& part) {
    if constexpr (std::is_same_v<Part, char>) {
      *reserve(1) = part;
      advance(1);
    } else if constexpr (std::is_integral_v<Part>) {
      char* const digits = reserve(0);
      advance(std::to_chars(digits, digits + 24, part).ptr - digits);
    } else if constexpr (std::is_convertible_v<Part, std::string_view>) {
      const std::string_view text = part;
      std::ranges::copy(text, reserve(text.size()));
      advance(text.size());
    } else {
      put_one(concat(part));
    }
  }

  std::ostream* out_;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
};

}  // namespace hedgerow
