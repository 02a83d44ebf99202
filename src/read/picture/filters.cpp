#include "read/picture/filters.hpp"

#include <array>

namespace hedgerow::picture {
namespace {

Size blocks_in(Size size, int block) {
  return {(size.width + block - 1) / block, (size.height + block - 1) / block};
}

/// Each pass doubles the reach, or nearly, so a wide window costs little more than a narrow one.
template <class Pick>
Grey spread(Grey grey, int reach, Pick pick) {
  const auto [width, height] = grey.size;
  Grey across(grey.size);
  for (int done = 0; done < reach;) {
    const int step = std::min(done + 1, reach - done);
    const int shift = std::min(step, width - 1);
    for (int y = 0; y < height; ++y) {
      const std::uint8_t* const from = &grey[Point{0, y}];
      std::uint8_t* const to = &across[Point{0, y}];
      std::copy_n(from, width, to);
      std::transform(to, to + width - shift, from + shift, to, pick);
      std::transform(to + shift, to + width, from, to + shift, pick);
    }
    for (int y = 0; y < height; ++y) {
      const std::uint8_t* const from = &across[Point{0, y}];
      std::uint8_t* const to = &grey[Point{0, y}];
      std::transform(from, from + width, &across[Point{0, std::max(y - step, 0)}], to, pick);
      std::transform(to, to + width, &across[Point{0, std::min(y + step, height - 1)}], to, pick);
    }
    done += step;
  }
  return grey;
}

}  // namespace

Image shrunk(const Image& image, int block) {
  if (block == 1) return image;
  Image small(blocks_in(image.size, block));
  std::vector<std::array<int, 4>> sums;
  for (int row = 0; row < small.size.height; ++row) {
    sums.assign(small.size.width, {});
    for (int y = row * block; y < std::min((row + 1) * block, image.size.height); ++y) {
      const Rgb* const from = &image[Point{0, y}];
      for (int x = 0, column = 0; x < image.size.width; ++column) {
        auto& [red, green, blue, count] = sums[column];
        for (const int end = std::min(x + block, image.size.width); x < end; ++x, ++count) {
          red += from[x].red;
          green += from[x].green;
          blue += from[x].blue;
        }
      }
    }
    std::ranges::transform(sums, &small[Point{0, row}], [](const std::array<int, 4>& sum) {
      return Rgb::of(sum[0] / sum[3], sum[1] / sum[3], sum[2] / sum[3]);
    });
  }
  return small;
}

Image enlarged(const Image& image, int factor) {
  Image large({image.size.width * factor, image.size.height * factor});
  // A position counts halves of a large pixel from the middle of the first small one.
  const int whole = 2 * factor;
  const auto position = [&](int at, int length) {
    return std::clamp(2 * at + 1 - factor, 0, whole * (length - 1));
  };
  for_each_in(large.size, [&](Point p) {
    const int x = position(p.x, image.size.width);
    const int y = position(p.y, image.size.height);
    const auto along = [&](int row) {
      return blend(image[Point{x / whole, row}], image[Point{(x + whole - 1) / whole, row}],
                   255 * (x % whole) / whole);
    };
    large[p] = blend(along(y / whole), along((y + whole - 1) / whole), 255 * (y % whole) / whole);
  });
  return large;
}

Grey pooled(const Grey& grey, int block, bool lightest) {
  if (block == 1) return grey;
  const std::uint8_t flip = lightest ? 0 : 255;
  Grey small(blocks_in(grey.size, block));
  std::vector<std::uint8_t> most;
  for (int row = 0; row < small.size.height; ++row) {
    most.assign(std::size_t{1} * small.size.width * block, 0);
    for (int y = row * block; y < std::min((row + 1) * block, grey.size.height); ++y) {
      std::transform(&grey[Point{0, y}], &grey[Point{0, y}] + grey.size.width, most.begin(),
                     most.begin(), [flip](std::uint8_t value, std::uint8_t best) {
                       return std::max<std::uint8_t>(value ^ flip, best);
                     });
    }
    for (int x = 0; x < small.size.width; ++x)
      small[Point{x, row}] =
          *std::max_element(most.begin() + x * block, most.begin() + (x + 1) * block) ^ flip;
  }
  return small;
}

Grey dilated(const Grey& grey, int reach) {
  return spread(grey, reach, [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
}

Grey eroded(const Grey& grey, int reach) {
  return spread(grey, reach, [](std::uint8_t a, std::uint8_t b) { return std::min(a, b); });
}

Grey blurred(const Grey& grey, int reach) {
  const int width = grey.size.width;
  const auto row = [&](int y) { return &grey[Point{0, std::clamp(y, 0, grey.size.height - 1)}]; };
  std::vector<int> columns(width);
  const auto column = [&](int x) { return columns[std::clamp(x, 0, width - 1)]; };
  const auto add_row = [&](int y, int sign) {
    std::transform(columns.begin(), columns.end(), row(y), columns.begin(),
                   [sign](int sum, int value) { return sum + sign * value; });
  };
  for (int y = -reach; y < reach; ++y) add_row(y, 1);
  const float each = 1.0F / static_cast<float>((2 * reach + 1) * (2 * reach + 1));
  Grey result(grey.size);
  for (int y = 0; y < grey.size.height; ++y) {
    add_row(y + reach, 1);
    int sum = 0;
    for (int x = -reach; x < reach; ++x) sum += column(x);
    std::uint8_t* const to = &result[Point{0, y}];
    for (int x = 0; x < width; ++x) {
      sum += column(x + reach);
      to[x] =
          static_cast<std::uint8_t>(static_cast<int>(2 * each * static_cast<float>(sum) + 1) / 2);
      sum -= column(x - reach);
    }
    add_row(y - reach, -1);
  }
  return result;
}

Grey transposed(const Grey& grey) {
  Grey result({grey.size.height, grey.size.width});
  for_each_in(grey.size, [&](Point p) { result[Point{p.y, p.x}] = grey[p]; });
  return result;
}

}  // namespace hedgerow::picture
