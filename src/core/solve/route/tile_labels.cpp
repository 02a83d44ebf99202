#include "solve/route/tile_labels.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "base/random.hpp"

namespace hedgerow {
namespace {

constexpr int block_side = TileLabels::block_side;
constexpr int block_tiles = block_side * block_side;
/// Where tiles see no more corners than this, a view shares all the hubs of its corner.
constexpr std::uint64_t max_shared_corners_per_tile = 4;
/// This is in the units of a Budget.
constexpr int work_per_sighting = 30;

/// Stands for the direction to a hub that is the corner itself.
constexpr int no_exit = 8;

/// A bit for each tile of a block.
using TileSet = Word;
static_assert(block_tiles == 64);

/// A corner that is visible from some tiles of a block.
struct Sighting {
  NodeId corner;
  /// The directions in which a shortest path from one of the tiles could leave the corner.
  unsigned exits;
  TileSet tiles;
};

/// Bounds the weight of the Leg from a corner to each tile of a block. That weight is convex, so it
/// is at most a blend of its values at the block's four corners, and at least any plane that
/// touches it.
struct LegBounds {
  LegBounds(Point corner, Point block, bool diagonal) {
    constexpr int last = block_side - 1;
    const Point gap = block + Point{last / 2, last / 2} - corner;
    const auto slope = [&](int along, bool is_minor) {
      const Weight weight =
          diagonal && is_minor ? diagonal_weight - straight_weight : straight_weight;
      return static_cast<std::int64_t>(weight) * (along < 0 ? -1 : 1);
    };
    const bool is_steep = std::abs(gap.x) < std::abs(gap.y);
    for (int i = 0; i < 4; ++i) {
      const Point to = block + Point{i % 2 * last, i / 2 * last} - corner;
      upper[i] = static_cast<std::int64_t>(open_weight({}, to, diagonal));
      lower[i] = to.x * slope(gap.x, is_steep) + to.y * slope(gap.y, !is_steep);
    }
    middle = open_weight({}, gap, diagonal);
  }

  /// Returns the most that this Leg can weigh more than the other, for any one tile.
  [[nodiscard]] std::int64_t max_excess_over(const LegBounds& other) const {
    return std::max({upper[0] - other.lower[0], upper[1] - other.lower[1],
                     upper[2] - other.lower[2], upper[3] - other.lower[3]});
  }

  std::array<std::int64_t, 4> upper{};
  std::array<std::int64_t, 4> lower{};
  Weight middle;
};

class BlockBuilder {
 public:
  BlockBuilder(const SubgoalGraph& graph, HubLabels corners, Budget& budget)
      : graph_(&graph), budget_(&budget), ways_by_rank_(graph.tiles.size()) {
    const auto [width, height] = graph.map->floor.size();
    labels_.corners = std::move(corners);
    labels_.block_count = {(width - 1) / block_side + 1, (height - 1) / block_side + 1};
    for (const HubLabels::Hub& hub : labels_.corners.hubs) {
      const std::uint32_t end = labels_.corners.trails[hub.trail].end_run;
      exit_to_hub_.push_back(end == 0 ? no_exit
                                      : reversed(labels_.corners.runs[end - 1]) / max_run_steps);
    }
    sightings_.resize(labels_.block_count.area());
  }

  std::optional<TileLabels> run() && {
    for (NodeId corner = 0; corner < graph_->tiles.size() && !budget_->exhausted(); ++corner)
      find_sightings(corner);
    for (Cell block = 0; block < sightings_.size() && !budget_->exhausted(); ++block) {
      if (sightings_[block].size() > TileLabels::max_views) return std::nullopt;
      const Point at = point_of(labels_.block_count, block);
      add_block({at.x * block_side, at.y * block_side}, std::exchange(sightings_[block], {}));
    }
    return budget_->exhausted() ? std::nullopt : std::optional(std::move(labels_));
  }

 private:
  /// A way to a hub through one of a block's corners, and the tiles for which it may be the best.
  struct Way {
    std::uint32_t sighting;
    std::uint32_t hub;
    Weight weight;
    TileSet tiles;
  };

