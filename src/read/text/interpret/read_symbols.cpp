#include "read/text/interpret/read_symbols.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/errors.hpp"
#include "model/symbols.hpp"
#include "read/text/characters.hpp"
#include "read/text/ends.hpp"
#include "read/text/interpret/account.hpp"
#include "read/text/interpret/marks.hpp"
#include "read/text/interpret/priors.hpp"
#include "read/text/interpret/walls.hpp"

namespace hedgerow {
namespace {

constexpr std::uint64_t min_path_tiles = 3;
constexpr std::uint64_t max_tiny_matrix_tiles = 16;

/// In a tiny matrix of 0s and 1s the shape is mostly chance, and people who mark the ends with
/// letters nearly always use 1 for wall.
bool is_tiny_and_lettered(const SymbolGrid& grid) {
  return grid.size().area() <= max_tiny_matrix_tiles && grid.find("0") && grid.find("1") &&
         grid.find("S");
}

void account_for_numbers(const StatedNumbers& stated, bool are_used, const ReadOptions& options,
                         Proposal& proposal) {
  const Message reason = unexplained_numbers(stated, are_used, proposal.reading.read_as, options);
  if (!reason.empty()) proposal.unexplained = reason;
  if (!are_used && !stated.are_loose && !stated.text.empty()) proposal.needs_a_path = true;
}

/// Makes the proposals for one choice of wall symbols.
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
        confidence_(is_tiny_and_lettered(symbols) ? weight::tiny_matrix_confidence : 1),
        points_(walls.points + confidence_ * floor_evidence(tiles_).points) {
    for (std::size_t index = 1; index < symbols.symbols().size(); ++index) {
      const auto id = static_cast<SymbolId>(index);
      if (!is_wall(id) && id != floor_ && symbol(id).character != ' ') free_.push_back(id);
    }
    if (dialect != nullptr) as_.notes.push_back(concat("the symbols are ", dialect->name, "'s"));
    if (as_.wall == "1" &&
        std::ranges::any_of(free_, [&](SymbolId id) { return is_letter(symbol(id).character); }))
      points_ += weight::ones_among_letters;
    const double open_share = 1 - border_wall_share(tiles_);
    if (floor_ &&
        (free_.empty() ? wall_prior(symbols, *floor_) >= 0 : wall_prior(symbols, *floor_) > 0) &&
        (as_.wall == "0" ? open_share == 1 : is_closed(open_share)))
      points_ += weight::outer_wall_as_floor;
  }

  void add_proposals(const StatedNumbers& stated, const ReadOptions& options,
                     std::vector<Proposal>& proposals) const {
    // Several dots are a path, except in Pac-Man.
    SymbolIds markable = free_;
    std::erase_if(markable, [&](SymbolId id) {
      return dialect_ == nullptr && symbol(id).character == '.' && symbol(id).count > 1;
    });
    std::vector<Marks> all = propose_marks(*symbols_, markable, dialect_, options);
    const auto add = [&](const Marks& marks, bool uses_numbers) {
      account_for_numbers(stated, uses_numbers, options,
                          proposals.emplace_back(propose(marks, options)));
    };
    for (const Marks& marks : all) {
      add(marks, false);
      if (marks.symbols.empty()) proposals.back().points += points_for_layout(stated);
    }
    if (std::ranges::none_of(all, [](const Marks& marks) { return marks.symbols.empty(); }))
      all.emplace_back();
    for (const Marks& marks : all) {
      for (const Marks& numbered : propose_numbered_ends(stated, marks, tiles_, options))
        add(numbered, true);
    }
  }

 private:
  [[nodiscard]] const Symbol& symbol(SymbolId id) const { return symbols_->symbols()[id]; }
  [[nodiscard]] bool is_wall(SymbolId id) const { return std::ranges::count(walls_, id) != 0; }

  /// A few kinds of unmarked matrix are so common that their layout is evidence.
  [[nodiscard]] double points_for_layout(const StatedNumbers& stated) const {
    const auto [width, height] = tiles_.size();
    if (!free_.empty() || !tiles_.at({0, 0}) || !tiles_.at({width - 1, height - 1})) return 0;
    if (border_wall_share(tiles_) == 0) return 0;
    if (as_.wall == "1" && as_.floor == "0") return weight::has_tutorial_layout;
    const bool has_only_a_size = stated.has_size && stated.text.empty();
    return has_only_a_size && as_.format == Format::text && as_.wall == "0" && as_.floor == "1"
               ? weight::has_online_judge_layout
               : 0;
  }

