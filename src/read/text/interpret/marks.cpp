#include "read/text/interpret/marks.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "model/compass.hpp"
#include "read/text/characters.hpp"
#include "read/text/interpret/evidence.hpp"
#include "read/text/interpret/priors.hpp"

namespace hedgerow {
namespace {

/// A symbol that occurs more than once can be an end only if its prior is at least this.
constexpr double min_repeated_goal_prior = 1.5;
constexpr double min_repeated_start_prior = 5;
/// The other evidence cannot make up a larger gap than this.
constexpr double plausible_margin_points = 5;
constexpr std::size_t max_choices = 4;
/// The order of two marks is a guess if its priors lead those of the reverse by less than this.
constexpr double min_certain_order_points = 4;
/// This is less than the sample of a streamed file, in which the order of the marks is lost.
constexpr std::uint64_t max_handmade_tiles = 2000;
/// Marks are taken in reading order if neither order leads by this much.
constexpr double min_likely_order_points = 3.25;

/// The symbols that are taken for the ends, before their tiles are looked up.
struct Choice {
  SymbolIds starts;
  SymbolIds goals;
  double points = 0;
  bool are_twins = false;  ///< The two tiles of `starts` are the start and the goal.
};

class MarkFinder {
 public:
  MarkFinder(const SymbolGrid& grid, const SymbolIds& free, const ReadOptions& options)
      : grid_(&grid), free_(&free), options_(&options) {}

  [[nodiscard]] Choice of_dialect(const Dialect& dialect) const {
    return {free_where([&](const Symbol& s) { return is_among(s.character, dialect.start); }),
            free_where([&](const Symbol& s) { return is_among(s.character, dialect.goal); })};
  }

  [[nodiscard]] std::vector<Choice> choices() const {
    std::vector<Choice> found{{{}, {}, 0}};
    const auto is_arrow = [](const Symbol& s) { return arrow_direction(s.character).has_value(); };
    const SymbolIds arrows = free_where(is_arrow);
    if (count(arrows) == 2) found.push_back({arrows, {}, weight::two_arrows, true});
    // Three or more arrows draw a path, and two were handled above.
    const SymbolIds ids =
        free_where([&](const Symbol& s) { return !is_arrow(s) || count(arrows) < 2; });
    for (const SymbolId id : ids) {
      const auto as_start = points_as(id, start_prior, min_repeated_start_prior);
      if (as_start)
        found.push_back(
            {{id}, {}, *as_start + points_if_overruled(id, options_->start.has_value())});
      for (const SymbolId other : ids) {
        const auto as_goal = points_as(other, goal_prior, min_repeated_goal_prior);
        if (!as_goal) continue;
        if (id == other)
          found.push_back(
              {{}, {other}, *as_goal + points_if_overruled(id, !options_->goals.empty())});
        if (id == other || !as_start || !is_likely_order(id, other)) continue;
        found.push_back({{id}, {other}, *as_start + *as_goal + points_together(id, other)});
      }
      if (symbol(id).count == 2 && symbol(id).is_scattered() && !as_start)
        found.push_back({{id}, {}, weight::twin_marks, true});
    }
    return found;
  }

  [[nodiscard]] Marks marks_of(const Choice& choice) const {
    const auto& [starts, goals, points, are_twins] = choice;
    Marks marks{.ends = {.goals = tiles_with(goals)}, .symbols = starts, .points = points};
    marks.symbols.insert(marks.symbols.end(), goals.begin(), goals.end());
    std::vector<Cell> tiles = tiles_with(starts);
    if (!starts.empty()) marks.names = symbol(starts[0]).text;
    if (!goals.empty()) marks.names += concat(starts.empty() ? "" : " and ", symbol(goals[0]).text);
    if (are_twins) {
      marks.are_arrows = arrow_direction(symbol(starts[0]).character).has_value();
      if (marks.are_arrows && !points_inward(tiles[0]) && points_inward(tiles[1]))
        std::swap(tiles[0], tiles[1]);
      marks.names = marks.are_arrows ? "arrows" : "two of " + marks.names;
      marks.ends.goals = {tiles[1]};
    } else if (tiles.size() > 1 && !options_->start) {
      marks.fault = second_start(tiles[0], tiles[1]);
    }
    if (!tiles.empty()) marks.ends.start = tiles[0];
    marks.order_is_a_guess = !marks.are_arrows && is_order_a_guess(choice);
    return marks;
  }

 private:
  [[nodiscard]] const Symbol& symbol(SymbolId id) const { return grid_->symbols()[id]; }

  [[nodiscard]] std::optional<double> points_as(SymbolId id, double (*prior_of)(char32_t),
                                                double min_repeated_prior) const {
    const char32_t c = symbol(id).character;
    const double prior = prior_of(c);
    if (symbol(id).count > 1 && prior < min_repeated_prior) return std::nullopt;
    return prior + (symbol(id).count == 1 ? weight::lone_mark : weight::repeated_mark) +
           (to_upper(c) != c ? weight::lower_case_mark : 0);
  }

  /// If the options give one end, a single mark is the other end, unless its meaning is plain.
  [[nodiscard]] double points_if_overruled(SymbolId id, bool is_given) const {
    return is_given && !is_among(symbol(id).character, U"SEG") ? weight::mark_overruled : 0;
  }

