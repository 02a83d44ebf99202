#include "formats/block_writer.hpp"

#include <algorithm>
#include <ostream>

namespace hedgerow {

void BlockWriter::flush() {
  out_->write(buffer_.data(), static_cast<std::streamsize>(used_));
  used_ = 0;
  if (!*out_) {
    throw Error(Error::Kind::output,
                "writing to the stream failed; check that it is open and has space");
  }
}

void BlockWriter::make_room(std::size_t size) {
  constexpr std::size_t block = std::size_t{256} << 10;
  if (buffer_.size() >= block) flush();
  const std::size_t grown = std::clamp<std::size_t>(4 * buffer_.size(), 1024, block);
  buffer_.resize(std::max({buffer_.size(), grown, used_ + size}));
}

}  // namespace hedgerow