  struct Seen {
    TileLabels::View view;
    TileSet tiles;
  };

  void find_sightings(NodeId corner) {
    const Point from = graph_->tiles[corner];
    std::array<unsigned, 8> exits{};
    for (int entry = 0; entry < 8; ++entry) exits[entry] = exits_after(*graph_->map, from, entry);
    const auto mark = [&](Point before, int direction, int count) {
      budget_->spend(2 + count);
      // Where no other corner is in the way, the steps of a Leg can come in any order.
      const Point first = before - from;
      const unsigned own =
          1U << no_exit |
          (exits[direction] & exits[first == Point{} ? direction : direction_of(first)]);
      Cell block = no_cell;
      TileSet* tiles = nullptr;
      for (int i = 1; i <= count; ++i) {
        const Point tile = advanced(before, direction, i);
        if (tiles == nullptr || labels_.block_id(tile) != block) {
          Sighting& sighting = sighting_in(block = labels_.block_id(tile), corner);
          sighting.exits |= own;
          tiles = &sighting.tiles;
        }
        *tiles |= Word{1} << TileLabels::index_in_block(tile);
      }
    };
    sighting_in(labels_.block_id(from), corner) = {corner, ~0U,
                                                   Word{1} << TileLabels::index_in_block(from)};
    budget_->spend(graph_->for_each_visible(from, [](Point) {}, mark));
  }

  Sighting& sighting_in(Cell block, NodeId corner) {
    std::vector<Sighting>& all = sightings_[block];
    return all.empty() || all.back().corner != corner ? all.emplace_back(Sighting{corner, 0, 0})
                                                      : all.back();
  }

  void add_block(Point block, const std::vector<Sighting>& sightings) {
    TileSet floor = 0;
    std::uint64_t pairs = 0;
    for (const Sighting& sighting : sightings) {
      floor |= sighting.tiles;
      pairs += count_bits(sighting.tiles);
    }
    const bool is_pruned = pairs > max_shared_corners_per_tile * count_bits(floor);
    const std::vector<Seen> seen = is_pruned ? pruned(block, sightings) : unpruned(sightings);

    const auto words = static_cast<std::uint32_t>((seen.size() + 31) / 32);
    const std::size_t first_word = labels_.bits.size();
    labels_.blocks.push_back({static_cast<std::uint32_t>(labels_.views.size()), words, first_word});
    labels_.bits.resize(first_word + std::size_t{words} * block_tiles);
    budget_->spend(std::uint64_t{words} * block_tiles + pairs / 2);
    for (std::size_t i = 0; i < seen.size(); ++i) {
      labels_.views.push_back(seen[i].view);
      for (TileSet tiles = seen[i].tiles; tiles != 0; tiles &= tiles - 1)
        labels_.bits[first_word + std::countr_zero(tiles) * words + i / 32] |= 1U << i % 32;
    }
  }

  [[nodiscard]] std::vector<Seen> unpruned(const std::vector<Sighting>& sightings) const {
    std::vector<Seen> seen;
    for (const Sighting& sighting : sightings) {
      const std::uint32_t* range = &labels_.corners.first_hub[sighting.corner];
      seen.push_back({{graph_->tiles[sighting.corner], range[0], range[1]}, sighting.tiles});
    }
    return seen;
  }

