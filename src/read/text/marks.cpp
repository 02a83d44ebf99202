#include "read/text/marks.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/errors.hpp"
#include "model/compass.hpp"
#include "read/text/characters.hpp"
#include "read/text/evidence.hpp"
#include "read/text/habits.hpp"

namespace hedgerow {
namespace {

/// Only a symbol that is usually an end is still taken for one when it repeats.
constexpr double min_repeated_goal_habit_points = 3;
constexpr double min_repeated_start_habit_points = 5;
/// The rest of the evidence cannot make up for more.
constexpr double plausible_margin_points = 5;
constexpr std::size_t max_choices = 4;

/// Marks before their tiles are looked up.
struct Choice {
  SymbolIds starts;
  SymbolIds goals;
  double points;
  bool is_two_alike = false;  ///< The two tiles of `starts` are both ends.
};

class MarkFinder {
 public:
  MarkFinder(const SymbolGrid& grid, const SymbolIds& free, const ReadOptions& options)
      : grid_(&grid), free_(&free), options_(&options) {}

  [[nodiscard]] Choice of_dialect(const Dialect& dialect) const {
    return {free_where([&](const Symbol& s) { return is_among(s.character, dialect.start); }),
            free_where([&](const Symbol& s) { return is_among(s.character, dialect.goal); }),
            weight::dialect};
  }

  [[nodiscard]] std::vector<Choice> choices() const {
    std::vector<Choice> found{{{}, {}, 0}};
    const auto is_arrow = [](const Symbol& s) { return arrow_direction(s.character).has_value(); };
    const SymbolIds arrows = free_where(is_arrow);
    if (count(arrows) == 2) found.push_back({arrows, {}, weight::two_arrows, true});
    // More arrows than that draw a path.
    const SymbolIds ids =
        free_where([&](const Symbol& s) { return !is_arrow(s) || count(arrows) < 2; });
    for (const SymbolId id : ids) {
      const auto as_start = points_as(id, start_habit, min_repeated_start_habit_points);
      if (as_start) found.push_back({{id}, {}, *as_start});
      for (const SymbolId other : ids) {
        const auto as_goal = points_as(other, goal_habit, min_repeated_goal_habit_points);
        if (!as_goal) continue;
        if (id == other) found.push_back({{}, {other}, *as_goal});
        if (id == other || !as_start) continue;
        found.push_back({{id}, {other}, *as_start + *as_goal + points_together(id, other)});
      }
      if (symbol(id).count == 2 && symbol(id).is_scattered() && !as_start)
        found.push_back({{id}, {}, weight::twin_marks, true});
    }
    return found;
  }

  [[nodiscard]] Marks marks_of(const Choice& choice) const {
    const auto& [starts, goals, points, is_two_alike] = choice;
    Marks marks{.ends = {.goals = tiles_with(goals)}, .symbols = starts, .points = points};
    marks.symbols.insert(marks.symbols.end(), goals.begin(), goals.end());
    std::vector<Cell> tiles = tiles_with(starts);
    if (!starts.empty()) marks.names = symbol(starts[0]).text;
    if (!goals.empty()) marks.names += concat(starts.empty() ? "" : " and ", symbol(goals[0]).text);
    if (is_two_alike) {
      marks.are_arrows = arrow_direction(symbol(starts[0]).character).has_value();
      if (marks.are_arrows && !points_inward(tiles[0]) && points_inward(tiles[1]))
        std::swap(tiles[0], tiles[1]);
      marks.names = marks.are_arrows ? "arrows" : "two of " + marks.names;
      marks.ends.goals = {tiles[1]};
    } else if (tiles.size() > 1 && !options_->start) {
      marks.fault = second_start(tiles[0], tiles[1]);
    }
    if (!tiles.empty()) marks.ends.start = tiles[0];
    return marks;
  }

 private:
  [[nodiscard]] const Symbol& symbol(SymbolId id) const { return grid_->symbols()[id]; }

