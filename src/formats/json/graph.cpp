#include "formats/json/graph.hpp"

#include "formats/format.hpp"
#include "formats/json/json_text.hpp"

namespace hedgerow {
namespace {

template <class Board>
void write_nodes_and_edges(const Board& board, bool has_floors, BlockWriter& out) {
  const auto number = [&](double value) {
    return has_whole_positions(board) ? concat(static_cast<int>(value)) : concat(value);
  };
  out.put(R"( "nodes": [)");
  Commas node_comma;
  for_each_node(board, [&](Cell cell, Location at) {
    out.put(node_comma(), "\n  {\"id\": ", cell, R"(, "x": )", number(at.x), R"(, "y": )",
            number(at.y));
    if (has_floors) out.put(R"(, "floor": )", at.floor);
    out.put(R"(, "cost": )", board.costs.at(cell));
    const std::vector<Location> polygon = node_polygon(board, cell);
    for (const Location& corner : polygon)
      out.put(&corner == polygon.data() ? R"(, "polygon": [[)" : ",[", corner.x, ',', corner.y,
              ']');
    out.put(polygon.empty() ? "}" : "]}");
  });
  out.put("],\n \"edges\": [");
  Commas edge_comma;
  for_each_edge(board, [&](Cell from, Cell to) {
    out.put(edge_comma(), "\n  {\"source\": ", from, R"(, "target": )", to, '}');
  });
  out.put("]}\n");
}

void write_graph(const Puzzle& puzzle, const Solution* solution, const WriteOptions& /*options*/,
                 BlockWriter& out) {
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
    write_nodes_and_edges(*grid, false, out);
  } else {
    const Maze& maze = std::get<Maze>(puzzle.board);
    write_nodes_and_edges(maze, maze.layout().floors > 1, out);
  }
}

}  // namespace

extern const FormatRow graph_format{.name = "graph",
                                    .summary = "NetworkX node-link JSON",
                                    .holds = FormatInfo::Holds::anything,
                                    .syntax = Syntax::json,
                                    .write = write_graph};

}  // namespace hedgerow
