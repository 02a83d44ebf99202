#pragma once

// Mazes in columns and tables of distances, which the menu and `solve` share.

#include <span>
#include <string>

#include "hedgerow/io.hpp"

namespace hedgerow::cli {

struct Panel {
  std::string title;
  const Solution* solution = nullptr;
  std::string short_title{};  ///< Used if the maze is narrower than the title.
};

struct Column {
  std::string title;
  std::string short_title;
  std::vector<std::string> rows;
};

/// Lays out drawings of one maze four spaces apart, under their titles.
[[nodiscard]] std::string in_columns(const std::vector<Column>& columns);

/// Returns a heading and a table of whole distances, shortened to fit in `columns`.
[[nodiscard]] std::string distance_rings(const Grid& grid, std::span<const double> distances,
                                         std::size_t columns);

[[nodiscard]] std::string titled_maze(const Puzzle& puzzle, Format format, const Panel& panel);

/// Draws one maze twice, as in_columns() does.
[[nodiscard]] std::string side_by_side(const Puzzle& puzzle, Format format, const Panel& left,
                                       const Panel& right);

/// Prints each open place's distance. For a flat maze, the table has the shape of the maze.
void print_distances(const Puzzle& puzzle, std::span<const double> distances, std::ostream& stream);

}  // namespace hedgerow::cli
