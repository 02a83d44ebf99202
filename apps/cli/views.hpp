#pragma once

// Results as people read them, shared by the menu and the commands.

#include <span>
#include <string>

#include "formats/summary.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow::cli {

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
