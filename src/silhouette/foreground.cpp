#include "silhouette/foreground.hpp"

#include <cmath>
#include <cstdlib>
#include <span>

#include "model/compass.hpp"
#include "read/picture/image.hpp"

namespace hedgerow {
namespace {

/// More than the noise of a JPEG, and less than the palest pink.
constexpr int min_difference = 32;
constexpr int solid_alpha = 128;

/// A drawing is of lines if they cover less than this of what they enclose, and are thinner than
/// this, of the side of a square as large.
constexpr double line_cover_share = 0.5;
constexpr double line_width_share = 0.13;
/// Of the drawing's own size: a pen may stop this short of closing a line.
constexpr double gap_share = 0.012;
/// Of the largest piece's area.
constexpr double speck_share = 0.004;
constexpr double pinhole_share = 0.002;

struct Sample {
  Rgb color;
  bool is_clear;

  [[nodiscard]] bool differs_from(const Sample& ground) const {
    if (is_clear || ground.is_clear) return is_clear != ground.is_clear && !is_clear;
    return std::max({std::abs(color.red - ground.color.red),
                     std::abs(color.green - ground.color.green),
                     std::abs(color.blue - ground.color.blue)}) > min_difference;
  }
};

double count(const Mask& mask) { return static_cast<double>(std::ranges::count(mask.values, 1)); }

Mask inverted(const Mask& mask) {
  return mask_where(mask, [](std::uint8_t value) { return value == 0; });
}

bool touches_edge(const Blob& blob, Size size) {
  return blob.low.x == 0 || blob.low.y == 0 || blob.high.x == size.width - 1 ||
         blob.high.y == size.height - 1;
}

template <class Keep>
Mask blobs_where(const Blobs& blobs, Keep keep) {
  std::vector<std::uint8_t> chosen(blobs.list.size());
  for (std::size_t i = 1; i < chosen.size(); ++i) chosen[i] = keep(blobs.list[i]) ? 1 : 0;
  return blobs.mask_of(chosen);
}

Mask within(const Mask& mask, double reach) {
  return mask_where(distances_to(mask),
                    [&](std::uint16_t far) { return far <= reach * distance_units_per_pixel; });
}

/// All that the lines go round, though they have gaps up to twice `reach`.
Mask enclosed(const Mask& lines, double reach) {
  const Mask outside =
      blobs_where(Blobs(inverted(within(lines, reach)), false),
                  [&](const Blob& blob) { return touches_edge(blob, lines.size); });
  return combined(lines, within(outside, reach),
                  [](std::uint8_t line, std::uint8_t out) { return line != 0 || out == 0; });
}

/// Twice the area over the length of the edge.
double mean_width(const Mask& mask) {
  double edge = 0;
  for_each_in(mask.size, [&](Point p) {
    edge += mask[p] != mask.at(p + Point{1, 0}) || mask[p] != mask.at(p + Point{0, 1}) ? 1 : 0;
  });
  return 2 * count(mask) / std::max(edge, 1.0);
}

/// With a margin, so that the outside goes all round.
Mask cropped(const Mask& mask) {
  Rect box{{mask.size.width, mask.size.height}, {}};
  for_each_in(mask.size, [&](Point p) {
    if (mask[p] != 0) box = box.joined({p, p});
  });
  box = box.grown(static_cast<int>(gap_share * box.longer_side()) + 2);
  Mask part({box.width(), box.height()});
  for_each_in(part.size, [&](Point p) { part[p] = mask.at(p + box.low); });
  return part;
}

/// Less a border that is ruled all round it, as on a colouring page.
Mask unframed(const Mask& shape) {
  constexpr double frame_fill_share = 0.97;
  constexpr double frame_line_share = 0.2;
  const Blobs pieces(shape, true);
  const auto box_area = [](const Blob& blob) {
    return static_cast<double>(blob.high.x - blob.low.x + 1) * (blob.high.y - blob.low.y + 1);
  };
  const Blob& widest = *std::ranges::max_element(std::span(pieces.list).subspan(1), {}, box_area);
  if (pieces.list.size() < 3 || widest.area > frame_line_share * box_area(widest)) return shape;
  const Mask frame = blobs_where(pieces, [&](const Blob& blob) { return &blob == &widest; });
  const Mask rest = blobs_where(pieces, [&](const Blob& blob) { return &blob != &widest; });
  const bool is_frame = count(enclosed(frame, 0)) >= frame_fill_share * box_area(widest) &&
                        count(enclosed(rest, gap_share * std::sqrt(shape.count()))) > count(frame);
  return is_frame ? cropped(rest) : shape;
}

}  // namespace

Foreground::Foreground(const Pixels& pixels) {
  const Size size = pixels.size;
  const auto sample = [&](std::size_t pixel) {
    const std::uint8_t* at = &pixels.samples[pixel * (pixels.has_alpha ? 4 : 3)];
    return Sample{{at[0], at[1], at[2]}, pixels.has_alpha && at[3] < solid_alpha};
  };
  const Point last{size.width - 1, size.height - 1};
  std::vector<Sample> edge;
  for (int x = 0; x <= last.x; ++x)
    edge.insert(edge.end(), {sample(cell_at(size, {x, 0})), sample(cell_at(size, {x, last.y}))});
  for (int y = 0; y <= last.y; ++y)
    edge.insert(edge.end(), {sample(cell_at(size, {0, y})), sample(cell_at(size, {last.x, y}))});
  const auto share_like = [&](const Sample& ground) {
    const auto differs = [&](const Sample& other) { return other.differs_from(ground); };
    return 1 - static_cast<double>(std::ranges::count_if(edge, differs)) /
                   static_cast<double>(edge.size());
  };
  const Sample ground = std::ranges::max(
      {sample(0), sample(last.x), sample(cell_at(size, {0, last.y})), sample(cell_at(size, last))},
      {}, [&](const Sample& corner) { return corner.is_clear ? 2 : share_like(corner); });
  mask = mask_where(size, [&](std::size_t pixel) { return sample(pixel).differs_from(ground); });
  is_on_plain_paper = ground.is_clear || (ground.color.luma() >= 128 && share_like(ground) >= 0.9);
}

Mask silhouette_of(const Mask& foreground) {
  if (count(foreground) == 0) return foreground;
  Mask shape = unframed(cropped(foreground));
  const Mask filled = enclosed(shape, gap_share * std::sqrt(shape.count()));
  if (count(shape) < line_cover_share * count(filled) &&
      mean_width(shape) < line_width_share * std::sqrt(count(filled)))
    shape = filled;

  const Blobs pieces(shape, true);
  const double largest = std::ranges::max(std::span(pieces.list).subspan(1), {}, &Blob::area).area;
  shape = blobs_where(pieces, [&](const Blob& blob) { return blob.area >= speck_share * largest; });
  return inverted(blobs_where(Blobs(inverted(shape), false), [&](const Blob& blob) {
    return blob.area >= pinhole_share * largest || touches_edge(blob, shape.size);
  }));
}

}  // namespace hedgerow
