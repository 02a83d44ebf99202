#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "solve/route/contraction.hpp"

namespace hedgerow {

/// For each node, the nodes above it in a hierarchy and how far they are (Abraham, Delling,
/// Goldberg and Werneck, 2011). Two nodes' nearest shared hub is on a shortest path between them,
/// so a query searches nothing.
class HubLabels {
 public:
  struct Hub {
    NodeId node;
    LinkId first_link;  ///< `Link::none` for the node itself.
    Weight weight;
  };

  /// Nothing if the budget runs out.
  [[nodiscard]] static std::optional<HubLabels> build(const Hierarchy& hierarchy, Budget& budget);

  /// In order of node.
  [[nodiscard]] std::span<const Hub> of(NodeId node) const {
    return {hubs_.data() + spans_[node].first, spans_[node].second};
  }

  /// `hub` must be one of the node's.
  [[nodiscard]] LinkId link_toward(NodeId node, NodeId hub) const {
    const std::span<const Hub> hubs = of(node);
    const Hub* found = hubs.data();
    for (std::size_t left = hubs.size(); left > 1; left -= left / 2) {
      found += found[left / 2].node <= hub ? left / 2 : 0;
    }
    return found->first_link;
  }

 private:
  std::vector<Hub> hubs_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> spans_;
};

}  // namespace hedgerow
