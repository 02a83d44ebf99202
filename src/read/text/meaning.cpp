// Proposes what a grid's symbols could mean, and weighs each proposal.

#include <algorithm>
#include <optional>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "model/symbols.hpp"
#include "read/text/characters.hpp"
#include "read/text/evidence.hpp"
#include "read/text/habits.hpp"
#include "read/text/likeness.hpp"
#include "read/text/numbered_ends.hpp"
#include "read/text/tile_ends.hpp"
#include "read/text/verdict.hpp"
#include "read/text/walls.hpp"

namespace hedgerow {
namespace {

constexpr std::uint64_t min_path_tiles = 3;
constexpr std::uint64_t max_tiny_matrix_tiles = 16;

/// How much the shape of the floor counts. In a few 0s and 1s it is mostly chance, and those who
/// mark the ends with letters nearly always take 1 for wall.
double trust_in_shape(const SymbolGrid& grid) {
  const bool is_tiny_and_lettered = grid.size().area() <= max_tiny_matrix_tiles && grid.find("0") &&
                                    grid.find("1") && grid.find("S");
  return is_tiny_and_lettered ? weight::trust_in_a_tiny_matrix : 1;
}

/// The symbols, given which are wall.
class Interpretation {
 public:
  Interpretation(const SymbolGrid& symbols, const WallChoice& walls, const Dialect* dialect,
                 Format format)
      : symbols_(&symbols),
        walls_(walls.symbols),
        dialect_(dialect),
        floor_(dialect != nullptr ? symbols.find(dialect->floor) : floor_among(symbols, walls_)),
        tiles_(symbols.tiles_without(walls_)),
        as_{.format = format,
            .wall = names_of(symbols, walls_),
            .floor = floor_ ? symbol(*floor_).text : ""},
        trust_(trust_in_shape(symbols)),
        points_(walls.points + trust_ * weigh_floor(tiles_)) {
    for (std::size_t index = 1; index < symbols.symbols().size(); ++index) {
      const auto id = static_cast<SymbolId>(index);
      if (!is_wall(id) && id != floor_ && symbol(id).character != ' ') free_.push_back(id);
    }
    if (dialect != nullptr) as_.notes.push_back(concat("the symbols are ", dialect->name, "'s"));
    if (has_plain_floor("0") && has_plain_floor("1") && as_.wall != "#")
      points_ += weight::zero_and_one_both_floor;
  }

  void add_proposals(const StatedNumbers& stated, const ReadOptions& options,
                     std::vector<Proposal>& proposals) const {
    SymbolIds markable = free_;
    if (dialect_ == nullptr)
      std::erase_if(markable, [&](SymbolId id) { return symbol(id).character == '.'; });
    std::vector<Marks> all = propose_marks(*symbols_, markable, dialect_, options);
    for (const Marks& marks : all) {
      proposals.push_back(propose(marks, options));
      note_unused_numbers(stated, proposals.back().reading.read_as);
      if (marks.symbols.empty()) proposals.back().points += points_for_layout(stated);
    }
    if (std::ranges::none_of(all, [](const Marks& marks) { return marks.symbols.empty(); }))
      all.emplace_back();
    for (const Marks& marks : all) {
      for (const Marks& numbered : propose_numbered_ends(stated, marks, tiles_))
        proposals.push_back(propose(numbered, options));
    }
  }

 private:
  [[nodiscard]] const Symbol& symbol(SymbolId id) const { return symbols_->symbols()[id]; }
  [[nodiscard]] bool is_wall(SymbolId id) const { return std::ranges::count(walls_, id) != 0; }
  [[nodiscard]] bool has_plain_floor(std::string_view text) const {
    const auto id = symbols_->find(text);
    return id && !is_wall(*id) && symbol(*id).count > max_mark_tiles;
  }

