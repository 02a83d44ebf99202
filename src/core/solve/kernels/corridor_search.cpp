// The tuned search for plain mazes, and for grids of tiles that draw such a maze.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "base/limits.hpp"
#include "base/scratch.hpp"
#include "model/access.hpp"
#include "model/compass.hpp"
#include "model/lattice.hpp"
#include "model/passages.hpp"
#include "solve/kernels/kernels.hpp"
#include "solve/kernels/queues.hpp"

namespace hedgerow {
namespace {

// A queue entry is `cell << 3 | origin | the side that leads back`, where `origin` is `from_goal`
// or 0. A cell's byte holds its open sides until the cell is taken. After that, it holds
// `taken | origin | the side that leads back`.
constexpr std::uint32_t back_side = 3;
constexpr std::uint32_t from_goal = 4;
constexpr std::uint8_t root = 0x40;
constexpr std::uint8_t taken = 0x80;
static_assert(max_tiles / 4 <= 1U << 29, "the id of any cell fits in a queue entry");

/// The values to add to an entry, to get the entries that follow it.
struct Successors {
  std::array<std::uint32_t, 3> change;
  std::uint32_t count;
};

/// The table is indexed by `open sides << 2 | the side that leads back`.
std::array<Successors, 64> successor_table(const std::array<Cell, 4>& offset) {
  std::array<Successors, 64> table{};
  for (std::uint32_t index = 0; index < table.size(); ++index) {
    const int back = static_cast<int>(index & back_side);
    for (int side = 0; side < 4; ++side) {
      if (side == back || ((index >> (2 + side)) & 1) == 0) continue;
      table[index].change[table[index].count++] = (offset[side] << 3) + opposite(side) - back;
    }
  }
  return table;
}

/// Breadth-first search of a plain maze from both ends at once. A maze's frontier is only a few
/// cells wide, so most of the time is spent waiting for memory. Two searches in one queue overlap
/// their waits.
class CorridorSearch {
 public:
  struct FoundPath {
    Cell from;
    Cell to;
    std::vector<std::uint8_t> moves;
  };

  explicit CorridorSearch(const SquarePassages& passages)
      : offset_(side_offsets(passages.north.size().width)),
        cells_(passages.north.size().area() + 8) {
    const Size size = passages.north.size();
    for (int y = 0; y < size.height; ++y)
      write_open_sides(passages, y, &cells_[cell_at(size, {0, y})]);
  }

  /// Finds a shortest path from any start to any goal. It may be called only once.
  std::optional<FoundPath> run(std::span<const Cell> starts, std::span<const Cell> goals) {
    std::uint8_t* const cells = cells_.data();
    FlatQueue<std::uint32_t> storage;
    auto queue = storage.open();
    for (const std::uint32_t origin : {0U, from_goal}) {
      for (const Cell cell : origin == 0 ? starts : goals) {
        if ((cells[cell] & taken) != 0) return FoundPath{cell, cell, {}};
        if (queue.needs_room()) queue = storage.make_room(queue);
        for (int side = 0; side < 4; ++side) {
          *queue.tail = ((cell + offset_[side]) << 3) | origin | opposite(side);
          queue.tail += (cells[cell] >> side) & 1;
        }
        cells[cell] = static_cast<std::uint8_t>(taken | root | origin);
        ++explored_;
      }
    }

    // The two searches take turns, one whole level each, so their first meeting is on a shortest
    // path.
    const auto successors = successor_table(offset_);
    const std::ptrdiff_t two_rows = std::ptrdiff_t{2} * offset_[south];
    std::uint64_t count = 0;
    std::optional<FoundPath> found;
    while (!queue.empty()) {
      if (queue.needs_room()) queue = storage.make_room(queue);
      const std::uint32_t entry = *queue.head++;
      const std::uint32_t state = cells[entry >> 3];
      if (state >= taken) [[unlikely]] {
        if (((state ^ entry) & from_goal) == 0) continue;
        found = trace(entry);
        break;
      }
      cells[entry >> 3] = static_cast<std::uint8_t>(taken | (entry & (from_goal | back_side)));
      ++count;
      // Rows are far apart in memory, and a corridor soon enters the neighbouring ones.
      prefetch(cells, (entry >> 3) + two_rows);
      prefetch(cells, static_cast<std::ptrdiff_t>(entry >> 3) - two_rows);
      const Successors& next = successors[(state << 2) | (entry & back_side)];
      for (std::size_t i = 0; i < next.change.size(); ++i) queue.tail[i] = entry + next.change[i];
      queue.tail += next.count;
    }
    explored_ += count;
    return found;
  }

  [[nodiscard]] std::uint64_t explored() const { return explored_; }

