#include "solve/kernels/corridor_search.hpp"

#include <algorithm>
#include <array>

#include "base/bits.hpp"
#include "model/access.hpp"
#include "model/compass.hpp"
#include "solve/kernels/flat_queue.hpp"

namespace hedgerow {
namespace {

// A queue entry is `cell << 3 | team | the side that leads back`. A cell's byte is its open sides
// until it is taken, and then `taken | team | the side that leads back`.
constexpr std::uint32_t back_side = 3;
constexpr std::uint32_t goal_team = 4;
constexpr std::uint8_t root = 0x40;
constexpr std::uint8_t taken = 0x80;

/// What to add to an entry to get the entries that follow it.
struct Successors {
  std::array<std::uint32_t, 3> change;
  std::uint32_t count;
};

/// Indexed by `open sides << 2 | the side that leads back`.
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

}  // namespace

CorridorSearch::CorridorSearch(const SquarePassages& passages)
    : offset_(side_offsets(passages.north.size().width)),
      cells_(passages.north.size().area() + 64) {
  const Size size = passages.north.size();
  for (int y = 0; y < size.height; ++y) {
    const auto north_open = passages.north.row(y);
    const auto south_open = passages.north.row(y + 1);
    const auto west_open = passages.west.row(y);
    for (std::size_t i = 0; i < west_open.size(); ++i) {
      const Word beyond = i + 1 < west_open.size() ? west_open[i + 1] : 0;
      const std::array<Word, 4> open{north_open[i], (west_open[i] >> 1) | (beyond << 63),
                                     south_open[i], west_open[i]};
      std::uint8_t* const out = &cells_[cell_at(size, {0, y}) + i * 64];
      for (int x = 0; x < 64; x += 8) {
        Word bytes = 0;
        for (int side = 0; side < 4; ++side)
          bytes |= bytes_of_bits[(open[side] >> x) & 255] << side;
        store_word(out + x, bytes);
      }
    }
  }
}

std::optional<CorridorSearch::Way> CorridorSearch::run(std::span<const Cell> starts,
                                                       std::span<const Cell> goals) {
  std::uint8_t* const cells = cells_.data();
  FlatQueue<std::uint32_t> storage;
  auto queue = storage.open();
  for (const std::uint32_t team : {0U, goal_team}) {
    for (const Cell cell : team == 0 ? starts : goals) {
      if ((cells[cell] & taken) != 0) return Way{cell, cell, {}};
      if (queue.needs_room()) queue = storage.make_room(queue);
      for (int side = 0; side < 4; ++side) {
        *queue.tail = ((cell + offset_[side]) << 3) | team | opposite(side);
        queue.tail += (cells[cell] >> side) & 1;
      }
      cells[cell] = static_cast<std::uint8_t>(taken | root | team);
      ++explored_;
    }
  }

  // The teams take turns, a whole level each, so the first meeting is a shortest way.
  const auto successors = successor_table(offset_);
  const std::ptrdiff_t two_rows = std::ptrdiff_t{2} * offset_[south];
  std::uint64_t count = 0;
  std::optional<Way> way;
  while (!queue.empty()) {
    if (queue.needs_room()) queue = storage.make_room(queue);
    const std::uint32_t entry = *queue.head++;
    const std::uint32_t state = cells[entry >> 3];
    if (state >= taken) [[unlikely]] {
      if (((state ^ entry) & goal_team) == 0) continue;
      way = trace(entry);
      break;
    }
    cells[entry >> 3] = static_cast<std::uint8_t>(taken | (entry & (goal_team | back_side)));
    ++count;
    // Rows are far apart in memory, and a corridor soon wanders into the next ones.
    prefetch(cells, (entry >> 3) + two_rows);
    prefetch(cells, static_cast<std::ptrdiff_t>(entry >> 3) - two_rows);
    const Successors& next = successors[(state << 2) | (entry & back_side)];
    for (std::size_t i = 0; i < next.change.size(); ++i) queue.tail[i] = entry + next.change[i];
    queue.tail += next.count;
  }
  explored_ += count;
  return way;
}

CorridorSearch::Way CorridorSearch::trace(std::uint32_t meeting) const {
  // The two teams' last cells are neighbours. `side` leads from the goal team's to the other's.
  int side = static_cast<int>(meeting & back_side);
  Cell nearer_goal = meeting >> 3;
  if ((meeting & goal_team) != 0) {
    nearer_goal += offset_[side];
    side = opposite(side);
  }
  // Both halves are followed in one loop, so that each waits for memory while the other does.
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

}  // namespace hedgerow
