#pragma once

#include <optional>
#include <vector>

#include "solve/route/budget.hpp"
#include "solve/route/links.hpp"

namespace hedgerow {

struct Arc {
  NodeId to;
  LinkId link;
  Weight weight;
};

/// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). Some shortest path
/// between any two nodes goes only up it and then only down.
struct Hierarchy {
  std::vector<NodeId> bottom_up;
  std::vector<std::vector<Arc>> upward;
};

/// Removes the nodes one by one, adding to `links` the shortcuts that keep distances as they were.
/// Dead-end trees and corridors go first, since they need the fewest. Nothing if the budget runs
/// out.
[[nodiscard]] std::optional<Hierarchy> contract(NodeId node_count, Links& links, Budget& budget);

}  // namespace hedgerow
