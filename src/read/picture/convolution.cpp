#include "read/picture/convolution.hpp"

#include "base/ordered_work.hpp"

// Highway includes this file once for the compiler's own instruction set, and once more for AVX2.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "read/picture/convolution.cpp"
#include <hwy/foreach_target.h>
// This must come second.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hedgerow::picture::HWY_NAMESPACE {
namespace {

namespace simd = hwy::HWY_NAMESPACE;

/// Computes two vectors of outputs for five pixels at a time, which fills 16 registers.
void convolve_row(const Tensor& input, const Convolution& layer, int y, Tensor& output) {
  constexpr int group = 5;
  const simd::CappedTag<float, 8> tag;
  const auto lanes = static_cast<int>(simd::Lanes(tag));
  const int margin = layer.side > 1 ? 1 : 0;
  const int row_length = layer.side * layer.inputs;
  const std::ptrdiff_t pixel_step = std::ptrdiff_t{layer.stride} * layer.inputs;
  const auto lowest = simd::Set(tag, layer.side > 1 ? 0 : -INFINITY);
  for (int first = 0; first < layer.outputs; first += 2 * lanes) {
    for (int x = 0; x < output.size().width; x += group) {
      simd::Vec<decltype(tag)> sums[group][2];  // NOLINT(*-avoid-c-arrays): must stay in registers
      for (auto& pair : sums) {
        pair[0] = simd::LoadU(tag, &layer.biases[first]);
        pair[1] = simd::LoadU(tag, &layer.biases[first + lanes]);
      }
      const float* weights = &layer.weights[first];
      for (int row = 0; row < layer.side; ++row) {
        const float* in = input.at({x * layer.stride - margin, y * layer.stride - margin + row});
        for (int i = 0; i < row_length; ++i, weights += layer.outputs) {
          const auto low = simd::LoadU(tag, weights);
          const auto high = simd::LoadU(tag, weights + lanes);
          HWY_UNROLL(5)
          for (int pixel = 0; pixel < group; ++pixel) {
            const auto value = simd::Set(tag, in[pixel * pixel_step + i]);
            sums[pixel][0] = simd::MulAdd(value, low, sums[pixel][0]);
            sums[pixel][1] = simd::MulAdd(value, high, sums[pixel][1]);
          }
        }
      }
      HWY_UNROLL(5)
      for (int pixel = 0; pixel < group; ++pixel) {
        if (x + pixel >= output.size().width) break;
        float* out = output.at({x + pixel, y}) + first;
        simd::StoreU(simd::Max(sums[pixel][0], lowest), tag, out);
        simd::StoreU(simd::Max(sums[pixel][1], lowest), tag, out + lanes);
      }
    }
  }
}

}  // namespace
}  // namespace hedgerow::picture::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hedgerow::picture {

Tensor convolve(const Tensor& input, const Convolution& layer) {
  auto* convolve_row = &HWY_STATIC_DISPATCH(convolve_row);
#if HWY_TARGETS & HWY_AVX2
  // Highway's own choice is in its compiled library, which adds 6 ms to the start of every command.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
    convolve_row = &N_AVX2::convolve_row;
#endif
  constexpr int rows_per_job = 8;
  const Size size{input.size().width / layer.stride, input.size().height / layer.stride};
  Tensor output(size, layer.outputs);
  const auto convolve_rows = [&](std::uint64_t job) {
    const int first = static_cast<int>(job) * rows_per_job;
    for (int y = first; y < std::min(first + rows_per_job, size.height); ++y)
      convolve_row(input, layer, y, output);
    return true;
  };
  OrderedWork<bool>((size.height + rows_per_job - 1) / rows_per_job, usable_threads())
      .run([&] { return convolve_rows; }, std::identity{});
  return output;
}

}  // namespace hedgerow::picture
#endif