 private:
  [[nodiscard]] FoundPath trace(std::uint32_t meeting) const {
    // The last cells of the two searches are neighbours. `side` leads from the one nearer the goal
    // to the other.
    int side = static_cast<int>(meeting & back_side);
    Cell nearer_goal = meeting >> 3;
    if ((meeting & from_goal) != 0) {
      nearer_goal += offset_[side];
      side = opposite(side);
    }
    // One loop follows both halves of the path, so that their waits for memory overlap.
    const std::uint8_t* const cells = cells_.data();
    const auto offset = offset_;
    const auto step_back = [&](Cell& cell, std::vector<std::uint8_t>& moves) {
      const std::uint8_t state = cells[cell];
      if ((state & root) != 0) return false;
      moves.push_back(state & back_side);
      cell += offset[state & back_side];
      return true;
    };
    Cell from = nearer_goal + offset[side];
    Cell to = nearer_goal;
    std::vector<std::uint8_t> moves{static_cast<std::uint8_t>(side)};
    std::vector<std::uint8_t> second_half;
    for (bool going = true; going;) {
      going = step_back(from, moves);
      going = step_back(to, second_half) || going;
    }
    std::ranges::reverse(moves);
    for (std::uint8_t& move : moves) move = static_cast<std::uint8_t>(opposite(move));
    moves.insert(moves.end(), second_half.begin(), second_half.end());
    return {from, to, std::move(moves)};
  }

  std::array<Cell, 4> offset_;
  Scratch<std::uint8_t> cells_;
  std::uint64_t explored_ = 0;
};

bool is_cell(Point tile) { return tile.x % 2 == 1 && tile.y % 2 == 1; }

/// Adds the tile's own cell to `found`. For a tile between cells, it adds the cells on both sides.
void add_cells_at(const Grid& grid, Point tile, Size cells, std::vector<Cell>& found) {
  for (const Point step : {Point{0, 0}, compass[0], compass[1], compass[2], compass[3]}) {
    const Point p = tile + step;
    if (is_cell(p) && grid.is_floor(p)) found.push_back(cell_at(cells, {p.x / 2, p.y / 2}));
  }
}

void add_move(std::vector<std::uint8_t>& moves, Point from, Point to) {
  if (from == to) return;
  moves.push_back(static_cast<std::uint8_t>(compass_index(to - from)));
}

}  // namespace

Solution corridor_kernel(const SquarePassages& passages, const SearchEnds& ends) {
  CorridorSearch search(passages);
  auto found = search.run(std::array{ends.start()}, ends.goals());
  if (!found) return {.explored = search.explored()};
  return {.outcome = Solution::Outcome::solved,
          .path = Access::path(passages.north.size().width, found->from, std::move(found->moves)),
          .explored = search.explored()};
}

std::optional<Solution> lattice_kernel(const Grid& grid, const SearchEnds& ends) {
  const Size cells{grid.size().width / 2, grid.size().height / 2};
  // A goal between cells is one step farther than those cells, so the search could not compare it
  // fairly with other goals.
  const bool goals_alike =
      ends.goals().size() == 1 ||
      std::ranges::all_of(ends.goals(), [&](Cell goal) { return is_cell(grid.point(goal)); });
  if (!goals_alike || ends.is_goal(ends.start()) || !is_lattice(grid)) return std::nullopt;

  const Point start = grid.point(ends.start());
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  add_cells_at(grid, start, cells, starts);
  for (const Cell goal : ends.goals()) add_cells_at(grid, grid.point(goal), cells, goals);
  CorridorSearch search(lattice_passages(grid, cells));
  const auto found = search.run(starts, goals);
  // Each cell except the first was reached through one more tile.
  Solution solution{.explored = std::max<std::uint64_t>(2 * search.explored(), 2) - 1};
  if (!found) return solution;

  std::vector<std::uint8_t> moves;
  moves.reserve(2 * found->moves.size() + 2);
  add_move(moves, start, tile_of(point_of(cells, found->from)));
  const std::size_t lead = moves.size();
  moves.resize(lead + 2 * found->moves.size());
  std::uint8_t* out = moves.data() + lead;
  for (const std::uint8_t move : found->moves) {
    *out++ = move;
    *out++ = move;
  }
  if (ends.goals().size() == 1) {
    add_move(moves, tile_of(point_of(cells, found->to)), grid.point(ends.goals().front()));
  }
  solution.outcome = Solution::Outcome::solved;
  solution.path = Access::path(grid.size().width, ends.start(), std::move(moves));
  solution.explored = std::max<std::uint64_t>(solution.explored, solution.path.steps() + 1);
  return solution;
}

}  // namespace hedgerow
