#pragma once

// Random numbers that are the same on every platform.

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

namespace hedgerow {

/// The SplitMix64 finaliser (Steele, Lea and Flood, 2014). It is one-to-one and mixes bits well.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
  return x ^ (x >> 31);
}

inline constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15U;

/// Each stage of a recipe has its own stream of random numbers, so adding mud moves no wall.
/// Do not reorder these: their values decide which maze a seed gives.
enum class Stream : std::uint8_t {
  carve,
  stairs,
  weave,
  loops,
  braid,
  ends,
  mud,
  candidates,
  trials,
  labels,
  percolate,
  rooms,
  cut
};

/// xoshiro256++ (Blackman and Vigna, 2019), with draws that are the same on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed, Stream stream = Stream::carve) {
    seed = scramble(seed) + scramble(static_cast<std::uint64_t>(stream));
    for (std::uint64_t& word : state_) word = scramble(seed += golden_gamma);
  }

  std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// Returns floor(count * f) for a random 64-bit fraction f. It always takes one draw, and its
  /// bias is less than 1 in 2^32. If k divides n, below(n) * k / n equals what below(k) would
  /// return. The kernels rely on that.
  std::uint32_t below(std::uint32_t count) {
    const std::uint64_t fraction = next();
#ifdef __SIZEOF_INT128__
    return static_cast<std::uint32_t>((static_cast<__uint128_t>(fraction) * count) >> 64);
#else
    const std::uint64_t low = (fraction & UINT32_MAX) * count;
    return static_cast<std::uint32_t>(((fraction >> 32) * count + (low >> 32)) >> 32);
#endif
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::array<std::uint64_t, 4> state_{};
};

/// Small unbiased numbers for random walks. Many rolls share one word of a Random, and they use its
/// lowest bits first.
class Dice {
 public:
  explicit Dice(Random random) : random_(random) {}

  int roll(int faces) {
    const int width = static_cast<int>(std::bit_width(static_cast<unsigned>(faces - 1)));
    for (;;) {
      if (left_ < width) {
        bits_ = random_.next();
        left_ = 64;
      }
      const auto face = static_cast<int>(bits_ & ((std::uint64_t{1} << width) - 1));
      bits_ >>= width;
      left_ -= width;
      if (face < faces) return face;
    }
  }

 private:
  Random random_;
  std::uint64_t bits_ = 0;
  int left_ = 0;
};

/// Chooses exactly `wanted` of `offered` items in one pass. Every subset is equally likely (Knuth's
/// selection sampling).
class Sampler {
 public:
  Sampler(Random random, std::uint32_t wanted, std::uint32_t offered)
      : random_(random), wanted_(wanted), offered_(offered) {}

  /// Returns whether the next item is chosen.
  bool take() {
    const bool taken = random_.below(offered_--) < wanted_;
    wanted_ -= taken ? 1 : 0;
    return taken;
  }

 private:
  Random random_;
  std::uint32_t wanted_;
  std::uint32_t offered_;
};

inline constexpr std::uint32_t million = 1'000'000;

/// Returns `share` times `count`, rounded to the nearest integer. The share is first rounded to six
/// decimals, and the rest is integer arithmetic.
[[nodiscard]] inline std::uint32_t share_of(double share, std::uint32_t count) {
  const auto millionths = static_cast<std::uint64_t>(std::llround(share * million));
  return static_cast<std::uint32_t>((millionths * count + million / 2) / million);
}

}  // namespace hedgerow
