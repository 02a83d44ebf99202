// The algorithms of the web page's lesson, as one program that needs no library. The page shows the
// body of each algorithm, and uses the `step:` comments to light its lines.

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace lesson {

/// Cells count from 0 at the top left, along each row in turn.
using Cell = int;
using Cells = std::vector<Cell>;
using Arrows = std::map<Cell, Cell>;

/// Rows of `#` for rock, `~` for mud, `S` for the start and `E` for the goal.
struct Maze {
  explicit Maze(const std::vector<std::string>& rows) : width(static_cast<int>(rows[0].size())) {
    for (const std::string& row : rows) symbols += row;
    start = static_cast<Cell>(symbols.find('S'));
    goal = static_cast<Cell>(symbols.find('E'));
  }

  /// Visits a cell, and returns the open cells above, below, left and right of it.
  Cells neighbors(Cell cell) {
    visited.push_back(cell);
    Cells around{cell - width, cell + width, cell - 1, cell + 1};
    std::erase_if(around, [&](Cell near) {
      return near < 0 || std::cmp_greater_equal(near, symbols.size()) ||
             distance(cell, near) != 1 || symbols[near] == '#';
    });
    return around;
  }

  Cells unseen(Cell cell, const std::set<Cell>& seen) {
    Cells around = neighbors(cell);
    std::erase_if(around, [&](Cell near) { return seen.contains(near); });
    return around;
  }

  /// Returns the steps from one cell to another if nothing were in the way.
  [[nodiscard]] int distance(Cell a, Cell b) const {
    return std::abs(a % width - b % width) + std::abs(a / width - b / width);
  }

  [[nodiscard]] int cost(Cell cell) const { return symbols[cell] == '~' ? 3 : 1; }

  void remove_wall(Cell a, Cell b) { passages.emplace_back(a, b); }

  /// Follows the arrows from the goal to the start, and returns the path in forward order.
  [[nodiscard]] Cells walk_back(const Arrows& came_from) const {
    Cells path{goal};
    while (path.back() != start) path.push_back(came_from.at(path.back()));
    return {path.rbegin(), path.rend()};
  }

  int width;
  std::string symbols;
  Cell start = 0;
  Cell goal = 0;
  Cells visited;
  std::vector<std::pair<Cell, Cell>> passages;
};

/// The lowest cost that is known for each cell. At first that is 0 for the start alone.
struct Costs : Cells {
  explicit Costs(const Maze& maze) : Cells(maze.symbols.size(), INT_MAX) { at(maze.start) = 0; }
};

/// The cells that are waiting. The later numbers of a priority break ties in the first.
class Frontier {
 public:
  using Priority = std::array<int, 3>;

  explicit Frontier(Cell first) : waiting_{{first, {}}} {}

  [[nodiscard]] bool empty() const { return waiting_.empty(); }

  void put(Cell cell, Priority priority) {
    std::erase_if(waiting_, [&](const Entry& entry) { return entry.first == cell; });
    waiting_.emplace_back(cell, priority);
  }

  /// Removes the cell with the lowest priority. Of several, takes the one that came first.
  Cell pop_lowest() {
    const auto lowest = std::ranges::min_element(waiting_, {}, &Entry::second);
    const Cell cell = lowest->first;
    waiting_.erase(lowest);
    return cell;
  }

 private:
  using Entry = std::pair<Cell, Priority>;
  std::vector<Entry> waiting_;
};

inline Cell pop_front(std::deque<Cell>& cells) {
  const Cell cell = cells.front();
  cells.pop_front();
  return cell;
}

inline Cell pop_back(std::deque<Cell>& cells) {
  const Cell cell = cells.back();
  cells.pop_back();
  return cell;
}

// The page lights one line at a time, so each statement keeps a line of its own.
// clang-format off

inline void carve(Maze& maze, Cell first, const std::function<Cell(const Cells&)>& pick) {
  Cells stack{first};  // step: begin
  std::set<Cell> seen{first};  // step: begin
  while (!stack.empty()) {  // step: end
    const Cell cell = stack.back();
    const Cells options = maze.unseen(cell, seen);
    if (!options.empty()) {
      const Cell near = pick(options);  // step: carve
      maze.remove_wall(cell, near);  // step: carve
      seen.insert(near);  // step: add
      stack.push_back(near);  // step: add
    } else {
      stack.pop_back();  // step: back
    }
  }
}

inline Cells bfs(Maze& maze) {
  std::deque<Cell> frontier{maze.start};  // step: begin
  Arrows came_from{{maze.start, maze.start}};  // step: begin
  while (!frontier.empty()) {
    const Cell cell = pop_front(frontier);  // step: take
    if (cell == maze.goal)  // step: goal
      return maze.walk_back(came_from);  // step: walk
    for (const Cell near : maze.neighbors(cell)) {
      if (came_from.contains(near)) continue;
      came_from[near] = cell;  // step: add
      frontier.push_back(near);  // step: add
    }
  }
  return {};  // step: end
}

inline Cells dfs(Maze& maze) {
  std::deque<Cell> frontier{maze.start};  // step: begin
  Arrows came_from{{maze.start, maze.start}};  // step: begin
  while (!frontier.empty()) {
    const Cell cell = pop_back(frontier);  // step: take
    if (cell == maze.goal)  // step: goal
      return maze.walk_back(came_from);  // step: walk
    for (const Cell near : maze.neighbors(cell)) {
      if (came_from.contains(near)) continue;
      came_from[near] = cell;  // step: add
      frontier.push_back(near);  // step: add
    }
  }
  return {};  // step: end
}

inline Cells dijkstra(Maze& maze) {
  Frontier frontier(maze.start);  // step: begin
  Costs cost(maze);  // step: begin
  Arrows came_from;  // step: begin
  while (!frontier.empty()) {
    const Cell cell = frontier.pop_lowest();  // step: take
    if (cell == maze.goal)  // step: goal
      return maze.walk_back(came_from);  // step: walk
    for (const Cell near : maze.neighbors(cell)) {
      const int paid = cost[cell] + maze.cost(near);
      if (paid >= cost[near]) continue;
      cost[near] = paid;  // step: add
      came_from[near] = cell;  // step: add
      frontier.put(near, {paid});  // step: add
    }
  }
  return {};  // step: end
}

inline Cells astar(Maze& maze) {
  Frontier frontier(maze.start);  // step: begin
  Costs cost(maze);  // step: begin
  Arrows came_from;  // step: begin
  while (!frontier.empty()) {
    const Cell cell = frontier.pop_lowest();  // step: take
    if (cell == maze.goal)  // step: goal
      return maze.walk_back(came_from);  // step: walk
    for (const Cell near : maze.neighbors(cell)) {
      const int paid = cost[cell] + maze.cost(near);
      if (paid >= cost[near]) continue;
      cost[near] = paid;  // step: add
      came_from[near] = cell;  // step: add
      const int guess = maze.distance(near, maze.goal);  // step: add
      frontier.put(near, {paid + guess, guess, near});  // step: add
    }
  }
  return {};  // step: end
}

// clang-format on

}  // namespace lesson

int main() {
  using namespace lesson;
  for (const auto& [name, search] :
       {std::pair{"bfs", &bfs}, {"dfs", &dfs}, {"dijkstra", &dijkstra}, {"astar", &astar}}) {
    Maze example({"        ", "S ~~~~ E", "  ####  ", "        "});
    const Cells found = search(example);
    int total = -example.cost(example.start);
    for (const Cell cell : found) total += example.cost(cell);
    std::cout << name << ": " << found.size() - 1 << " steps, cost " << total << '\n';
  }
}
