#pragma once

// A drawing as data, for a front end that paints it itself. In that of a maze, square cells are 100
// apart.

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/pixels.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

struct Scene;

struct DisplayList {
  struct Shape {
    std::string path;  ///< In the syntax of SVG and Path2D.
    std::string color;
    bool filled;
    double stroke_width;  ///< 0 for no stroke.
    std::string_view line_cap;
    std::string_view line_join;
  };
  struct Text {
    std::string text;
    Location at;  ///< Its top, at its left, centre or right.
    double size;
    bool bold;
    std::string_view align;
    std::string color;
    /// To wrap and shrink to. Centred text is centred in its height too.
    std::optional<Location> box;
    int turns;  ///< Quarters, clockwise about `at`.
  };
  struct Image {
    std::shared_ptr<const Pixels> pixels;
    Location center;
    Location size;
    std::string ground;  ///< To fill what is clear.
    int turns;
  };
  /// Painted in order: its shapes, its images and then its texts.
  struct Layer {
    std::string name;
    std::vector<Shape> shapes{};
    std::vector<Image> images{};
    std::vector<Text> texts{};
  };

  double width;
  double height;
  double points_per_unit;
  std::optional<std::string> background;
  std::vector<Layer> layers{};
};

[[nodiscard]] DisplayList display_list(const Scene& scene);

/// Tiles that are a regular maze become cells, which keep the openings of those tiles.
[[nodiscard]] Puzzle in_cells_if_regular(Puzzle puzzle);

/// Closes the opening of an end that has been moved away from `cell`.
void close_opening(Puzzle& puzzle, Cell cell);

/// A maze with openings of its own as tiles, which show them. Any other comes back as it is.
[[nodiscard]] Puzzle with_openings_in_tiles(const Puzzle& puzzle);

/// What `svg` shows with these options.
[[nodiscard]] DisplayList display_list(const Puzzle& puzzle, const WriteOptions& options);

/// Where tiles or cells lie in the drawing.
struct DisplayPlaces {
  using Line = std::vector<Location>;

  std::vector<Location> centers;  ///< By id.
  double narrowest;               ///< The width of the narrowest corridor.
  /// A cell's sides in order, stairs apart. Tiles have none.
  std::function<std::vector<Line>(Cell)> sides{};
};

/// The puzzle must outlive the result.
[[nodiscard]] DisplayPlaces display_places(const Puzzle& puzzle);

}  // namespace hedgerow
