#pragma once

// Made-up photographs of Hedgerow's own mazes, for which the right answer is known.

#include <array>
#include <set>
#include <string>

#include "draw/scene.hpp"
#include "hedgerow/io.hpp"
#include "model/random.hpp"
#include "picture/image.hpp"

namespace hedgerow::testing {

struct PhotoPlan {
  Recipe recipe;
  Look look = Look::lines;
  double corridor = 20;  ///< In pixels.
  double turns = 0;
  std::array<Vec, 4> corner_shifts{};  ///< As shares of the page.
  bool dims = false;
  double blur = 0;       ///< The Gaussian's sigma, as a share of a wall's width.
  int jpeg_quality = 0;  ///< 0 for PNG.
  bool caption = false;
  bool colored_marks = false;

  [[nodiscard]] std::string describe() const;
};

/// Any shape and look, corridors 6 to 60 pixels wide, and at least three kinds of trouble.
PhotoPlan random_photo_plan(Random& random);

class Photo {
 public:
  explicit Photo(const PhotoPlan& plan);

  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] std::set<Cell> true_cells() const;
  /// The cells of the maze that a path through the photo's pixels visits.
  [[nodiscard]] std::set<Cell> cells_under(const Path& path) const;

 private:
  /// From the photo's pixels to the flat page's.
  [[nodiscard]] Vec to_page(Vec pixel) const;
  Image photograph(const Image& page, const PhotoPlan& plan);

  Maze maze_;
  double pixels_per_cell_ = 1;
  Vec origin_;
  std::array<double, 8> projection_{};
  Size size_;
  std::string bytes_;
};

/// In one of Leptonica's IFF_ formats.
std::string encoded(const Image& image, int format, int quality = 90);

}  // namespace hedgerow::testing
