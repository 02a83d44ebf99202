#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/leg.hpp"
#include "solve/route/subgoals.hpp"

namespace hedgerow {

using LinkId = std::uint32_t;

/// A way between two corner tiles: one Leg, or a shortcut made of two earlier links.
struct Link {
  static constexpr std::uint32_t none = UINT32_MAX;

  std::array<NodeId, 2> ends{};
  Weight weight = 0;
  std::uint32_t steps = 0;
  std::array<LinkId, 2> parts{none, none};  ///< `parts[i]` touches `ends[i]`.
  std::uint32_t first_move = none;          ///< Where its moves from `ends[0]` are spelt out.

  [[nodiscard]] NodeId other_end(NodeId end) const { return ends[0] ^ ends[1] ^ end; }
};

/// All the links of a map, and their tiles. Short links keep a byte for each move, so that writing
/// a path is a few long copies and not a descent to every Leg.
class Links {
 public:
  explicit Links(int map_width);

  [[nodiscard]] const Link& operator[](LinkId id) const { return links_[id]; }
  [[nodiscard]] std::size_t size() const { return links_.size(); }

  LinkId add_leg(NodeId from, NodeId to, const Leg& leg, Weight weight);
  /// The two links must meet at `middle`.
  LinkId add_shortcut(LinkId first, NodeId middle, LinkId second);

  /// Writes the tiles that follow `out[-1]`, which is the tile of the link's end `from`.
  /// Returns their end. `pending` is working memory of depth() entries.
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

}  // namespace hedgerow