  /// A few kinds of unmarked matrix are so common that their layout is evidence.
  [[nodiscard]] double points_for_layout(const StatedNumbers& stated) const {
    const auto [width, height] = tiles_.size();
    if (!free_.empty() || !tiles_.at({0, 0}) || !tiles_.at({width - 1, height - 1})) return 0;
    const double wall_share = border_wall_share(tiles_);
    const bool is_unfamiliar = floor_ && as_.wall != "0" && wall_habit(*symbols_, *floor_) >= 0;
    if (is_unfamiliar && is_closed(1 - wall_share)) return weight::outer_wall_as_floor;
    if (wall_share == 0) return as_.floor == "1" ? weight::outer_wall_as_floor : 0;
    if (as_.wall == "1" && as_.floor == "0") return weight::laid_out_as_in_a_tutorial;
    const bool has_only_a_size = stated.has_size && stated.text.empty();
    return has_only_a_size && as_.format == Format::text && as_.wall == "0" && as_.floor == "1"
               ? weight::laid_out_as_by_a_judge
               : 0;
  }

  [[nodiscard]] Proposal propose(const Marks& marks, const ReadOptions& options) const {
    Proposal proposal{
        {{Grid(tiles_)}, as_}, points_ + marks.points, marks.fault, trust_ * weight::way_through};
    Grid& grid = std::get<Grid>(proposal.reading.puzzle.board);
    ReadAs& as = proposal.reading.read_as;
    const SymbolIds items = lay_costs(marks, grid);
    grid.ends = marks.ends;
    marks.record(as);
    if (marks.are_arrows) move_arrows_to_openings(grid);
    try {
      options.from == Format::text ? add_missing_ends(grid, as) : complete_tile_ends(grid, as);
    } catch (const Error& error) {
      proposal.fault = error;
      proposal.points += weight::not_a_maze;
      return proposal;
    }
    if (const auto& weights = symbols_->weights()) {
      // Ground outside a ring of walls is ground like any other.
      grid.floor = tiles_;
      grid.costs = weights->costs();
      as.notes.assign(1, "its numbers are costs");
      as.wall = as.floor = "";
    }
    // A program may work out its other end, as in (len(maze) - 1, 0).
    if (marks.symbols.empty()) guess_missing_end(grid, as);
    proposal.points += trust_ * weigh_ends(grid, as);

    const bool is_path = !items.empty() && dialect_ == nullptr && is_a_drawn_path(items, grid);
    if (!items.empty()) {
      as.notes.push_back(quote(names_of(*symbols_, items)) +
                         (is_path ? " is a drawn path" : " is floor too"));
    }
    if (dialect_ != nullptr) return proposal;
    proposal.points +=
        is_path ? weight::drawn_path : weight::unexplained_floor * symbols_->share_of(items);
    const bool is_borne_out_by_numbers = marks.symbols.empty() && marks.ends.start &&
                                         !marks.ends.goals.empty() && items.empty() &&
                                         walls_.size() == 1;
    if (options.wall.empty() && !options.weights && !is_borne_out_by_numbers &&
        !looks_like_a_maze(
            *symbols_, {walls_, floor_, marks.symbols, is_path ? SymbolIds{} : items}, tiles_)) {
      proposal.points += weight::not_a_maze;
      proposal.fault = not_a_maze(symbols_->where(0));
    }
    return proposal;
  }

  /// Returns the symbols that are left: things that lie on the floor.
  SymbolIds lay_costs(const Marks& marks, Grid& grid) const {
    SymbolIds items;
    std::vector<bool> is_cost(symbols_->symbols().size());
    for (const SymbolId id : free_) {
      if (std::ranges::count(marks.symbols, id) != 0 || symbol(id).character == '.') continue;
      is_cost[id] = is_cost_among(*symbols_, walls_, id);
      if (!is_cost[id] && !(as_.wall == "#" && is_among(symbol(id).character, U"01")))
        items.push_back(id);
    }
    if (std::find(is_cost.begin(), is_cost.end(), true) == is_cost.end()) return items;
    for (Cell tile = 0; tile < grid.size().area(); ++tile) {
      if (const SymbolId id = symbols_->at(tile); is_cost[id])
        read_floor_symbol(symbol(id).character, grid.costs, tile);
    }
    return items;
  }

  /// Whether someone drew the way from the start to a goal with these symbols.
  [[nodiscard]] bool is_a_drawn_path(const SymbolIds& ids, const Grid& grid) const {
    if (!grid.ends.start || grid.ends.goals.empty()) return false;
    Grid trail(symbols_->tiles_with(ids));
    const std::uint64_t drawn = trail.floor.count();
    trail.ends = grid.ends;
    trail.floor.set(grid.point(*grid.ends.start), true);
    for (const Cell goal : grid.ends.goals) trail.floor.set(grid.point(goal), true);
    const Solution solution = solve(trail);
    return solution.solved() && drawn >= min_path_tiles && 2 * solution.path.steps() >= drawn;
  }

