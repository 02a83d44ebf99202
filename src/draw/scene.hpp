#pragma once

// What back ends draw. It knows nothing of mazes, and they know nothing else.

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "hedgerow/draw.hpp"

namespace hedgerow {

inline constexpr double points_per_mm = 72 / 25.4;

struct Vec {
  double x = 0;
  double y = 0;

  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(double factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }
  [[nodiscard]] Vec with_length(double wanted) const { return *this * (wanted / length()); }
  /// A quarter turn clockwise, with y downward.
  [[nodiscard]] Vec turned() const { return {-y, x}; }
  [[nodiscard]] double dot(Vec other) const { return x * other.x + y * other.y; }
  /// Positive if `other` is clockwise from this.
  [[nodiscard]] double cross(Vec other) const { return x * other.y - y * other.x; }
};

[[nodiscard]] inline Vec midway(Vec a, Vec b) { return (a + b) * 0.5; }

/// Strokes or outlines, as a pen would draw them.
class Figure {
 public:
  struct Step {
    enum class Kind : std::uint8_t { move, line, arc, curve, close };
    Kind kind;
    Vec to;
    Vec by;  ///< An arc's centre, or a quadratic curve's control point.
  };

  void move_to(Vec to) { steps_.push_back({Step::Kind::move, to, {}}); }
  /// Lengthens the last line if this one goes on from it.
  void line_to(Vec to);
  /// The short way round `center`. Lengthens the last arc, up to about a quarter turn.
  void arc_to(Vec to, Vec center);
  void curve_to(Vec control, Vec to);
  void close() { steps_.push_back({Step::Kind::close, {}, {}}); }

  void add_polygon(const std::vector<Vec>& corners);
  void add_disc(Vec center, double radius);
  void transform(double scale, Vec offset);

  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

 private:
  [[nodiscard]] bool last_is(Step::Kind kind) const {
    return steps_.size() > 1 && steps_.back().kind == kind;
  }
  [[nodiscard]] Vec last_start() const { return steps_[steps_.size() - 2].to; }

  std::vector<Step> steps_;
};

struct Mark {
  enum class Ends : std::uint8_t { round, square, flat };
  Figure figure;
  Color color = 0;
  double stroke_width = 0;  ///< 0 for no stroke.
  bool filled = false;
  Ends ends = Ends::round;  ///< Corners are round if the ends are, and sharp otherwise.
};

struct Label {
  enum class Font : std::uint8_t { plain, bold, fixed };
  enum class Align : std::uint8_t { left, center, right };
  std::string text;
  Vec at;  ///< The top of the text, at its left, centre or right.
  double size = 10;
  Font font = Font::plain;
  Align align = Align::center;
  Color color = 0;
  /// If given, the text wraps to this width, shrinks to this height, and is centred in the height.
  std::optional<Vec> box{};
};

/// Print shops ask for no less.
inline constexpr double smallest_text = 7;
inline constexpr double thinnest_line = 0.75;

struct Group {
  std::string name;
  std::vector<Mark> marks{};
  std::vector<Label> labels{};
};

/// Lengths are in points, from the top left. Groups are drawn in order.
struct Scene {
  Vec size;
  std::vector<Group> groups{};
  std::optional<Color> background{};
  double grain = 0.01;  ///< No detail is finer than this.

  /// Adds another scene's groups, scaled and then moved. Lines and text stay thick enough to print
  /// if `printable`.
  void place(Scene other, double scale, Vec offset, bool printable);
};

}  // namespace hedgerow
