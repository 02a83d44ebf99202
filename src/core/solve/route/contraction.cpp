#include "solve/route/contraction.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "base/random.hpp"

namespace hedgerow {
namespace {

constexpr std::uint32_t max_stored_shortcut_steps = 192;
constexpr std::size_t max_stored_moves = std::size_t{32} << 20;

constexpr int first_forecast_batches = 8;
/// These amounts of work are in the units of a Budget.
constexpr int work_per_witness_node = 8;
constexpr int work_per_priority = 16;
/// The weights of the two parts of a node's priority.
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
      // Every priority is computed at least twice, so the cost of the first few shows early whether
      // the budget will run out.
      if (node == first_forecast_batches * batch_nodes)
        budget_->require((budget_->spent() - spent_at_first) / node * (2 * arcs_.size() - node));
      waiting.emplace(compute_priority(node), node);
    }
    std::vector<NodeId> order;
    std::uint64_t spent_before = budget_->spent();
    while (!waiting.empty() && !budget_->exhausted()) {
      // A priority goes stale when a neighbour is removed, so it is computed again before use.
      const NodeId node = waiting.top().second;
      waiting.pop();
      const std::uint64_t priority = compute_priority(node);
      if (!waiting.empty() && priority > waiting.top().first) {
        waiting.emplace(priority, node);
      } else {
        remove(node);
        order.push_back(node);
        // Removing nodes only gets more expensive, so each remaining batch costs at least as much
        // as the last one.
        if (order.size() % batch_nodes != 0) continue;
        budget_->require(waiting.size() / batch_nodes * (budget_->spent() - spent_before));
        spent_before = budget_->spent();
      }
    }
    if (budget_->exhausted()) return std::nullopt;
    return Hierarchy{std::move(order), std::move(arcs_)};
  }

 private:
  /// A witness search gives up after this many nodes. An unnecessary shortcut does no harm.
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

  /// Fills `reached_` with the weights of the paths from `source` that avoid `avoided` and weigh at
  /// most `limit`.
  void witness_search(NodeId source, NodeId avoided, Weight limit) {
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

  /// Lists the shortcuts that removing `node` needs, and returns its priority. The node with the
  /// lowest priority is removed first.
  std::uint64_t compute_priority(NodeId node) {
    const std::vector<Arc>& around = arcs_[node];
    shortcuts_.clear();
    budget_->spend(work_per_priority);
    Weight heaviest_before = 0;
    for (std::size_t i = 0; i < around.size() && !budget_->exhausted(); ++i) {
      if (i > 0) witness_search(around[i].to, node, around[i].weight + heaviest_before);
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

  /// The node keeps its own arcs. They all lead upward, to nodes that are removed later.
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

Links::Links(int map_width) {
  for (std::size_t move = 0; move < offset_.size(); ++move) {
    offset_[move] = static_cast<Cell>(compass[move].y * map_width + compass[move].x);
  }
}

LinkId Links::add(const Link& link, std::uint32_t depth) {
  links_.push_back(link);
  depths_.push_back(depth);
  deepest_ = std::max(deepest_, depth);
  return static_cast<LinkId>(links_.size() - 1);
}

LinkId Links::add_leg(NodeId from, NodeId to, const Leg& leg, Weight weight) {
  const auto first_move = static_cast<std::uint32_t>(moves_.size());
  for (const auto [step, count] : leg.runs) {
    moves_.insert(moves_.end(), count, static_cast<std::uint8_t>(compass_index(step)));
  }
  const auto steps = static_cast<std::uint32_t>(moves_.size() - first_move);
  return add({.ends = {from, to}, .weight = weight, .steps = steps, .first_move = first_move}, 0);
}

LinkId Links::add_shortcut(LinkId first, NodeId middle, LinkId second) {
  const Link& a = links_[first];
  const Link& b = links_[second];
  Link link{.ends = {a.other_end(middle), b.other_end(middle)},
            .weight = a.weight + b.weight,
            .steps = a.steps + b.steps,
            .parts = {first, second}};
  if (link.steps > max_stored_shortcut_steps || moves_.size() > max_stored_moves) {
    return add(link, std::max(depths_[first], depths_[second]) + 1);
  }
  link.first_move = static_cast<std::uint32_t>(moves_.size());
  const auto store_moves = [&](const Link& part, NodeId from) {
    for (std::uint32_t i = 0; i < part.steps; ++i) {
      const bool forward = part.ends[0] == from;
      const std::uint8_t move = moves_[part.first_move + (forward ? i : part.steps - 1 - i)];
      moves_.push_back(forward ? move : static_cast<std::uint8_t>(opposite(move)));
    }
  };
  store_moves(a, link.ends[0]);
  store_moves(b, middle);
  return add(link, 0);
}

Cell* Links::write(LinkId id, NodeId from, Cell* out, LinkId* pending) const {
  const auto offset = offset_;
  Cell tile = out[-1];
  LinkId* top = pending;
  for (*top++ = id; top != pending;) {
    const Link* link = &links_[*--top];
    while (link->first_move == Link::none) {
      const bool forward = link->ends[0] == from;
      *top++ = link->parts[forward ? 1 : 0];
      link = &links_[link->parts[forward ? 0 : 1]];
    }
    const std::uint8_t* first = &moves_[link->first_move];
    const std::uint8_t* last = first + link->steps;
    if (link->ends[0] == from) {
      while (first != last) *out++ = tile += offset[*first++];
    } else {
      while (first != last) *out++ = tile -= offset[*--last];
    }
    from = link->other_end(from);
  }
  return out;
}

std::optional<Hierarchy> contract(NodeId node_count, Links& links, Budget& budget) {
  return Contractor(node_count, links, budget).run();
}

}  // namespace hedgerow