  [[nodiscard]] Proposal propose(const Marks& marks, const ReadOptions& options) const {
    Proposal proposal{
        {{Grid(tiles_)}, as_}, points_ + marks.points, marks.fault, confidence_ * weight::solvable};
    Grid& grid = std::get<Grid>(proposal.reading.puzzle.board);
    ReadAs& as = proposal.reading.read_as;
    Roles roles{walls_, floor_, marks.symbols, lay_costs(marks, grid)};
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
    if (symbols_->has_weights()) {
      // In a matrix of costs, the floor outside a ring of walls stays floor.
      grid.floor = tiles_;
      grid.costs = symbols_->costs();
      as.notes.assign(1, "its numbers are costs");
      as.wall = as.floor = "";
    }
    // A program may compute its other end, as in (len(maze) - 1, 0), so that end is guessed.
    if (marks.symbols.empty()) guess_missing_end(grid, as);
    proposal.points += confidence_ * weigh_ends(grid, as);
    if (dialect_ != nullptr) {
      if (!roles.left_over.empty()) note_floor(roles.left_over, " is floor too", as);
      return proposal;
    }
    proposal.order_is_a_guess = marks.order_is_a_guess;
    if (marks.symbols.size() == 2)
      proposal.solvable_points += confidence_ * weight::solvable_between_marks;
    account_for(roles, options, proposal);
    return proposal;
  }

  void account_for(Roles& roles, const ReadOptions& options, Proposal& proposal) const {
    const Grid& grid = std::get<Grid>(proposal.reading.puzzle.board);
    ReadAs& as = proposal.reading.read_as;
    SymbolIds& left_over = roles.left_over;
    // The numbers may point at a mark.
    std::erase_if(left_over, [&](SymbolId id) {
      const Cell tile = symbol(id).first;
      return as.start == EndSource::marks && symbol(id).count == 1 &&
             (grid.ends.start == tile || grid.ends.goals == std::vector{tile});
    });
    if (!left_over.empty() && is_a_drawn_path(left_over, grid)) {
      note_floor(std::exchange(left_over, {}), " is a drawn path", as);
      proposal.points += weight::drawn_path;
    }
    if (!left_over.empty()) note_floor(left_over, " is floor too", as);
    proposal.points += weight::left_over_symbol * static_cast<double>(left_over.size()) +
                       weight::left_over_tiles * symbols_->share_of(left_over);

    const Account account(*symbols_, roles, tiles_);
    proposal.unexplained = account.unexplained(proposal.reading, options);
    if (!options.wall.empty() || options.weights) return;
    proposal.needs_a_path = !account.can_show_no_way(as);
    if (account.looks_like_a_maze()) return;
    proposal.points += weight::not_a_maze;
    proposal.fault = input_error(symbols_->where(0), Code::no_maze,
                                 "no maze found: nothing in these rows stands out as wall and "
                                 "floor; a maze is rows of # for wall and space for floor");
  }

  void note_floor(const SymbolIds& ids, std::string_view role, ReadAs& as) const {
    as.notes.push_back(concat(quote(names_of(*symbols_, ids)), role));
  }

