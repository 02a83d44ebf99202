#include "read/text/numbered_ends.hpp"

#include "base/text.hpp"
#include "read/text/evidence.hpp"
#include "read/text/verdict.hpp"

namespace hedgerow {
namespace {

/// One way to count.
struct Counting {
  AxisOrder order;
  int first;
};

double points_for(Counting counting, const StatedNumbers& stated) {
  double points = counting.order == AxisOrder::row_column ? weight::row_before_column : 0;
  if (counting.order == stated.size_order) points += weight::order_of_the_size_line;
  if (counting.first == 0)
    points += stated.are_named ? weight::named_and_from_zero : weight::counted_from_zero;
  return points;
}

std::optional<Marks> placed(Counting counting, const StatedNumbers& stated, Marks marks,
                            const BitRows& floor) {
  const Size size = floor.size();
  bool are_on_floor = true;
  const auto tile_at = [&](StatedNumbers::Pair pair) {
    for (int& number : pair)
      number = (number - counting.first) * stated.tiles_apart + stated.first_tile;
    const Point p =
        counting.order == AxisOrder::x_y ? Point{pair[0], pair[1]} : Point{pair[1], pair[0]};
    are_on_floor = are_on_floor && size.contains(p) && floor.at(p);
    const bool is_on_edge = p.x == 0 || p.y == 0 || p.x == size.width - 1 || p.y == size.height - 1;
    return std::pair(are_on_floor ? cell_at(size, p) : 0,
                     weight::numbered_end + (is_on_edge ? weight::numbered_end_on_the_edge : 0));
  };

  const bool has_marks = !marks.symbols.empty();
  const bool lacks_start = !marks.ends.start;
  const auto start = stated.start || !lacks_start ? stated.start : stated.either_end;
  std::vector<StatedNumbers::Pair> goals = stated.goals;
  if (stated.either_end && !lacks_start) goals = {*stated.either_end};
  // Numbers complete marks, and never overrule half of them.
  if ((start && !lacks_start) || (!goals.empty() && !marks.ends.goals.empty()) ||
      (!start && goals.empty()))
    return std::nullopt;

  if (start) {
    const auto [tile, points] = tile_at(*start);
    marks.ends.start = tile;
    marks.points += points;
  }
  for (const StatedNumbers::Pair goal : goals) {
    const auto [tile, points] = tile_at(goal);
    if (marks.ends.goals.empty()) marks.points += points;
    marks.ends.goals.push_back(tile);
  }
  if (!are_on_floor) return std::nullopt;
  marks.points += points_for(counting, stated);
  marks.names += concat(has_marks ? " and " : "", "the numbers ", quote(stated.text), " as ",
                        counting.order == AxisOrder::x_y ? "x and y" : "row and column", " from ",
                        counting.first);
  return marks;
}

}  // namespace

std::vector<Marks> propose_numbered_ends(const StatedNumbers& stated, const Marks& marks,
                                         const BitRows& floor) {
  std::vector<Marks> found;
  for (const AxisOrder order : {AxisOrder::row_column, AxisOrder::x_y}) {
    if (stated.labelled_order && stated.labelled_order != order) continue;
    for (const int first : {0, 1}) {
      if (auto ends = placed({order, first}, stated, marks, floor))
        found.push_back(std::move(*ends));
    }
  }
  return found;
}

Reading with_numbered_cells(Reading reading, const Surroundings& around,
                            const ReadOptions& options) {
  const Maze& maze = std::get<Maze>(reading.puzzle.board);
  const Size size = maze.layout().size;
  const StatedNumbers stated = find_stated_numbers(around, size);
  std::vector<Marks> choices;
  if (stated.start && !stated.goals.empty() && reading.read_as.start != EndSource::marks) {
    BitRows cells(size);
    for (Cell cell = 0; cell < size.area(); ++cell)
      cells.set(point_of(size, cell), maze.contains(cell));
    choices = propose_numbered_ends(stated, {}, cells);
  }
  if (choices.empty()) {
    note_unused_numbers(stated, reading.read_as);
    return reading;
  }
  const auto propose = [&](const ReadOptions& /*how*/) {
    std::vector<Proposal> proposals;
    for (const Marks& marks : choices) {
      Reading& each = proposals.emplace_back(Proposal{reading, marks.points}).reading;
      std::get<Maze>(each.puzzle.board).ends = marks.ends;
      marks.record(each.read_as);
    }
    return proposals;
  };
  return choose_reading(propose, options, {});
}

void note_unused_numbers(const StatedNumbers& stated, ReadAs& as) {
  if (!stated.text.empty())
    as.notes.push_back(concat("the numbers ", quote(stated.text), " were not used"));
}

}  // namespace hedgerow