  [[nodiscard]] std::optional<double> points_as(SymbolId id, double (*habit_of)(char32_t),
                                                double min_repeated_habit) const {
    const char32_t c = symbol(id).character;
    const double habit = habit_of(c);
    if (symbol(id).count > 1 && habit < min_repeated_habit) return std::nullopt;
    return habit + (symbol(id).count == 1 ? weight::lone_mark : weight::repeated_mark) +
           (to_upper(c) != c ? weight::lower_case_mark : 0);
  }

  [[nodiscard]] double points_together(SymbolId start, SymbolId goal) const {
    const double habit = pair_habit(symbol(start).character, symbol(goal).character);
    if (symbol(start).count > 1 || symbol(goal).count > 1) return habit;
    const Point a = point_of(grid_->size(), symbol(start).first);
    const Point b = point_of(grid_->size(), symbol(goal).first);
    const bool are_suspect = std::abs(a.x - b.x) + std::abs(a.y - b.y) == 1 && free_->size() > 2 &&
                             to_upper(symbol(start).character) != 'S';
    return habit + weight::two_lone_marks + (are_suspect ? weight::marks_side_by_side : 0);
  }

  template <class Test>
  [[nodiscard]] SymbolIds free_where(Test test) const {
    SymbolIds ids;
    std::ranges::copy_if(*free_, std::back_inserter(ids),
                         [&](SymbolId id) { return test(symbol(id)); });
    return ids;
  }

  [[nodiscard]] std::uint64_t count(const SymbolIds& ids) const {
    std::uint64_t total = 0;
    for (const SymbolId id : ids) total += symbol(id).count;
    return total;
  }

  [[nodiscard]] std::vector<Cell> tiles_with(const SymbolIds& ids) const {
    const std::uint64_t total = count(ids);
    if (total == 1) return {symbol(ids[0]).first};
    std::vector<Cell> tiles;
    for (Cell tile = 0; tiles.size() < total; ++tile) {
      if (std::ranges::count(ids, grid_->at(tile)) != 0) tiles.push_back(tile);
    }
    return tiles;
  }

  [[nodiscard]] Error second_start(Cell first_tile, Cell second_tile) const {
    const TextPosition first = grid_->where(first_tile);
    return input_error(
        grid_->where(second_tile), Code::ambiguous, "a second start ",
        quote(symbol(grid_->at(second_tile)).text), " (the first is on line ", first.line,
        ", column ", first.column, "); keep only one",
        Message::if_offered("start", Message(", or choose with ", OptionName{"start"})));
  }

  [[nodiscard]] bool points_inward(Cell tile) const {
    const Point step = compass[arrow_direction(symbol(grid_->at(tile)).character).value_or(0)];
    const Point p = point_of(grid_->size(), tile);
    return step.x * (grid_->size().width - 1 - 2 * p.x) +
               step.y * (grid_->size().height - 1 - 2 * p.y) >
           0;
  }

  const SymbolGrid* grid_;
  const SymbolIds* free_;
  const ReadOptions* options_;
};

}  // namespace

void Marks::record(ReadAs& as) const {
  if (ends.start) as.start = EndSource::marks;
  if (!ends.goals.empty()) as.goal = EndSource::marks;
  as.marks = names;
}

std::vector<Marks> propose_marks(const SymbolGrid& grid, const SymbolIds& free,
                                 const Dialect* dialect, const ReadOptions& options) {
  const MarkFinder finder(grid, free, options);
  if (dialect != nullptr) return {finder.marks_of(finder.of_dialect(*dialect))};
  std::vector<Choice> choices = finder.choices();
  std::ranges::stable_sort(choices, std::greater{}, &Choice::points);
  std::vector<Marks> found;
  for (const Choice& choice : choices) {
    if (choice.points < choices[0].points - plausible_margin_points) break;
    const bool is_unmarked = choice.starts.empty() && choice.goals.empty();
    if (found.size() < max_choices || is_unmarked) found.push_back(finder.marks_of(choice));
  }
  return found;
}

}  // namespace hedgerow
