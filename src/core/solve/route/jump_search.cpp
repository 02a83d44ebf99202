#include "solve/route/jump_search.hpp"

#include <utility>

#include "model/access.hpp"
#include "model/leg.hpp"
#include "model/observer.hpp"

namespace hedgerow {

/// The work for one jump point, including its heap operations. One scan counts as 1.
constexpr int work_per_jump_point = 12;

JumpMap::JumpMap(BitRows floor_bits, bool moves_diagonally)
    : floor(std::move(floor_bits)),
      diagonal(moves_diagonally),
      scanner(Scanner::to_jump_points(floor)),
      corners(corner_tiles(floor)) {}

/// The state of one search. Among equally short paths, it follows only those made of Legs, so it
/// needs to stop only where a wall beside it ends.
template <bool Diagonal, class Observer>
class JumpSearch::SingleSearch {
 public:
  SingleSearch(JumpSearch& search, Point goal, Observer observe)
      : search_(&search),
        map_(search.map_),
        nodes_(search.nodes_.data()),
        heap_(search.heap_.data()),
        goal_(goal),
        observe_(observe) {}

  void from(Point start) {
    at_ = search_->start_node();
    nodes_[at_] = {.weight = 0, .tile = start, .parent = at_};
    search_->touched_.push_back(at_);
    observe_(Event::Kind::visit, cell_of(at_));
    jump<east>(start);
    jump<west>(start);
    if constexpr (Diagonal) {
      jump<north>(start);
      jump<south>(start);
      slide<4>(start);
      slide<5>(start);
      slide<6>(start);
      slide<7>(start);
    } else {
      slide<north>(start);
      slide<south>(start);
    }
    while (take_next()) {
      observe_(Event::Kind::visit, cell_of(at_));
      switch (nodes_[at_].arrival) {
        case north: expand<north>(); break;
        case east: expand<east>(); break;
        case south: expand<south>(); break;
        default: expand<west>();
      }
    }
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  [[nodiscard]] Cell cell_of(std::uint32_t node) const {
    return cell_at(map_->floor.size(), nodes_[node].tile);
  }

  template <int Ahead>
  void expand() {
    const Point tile = nodes_[at_].tile;
    jump<Ahead>(tile);
    turn<Ahead, (Ahead + 1) % 4, 4 + Ahead>(tile);
    turn<Ahead, (Ahead + 3) % 4, 4 + (Ahead + 3) % 4>(tile);
  }

  /// Goes around the end of a wall on side `Beside`, if there is one.
  template <int Ahead, int Beside, int Between>
  void turn(Point tile) {
    const Point beside = tile + compass[Beside];
    if (!map_->floor.at(beside) || map_->floor.at(beside - compass[Ahead])) return;
    if constexpr (Diagonal) {
      jump<Beside>(tile);
      slide<Between>(tile);
    } else {
      slide<Beside>(tile);
    }
  }

  /// Follows the first run of a Leg, and tries the second run from each of its tiles.
  template <int Direction>
  void slide(Point tile) {
    while (can_step(map_->floor, tile, Direction)) {
      tile = tile + compass[Direction];
      if (tile == goal_) return reach(search_->goal_node(), tile, 0);
      jump<Diagonal ? first_side_of(Direction) : east>(tile);
      jump<Diagonal ? second_side_of(Direction) : west>(tile);
    }
  }

  template <int Ahead>
  void jump(Point tile) {
    ++search_->work_;
    const int distance = map_->scanner.distance(tile, Ahead);
    if (Ahead % 2 == 1 ? tile.y == goal_.y : tile.x == goal_.x) [[unlikely]] {
      const Point gap = goal_ - tile;
      const int to_goal = gap.x * compass[Ahead].x + gap.y * compass[Ahead].y;
      if (to_goal > 0 && to_goal <= distance) return reach(search_->goal_node(), goal_, Ahead);
    }
    const Point stop = advanced(tile, Ahead, distance);
    if (map_->floor.at(stop)) reach(map_->corners.before(stop), stop, Ahead);
  }

  void reach(std::uint32_t id, Point tile, int arrival) {
    const Node& from = nodes_[at_];
    Node& node = nodes_[id];
    const Weight weight = from.weight + open_weight(from.tile, tile, Diagonal);
    if (weight >= node.weight) return;
    if (node.weight == unreached) search_->touched_.push_back(id);
    node.weight = weight;
    node.tile = tile;
    node.parent = at_;
    node.steps = from.steps + open_steps(from.tile, tile, Diagonal);
    node.arrival = static_cast<std::uint8_t>(arrival);
    observe_(Event::Kind::frontier, cell_of(id), cell_of(at_));
    if (id == search_->goal_node()) return;

    Waiting entry{weight + open_weight(tile, goal_, Diagonal), id};
    if (node.heap_index != 0) return rise(node.heap_index, entry);
    // The best successor is kept out of the heap, because it is very often the next one taken.
    if (entry.estimate <= held_.estimate || held_.node == id) std::swap(entry, held_);
    if (entry.node != none && entry.node != held_.node) rise(++waiting_, entry);
  }

  bool take_next() {
    Waiting next = std::exchange(held_, {unreached, none});
    if (waiting_ > 0 && heap_[1].estimate < next.estimate) {
      const Waiting sinking = next.node == none ? heap_[waiting_--] : next;
      next = heap_[1];
      sink(sinking);
      nodes_[next.node].heap_index = 0;
    }
    at_ = next.node;
    return next.estimate < nodes_[search_->goal_node()].weight;
  }

  void place(std::uint32_t index, Waiting entry) {
    heap_[index] = entry;
    nodes_[entry.node].heap_index = index;
  }

  void rise(std::uint32_t index, Waiting entry) {
    for (; index > 1 && entry.estimate <= heap_[index / 2].estimate; index /= 2) {
      place(index, heap_[index / 2]);
    }
    place(index, entry);
  }

  /// Replaces the top of the heap.
  void sink(Waiting entry) {
    std::uint32_t index = 1;
    heap_[waiting_ + 1].estimate = unreached;
    for (std::uint32_t child = 2; child <= waiting_; child = 2 * index) {
      child += heap_[child + 1].estimate < heap_[child].estimate ? 1 : 0;
      if (entry.estimate <= heap_[child].estimate) break;
      place(index, heap_[child]);
      index = child;
    }
    place(index, entry);
  }

  JumpSearch* search_;
  const JumpMap* map_;
  Node* nodes_;
  Waiting* heap_;
  std::uint32_t waiting_ = 0;
  Waiting held_{unreached, none};
  std::uint32_t at_ = 0;
  Point goal_;
  Observer observe_;
};

JumpSearch::JumpSearch(const JumpMap& map)
    : map_(&map), nodes_(map.corners.count() + 2), heap_(nodes_.size() + 2) {
  touched_.reserve(nodes_.size());
}

std::optional<Route> JumpSearch::route(Point from, Point to, std::span<Cell> path,
                                       const Watcher& watcher) {
  for (const std::uint32_t node : touched_) nodes_[node] = {};
  touched_.clear();
  Node& goal = nodes_[goal_node()];
  if (from == to) {
    goal = {.weight = 0, .tile = to, .parent = goal_node()};
    touched_.push_back(goal_node());
  } else {
    with_observer(watcher, [&]<class Observer>(Observer observe) {
      map_->diagonal ? SingleSearch<true, Observer>(*this, to, observe).from(from)
                     : SingleSearch<false, Observer>(*this, to, observe).from(from);
    });
  }
  work_ += work_per_jump_point * touched_.size();
  if (goal.weight == unreached) return std::nullopt;
  const Route route{octile_length(goal.weight, goal.steps), std::size_t{goal.steps} + 1};
  if (route.tile_count <= path.size()) write_path(path);
  return route;
}

void JumpSearch::write_path(std::span<Cell> path) const {
  const Size size = map_->floor.size();
  for (const Node* node = &nodes_[goal_node()];; node = &nodes_[node->parent]) {
    const Node& parent = nodes_[node->parent];
    path[parent.steps] = cell_at(size, parent.tile);
    Leg(parent.tile, node->tile, map_->diagonal).write(path.data() + parent.steps + 1, size.width);
    if (parent.steps == 0) return;
  }
}

Solution search_jps(const Grid& grid, const SearchEnds& ends, int reach, bool diagonal,
                    const Watcher& watcher) {
  // The window starts at a whole word, so that its rows are plain copies.
  const Point start = grid.point(ends.start());
  const Point corner{std::max(start.x - reach, 0) / 64 * 64, std::max(start.y - reach, 0)};
  const Size size{start.x - corner.x + std::min(reach + 1, grid.size().width - start.x),
                  start.y - corner.y + std::min(reach + 1, grid.size().height - start.y)};
  BitRows window(size);
  for (int y = 0; y < size.height; ++y) {
    for (std::size_t i = 0; 64 * i < static_cast<std::size_t>(size.width); ++i)
      window.row(y)[i] =
          grid.floor.row(corner.y + y)[corner.x / 64 + i] & inside_row(size.width, i);
  }
  const auto in_grid = [&](Cell tile) {
    return tile == no_cell ? no_cell : grid.cell(corner + point_of(size, tile));
  };
  const Watcher relay = [&](const Event& event) {
    watcher({event.kind, in_grid(event.cell), in_grid(event.from)});
  };

  const JumpMap map(std::move(window), diagonal);
  JumpSearch search(map);
  Solution solution;
  std::vector<bool> seen(map.corners.count() + 2);
  std::optional<Route> best;
  std::vector<Cell> tiles;
  for (const Cell goal : ends.goals()) {
    const auto route =
        search.route(start - corner, grid.point(goal) - corner, {}, watcher ? relay : watcher);
    for (const std::uint32_t node : search.discovered()) seen[node] = true;
    if (!route || (best && best->length <= route->length)) continue;
    best = route;
    tiles.resize(route->tile_count);
    search.write_path(tiles);
  }
  solution.explored = std::count(seen.begin(), seen.end(), true);
  if (!best) return solution;
  solution.outcome = Solution::Outcome::solved;
  solution.path = Access::path(grid.size().width, ends.start());
  for (const Cell tile : std::span(tiles).subspan(1)) solution.path.append(in_grid(tile));
  return solution;
}

}  // namespace hedgerow