  /// Sets the grid's costs. Returns the symbols that are left over.
  SymbolIds lay_costs(const Marks& marks, Grid& grid) const {
    SymbolIds items;
    std::vector<bool> is_cost(symbols_->symbols().size());
    for (const SymbolId id : free_) {
      // Dots are a path, unless they far outnumber the floor.
      const bool is_dots =
          symbol(id).character == '.' && (!floor_ || symbol(id).count <= 2 * symbol(*floor_).count);
      if (std::ranges::count(marks.symbols, id) != 0 || is_dots) continue;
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

  /// Whether these symbols draw a path from the start to a goal.
  [[nodiscard]] bool is_a_drawn_path(const SymbolIds& ids, const Grid& grid) const {
    const auto is_a_number = [&](SymbolId id) { return is_digit(symbol(id).text.back()); };
    if (!has_both_ends(grid.ends) ||
        std::ranges::count_if(ids, is_a_number) > (floor_ && is_a_number(*floor_) ? 1 : 0))
      return false;
    BitRows path = symbols_->tiles_with(ids);
    const std::uint64_t drawn = path.count();
    const Solution solution = solve(trail_between(std::move(path), grid.ends));
    return solution.solved() && drawn >= min_path_tiles && 2 * solution.path.steps() >= drawn;
  }

  const SymbolGrid* symbols_;
  SymbolIds walls_;
  const Dialect* dialect_;
  std::optional<SymbolId> floor_;
  SymbolIds free_;  ///< The symbols that are neither wall nor plain floor.
  BitRows tiles_;
  ReadAs as_;
  double confidence_;
  double points_;
};

std::vector<Proposal> propose_readings(const SymbolGrid& symbols, Format format,
                                       const StatedNumbers& stated, const ReadOptions& options) {
  const Dialect* dialect = symbols.has_weights() ? nullptr : find_dialect(symbols);
  if (dialect != nullptr && !options.wall.empty() && options.wall != dialect->wall)
    dialect = nullptr;
  std::vector<Proposal> proposals;
  for (const WallChoice& walls : propose_walls(symbols, dialect, options.wall)) {
    Interpretation(symbols, walls, dialect, format).add_proposals(stated, options, proposals);
    // Each proposal holds a whole grid, so those that cannot win are dropped at once.
    const double most = std::ranges::max_element(proposals, {}, &Proposal::points)->points;
    std::erase_if(proposals,
                  [&](const Proposal& each) { return each.points < most - max_lead_points; });
  }
  return proposals;
}

}  // namespace

Reading read_symbols(const SymbolGrid& symbols, Format format, const ReadOptions& options,
                     const Surroundings& surroundings) {
  const auto [width, height] = symbols.size();
  if (states_floors(surroundings, width, height)) throw several_floors(symbols.where(0));
  const StatedNumbers stated = find_stated_numbers(surroundings, symbols.size());
  const std::optional<Cell> short_row = symbols.first_row(true);
  // Convention decides a tiny matrix, and any rival is only listed.
  constexpr std::size_t symbols_with_two_marks = 5;
  ReadOptions how = options;
  how.guess = how.guess || (is_tiny_and_lettered(symbols) && !short_row &&
                            symbols.symbols().size() == symbols_with_two_marks);
  std::vector<Proposal> proposals = propose_readings(symbols, format, stated, options);
  const std::string legend = options.wall.empty() ? walls_in_legend(surroundings) : "";
  for (Proposal& each : proposals) {
    for (const char wall : legend) {
      if (!symbols.find({&wall, 1}) || each.reading.read_as.wall.find(wall) != npos) continue;
      each.unexplained = Message("the legend seems to say that ", quote({&wall, 1}), " is wall");
      each.points += weight::against_the_legend;
    }
    // A spreadsheet leaves out the empty fields at the end of a row.
    if (!short_row || (each.reading.read_as.floor == " " && format == Format::csv)) continue;
    each.reading.read_as.notes.emplace_back("short rows are padded with floor");
    each.unexplained = Message(
        "the row on line ", symbols.where(*short_row).line, " is shorter than the one on line ",
        symbols.where(symbols.first_row(false).value_or(0)).line, " (make the rows one length)");
  }
  return choose_reading(std::move(proposals), how, symbols.where(0));
}

std::optional<Reading> read_symbols_if_certain(const SymbolGrid& sample, Format format,
                                               const ReadOptions& options) {
  if (find_dialect(sample) != nullptr) return std::nullopt;
  std::vector<Proposal> proposals;
  try {
    proposals = propose_readings(sample, format, {}, options);
  } catch (const Error&) {
    return std::nullopt;
  }
  std::ranges::stable_sort(proposals, std::greater{}, &Proposal::points);
  const Proposal& best = proposals[0];
  // A sample cannot show which choice of walls leaves the whole grid solvable.
  const auto is_close = [&](const Proposal& other) {
    const bool has_other_walls = other.reading.read_as.wall != best.reading.read_as.wall;
    return best.points - other.points <=
           doubt_margin_points + (has_other_walls ? weight::solvable : 0);
  };
  if (best.fault || best.order_is_a_guess || std::ranges::count_if(proposals, is_close) > 1)
    return std::nullopt;
  return std::move(proposals[0].reading);
}

std::vector<Proposal> with_stated_ends(Proposal cells, const StatedNumbers& stated,
                                       const ReadOptions& options) {
  const Maze& maze = std::get<Maze>(cells.reading.puzzle.board);
  std::vector<Proposal> proposals;
  if (stated.start && !stated.goals.empty() && cells.reading.read_as.start != EndSource::marks) {
    BitRows inside(maze.layout().size);
    for (Cell cell = 0; cell < maze.id_count(); ++cell)
      inside.set(point_of(inside.size(), cell), maze.contains(cell));
    for (const Marks& marks : propose_numbered_ends(stated, {}, inside, options)) {
      Proposal& each = proposals.emplace_back(cells);
      each.points += marks.points;
      std::get<Maze>(each.reading.puzzle.board).ends = marks.ends;
      marks.record(each.reading.read_as);
      account_for_numbers(stated, true, options, each);
    }
  }
  if (!proposals.empty() && !stated.are_loose) return proposals;
  account_for_numbers(stated, false, options, cells);
  proposals.push_back(std::move(cells));
  return proposals;
}

}  // namespace hedgerow
