#include "recipe/sums.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "base/errors.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"
#include "recipe/recipe.hpp"
#include "recipe/trail.hpp"

namespace hedgerow {
namespace {

constexpr int max_number = 100;
constexpr int max_operand = 12;
constexpr Cell max_cells = 625;
constexpr int max_branches = 3;

enum class Operation : std::uint8_t { add, subtract, multiply, divide };

/// The sign that is printed for each operation comes first. The others are easier to type.
constexpr std::array<std::pair<std::string_view, Operation>, 9> signs{{{"+", Operation::add},
                                                                       {"−", Operation::subtract},
                                                                       {"×", Operation::multiply},
                                                                       {"÷", Operation::divide},
                                                                       {"-", Operation::subtract},
                                                                       {"x", Operation::multiply},
                                                                       {"X", Operation::multiply},
                                                                       {"*", Operation::multiply},
                                                                       {"/", Operation::divide}}};

struct Sum {
  std::string text;
  int answer;
  std::vector<int> slips;  ///< The wrong answers that a pupil is likely to give.
};

Sum question_for(Operation operation, int number, int operand) {
  const auto text = [&](int first, int second) {
    return concat(first, signs[static_cast<std::size_t>(operation)].first, second);
  };
  const int sum = number + operand;
  const int product = number * operand;
  if (operation == Operation::add) {
    // The pupil miscounts, subtracts, or forgets to carry.
    const int carry = number % 10 + operand % 10 >= 10 ? 10 : 0;
    return {text(operand, number),
            sum,
            {sum - 1, sum + 1, sum + 2, std::abs(number - operand), sum - carry}};
  }
  if (operation == Operation::subtract) {
    // The pupil miscounts, adds, or takes the smaller digit from the larger instead of borrowing.
    const int by_digits = 10 * (sum / 10 - number / 10) + std::abs(sum % 10 - number % 10);
    return {text(sum, number),
            operand,
            {operand - 1, operand + 1, operand + 2, sum + number, by_digits}};
  }
  if (operation == Operation::multiply) {
    // The pupil recalls a neighbouring fact in either table, or adds.
    return {text(operand, number),
            product,
            {product - number, product + number, product - operand, product + operand, sum}};
  }
  // The pupil recalls a neighbouring fact, repeats the divisor, or subtracts.
  return {text(product, number),
          operand,
          {operand - 1, operand + 1, operand + 2, number, product - number}};
}

/// Returns every question of the tables in a list such as "2x,5x".
std::vector<Sum> questions_in(std::string_view tables) {
  constexpr std::size_t max_tables = 50;
  const std::vector<std::string> list = labels_in(tables);
  if (list.size() > max_tables)
    throw limit_error(OptionName{"sums"}, " has over ", max_tables, " tables; use fewer");
  std::vector<Sum> questions;
  for (const std::string& table : list) {
    const std::size_t digits = std::min(table.find_first_not_of("0123456789"), table.size());
    const std::uint64_t number = to_whole(table.substr(0, digits)).value_or(0);
    const auto* sign = std::ranges::find(signs, std::string_view(table).substr(digits),
                                         [](const auto& row) { return row.first; });
    if (sign == signs.end() || number < 1 || number > max_number) {
      throw usage_error(OptionName{"sums"}, " cannot be ", quote(table),
                        "; use a number from 1 to ", max_number,
                        " and then +, -, x or /, as in 7x");
    }
    for (int operand = 2; operand <= max_operand; ++operand)
      questions.push_back(question_for(sign->second, static_cast<int>(number), operand));
  }
  return questions;
}

/// A maze with no loops, as a tree whose root is the start.
struct Tree {
  explicit Tree(const Maze& maze)
      : parent(maze.id_count(), no_cell),
        start(maze.ends.start.value_or(0)),
        goal(maze.ends.goals.front()) {
    flood_across_sides(maze, {start}, [&](Cell cell, int side) {
      const Cell next = maze.across(cell, side);
      if (!maze.is_open(cell, side) || next == parent[cell]) return no_cell;
      parent[next] = cell;
      return next;
    });
  }

  [[nodiscard]] bool leads_to(Cell from, Cell to) const {
    while (to != no_cell && to != from) to = parent[to];
    return to == from;
  }

  /// Joins `cell` to `onto`, and cuts the passage that is `steps` above it. Returns false, and
  /// leaves the tree unusable, if that would make a loop.
  bool rejoin(Cell cell, Cell onto, std::uint32_t steps) {
    Cell top = cell;
    for (std::uint32_t step = 0; step < steps && top != start; ++step) top = parent[top];
    if (leads_to(top, onto)) return false;
    while (onto != top) onto = std::exchange(cell, std::exchange(parent[cell], onto));
    return true;
  }