  const SymbolGrid* symbols_;
  SymbolIds walls_;
  const Dialect* dialect_;
  std::optional<SymbolId> floor_;
  SymbolIds free_;  ///< Neither wall nor plain floor.
  BitRows tiles_;
  ReadAs as_;
  double trust_;
  double points_;
};

std::vector<WallChoice> choices_of_wall(const SymbolGrid& symbols, const Dialect* dialect,
                                        const ReadOptions& options) {
  if (symbols.weights()) {
    const auto wall = symbols.find("#");
    return {{wall ? SymbolIds{*wall} : SymbolIds{}}};
  }
  if (options.wall.empty()) return propose_walls(symbols, dialect);
  return {{named_walls(symbols, options.wall)}};
}

/// Whether there are numbers beyond those that walls, floor, ends and a path would take.
bool may_be_weights(const SymbolGrid& symbols, const ReadAs& as) {
  constexpr std::uint64_t highest_usual_mark = 4;
  std::size_t kinds = 0;
  std::uint64_t tiles = 0;
  std::uint64_t highest = 0;
  for (const Symbol& symbol : symbols.symbols()) {
    const std::uint64_t value = to_whole(symbol.text).value_or(0);
    highest = std::max(highest, value);
    kinds += value > 1 ? 1 : 0;
    tiles += value > 1 ? symbol.count : 0;
  }
  const bool are_marks = highest <= highest_usual_mark && std::ranges::any_of(as.marks, is_digit);
  return !are_marks && (kinds > 2 || tiles > kinds * max_mark_tiles) &&
         kinds + (symbols.find("0") ? 1 : 0) + (symbols.find("1") ? 1 : 0) > 2;
}

}  // namespace

Reading read_symbols(const SymbolGrid& symbols, Format format, const ReadOptions& options,
                     const Surroundings& surroundings) {
  const auto [width, height] = symbols.size();
  if (states_floors(surroundings, width, height)) throw several_floors(symbols.where(0));
  const StatedNumbers stated = find_stated_numbers(surroundings, symbols.size());
  const Dialect* const known = symbols.weights() ? nullptr : find_dialect(symbols);

  const auto propose = [&](const ReadOptions& how) {
    const Dialect* dialect =
        known != nullptr && (how.wall.empty() || how.wall == known->wall) ? known : nullptr;
    std::vector<Proposal> proposals;
    for (const WallChoice& walls : choices_of_wall(symbols, dialect, how)) {
      Interpretation(symbols, walls, dialect, format).add_proposals(stated, how, proposals);
      drop_the_hopeless(proposals);
    }
    return proposals;
  };
  Reading reading = choose_reading(propose, options, symbols.where(0));
  if (!options.weights && !reading.puzzle.costs().any() && may_be_weights(symbols, reading.read_as))
    reading.read_as.notes.emplace_back(
        "its numbers are costs only if it is read with the weights option");
  return reading;
}

std::optional<Reading> read_symbols_beyond_doubt(const SymbolGrid& sample, Format format,
                                                 const ReadOptions& options) {
  if (find_dialect(sample) != nullptr) return std::nullopt;
  std::vector<Proposal> proposals;
  try {
    for (const WallChoice& walls : choices_of_wall(sample, nullptr, options))
      Interpretation(sample, walls, nullptr, format).add_proposals({}, options, proposals);
  } catch (const Error&) {
    return std::nullopt;
  }
  std::ranges::stable_sort(proposals, std::greater{}, &Proposal::points);
  const bool is_close =
      proposals.size() > 1 && proposals[0].points - proposals[1].points <= doubt_margin_points;
  if (proposals.empty() || proposals[0].fault || is_close) return std::nullopt;
  // Only the whole grid can tell which walls leave a way through.
  const auto has_other_walls = [&](const Proposal& other) {
    return other.reading.read_as.wall != proposals[0].reading.read_as.wall &&
           proposals[0].points - other.points <= doubt_margin_points + weight::way_through;
  };
  if (std::ranges::any_of(proposals, has_other_walls)) return std::nullopt;
  return std::move(proposals[0].reading);
}

}  // namespace hedgerow
