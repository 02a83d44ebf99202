// Splits a stream of bytes into lines.

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/limits.hpp"
#include "read/text/shortcuts/streaming.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t initial_buffer_bytes = std::size_t{128} << 10;

}  // namespace

LineReader::LineReader(const ByteSource& source) : source_(&source), buffer_(initial_buffer_bytes) {
  refill();
  if (opening().starts_with("\xEF\xBB\xBF")) begin_ = 3;
}

std::optional<std::span<char>> LineReader::next() {
  for (;;) {
    char* const first = buffer_.data() + begin_;
    auto* last = static_cast<char*>(std::memchr(first, '\n', end_ - begin_));
    if (last == nullptr && finished_) last = buffer_.data() + end_;
    if (last != nullptr) {
      if (begin_ == end_) return std::nullopt;
      begin_ = std::min<std::size_t>(last + 1 - buffer_.data(), end_);
      while (last != first && last[-1] == '\r') --last;
      return std::span(first, last);
    }
    if (end_ - begin_ > 2 * max_side) return std::nullopt;
    refill();
  }
}

void LineReader::refill() {
  std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= std::exchange(begin_, 0);
  if (2 * end_ > buffer_.size()) buffer_.resize(2 * buffer_.size());
  const std::size_t got = (*source_)(buffer_.data() + end_, buffer_.size() - overread_bytes - end_);
  end_ += got;
  finished_ = got == 0;
}

}  // namespace hedgerow
