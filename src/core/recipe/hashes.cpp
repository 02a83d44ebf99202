#include "recipe/hashes.hpp"

#include <bit>

#include "base/random.hpp"
#include "hedgerow/generate.hpp"
#include "model/geometry.hpp"
#include "model/passages.hpp"

namespace hedgerow {
namespace {

Fingerprint hash_of(const Maze& maze, bool only_walls) {
  Fingerprint hash{golden_gamma, ~golden_gamma};
  const auto add = [&](std::uint64_t value) {
    hash[0] = scramble(hash[0] + value);
    hash[1] = scramble(std::rotl(hash[1], 23) ^ value) + hash[0];
  };
  const auto add_pair = [&](std::uint64_t high, std::uint64_t low) { add((high << 32) | low); };

  const Layout& layout = maze.layout();
  add_pair(static_cast<std::uint64_t>(layout.shape), layout.floors);
  add_pair(layout.size.width, layout.size.height);
  if (const auto& geometry = layout.geometry.pointer) {
    for (Vertex vertex = 0; vertex < geometry->vertex_count(); ++vertex)
      add_pair(geometry->position(vertex).x, geometry->position(vertex).y);
  }
  // The passages already reflect any mask, stairs and crossings.
  for_each_passage(maze, add_pair);
  if (only_walls) return hash;
  for (Cell cell = 0; cell < maze.costs.bound(); ++cell) {
    if (maze.costs.at(cell) != 1) add_pair(no_cell - maze.costs.at(cell), cell);
  }
  add_pair(no_cell, maze.ends.start.value_or(no_cell));
  for (const Cell goal : maze.ends.goals) add(goal);
  return hash;
}

}  // namespace

std::uint64_t batch_seed(std::uint64_t seed, std::uint64_t index) {
  return index == 1 ? seed : scramble(scramble(seed + golden_gamma) + index * golden_gamma);
}

Fingerprint fingerprint(const Maze& maze) { return hash_of(maze, false); }

Fingerprint walls_fingerprint(const Maze& maze) { return hash_of(maze, true); }

// This is colour refinement (Weisfeiler and Leman, 1968). In each round, a cell's hash is combined
// with the hashes of its neighbours, and with whether a wall separates them. Sums ignore the order
// of sides and of cells, and that order is all that rotating or mirroring changes.
std::uint64_t canonical_walls_hash(const Maze& maze) {
  constexpr int rounds = 6;
  struct Neighbors {
    Cell first;
    Cell second;
    bool is_open;
  };
  std::vector<Neighbors> pairs;
  for_each_pair(maze, [&](Cell cell, int side, Cell next) {
    pairs.push_back({cell, next, maze.is_open(cell, side)});
  });
  std::vector<std::uint64_t> hashes(maze.id_count(), golden_gamma);
  for (int round = 0; round < rounds; ++round) {
    std::vector<std::uint64_t> sums = hashes;
    for (const auto [first, second, is_open] : pairs) {
      sums[first] += scramble(hashes[second] + (is_open ? 1 : 2));
      sums[second] += scramble(hashes[first] + (is_open ? 1 : 2));
    }
    for (Cell cell = 0; cell < maze.id_count(); ++cell) hashes[cell] = scramble(sums[cell]);
  }
  std::uint64_t total = 0;
  for (Cell cell = 0; cell < maze.id_count(); ++cell)
    total += maze.contains(cell) ? hashes[cell] : 0;
  return scramble(total);
}

}  // namespace hedgerow
