#pragma once

// Results as people read them, shared by the menu and the commands.

#include <span>
#include <string>

#include "hedgerow/io.hpp"

namespace hedgerow::cli {

/// To six significant places or so, with no needless zeros.
[[nodiscard]] std::string number_text(double value);

/// "Shortest path: 18 steps. Cells explored: 50."
[[nodiscard]] std::string summary_line(const Solution& solution, bool with_cost);

struct Panel {
  std::string title;
  const Solution* solution = nullptr;
  std::string short_title{};  ///< For over a narrow maze.
};

/// One maze twice, four spaces apart, under titles.
[[nodiscard]] std::string side_by_side(const Puzzle& puzzle, Format format, const Panel& left,
                                       const Panel& right);

/// Each open place's distance from the start, in aligned columns where the maze is flat.
void print_distances(const Puzzle& puzzle, std::span<const double> distances, std::ostream& stream);

}  // namespace hedgerow::cli