  std::vector<Cell> parent;
  Cell start;
  Cell goal;
};

/// The penalty for a fork or a branch that has no free cell for its label.
constexpr int no_room_penalty = 10'000;

/// Returns how poorly a tree suits a sheet of sums.
int penalty_of(const Tree& tree, int wanted_questions) {
  std::vector<int> branches(tree.parent.size());
  for (const Cell parent : tree.parent) {
    if (parent != no_cell) ++branches[parent];
  }
  const auto is_fork = [&](Cell cell) { return cell != no_cell && branches[cell] > 1; };
  int penalty = is_fork(tree.start) || is_fork(tree.goal) ? no_room_penalty : 0;
  for (Cell cell = 0; cell < branches.size(); ++cell) {
    const Cell parent = tree.parent[cell];
    if (parent == no_cell) continue;
    const bool is_taken = is_fork(cell) || cell == tree.goal;
    if ((is_fork(parent) && is_taken) || branches[cell] > max_branches) penalty += no_room_penalty;
    // A branch of one cell is seen to be wrong without working out the sum.
    if (is_fork(parent) && branches[cell] == 0) penalty += 8;
    if (is_fork(cell)) penalty += is_fork(tree.parent[parent]) ? 5 : 2;
  }
  int questions = 0;
  for (Cell cell = tree.goal; cell != no_cell; cell = tree.parent[cell])
    questions += is_fork(cell) ? 1 : 0;
  return penalty + 12 * std::abs(wanted_questions - questions) +
         (questions == 0 ? no_room_penalty : 0);
}

/// Improves the tree by random moves, each of which opens one wall and closes another.
Tree with_forks_apart(const Maze& maze, Random& random) {
  constexpr Cell cells_per_question = 10;
  constexpr Cell moves_per_cell = 150;
  constexpr std::uint32_t max_steps = 8;
  const auto wanted = static_cast<int>(count_cells(maze) / cells_per_question + 1);
  Tree best(maze);
  int lowest = penalty_of(best, wanted);
  const Cell moves = moves_per_cell * maze.id_count();
  for (Cell move = 0; move < (lowest < no_room_penalty ? moves : 5 * moves); ++move) {
    const Cell cell = random.below(maze.id_count());
    if (!maze.contains(cell)) continue;
    const Cell onto = maze.across(cell, static_cast<int>(random.below(maze.sides(cell))));
    Tree tried = best;
    if (onto == no_cell || !tried.rejoin(cell, onto, random.below(max_steps))) continue;
    const int penalty = penalty_of(tried, wanted);
    // Until every label has room, the lesser flaws must not hold the search back.
    const int unit = lowest < no_room_penalty ? 1 : no_room_penalty;
    if (penalty / unit > lowest / unit) continue;
    lowest = penalty;
    best = std::move(tried);
  }
  if (lowest < no_room_penalty) return best;
  throw usage_error(Code::conflict, "this maze has no room for ", OptionName{"sums"},
                    " at its forks; use more cells, or a plainer shape");
}

}  // namespace

void check_sums(const Recipe& recipe) {
  if (recipe.sums.empty()) return;
  std::ignore = questions_in(recipe.sums);
  const std::string_view other = !recipe.trail.empty()    ? "trail"
                                 : !recipe.hidden.empty() ? "solution-image"
                                 : recipe.floors != 1     ? "floors"
                                 : recipe.weave != 0      ? "weave"
                                 : recipe.mud != 0        ? "mud"
                                 : recipe.unsolvable      ? "unsolvable"
                                                          : option_with_loops(recipe);
  if (!other.empty()) {
    throw usage_error(Code::conflict, OptionName{"sums"}, " does not go with ", OptionName{other},
                      "; leave out one of the two");
  }
  if (checked_floor_cells(layout_before_carving(recipe)) <= max_cells) return;
  throw limit_error(OptionName{"sums"}, " fit a maze of at most ", max_cells,
                    " cells; use a smaller one");
}

void lay_sums(Maze& maze, const Recipe& recipe, const Watcher& watcher) {
  Random random(recipe.seed, Stream::labels);
  const Tree tree = with_forks_apart(maze, random);
  std::vector<std::vector<Cell>> branches(maze.id_count());
  for_each_pair(maze, [&](Cell cell, int side, Cell next) {
    if (tree.parent[next] == cell) branches[cell].push_back(next);
    if (tree.parent[cell] == next) branches[next].push_back(cell);
    const bool is_open = tree.parent[next] == cell || tree.parent[cell] == next;
    if (is_open == maze.is_open(cell, side)) return;
    maze.set_open(cell, side, is_open);
    if (watcher) watcher({is_open ? Event::Kind::carve : Event::Kind::wall, next, cell});
  });

  // The forks on the solution come first, so that their questions repeat as little as possible.
  std::vector<Cell> forks;
  for (const bool is_on_solution : {true, false}) {
    for (Cell cell = 0; cell < maze.id_count(); ++cell) {
      if (branches[cell].size() > 1 && tree.leads_to(cell, tree.goal) == is_on_solution)
        forks.push_back(cell);
    }
  }
  std::vector<Sum> questions = questions_in(recipe.sums);
  random.shuffle(questions);
  for (std::size_t i = 0; i < forks.size(); ++i) {
    auto [text, answer, slips] = questions[i % questions.size()];
    maze.labels[forks[i]] = text;
    std::ranges::sort(slips);
    slips.erase(std::unique(slips.begin(), slips.end()), slips.end());
    std::erase(slips, answer);
    random.shuffle(slips);
    // A fork off the solution has a right answer too, or it would show that the pupil is lost.
    std::vector<Cell>& ways = branches[forks[i]];
    random.shuffle(ways);
    const Cell right = std::ranges::max(ways, {}, [&](Cell way) {
      return std::pair(tree.leads_to(way, tree.goal), way == ways.front());
    });
    for (std::size_t wrong = 0; const Cell way : ways)
      maze.labels[way] = concat(way == right ? answer : slips[wrong++]);
  }
}

bool is_question(std::string_view label) {
  const std::size_t at = label.find_first_not_of("0123456789");
  return at != 0 && at != npos && std::ranges::any_of(std::span(signs).first<4>(), [&](auto sign) {
           return label.substr(at).starts_with(sign.first);
         });
}

}  // namespace hedgerow
