#pragma once

// Conversions between bits and bytes, a word at a time. Every x86-64 processor has SSE2. Other
// processors take the portable branch, which the `sanitize` build tests.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#if defined(__SSE2__) && !defined(HEDGEROW_PORTABLE)
#define HEDGEROW_SSE2
#include <emmintrin.h>
#endif

namespace hedgerow {

static_assert(std::endian::native == std::endian::little, "bytes are packed lowest first");

using Word = std::uint64_t;

inline constexpr Word even_bits = 0x5555555555555555U;
inline constexpr Word odd_bits = ~even_bits;
inline constexpr Word each_byte = 0x0101010101010101U;

[[nodiscard]] inline Word load_word(const void* from) {
  Word word = 0;
  std::memcpy(&word, from, sizeof word);
  return word;
}

inline void store_word(void* to, Word word) { std::memcpy(to, &word, sizeof word); }

/// Counts the set bits. std::popcount is slower, because it is a library call unless the build may
/// assume a recent processor.
[[nodiscard]] constexpr std::uint32_t count_bits(Word x) {
  x -= (x >> 1) & even_bits;
  x = (x & 0x3333333333333333U) + ((x >> 2) & 0x3333333333333333U);
  return static_cast<std::uint32_t>((((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FU) * each_byte) >> 56);
}

/// Returns a mask of the bits of word `index` that lie inside a row of `width` bits.
[[nodiscard]] constexpr Word inside_row(int width, std::size_t index) {
  const auto left = static_cast<std::int64_t>(width) - static_cast<std::int64_t>(index * 64);
  if (left <= 0) return 0;
  return left >= 64 ? ~Word{0} : (Word{1} << left) - 1;
}

/// Moves bit i of the low half to bit 2i.
[[nodiscard]] constexpr Word spread_bits(Word x) {
  x &= UINT32_MAX;
  x = (x | (x << 16)) & 0x0000FFFF0000FFFFU;
  x = (x | (x << 8)) & 0x00FF00FF00FF00FFU;
  x = (x | (x << 4)) & 0x0F0F0F0F0F0F0F0FU;
  x = (x | (x << 2)) & 0x3333333333333333U;
  return (x | (x << 1)) & even_bits;
}

/// Moves bit 2i to bit i.
[[nodiscard]] constexpr Word gather_bits(Word x) {
  x &= even_bits;
  x = (x | (x >> 1)) & 0x3333333333333333U;
  x = (x | (x >> 2)) & 0x0F0F0F0F0F0F0F0FU;
  x = (x | (x >> 4)) & 0x00FF00FF00FF00FFU;
  x = (x | (x >> 8)) & 0x0000FFFF0000FFFFU;
  return (x | (x >> 16)) & UINT32_MAX;
}

/// Maps each value of 8 bits to 8 bytes that are 0 or 1.
inline constexpr std::array<Word, 256> bytes_of_bits = [] {
  std::array<Word, 256> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    for (std::size_t i = 0; i < 8; ++i) table[bits] |= Word{(bits >> i) & 1U} << (8 * i);
  }
  return table;
}();

/// Writes 64 bytes: `one` for each set bit and `zero` for each clear one.
inline void expand_word(Word bits, std::uint8_t zero, std::uint8_t one, void* to) {
  for (std::size_t i = 0; i < 64; i += 8) {
    const Word ones = bytes_of_bits[(bits >> i) & 255];
    store_word(static_cast<char*>(to) + i, (each_byte * zero) ^ (ones * (zero ^ one)));
  }
}

/// Returns one bit for each of 64 bytes. The bit is set where the byte equals `value`.
[[nodiscard]] inline Word match_bytes(const void* from, std::uint8_t value) {
  Word matches = 0;
#ifdef HEDGEROW_SSE2
  const __m128i wanted = _mm_set1_epi8(static_cast<char>(value));
  for (int i = 0; i < 4; ++i) {
    const __m128i bytes = _mm_loadu_si128(static_cast<const __m128i*>(from) + i);
    matches |= static_cast<Word>(_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, wanted))) << (16 * i);
  }
#else
  constexpr Word low_seven = each_byte * 0x7F;
  for (int i = 0; i < 64; i += 8) {
    const Word differs = load_word(static_cast<const char*>(from) + i) ^ (each_byte * value);
    const Word zero_bytes = ~(((differs & low_seven) + low_seven) | differs | low_seven);
    matches |= (((zero_bytes >> 7) * 0x0102040810204080U) >> 56) << i;
  }
#endif
  return matches;
}

/// Asks the processor to load a byte into the cache. The address does not have to be valid.
inline void prefetch([[maybe_unused]] const void* base, [[maybe_unused]] std::ptrdiff_t offset) {
#ifdef __GNUC__
  // It is undefined behaviour to move a pointer out of its array, so this adds integers.
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(base) + offset;
  __builtin_prefetch(std::bit_cast<const void*>(address));
#endif
}

/// Calls `visit(x)` for each set bit of a row, from the left.
template <class Visit>
void for_each_bit(std::span<const Word> row, Visit visit) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    for (Word bits = row[i]; bits != 0; bits &= bits - 1) {
      visit(static_cast<int>(i * 64) + std::countr_zero(bits));
    }
  }
}

}  // namespace hedgerow
