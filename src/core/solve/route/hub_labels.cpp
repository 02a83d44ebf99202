// Builds hub labels by pruned labelling (Akiba, Iwata and Yoshida, 2013). Each corner in turn
// becomes a hub of the corners that no earlier hub leads it to by a shortest path.

#include "solve/route/hub_labels.hpp"

#include <algorithm>
#include <queue>
#include <utility>

#include "solve/kernels/queues.hpp"

namespace hedgerow {
namespace {

/// These amounts of work are in the units of a Budget.
constexpr int work_per_labelled_corner = 40;
constexpr int hubs_per_work_unit = 2;

class Labeller {
 public:
  Labeller(const SubgoalGraph& graph, Budget& budget)
      : graph_(&graph),
        budget_(&budget),
        corners_(graph.tiles.size()),
        from_root_(graph.tiles.size(), unreached / 2) {}

  std::optional<HubLabels> run() && {
    for (NodeId first = 0; first < corners_.size() && !budget_->exhausted(); ++first) {
      if (corners_[first].is_hub) continue;
      grow_tree(first);
      propose_hubs(true);
      while (!proposals_.empty() && !budget_->exhausted()) {
        const auto [importance, corner] = proposals_.top();
        proposals_.pop();
        if (corners_[corner].is_hub) continue;
        if (corners_[corner].importance < importance) {
          proposals_.emplace(corners_[corner].importance, corner);
          continue;
        }
        grow_tree(corner);
        add_hub();
        propose_hubs(false);
      }
    }
    if (budget_->exhausted()) return std::nullopt;
    labels_.hubs.reserve(labels_.trails.size());
    for (Corner& corner : corners_) {
      const std::vector<HubLabels::Hub> hubs = std::move(corner.hubs);
      labels_.hubs.insert(labels_.hubs.end(), hubs.begin(), hubs.end());
      labels_.first_hub.push_back(static_cast<std::uint32_t>(labels_.hubs.size()));
    }
    return std::move(labels_);
  }

 private:
  struct Corner {
    std::vector<HubLabels::Hub> hubs{};
    Weight weight = unreached;
    std::uint32_t parent = 0;
    bool is_hub = false;
    std::uint64_t importance = 0;  ///< The paths through it, in the last tree that had it.
  };

  /// A corner in a tree of shortest paths. Its parent comes before it, and the root is first.
  struct Branch {
    NodeId corner;
    std::uint32_t parent;
    Weight weight;
    std::uint64_t size = 1;      ///< The corners in its subtree.
    std::uint32_t heaviest = 0;  ///< Its child with the largest subtree, if it has any.
  };

  /// Runs Dijkstra's algorithm, and leaves out each corner that an earlier hub leads to as well.
  void grow_tree(NodeId root) {
    for (const HubLabels::Hub& hub : corners_[root].hubs) from_root_[hub.rank] = hub.weight;
    tree_.clear();
    touched_.assign(1, root);
    corners_[root].weight = corners_[root].parent = 0;
    for (waiting_.add({0, root}); const auto entry = waiting_.take();) {
      const Corner& corner = corners_[entry->rest];
      if (entry->estimate > corner.weight) continue;
      budget_->spend(1 + corner.hubs.size() / hubs_per_work_unit);
      const auto is_on_the_way = [&](const HubLabels::Hub& hub) {
        return from_root_[hub.rank] + hub.weight <= corner.weight;
      };
      if (std::none_of(corner.hubs.rbegin(), corner.hubs.rend(), is_on_the_way))
        expand(static_cast<NodeId>(entry->rest));
    }
    for (const NodeId corner : touched_) corners_[corner].weight = unreached;
    for (const HubLabels::Hub& hub : corners_[root].hubs) from_root_[hub.rank] = unreached / 2;

    for (auto i = static_cast<std::uint32_t>(tree_.size() - 1); i > 0; --i) {
      Branch& parent = tree_[tree_[i].parent];
      parent.size += tree_[i].size;
      if (parent.heaviest == 0 || tree_[i].size > tree_[parent.heaviest].size) parent.heaviest = i;
    }
  }