  /// Returns how far the priors favour this order. The padding stands for an end with no mark.
  [[nodiscard]] double lead_of(SymbolId start, SymbolId goal) const {
    return order_prior(symbol(start).character, symbol(goal).character) -
           order_prior(symbol(goal).character, symbol(start).character);
  }

  [[nodiscard]] bool is_likely_order(SymbolId start, SymbolId goal) const {
    const char32_t a = symbol(start).character;
    const char32_t b = symbol(goal).character;
    if (symbol(start).count > 1 || symbol(goal).count > 1) return true;
    if (std::abs(lead_of(start, goal)) >= min_likely_order_points ||
        pair_prior(a, b) != pair_prior(b, a))
      return lead_of(start, goal) > 0;
    return symbol(start).first < symbol(goal).first;
  }

  /// Letters are not always English: an E that comes before the S may be the entrada, and the S the
  /// salida.
  [[nodiscard]] bool is_order_a_guess(const Choice& choice) const {
    const SymbolId start = choice.starts.empty() ? SymbolGrid::padding : choice.starts[0];
    const SymbolId goal = choice.goals.empty() ? SymbolGrid::padding : choice.goals[0];
    const bool may_be_foreign = (symbol(start).text == "s" || symbol(goal).text == "E") &&
                                symbol(goal).first < symbol(start).first &&
                                grid_->size().area() <= max_handmade_tiles;
    return start != goal && (lead_of(start, goal) < min_certain_order_points || may_be_foreign);
  }

  [[nodiscard]] double points_together(SymbolId start, SymbolId goal) const {
    const bool are_lone = symbol(start).count == 1 && symbol(goal).count == 1;
    return pair_prior(symbol(start).character, symbol(goal).character) +
           (are_lone ? weight::two_lone_marks : 0);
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

/// Returns `marks` with the stated positions, whose rows and columns are numbered from `first`.
std::optional<Marks> placed(AxisOrder order, int first, const StatedNumbers& stated, Marks marks,
                            const BitRows& floor, const ReadOptions& options) {
  const Size size = floor.size();
  bool are_on_floor = true;
  const auto tile_at = [&](StatedNumbers::Pair pair) {
    for (int& number : pair) number = (number - first) * stated.tiles_apart + stated.first_tile;
    Point p = order == AxisOrder::x_y ? Point{pair[0], pair[1]} : Point{pair[1], pair[0]};
    if (stated.rows_count_upward) p.y = size.height - 1 - p.y;
    are_on_floor = are_on_floor && size.contains(p) && floor.at(p);
    return are_on_floor ? cell_at(size, p) : 0;
  };

  const bool has_marks = !marks.symbols.empty();
  const bool lacks_start = !marks.ends.start && !(options.start && stated.either_end);
  const auto start = stated.start || !lacks_start ? stated.start : stated.either_end;
  std::vector<StatedNumbers::Pair> goals = stated.goals;
  if (stated.either_end && !lacks_start) goals = {*stated.either_end};
  // Numbers can supply an end that the marks lack, but never replace a marked one.
  if ((start && !lacks_start) || (!goals.empty() && !marks.ends.goals.empty()) ||
      (!start && goals.empty()))
    return std::nullopt;

  if (start) marks.ends.start = tile_at(*start);
  for (const StatedNumbers::Pair goal : goals) {
    const Cell tile = tile_at(goal);
    // A single position may only repeat where the start is marked.
    if (!stated.either_end || tile != marks.ends.start) marks.ends.goals.push_back(tile);
  }
  if (!are_on_floor) return std::nullopt;
  marks.points += weight::numbered_ends;
  if (order == stated.size_order) marks.points += weight::order_of_the_size_line;
  if (first == 0 && stated.are_named) marks.points += weight::named_and_from_zero;
  // If the axes were swapped, these two positions would be each other.
  marks.order_is_a_guess = start && !stated.labelled_order &&
                           goals == std::vector{StatedNumbers::Pair{(*start)[1], (*start)[0]}};
  marks.names += concat(has_marks ? " and " : "", "the numbers ", quote(stated.text), " as ",
                        order == AxisOrder::x_y ? "x and y" : "row and column", " from ", first);
  return marks;
}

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
  // Letters are not always English, so a question also offers the first and the last of them.
  SymbolIds lone = free;
  std::erase_if(lone, [&](SymbolId id) { return grid[id].count > 1; });
  if (lone.size() > 2)
    found.push_back(finder.marks_of(
        {{lone.front()}, {lone.back()}, choices[0].points - plausible_margin_points}));
  return found;
}

std::vector<Marks> propose_numbered_ends(const StatedNumbers& stated, const Marks& marks,
                                         const BitRows& floor, const ReadOptions& options) {
  std::vector<Marks> found;
  for (const AxisOrder order : {AxisOrder::row_column, AxisOrder::x_y}) {
    if (stated.labelled_order && stated.labelled_order != order) continue;
    for (const int first : {0, 1}) {
      if (auto ends = placed(order, first, stated, marks, floor, options))
        found.push_back(std::move(*ends));
    }
  }
  return found;
}

}  // namespace hedgerow
