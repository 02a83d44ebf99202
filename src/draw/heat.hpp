#pragma once

// Heat maps, which colour each cell by a number such as its distance from the start.

#include <string>
#include <vector>

#include "draw/symbols.hpp"

namespace hedgerow {

struct Heat {
  /// One value for each cell. A negative value leaves its cell uncoloured. Empty for no heat map.
  std::vector<double> values{};
  double max_value = 1;  ///< The value that gets the last colour.
  /// The labels at the two ends of the legend. No legend is drawn if `last_label` is empty.
  std::string first_label{};
  std::string last_label{};
};

inline constexpr int heat_steps = 64;
/// Returns the colour for a step from 0 to `heat_steps` - 1.
[[nodiscard]] Color heat_color(int step);

/// `origin` says in the legend where the distances are measured from.
[[nodiscard]] Heat heat_of_distances(std::vector<double> distances,
                                     std::string_view origin = "the start");

/// Draws the coloured cells, with one copy of `style` for each colour.
[[nodiscard]] Group heat_group(const Heat& heat, const CellPainter& paint, const Mark& style);
/// Adds the colour scale below a scene, and makes the scene taller to hold it.
void add_heat_legend(const Heat& heat, Color ink, Scene& scene);

}  // namespace hedgerow
