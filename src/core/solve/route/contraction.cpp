#include "solve/route/contraction.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "base/random.hpp"

namespace hedgerow {
namespace {

constexpr int first_forecast_batches = 8;
/// In the units of a Budget.
constexpr int work_per_witness_node = 8;
constexpr int work_per_weighing = 16;
/// The parts of a node's priority.
constexpr int growth_weight = 4096;
constexpr std::uint64_t level_weight = 1024;

class Contractor {
 public:
  Contractor(NodeId node_count, Links& links, Budget& budget)
      : links_(&links),
        budget_(&budget),
        arcs_(node_count),
        level_(node_count),
        reached_(node_count, unreached) {
    for (LinkId link = 0; link < links.size(); ++link) connect(link);
  }

  std::optional<Hierarchy> run() && {
    using Entry = std::pair<std::uint64_t, NodeId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    const std::uint64_t spent_at_first = budget_->spent();
    for (NodeId node = 0; node < arcs_.size() && !budget_->exhausted(); ++node) {
      // Every node is weighed at least twice, so a hopeless map shows itself early.
      if (node == first_forecast_batches * batch_nodes)
        budget_->foresee((budget_->spent() - spent_at_first) / node * (2 * arcs_.size() - node));
      waiting.emplace(weigh(node), node);
    }
    std::vector<NodeId> order;
    std::uint64_t spent_before = budget_->spent();
    while (!waiting.empty() && !budget_->exhausted()) {
      // Priorities go stale as neighbours leave, so each is checked when its turn comes.
      const NodeId node = waiting.top().second;
      waiting.pop();
      const std::uint64_t priority = weigh(node);
      if (!waiting.empty() && priority > waiting.top().first) {
        waiting.emplace(priority, node);
      } else {
        remove(node);
        order.push_back(node);
        // Nodes only get dearer to remove, so the last batch's cost is a floor for each one left.
        if (order.size() % batch_nodes != 0) continue;
        budget_->foresee(waiting.size() / batch_nodes * (budget_->spent() - spent_before));
        spent_before = budget_->spent();
      }
    }
    if (budget_->exhausted()) return std::nullopt;
    return Hierarchy{std::move(order), std::move(arcs_)};
  }

 private:
  /// A search for another way gives up after this many nodes; a needless shortcut does no harm.
  static constexpr int max_witness_nodes = 60;
  static constexpr std::size_t batch_nodes = 512;

  void connect(LinkId id) {
    const Link& link = (*links_)[id];
    for (const NodeId end : link.ends) {
      const Arc arc{link.other_end(end), id, link.weight};
      const auto old = std::ranges::find(arcs_[end], arc.to, &Arc::to);
      if (old == arcs_[end].end()) {
        arcs_[end].push_back(arc);
      } else if (arc.weight < old->weight) {
        *old = arc;
      }
    }
  }

  /// Fills `reached_` with weights from `source` that avoid `avoided`, up to `limit`.
  void search_round(NodeId source, NodeId avoided, Weight limit) {
    for (const NodeId node : touched_) reached_[node] = unreached;
    touched_.assign(1, source);
    reached_[source] = 0;
    frontier_.assign(1, {0, source});
    for (int taken = 0; taken < max_witness_nodes && !frontier_.empty(); ++taken) {
      std::ranges::pop_heap(frontier_, std::greater{});
      const auto [weight, node] = frontier_.back();
      frontier_.pop_back();
      if (weight > reached_[node]) continue;
      budget_->spend(work_per_witness_node + arcs_[node].size());
      for (const Arc& arc : arcs_[node]) {
        const Weight total = weight + arc.weight;
        if (arc.to == avoided || total > limit || total >= reached_[arc.to]) continue;
        if (reached_[arc.to] == unreached) touched_.push_back(arc.to);
        reached_[arc.to] = total;
        frontier_.emplace_back(total, arc.to);
        std::ranges::push_heap(frontier_, std::greater{});
      }
    }
  }

  /// Lists the shortcuts that removing `node` needs, and returns its priority: lowest goes first.
  std::uint64_t weigh(NodeId node) {
    const std::vector<Arc>& around = arcs_[node];
    shortcuts_.clear();
    budget_->spend(work_per_weighing);
    Weight heaviest_before = 0;
    for (std::size_t i = 0; i < around.size() && !budget_->exhausted(); ++i) {
      if (i > 0) search_round(around[i].to, node, around[i].weight + heaviest_before);
      for (std::size_t j = 0; j < i; ++j) {
        if (reached_[around[j].to] > around[i].weight + around[j].weight) {
          shortcuts_.emplace_back(around[i].link, around[j].link);
        }
      }
      heaviest_before = std::max(heaviest_before, around[i].weight);
    }
    const std::uint64_t growth =
        growth_weight * shortcuts_.size() / std::max<std::size_t>(around.size(), 1);
    return ((growth + level_weight * level_[node]) << 16) | (scramble(node) & 0xFFFF);
  }

  /// The node keeps its own arcs, which all lead upward from now on.
  void remove(NodeId node) {
    for (const Arc& arc : arcs_[node]) {
      std::erase_if(arcs_[arc.to], [&](const Arc& back) { return back.to == node; });
      level_[arc.to] = std::max(level_[arc.to], level_[node] + 1);
    }
    for (const auto& [first, second] : shortcuts_) {
      connect(links_->add_shortcut(first, node, second));
    }
  }

  Links* links_;
  Budget* budget_;
  std::vector<std::vector<Arc>> arcs_;
  std::vector<std::uint32_t> level_;
  std::vector<Weight> reached_;
  std::vector<NodeId> touched_;
  std::vector<std::pair<Weight, NodeId>> frontier_;
  std::vector<std::pair<LinkId, LinkId>> shortcuts_;
};

}  // namespace

std::optional<Hierarchy> contract(NodeId node_count, Links& links, Budget& budget) {
  return Contractor(node_count, links, budget).run();
}

}  // namespace hedgerow
