#include "read/picture/network.hpp"

#include "read/picture/convolution.hpp"
#include "read/picture/filters.hpp"

namespace hedgerow::picture {
namespace {

// The networks were trained with these values.
constexpr int input_planes = 4;
constexpr int contrast_reach = 16;
constexpr float contrast_floor = 0.015F;
constexpr double unit_pitch = 12;
constexpr int blank_border = 8;
constexpr int coarsest_step = 16;

constexpr float levels_per_octave = 40;

/// A large image is seen in tiles, which bounds the memory. Each has some context around it.
constexpr int tile_side = 768;
constexpr int tile_context = 80;

std::vector<Convolution> parse_layers(std::span<const std::uint16_t> words) {
  std::vector<Convolution> layers;
  for (auto word = words.begin(); word != words.end();) {
    Convolution& layer = layers.emplace_back();
    for (int* field : {&layer.side, &layer.stride, &layer.inputs, &layer.outputs}) *field = *word++;
    const auto read_numbers = [&](int count) {
      const float unit = std::ldexp(1.0F, -*word++);
      std::vector<float> numbers(count);
      for (float& number : numbers) number = unit * static_cast<std::int16_t>(*word++);
      return numbers;
    };
    layer.weights = read_numbers(layer.side * layer.side * layer.inputs * layer.outputs);
    layer.biases = read_numbers(layer.outputs);
  }
  return layers;
}

/// Returns the layers of the maze network and then of the role network.
const std::vector<Convolution>& layers() {
  static const std::vector<Convolution> parsed = parse_layers(network_weights());
  return parsed;
}

/// Returns brightness, local contrast and two colour differences for the pixels of `frame`. Those
/// outside `box` are blank. The networks know only dark walls, so light ones are inverted.
Tensor input_for(const Image& image, const Rect& box, const Rect& frame, Shade walls) {
  const Size size{box.width(), box.height()};
  const auto brightness_of = [](Rgb c) {
    return static_cast<float>((0.299 * c.red + 0.587 * c.green + 0.114 * c.blue) / 255);
  };
  Raster<float> brightness(size);
  for_each_in(size, [&](Point p) { brightness[p] = brightness_of(image[p + box.low]); });
  const Raster<float> detail =
      combined(brightness, box_mean(brightness, contrast_reach), std::minus{});
  const Raster<float> spread =
      box_mean(mapped(detail, [](float value) { return std::abs(value); }), contrast_reach);

  const float sign = walls == Shade::dark ? 1 : -1;
  Tensor input({frame.width(), frame.height()}, input_planes);
  for_each_in(Rect{frame.low - box.low, frame.high - box.low}, size, [&](Point p) {
    const Rgb color = image[p + box.low];
    float* values = input.at(p + box.low - frame.low);
    values[0] = sign * (2 * brightness[p] - 1);
    values[1] = sign * detail[p] / (spread[p] + contrast_floor) / 2;
    values[2] = 3 * (static_cast<float>(color.red) / 255 - brightness[p]);
    values[3] = 3 * (static_cast<float>(color.blue) / 255 - brightness[p]);
  });
  return input;
}

/// Adds a blank border to a box, so that its sides are multiples of the coarsest step.
Rect frame_around(const Rect& box) {
  const auto padded = [](int length) {
    return (length + 2 * blank_border + coarsest_step - 1) / coarsest_step * coarsest_step;
  };
  const Point low = box.grown(blank_border).low;
  return {low, low + Point{padded(box.width()) - 1, padded(box.height()) - 1}};
}

double sigmoid(float logit) { return 1 / (1 + std::exp(-logit)); }

void add_enlarged(const Tensor& half_size, Tensor& sum) {
  for_each_in(sum.size(), [&](Point p) {
    float* values = sum.at(p);
    std::transform(values, values + sum.channels(), half_size.at({p.x / 2, p.y / 2}), values,
                   std::plus{});
  });
}

struct Logits {
  Tensor classes;  ///< For each square of four pixels: by class, by row, and by column.
  Tensor coarse;
};

/// A U-Net. Each layer with a stride begins a level of half the size, and the way back up begins at
/// the first 1x1 layer.
Logits forward(const Tensor& input) {
  auto layer = layers().begin();
  std::vector<Tensor> levels;
  for (; layer->side > 1; ++layer) {
    Tensor next = convolve(levels.empty() ? input : levels.back(), *layer);
    if (layer->stride == 1) levels.pop_back();
    levels.push_back(std::move(next));
  }
  for (std::size_t level = levels.size() - 1; level > 0; --level) {
    add_enlarged(convolve(levels[level], *layer++), levels[level - 1]);
    while (layer->side > 1) levels[level - 1] = convolve(levels[level - 1], *layer++);
  }
  return {convolve(levels[0], layer[0]), convolve(levels[1], layer[1])};
}

/// Stores the part `tile` of the outputs. The first pixel of the network's input was at `origin`.
void store(const Logits& logits, Point origin, const Rect& tile, Planes& planes) {
  for_each_in(tile, planes.floor.size, [&](Point p) {
    const auto [x, y] = p - origin;
    const float* classes = logits.classes.at({x / 2, y / 2}) + (y % 2 * 2 + x % 2);
    const float top = std::max({classes[0], classes[4], classes[8]});
    const float floor = std::exp(classes[4] - top);
    const float wall = std::exp(classes[8] - top);
    const float scale = 255 / (std::exp(classes[0] - top) + floor + wall);
    planes.floor[p] = to_level(floor * scale);
    planes.wall[p] = to_level(wall * scale);

    constexpr int step = Planes::coarse_step;
    if (x % step != 0 || y % step != 0) return;
    const float* value = logits.coarse.at({x / step, y / step});
    for (const auto plane : std::span(Planes::all).subspan(2)) {
      (planes.*plane)[Point{p.x / step, p.y / step}] = to_level(
          plane == &Planes::pitch ? 128 + levels_per_octave * *value : 255 * sigmoid(*value));
      ++value;
    }
  });
}

}  // namespace

double pitch_in_pixels(double level) {
  return unit_pitch * std::exp2((level - 128) / levels_per_octave);
}

Planes run_network(const Image& image, Shade walls) {
  const Size size = image.size;
  const Grey coarse({size.width / Planes::coarse_step, size.height / Planes::coarse_step});
  Planes planes{Grey(size), Grey(size), coarse, coarse, coarse, coarse};
  // Tiles of equal size leave no thin strip at the end.
  const auto tile_length = [](int length) {
    const int count = (length + tile_side - 1) / tile_side;
    return (length + count * coarsest_step - 1) / (count * coarsest_step) * coarsest_step;
  };
  const Size step{tile_length(size.width), tile_length(size.height)};
  for (int y = 0; y < size.height; y += step.height) {
    for (int x = 0; x < size.width; x += step.width) {
      const Rect tile{{x, y}, {x + step.width - 1, y + step.height - 1}};
      const Rect seen = tile.grown(tile_context).within(size);
      const Rect frame = frame_around(seen);
      store(forward(input_for(image, seen, frame, walls)), frame.low, tile, planes);
    }
  }
  return planes;
}

Role run_role_network(const Image& image, Point place, Shade walls) {
  const Rect frame{place - Point{role_reach, role_reach},
                   place + Point{role_reach - 1, role_reach - 1}};
  Tensor values = input_for(image, Rect::of(image.size), frame, walls);
  const auto first =
      std::ranges::find(layers().begin() + 1, layers().end(), input_planes, &Convolution::inputs);
  for (auto layer = first; layer != layers().end(); ++layer) values = convolve(values, *layer);

  // Each place has three logits: that the sign is there, that it means start, and that it means
  // goal.
  Role sum;
  double total = 0;
  for_each_in(values.size(), [&](Point p) {
    const float* logits = values.at(p);
    const double weight = std::exp(double{logits[0]});
    sum = {sum.start + weight * sigmoid(logits[1]), sum.goal + weight * sigmoid(logits[2])};
    total += weight;
  });
  return {sum.start / total, sum.goal / total};
}

}  // namespace hedgerow::picture
