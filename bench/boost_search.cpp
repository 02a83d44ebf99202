#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <algorithm>
#include <numbers>

#include "peers.hpp"
#include "solve/graphs.hpp"

namespace bench {
namespace {

using hedgerow::Point;
using Vertex = std::uint32_t;

struct Edge {
  double length;
};
using Csr = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                               boost::no_property, Vertex, Vertex>;

/// Thrown at the goal, because an exception is the only way to stop a Boost search early.
struct Arrived {};

struct StopAtGoal : boost::default_astar_visitor {
  explicit StopAtGoal(Vertex target) : goal(target) {}
  void examine_vertex(Vertex vertex, const Csr& /*graph*/) const {
    if (vertex == goal) throw Arrived{};
  }
  Vertex goal;
};

struct RecordParents : boost::default_bfs_visitor {
  RecordParents(Vertex target, Vertex* parents) : stop(target), parent(parents) {}
  void examine_vertex(Vertex vertex, const Csr& graph) const { stop.examine_vertex(vertex, graph); }
  void tree_edge(Csr::edge_descriptor edge, const Csr& graph) const {
    parent[target(edge, graph)] = source(edge, graph);
  }
  StopAtGoal stop;
  Vertex* parent;
};

}  // namespace

struct BoostSearch::State {
  hedgerow::Size size;
  std::vector<Vertex> vertex_of;
  std::vector<Point> tile_of;
  Csr graph;
  std::vector<Vertex> parent;
  std::vector<double> distance;
  std::vector<double> estimate;
  std::vector<boost::default_color_type> color;
  std::vector<Point> path;

  [[nodiscard]] Vertex vertex(Point tile) const { return vertex_of[hedgerow::cell_at(size, tile)]; }

  void trace(Vertex start, Vertex goal) {
    path.assign(1, tile_of[goal]);
    while (goal != start) path.push_back(tile_of[goal = parent[goal]]);
    std::ranges::reverse(path);
  }
};

BoostSearch::BoostSearch(const hedgerow::Grid& grid, bool diagonal)
    : state_(std::make_shared<State>()) {
  State& s = *state_;
  const hedgerow::TileGraph tiles(grid, {.diagonal = diagonal});
  s.size = grid.size();
  s.vertex_of.resize(tiles.size());
  for (hedgerow::Cell tile = 0; tile < tiles.size(); ++tile) {
    s.vertex_of[tile] = static_cast<Vertex>(s.tile_of.size());
    if (tiles.contains(tile)) s.tile_of.push_back(grid.point(tile));
  }
  std::vector<std::pair<Vertex, Vertex>> edges;
  std::vector<Edge> lengths;
  for (const Point tile : s.tile_of) {
    tiles.for_each_step(grid.cell(tile), [&](hedgerow::Cell next, hedgerow::Weight weight) {
      edges.emplace_back(s.vertex(tile), s.vertex_of[next]);
      lengths.push_back({weight == tiles.unit() ? 1 : std::numbers::sqrt2});
    });
  }
  s.graph = Csr(boost::edges_are_sorted, edges.begin(), edges.end(), lengths.begin(),
                static_cast<Vertex>(s.tile_of.size()));
  s.parent.resize(s.tile_of.size());
  s.color.resize(s.tile_of.size());
  s.distance.resize(diagonal ? s.tile_of.size() : 0);
  s.estimate.resize(s.distance.size());
}

double BoostSearch::breadth_first(Point from, Point to) {
  State& s = *state_;
  try {
    boost::queue<Vertex> queue;
    boost::breadth_first_search(s.graph, s.vertex(from), queue,
                                RecordParents(s.vertex(to), s.parent.data()), s.color.data());
  } catch (const Arrived&) {
    s.trace(s.vertex(from), s.vertex(to));
    return static_cast<double>(s.path.size() - 1);
  }
  return -1;
}

double BoostSearch::astar(Point from, Point to) {
  State& s = *state_;
  const auto octile = [&](Vertex vertex) {
    const int dx = std::abs(s.tile_of[vertex].x - to.x);
    const int dy = std::abs(s.tile_of[vertex].y - to.y);
    return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
  };
  try {
    boost::astar_search(s.graph, s.vertex(from), octile, StopAtGoal(s.vertex(to)), s.parent.data(),
                        s.estimate.data(), s.distance.data(), get(&Edge::length, s.graph),
                        get(boost::vertex_index, s.graph), s.color.data(), std::less<>(),
                        std::plus<>(), 1e300, 0.0);
  } catch (const Arrived&) {
    s.trace(s.vertex(from), s.vertex(to));
    return s.distance[s.vertex(to)];
  }
  return -1;
}

}  // namespace bench