  void expand(NodeId id) {
    const auto index = static_cast<std::uint32_t>(tree_.size());
    const Weight so_far = corners_[id].weight;
    tree_.push_back({id, corners_[id].parent, so_far});
    budget_->spend(work_per_labelled_corner + graph_->arcs_of(id).size());
    for (const auto& [to, directions, exits, weight] : graph_->arcs_of(id)) {
      Corner& next = corners_[to];
      if (so_far + weight >= next.weight || next.is_hub) continue;
      if (next.weight == unreached) touched_.push_back(to);
      next.weight = so_far + weight;
      next.parent = index;
      waiting_.add({next.weight, to});
    }
  }

  /// Makes the root a hub of every corner in the tree. The runs to a corner's heaviest child follow
  /// its own, so a path is made of a few long ranges.
  void add_hub() {
    const auto first = static_cast<std::uint32_t>(labels_.trails.size());
    labels_.trails.resize(first + tree_.size());
    for (std::uint32_t top = 1; top < tree_.size(); ++top) {
      const std::uint32_t fork = tree_[top].parent;
      if (fork != 0 && tree_[fork].heaviest == top) continue;
      HubLabels::Trail trail{first + fork, static_cast<std::uint32_t>(labels_.runs.size()), 0,
                             labels_.trails[first + fork].steps};
      for (std::uint32_t i = top; i != 0; i = tree_[i].heaviest) {
        const Leg leg(graph_->tiles[tree_[tree_[i].parent].corner], graph_->tiles[tree_[i].corner],
                      graph_->map->diagonal);
        for (const Leg::Segment& segment : leg.runs) {
          for_each_run(segment, [&](Run run) { labels_.runs.push_back(run); });
          trail.steps += segment.count;
        }
        trail.end_run = static_cast<std::uint32_t>(labels_.runs.size());
        labels_.trails[first + i] = trail;
      }
      budget_->spend(trail.end_run - trail.first_run);
    }
    for (std::uint32_t i = 0; i < tree_.size(); ++i)
      corners_[tree_[i].corner].hubs.push_back({hub_count_, first + i, tree_[i].weight});
    corners_[tree_[0].corner].is_hub = true;
    ++hub_count_;
  }

  /// Proposes the corner that the most paths go through, in the whole tree or else in each subtree
  /// of its root. In a maze without loops, that corner cuts what remains in half.
  void propose_hubs(bool is_whole) {
    // `top` is the root of a corner's subtree. Only a top uses `best`.
    struct Count {
      std::uint32_t top;
      std::uint32_t best;
      std::uint64_t pairs_in_children = 0;
    };
    std::vector<Count> counts(tree_.size());
    for (std::uint32_t i = 1; i < tree_.size(); ++i) {
      const std::uint32_t parent = tree_[i].parent;
      counts[i] = {is_whole || parent != 0 ? counts[parent].top : i, i};
      counts[parent].pairs_in_children += tree_[i].size * tree_[i].size;
    }
    const auto importance = [&](std::uint32_t i) -> auto& {
      return corners_[tree_[i].corner].importance;
    };
    for (std::uint32_t i = is_whole ? 0 : 1; i < tree_.size(); ++i) {
      const std::uint64_t all = tree_[counts[i].top].size;
      const std::uint64_t above = all - tree_[i].size;
      importance(i) = all * all - above * above - counts[i].pairs_in_children;
      std::uint32_t& best = counts[counts[i].top].best;
      if (importance(i) > importance(best)) best = i;
    }
    for (std::uint32_t i = is_whole ? 0 : 1; i < tree_.size(); ++i) {
      if (counts[i].top == i)
        proposals_.emplace(importance(counts[i].best), tree_[counts[i].best].corner);
    }
    // Every corner must become a hub in the end, even if nothing else proposes it.
    if (is_whole) proposals_.emplace(0, tree_[0].corner);
  }

  const SubgoalGraph* graph_;
  Budget* budget_;
  HubLabels labels_;
  std::uint32_t hub_count_ = 0;
  std::vector<Corner> corners_;
  std::vector<Weight> from_root_;  ///< By rank, the weights to the hubs of the tree's root.
  std::vector<Branch> tree_;
  std::vector<NodeId> touched_;
  EstimateHeap waiting_;
  std::priority_queue<std::pair<std::uint64_t, NodeId>> proposals_;
};

}  // namespace

std::optional<HubLabels> HubLabels::build(const SubgoalGraph& graph, Budget& budget) {
  return Labeller(graph, budget).run();
}

}  // namespace hedgerow
