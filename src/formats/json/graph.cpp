#include <cmath>

#include "formats/json/json_text.hpp"
#include "solve/graphs.hpp"

namespace hedgerow {
namespace {

/// A column and a row where there are such; otherwise the cell's centre.
void write_place(const Grid& grid, Cell tile, BlockWriter& out) {
  out.put(R"("x": )", grid.point(tile).x, R"(, "y": )", grid.point(tile).y);
}

void write_place(const Maze& maze, Cell cell, BlockWriter& out) {
  const Location center = maze.center(cell);
  const auto rounded = [&](double value) {
    return maze.layout().shape == Shape::square ? concat(static_cast<int>(value))
                                                : concat(std::round(value * 1000) / 1000);
  };
  out.put(R"("x": )", rounded(center.x), R"(, "y": )", rounded(center.y));
  if (maze.layout().floors > 1) out.put(R"(, "floor": )", center.floor);
}

template <class Board, Graph G>
void write_nodes_and_edges(const Board& board, const G& graph, BlockWriter& out) {
  out.put(R"( "nodes": [)");
  Commas node_comma;
  for (Cell cell = 0; cell < graph.size(); ++cell) {
    if (!graph.contains(cell)) continue;
    out.put(node_comma(), "\n  {\"id\": ", cell, ", ");
    write_place(board, cell, out);
    out.put(R"(, "cost": )", graph.cost(cell), '}');
  }
  out.put("],\n \"edges\": [");
  Commas edge_comma;
  for (Cell cell = 0; cell < graph.size(); ++cell) {
    if (!graph.contains(cell)) continue;
    graph.for_each_step(cell, [&](Cell next, Weight) {
      if (next > cell)
        out.put(edge_comma(), "\n  {\"source\": ", cell, R"(, "target": )", next, '}');
    });
  }
  out.put("]}\n");
}

}  // namespace

void write_graph(const Puzzle& puzzle, const Solution* solution, BlockWriter& out) {
  const Ends& ends = puzzle.ends();
  const auto write_ids = [&](std::string_view key, const auto& cells) {
    out.put(", \"", key, "\": [");
    Commas comma;
    for (const Cell cell : cells) out.put(comma(), cell);
    out.put(']');
  };
  out.put(R"({"directed": false, "multigraph": false, "graph": {"start": )",
          ends.start ? concat(*ends.start) : "null");
  write_ids("goals", ends.goals);
  if (solution != nullptr) write_ids("solution", solution->path);
  out.put("},\n");
  if (const Grid* grid = std::get_if<Grid>(&puzzle.board)) {
    write_nodes_and_edges(*grid, TileGraph(*grid), out);
  } else {
    const Maze& maze = std::get<Maze>(puzzle.board);
    write_nodes_and_edges(maze, MazeGraph(maze), out);
  }
}

}  // namespace hedgerow
