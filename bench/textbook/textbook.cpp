#include "textbook.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numbers>
#include <queue>
#include <random>
#include <utility>

namespace textbook {
namespace {

constexpr std::array<std::pair<int, int>, 4> directions{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

}  // namespace

Tiles carve(int cells, std::uint32_t seed) {
  const int side = 2 * cells + 1;
  std::vector<char> at(static_cast<std::size_t>(side) * side, '#');
  std::mt19937 random(seed);
  std::vector<std::pair<int, int>> stack{{1, 1}};
  at[side + 1] = ' ';
  while (!stack.empty()) {
    const auto [x, y] = stack.back();
    std::array<int, 4> choices{};
    int count = 0;
    for (int d = 0; d < 4; ++d) {
      const int nx = x + 2 * directions[d].first;
      const int ny = y + 2 * directions[d].second;
      if (nx > 0 && ny > 0 && nx < side && ny < side && at[ny * side + nx] == '#')
        choices[count++] = d;
    }
    if (count == 0) {
      stack.pop_back();
      continue;
    }
    const auto [dx, dy] = directions[choices[std::uniform_int_distribution(0, count - 1)(random)]];
    at[(y + dy) * side + x + dx] = ' ';
    at[(y + 2 * dy) * side + x + 2 * dx] = ' ';
    stack.emplace_back(x + 2 * dx, y + 2 * dy);
  }
  return {side, side, std::move(at)};
}

std::vector<int> shortest_path(const Tiles& tiles, int start, int goal) {
  std::vector<int> parent(tiles.at.size(), -1);
  std::queue<int> queue;
  parent[start] = start;
  for (queue.push(start); !queue.empty() && queue.front() != goal; queue.pop()) {
    const int tile = queue.front();
    const int x = tile % tiles.width;
    const int y = tile / tiles.width;
    for (const auto& [dx, dy] : directions) {
      if (x + dx < 0 || y + dy < 0 || x + dx >= tiles.width || y + dy >= tiles.height) continue;
      const int next = tile + dy * tiles.width + dx;
      if (tiles.at[next] == '#' || parent[next] >= 0) continue;
      parent[next] = tile;
      queue.push(next);
    }
  }
  if (parent[goal] < 0) return {};
  std::vector<int> path{goal};
  while (path.back() != start) path.push_back(parent[path.back()]);
  std::ranges::reverse(path);
  return path;
}

double AStar::search(const Tiles& tiles, int start, int goal) {
  const int width = tiles.width;
  const auto reach = [&](int tile, int parent, double length) {
    const int dx = std::abs(tile % width - goal % width);
    const int dy = std::abs(tile / width - goal / width);
    nodes_[tile] = {length, parent, stamp_};
    open_.emplace_back(length + dx + dy + (std::numbers::sqrt2 - 2) * std::min(dx, dy), tile);
    std::ranges::push_heap(open_, std::greater{});
  };
  nodes_.resize(tiles.at.size());
  ++stamp_;
  open_.clear();
  path.clear();
  reach(start, start, 0);
  while (!open_.empty()) {
    std::ranges::pop_heap(open_, std::greater{});
    const int tile = open_.back().second;
    open_.pop_back();
    if (tile == goal) {
      for (path.push_back(goal); path.back() != start;) path.push_back(nodes_[path.back()].parent);
      std::ranges::reverse(path);
      return nodes_[goal].length;
    }
    if (std::exchange(nodes_[tile].is_closed, true)) continue;
    for (int dy = -1; dy <= 1; ++dy) {
      for (int dx = -1; dx <= 1; ++dx) {
        const int next = tile + dy * width + dx;
        if (tiles.at[next] == '#' || tiles.at[tile + dx] == '#' || tiles.at[next - dx] == '#')
          continue;
        const double length = nodes_[tile].length + (dx != 0 && dy != 0 ? std::numbers::sqrt2 : 1);
        const Node& node = nodes_[next];
        if (node.stamp != stamp_ || (!node.is_closed && length < node.length))
          reach(next, tile, length);
      }
    }
  }
  return -1;
}

}  // namespace textbook
