#include "formats/images/netpbm.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "encoding/lines.hpp"

namespace hedgerow {
namespace {

constexpr std::string_view netpbm_spaces = " \t\r\n\v\f";
constexpr std::uint64_t max_sample = 65'535;

/// Removes the blanks, the comments and then the number at the start of `rest`.
std::optional<std::uint64_t> take_number(std::string_view& rest, std::size_t max_digits = npos) {
  const auto skip_to = [&](std::size_t at) { rest.remove_prefix(std::min(at, rest.size())); };
  skip_to(rest.find_first_not_of(netpbm_spaces));
  while (rest.starts_with('#')) {
    skip_to(rest.find_first_of("\r\n"));
    skip_to(rest.find_first_not_of(netpbm_spaces));
  }
  const std::string_view digits = rest.substr(0, max_digits);
  const std::size_t length = std::min(digits.find_first_not_of("0123456789"), digits.size());
  rest.remove_prefix(length);
  return to_whole(digits.substr(0, length));
}

struct NetpbmHeader {
  bool is_text;
  bool is_bitmap;
  std::size_t channels;
  Size size{};
  std::uint64_t white = 1;
  std::string_view data{};
};

std::optional<NetpbmHeader> netpbm_header(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  if (bytes.size() < 3 || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '6' ||
      (netpbm_spaces.find(bytes[2]) == npos && bytes[2] != '#'))
    return std::nullopt;
  const int kind = bytes[1] - '1';
  NetpbmHeader header{
      .is_text = kind < 3, .is_bitmap = kind % 3 == 0, .channels = kind % 3 == 2 ? 3U : 1U};
  bytes.remove_prefix(2);
  const std::uint64_t width = take_number(bytes).value_or(0);
  const std::uint64_t height = take_number(bytes).value_or(0);
  if (!header.is_bitmap) header.white = take_number(bytes).value_or(0);
  if (std::min({width, height, header.white}) == 0 || std::max(width, height) > INT32_MAX ||
      header.white > max_sample || bytes.empty())
    return std::nullopt;
  header.size = {static_cast<int>(width), static_cast<int>(height)};
  header.data = bytes.substr(header.is_text ? 0 : 1);
  return header;
}

/// A row of a binary bitmap is padded to whole bytes. Text takes at least a byte for each sample.
std::size_t min_row_bytes(const NetpbmHeader& header) {
  const std::size_t samples = header.size.width * header.channels;
  if (header.is_text) return samples;
  return header.is_bitmap ? (samples + 7) / 8 : samples * (header.white > UINT8_MAX ? 2 : 1);
}

std::uint64_t binary_sample(const NetpbmHeader& header, std::size_t index) {
  const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(header.data[at]); };
  if (!header.is_bitmap)
    return header.white > UINT8_MAX ? 256 * byte(2 * index) + byte(2 * index + 1) : byte(index);
  const std::size_t x = index % header.size.width;
  return byte(index / header.size.width * min_row_bytes(header) + x / 8) >> (7 - x % 8) & 1;
}

}  // namespace

bool is_netpbm(std::string_view bytes) { return netpbm_header(bytes).has_value(); }

Pixels decode_netpbm(std::string_view bytes, int /*page*/) {
  const std::optional<NetpbmHeader> header = netpbm_header(bytes);
  if (!header) throw damaged_picture();
  check_pixel_count(header->size.width, header->size.height);
  if (header->data.size() / min_row_bytes(*header) < static_cast<std::size_t>(header->size.height))
    throw damaged_picture();

  std::string_view rest = header->data;
  const auto where = [&] {
    return header->is_text ? position_in(bytes, rest.data() - bytes.data()) : TextPosition{};
  };
  Pixels pixels{header->size};
  pixels.samples.reserve(3 * header->size.area());
  for (std::size_t index = 0; index < header->size.area() * header->channels; ++index) {
    const auto sample = header->is_text ? take_number(rest, header->is_bitmap ? 1 : npos)
                                        : binary_sample(*header, index);
    if (!sample && rest.empty()) throw damaged_picture();
    if (!sample || *sample > header->white) {
      throw input_error(where(), "a pixel of this picture is not a number from 0 to ",
                        header->white, "; correct it, or export the picture again");
    }
    // In a bitmap, 1 is black.
    const std::uint64_t light = header->is_bitmap ? 1 - *sample : *sample;
    pixels.samples.insert(
        pixels.samples.end(), 3 / header->channels,
        static_cast<std::uint8_t>((UINT8_MAX * light + header->white / 2) / header->white));
  }
  if (header->is_text && take_number(rest)) {
    throw input_error(where(), "this picture has more pixels than its size of ", header->size,
                      "; correct the size");
  }
  return pixels;
}

}  // namespace hedgerow
