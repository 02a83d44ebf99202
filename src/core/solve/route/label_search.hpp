#pragma once

// Routing by labels, which is the quickest method on maps that suit it.

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "solve/route/tile_labels.hpp"

namespace hedgerow {

/// Tells whether a Leg has only open floor, without following it tile by tile.
class OpenLines {
 public:
  explicit OpenLines(const BitRows& floor);

  [[nodiscard]] bool is_open(Point from, const Leg& leg) const;

 private:
  Size size_;
  /// For each tile, the steps that can be taken to the east, south-west, south and south-east, up
  /// to 255. A line in any other direction is followed from its far end.
  std::vector<std::array<std::uint8_t, 4>> steps_;
};

struct RouteIndex {
  /// Returns nothing if the budget runs out. The index refers to the graph's map, but not the
  /// graph.
  [[nodiscard]] static std::optional<RouteIndex> build(const SubgoalGraph& graph, Budget& budget);

  const JumpMap* map;
  TileLabels labels;
  OpenLines lines;
  RunOffsets offsets;
};

/// Answers one thread's queries from an index. Only its constructor allocates.
class LabelSearch {
 public:
  explicit LabelSearch(const RouteIndex& index);

  /// Both ends must be floor. Writes the path if it fits.
  std::optional<Route> route(Point from, Point to, std::span<Cell> path);

 private:
  /// The path from a hub to one end of a route: a trail to a corner, and then a Leg.
  struct Half {
    std::uint32_t trail = HubLabels::Trail::none;
    Point corner;
  };
  struct Meeting {
    Weight weight;
    Half to_start;
    Half to_goal;
  };

  template <bool Diagonal>
  std::optional<Meeting> meet(Point from, Point to);
  void write(const Meeting& way, Point from, Point to, std::span<Cell> path) const;

  const RouteIndex* index_;
  /// By rank, the lowest weight from the start to each hub, above the index of the view that has
  /// it.
  std::vector<Weight> reach_;
};

}  // namespace hedgerow
