#pragma once

// Contracts the subgoal graph into a hierarchy, and expands its shortcuts back into tiles.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "model/leg.hpp"
#include "solve/route/subgoals.hpp"

namespace hedgerow {

using LinkId = std::uint32_t;

/// A path between two corner tiles. It is either one Leg, or a shortcut made of two earlier links.
struct Link {
  static constexpr std::uint32_t none = UINT32_MAX;

  std::array<NodeId, 2> ends{};
  Weight weight = 0;
  std::uint32_t steps = 0;
  std::array<LinkId, 2> parts{none, none};  ///< `parts[i]` touches `ends[i]`.
  std::uint32_t first_move = none;          ///< The index of its moves from `ends[0]`, if stored.

  [[nodiscard]] NodeId other_end(NodeId end) const { return ends[0] ^ ends[1] ^ end; }
};

/// All the links of a map. Short links store one byte for each move, so a path is written with a
/// few long copies and need not be expanded down to each Leg.
class Links {
 public:
  explicit Links(int map_width);

  [[nodiscard]] const Link& operator[](LinkId id) const { return links_[id]; }
  [[nodiscard]] std::size_t size() const { return links_.size(); }

  LinkId add_leg(NodeId from, NodeId to, const Leg& leg, Weight weight);
  /// The two links must meet at `middle`.
  LinkId add_shortcut(LinkId first, NodeId middle, LinkId second);

  /// Writes the tiles of a link, starting from its end `from`, whose tile must be in `out[-1]`.
  /// Returns the end of what it wrote. `pending` is working memory with depth() entries.
  Cell* write(LinkId id, NodeId from, Cell* out, LinkId* pending) const;
  [[nodiscard]] std::size_t depth() const { return deepest_ + 2; }

 private:
  LinkId add(const Link& link, std::uint32_t depth);

  std::array<Cell, 8> offset_{};
  std::vector<Link> links_;
  std::vector<std::uint8_t> moves_;
  std::vector<std::uint32_t> depths_;
  std::uint32_t deepest_ = 0;
};

struct Arc {
  NodeId to;
  LinkId link;
  Weight weight;
};

/// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). Between any two
/// nodes, there is a shortest path that first goes only up and then goes only down.
struct Hierarchy {
  std::vector<NodeId> bottom_up;
  std::vector<std::vector<Arc>> upward;
};

/// Removes the nodes one by one, and adds to `links` the shortcuts that preserve all distances.
/// Dead-end trees and corridors go first, because they need the fewest. Returns nothing if the
/// budget runs out.
[[nodiscard]] std::optional<Hierarchy> contract(NodeId node_count, Links& links, Budget& budget);

}  // namespace hedgerow