  /// Keeps only the ways to each hub that are the best for some tile.
  std::vector<Seen> pruned(Point block, const std::vector<Sighting>& sightings) {
    std::vector<LegBounds> bounds;
    std::vector<std::uint32_t> ranks;
    for (std::uint32_t i = 0; i < sightings.size(); ++i) {
      const auto [corner, exits, tiles] = sightings[i];
      bounds.emplace_back(graph_->tiles[corner], block, graph_->map->diagonal);
      const std::uint32_t* range = &labels_.corners.first_hub[corner];
      budget_->spend(work_per_sighting + (range[1] - range[0]) / 2);
      for (std::uint32_t id = range[0]; id < range[1]; ++id) {
        if ((exits >> exit_to_hub_[id] & 1U) == 0) continue;
        const HubLabels::Hub& hub = labels_.corners.hubs[id];
        if (ways_by_rank_[hub.rank].empty()) ranks.push_back(hub.rank);
        ways_by_rank_[hub.rank].push_back({i, id, hub.weight, tiles});
      }
    }

    std::vector<Seen> seen(sightings.size());
    kept_.resize(std::max(kept_.size(), sightings.size()));
    std::ranges::sort(ranks);
    for (const std::uint32_t rank : ranks) {
      for (std::vector<Way>& ways = ways_by_rank_[rank]; !ways.empty();) {
        const Way best = take_best(ways, bounds);
        kept_[best.sighting].push_back(labels_.corners.hubs[best.hub]);
        seen[best.sighting].tiles |= best.tiles;
      }
    }
    for (std::size_t i = 0; i < seen.size(); ++i) {
      seen[i].view = view_of(sightings[i].corner, kept_[i]);
      kept_[i].clear();
    }
    // With views of the same length together, a query's loops over them are easier to predict.
    std::erase_if(seen, [](const Seen& each) { return each.tiles == 0; });
    std::ranges::stable_sort(
        seen, {}, [](const Seen& each) { return each.view.end_hub - each.view.first_hub; });
    return seen;
  }

  /// Many blocks keep the same hubs of a corner, so each list is stored only once.
  TileLabels::View view_of(NodeId corner, const std::vector<HubLabels::Hub>& hubs) {
    std::uint64_t hash = corner;
    for (const HubLabels::Hub& hub : hubs) hash = scramble(hash + hub.trail);
    TileLabels::View& view = known_views_[hash];
    if (view.end_hub != 0 && view.corner == graph_->tiles[corner] &&
        std::ranges::equal(labels_.hubs_of(view), hubs, {}, &HubLabels::Hub::trail,
                           &HubLabels::Hub::trail))
      return view;
    std::vector<HubLabels::Hub>& all = labels_.corners.hubs;
    all.insert(all.end(), hubs.begin(), hubs.end());
    return view = {graph_->tiles[corner], static_cast<std::uint32_t>(all.size() - hubs.size()),
                   static_cast<std::uint32_t>(all.size())};
  }

  /// Removes the way that is best from the middle of the block. It takes over the tiles of each
  /// other way that is never better, and a way with no tiles left is removed too.
  Way take_best(std::vector<Way>& ways, const std::vector<LegBounds>& bounds) {
    budget_->spend(4 + 2 * ways.size());
    const auto found = std::ranges::min_element(
        ways, {}, [&](const Way& way) { return way.weight + bounds[way.sighting].middle; });
    const Way best = std::exchange(*found, ways.back());
    ways.pop_back();
    std::size_t count = 0;
    for (Way& way : ways) {
      const bool is_beaten = bounds[best.sighting].max_excess_over(bounds[way.sighting]) <=
                             static_cast<std::int64_t>(way.weight - best.weight);
      way.tiles &= ~(is_beaten ? best.tiles : 0);
      ways[count] = way;
      count += way.tiles != 0 ? 1 : 0;
    }
    ways.resize(count);
    return best;
  }

  const SubgoalGraph* graph_;
  Budget* budget_;
  TileLabels labels_;
  std::vector<std::vector<Sighting>> sightings_;  ///< For each block.
  std::vector<std::uint8_t> exit_to_hub_;  ///< For each hub of each corner, the first step to it.
  std::vector<std::vector<Way>> ways_by_rank_;
  std::vector<std::vector<HubLabels::Hub>> kept_;  ///< For each sighting of the current block.
  std::unordered_map<std::uint64_t, TileLabels::View> known_views_;
};

}  // namespace

std::optional<TileLabels> TileLabels::build(const SubgoalGraph& graph, HubLabels corners,
                                            Budget& budget) {
  return BlockBuilder(graph, std::move(corners), budget).run();
}

}  // namespace hedgerow
