#pragma once

// Results as people read them, shared by the menu and the commands.

#include <span>
#include <string>

#include "hedgerow/io.hpp"
#include "jobs/summaries.hpp"

namespace hedgerow::cli {

struct Panel {
  std::string title;
  const Solution* solution = nullptr;
  std::string short_title{};  ///< For over a narrow maze.
};

struct Column {
  std::string title;
  std::string short_title;
  std::vector<std::string> rows;
};

/// Drawings of one maze, four spaces apart, under titles.
[[nodiscard]] std::string in_columns(const std::vector<Column>& columns);

/// A heading and a table of whole distances, cut down to fit that many columns.
[[nodiscard]] std::string distance_rings(const Grid& grid, std::span<const double> distances,
                                         std::size_t columns);

/// One drawing of a maze under its title.
[[nodiscard]] std::string alone(const Puzzle& puzzle, Format format, const Panel& panel);

/// One maze twice, four spaces apart, under titles.
[[nodiscard]] std::string side_by_side(const Puzzle& puzzle, Format format, const Panel& left,
                                       const Panel& right);

/// Each open place's distance from the start, in aligned columns where the maze is flat.
void print_distances(const Puzzle& puzzle, std::span<const double> distances, std::ostream& stream);

}  // namespace hedgerow::cli
