#pragma once

// A vector drawing. Mazes are drawn into a Scene, and the SVG, PNG and PDF back ends read only
// that.

#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/vec.hpp"
#include "hedgerow/draw.hpp"

namespace hedgerow {

inline constexpr double points_per_mm = 72 / 25.4;
/// A grain is the finest detail in a drawing. A square cell is this many grains wide.
inline constexpr double grains_per_cell = 100;

/// A path made of lines, arcs and curves.
class Figure {
 public:
  struct Step {
    enum class Kind : std::uint8_t { move, line, arc, curve, close };
    Kind kind;
    Vec to;
    Vec by;  ///< An arc's centre, or a quadratic curve's control point.
  };

  Figure() = default;
  explicit Figure(std::vector<Step> steps) : steps_(std::move(steps)) {}

  void move_to(Vec to) { steps_.push_back({Step::Kind::move, to, {}}); }
  /// Adds a line, or extends the last line if the new one goes in the same direction.
  void line_to(Vec to);
  /// Adds the shorter arc around `center`, or extends the last arc up to about a quarter turn.
  void arc_to(Vec to, Vec center);
  void curve_to(Vec control, Vec to);
  void close() { steps_.push_back({Step::Kind::close, {}, {}}); }

  void add_line(Vec from, Vec to);
  void add_polygon(const std::vector<Vec>& corners);
  void add_rectangle(Vec top_left, Vec bottom_right);
  void add_disc(Vec center, double radius);
  void add_rounded_box(Vec corner, Vec size, double radius);
  void transform(double scale, Vec offset);
  /// Rotates the figure a quarter turn clockwise around the origin.
  void turn();

  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

 private:
  [[nodiscard]] bool last_is(Step::Kind kind) const {
    return steps_.size() > 1 && steps_.back().kind == kind;
  }
  [[nodiscard]] Vec last_start() const { return steps_[steps_.size() - 2].to; }

  std::vector<Step> steps_;
};

/// A figure with its colour and style.
struct Mark {
  enum class Cap : std::uint8_t { round, square, flat };
  Figure figure;
  Color color = 0;
  double stroke_width = 0;  ///< 0 for no stroke.
  bool filled = false;
  Cap cap = Cap::round;  ///< The line cap. Corners are round if it is round, and sharp otherwise.
  /// Whether one outline may cut a hole in another. If so, they must be filled together.
  bool has_holes = false;
};

/// A piece of text.
struct Label {
  enum class Font : std::uint8_t { plain, bold };
  enum class Align : std::uint8_t { left, center, right };
  std::string text;
  Vec at;  ///< The top of the text, at its left, centre or right.
  double size = 10;
  Font font = Font::plain;
  Align align = Align::center;
  Color color = 0;
  /// If set, the text wraps to this width and shrinks to fit this height. Centred text is also
  /// centred vertically.
  std::optional<Vec> box{};
  int turns = 0;  ///< Quarter turns clockwise around `at`.
  /// If true, the ink itself is fitted to the box and centred, and not the font's line height. Text
  /// that cannot fit is left out.
  bool is_measured_by_ink = false;
};

/// The fonts for labels. Each is a family, a family with a style, or a file. An empty name means
/// DejaVu Sans.
struct Fonts {
  std::string plain{};
  std::string bold{};
  bool for_books = false;  ///< If true, an empty name means Quicksand when that is installed.
};

struct Pixels;

/// A picture. Only books use bitmaps and boxed or turned labels. In SVG, nothing is turned or
/// wrapped.
struct Bitmap {
  std::shared_ptr<const Pixels> pixels;
  Vec center;
  Vec size;
  /// The colour behind transparent pixels, because print shops do not accept transparency.
  Color ground = 0xFFFFFF;
  int turns = 0;
};

/// The smallest text and the thinnest line that print shops accept.
inline constexpr double min_text_points = 7;
inline constexpr double min_line_points = 0.75;

/// A named layer of a scene.
struct Group {
  std::string name;
  std::vector<Mark> marks{};
  std::vector<Label> labels{};
  /// If true, the marks are cut out of the previous group, which must be the first in the scene. A
  /// back end that cannot erase paints them instead.
  bool erases = false;
  std::vector<Bitmap> bitmaps{};
};

/// Lengths are in points, measured from the top left. Groups are drawn in order.
struct Scene {
  Vec size;
  std::vector<Group> groups{};
  std::optional<Color> background{};
  double grain = 0.01;  ///< The size of the finest detail.

  /// Adds the groups of another scene, scaled and then moved. If `printable` is true, lines and
  /// text are kept large enough to print.
  void place(Scene other, double scale, Vec offset, bool printable);
  /// Rotates the scene clockwise by that many quarter turns.
  void turn(int turns);
};

}  // namespace hedgerow
