#pragma once

// Divides a page into boxes, and places text, panels and pictures in them. Lengths are in points.

#include <string>
#include <vector>

#include "draw/page.hpp"
#include "model/fixed_point.hpp"

namespace hedgerow {

/// A rectangle. `corner` is its top left.
struct Box {
  Vec corner;
  Vec size;

  [[nodiscard]] static Box around(Vec center, Vec size) { return {center - size * 0.5, size}; }
  [[nodiscard]] Vec center() const { return corner + size * 0.5; }
  [[nodiscard]] Vec top_center() const { return corner + Vec{size.x / 2, 0}; }
  [[nodiscard]] Vec bottom_right() const { return corner + size; }
  /// Returns the box extended by `by` on each side. A negative value shrinks it.
  [[nodiscard]] Box grown(Vec by) const { return {corner - by, size + by * 2}; }
  /// Returns the smallest box that contains both boxes.
  [[nodiscard]] Box joined(const Box& other) const;
  [[nodiscard]] bool overlaps(const Box& other) const;

  /// These remove a strip from the top or the bottom, and return the strip.
  Box cut_top(double height);
  Box cut_bottom(double height);
};

/// The usual `min_gain`. A book also allows for this one when it chooses a maze's size.
inline constexpr double min_gain_from_turning = 1.4;
/// The `min_gain` for a maze that must stay upright.
inline constexpr double never_turn = 1e9;

/// The arrangement of a maze's floors that makes the maze largest in the space available.
struct FloorFit {
  /// The maze is turned sideways if that makes it more than `min_gain` times as large.
  FloorFit(FixedPoint extent, int floors, Vec room, double min_gain);

  double scale = 0;  ///< The width of a square cell, in points.
  int across = 1;    ///< The number of floors in a row.
  bool is_turned = false;
};

/// Returns the area inside the margins of page `number`. Page 1 is a right-hand page.
[[nodiscard]] Box printable_area(PageSize page, int number, int pages);

/// Returns `count` equal boxes in reading order, arranged to make a drawing of that shape largest.
[[nodiscard]] std::vector<Box> divide(Box area, int count, Vec shape = {1, 1});

struct TextStyle {
  double size;  ///< The maximum size. Text shrinks to fit its box.
  Color color;
  Label::Font font = Label::Font::plain;
  Label::Align align = Label::Align::center;
};

void add_text(const std::string& text, const Box& box, const TextStyle& style, Scene& scene);
/// Adds `part` in the middle of the box, without scaling it.
void add_centered(Scene part, const Box& box, Scene& scene);
void add_panel(const Box& box, double radius, Color color, Scene& scene);

}  // namespace hedgerow
