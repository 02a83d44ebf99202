#pragma once

#include <memory>
#include <string>

#include "book/page_layout.hpp"
#include "draw/artwork.hpp"

namespace hedgerow {

/// A picture in a book. An emoji is held as shapes, and a file as pixels. It may also be empty.
struct Art {
  [[nodiscard]] bool is_empty() const { return !pixels && !shapes; }
  /// Returns its proportions. It must not be empty.
  [[nodiscard]] Vec size() const;
  /// Returns the box that it needs, in points, if it has about `side` points each way. A picture
  /// that has too few pixels for that stays smaller.
  [[nodiscard]] Vec printed_size(double side) const;
  /// Draws it as large as fits in the box. `ground` is the colour behind it.
  [[nodiscard]] Group drawn_in(const Box& box, Color ground) const;
  /// Returns the middle of a picture of pixels, cropped to the proportions of `shape`.
  [[nodiscard]] Art cropped_to(Vec shape) const;
  /// Returns a picture of pixels without its clear or white margin.
  [[nodiscard]] Art trimmed() const;

  std::shared_ptr<const Pixels> pixels{};
  std::shared_ptr<const Artwork> shapes{};
  std::string name{};  ///< The name to use in messages.
};

/// The size at which the art of a start or a goal begins, before it grows into any spare room.
inline constexpr double usual_art_points = 20 * points_per_mm;

}  // namespace hedgerow
