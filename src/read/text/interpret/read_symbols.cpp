#include "read/text/interpret/read_symbols.hpp"

#include <algorithm>
#include <optional>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "model/symbols.hpp"
#include "read/text/characters.hpp"
#include "read/text/ends.hpp"
#include "read/text/floor_shape.hpp"
#include "read/text/interpret/evidence.hpp"
#include "read/text/interpret/marks.hpp"
#include "read/text/interpret/priors.hpp"
#include "read/text/interpret/verdict.hpp"
#include "read/text/interpret/walls.hpp"

namespace hedgerow {
namespace {

constexpr double max_clutter_share = 1.0 / 3;
constexpr std::size_t min_clutter_symbols = 4;
constexpr double min_familiar_wall_points = 3;
constexpr int min_unfamiliar_rows = 3;
/// Any text has blanks, so with a blank floor an unfamiliar wall must cover this much of the edge.
constexpr double min_unfamiliar_border_share = 0.3;

constexpr std::uint64_t min_path_tiles = 3;
constexpr std::uint64_t max_tiny_matrix_tiles = 16;

/// The role that one reading gives to each symbol.
struct Roles {
  SymbolIds walls;  ///< The main wall is first.
  std::optional<SymbolId> floor;
  SymbolIds marks;  ///< The start's mark is first.
  SymbolIds items;
};

/// Checks a grid that has one row, one column or no walls.
bool is_a_bare_maze(const SymbolGrid& grid, const Roles& roles) {
  const auto character = [&](SymbolId id) { return grid.symbols()[id].character; };
  const bool has_usual_marks = roles.marks.size() == 2 &&
                               start_prior(character(roles.marks[0])) > 0 &&
                               goal_prior(character(roles.marks[1])) > 0;
  const bool is_thin = std::min(grid.size().width, grid.size().height) == 1;
  // Blanks and lines of dashes are common in any text, so they do not count as an open field.
  const bool is_a_bare_field =
      !is_thin && roles.marks.empty() && roles.floor && !is_among(character(*roles.floor), U" -_");
  return roles.items.empty() && (has_usual_marks || is_a_bare_field) &&
         (!roles.floor || wall_prior(grid, *roles.floor) < 0) &&
         (roles.walls.empty() || wall_prior(grid, roles.walls[0]) > 0);
}

bool is_cluttered(const SymbolGrid& grid, const Roles& roles) {
  SymbolIds clutter = roles.items;
  std::ranges::copy_if(std::span(roles.walls).subspan(1), std::back_inserter(clutter),
                       [&](SymbolId id) { return wall_prior(grid, id) == 0; });
  const double share = grid.share_of(clutter);
  // If the walls are familiar, one kind of item may fill the maze, as coins do in a game.
  const bool is_one_item = clutter.size() == 1 && wall_prior(grid, roles.walls[0]) > 0;
  return (share > max_clutter_share && !is_one_item) ||
         (clutter.size() > 1 && grid.size().height < min_unfamiliar_rows) ||
         (clutter.size() >= min_clutter_symbols && share > grid.share_of({roles.walls[0]}));
}

bool repeats_one_row(const BitRows& floor) {
  for (int y = 1; y < floor.size().height; ++y) {
    if (!std::ranges::equal(floor.row(y), floor.row(0))) return false;
  }
  return true;
}

/// Distinguishes a maze from other text with few symbols, such as a word, a tag, a table or some
/// code.
bool looks_like_a_maze(const SymbolGrid& grid, const Roles& roles, const BitRows& floor,
                       const FloorEvidence& evidence) {
  const auto [width, height] = grid.size();
  if (roles.walls.empty() || std::min(width, height) == 1) return is_a_bare_maze(grid, roles);
  if (is_cluttered(grid, roles)) return evidence.closed_network_share == 1;
  const bool floor_is_blank = !roles.floor || roles.floor == grid.find(" ");
  if (wall_prior(grid, roles.walls[0]) >= min_familiar_wall_points ||
      (!floor_is_blank && wall_prior(grid, *roles.floor) != 0))
    return true;
  return height >= min_unfamiliar_rows && !repeats_one_row(floor) &&
         (!floor_is_blank || border_wall_share(floor) >= min_unfamiliar_border_share);
}

Error not_a_maze(TextPosition where) {
  return input_error(where, Code::no_maze,
                     "no maze found: nothing in these rows stands out as wall and floor; if they "
                     "are a maze, ",
                     wall_remedy(Message("name its walls with ", OptionName{"wall"})));
}

/// Returns how much the shape of the floor counts. In a tiny matrix of 0s and 1s the shape is
/// mostly chance, and people who mark the ends with letters nearly always use 1 for wall.
double shape_confidence(const SymbolGrid& grid) {
  const bool is_tiny_and_lettered = grid.size().area() <= max_tiny_matrix_tiles && grid.find("0") &&
                                    grid.find("1") && grid.find("S");
  return is_tiny_and_lettered ? weight::tiny_matrix_confidence : 1;
}

/// Notes that a reading takes no end from the numbers beside the maze.
void note_unused_numbers(const StatedNumbers& stated, ReadAs& as) {
  if (!stated.text.empty())
    as.notes.push_back(concat("the numbers ", quote(stated.text), " were not used"));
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
        evidence_(floor_evidence(tiles_)),
        confidence_(shape_confidence(symbols)),
        points_(walls.points + confidence_ * evidence_.points) {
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
    const bool is_unfamiliar = floor_ && as_.wall != "0" && wall_prior(*symbols_, *floor_) >= 0;
    if (is_unfamiliar && is_closed(1 - wall_share)) return weight::outer_wall_as_floor;
    if (wall_share == 0) return as_.floor == "1" ? weight::outer_wall_as_floor : 0;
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
      // In a matrix of costs, the floor outside a ring of walls stays floor.
      grid.floor = tiles_;
      grid.costs = weights->costs();
      as.notes.assign(1, "its numbers are costs");
      as.wall = as.floor = "";
    }
    // A program may compute its other end, as in (len(maze) - 1, 0), so that end is guessed.
    if (marks.symbols.empty()) guess_missing_end(grid, as);
    proposal.points += confidence_ * weigh_ends(grid, as);

    const bool is_path = !items.empty() && dialect_ == nullptr && is_a_drawn_path(items, grid);
    if (!items.empty()) {
      as.notes.push_back(quote(names_of(*symbols_, items)) +
                         (is_path ? " is a drawn path" : " is floor too"));
    }
    if (dialect_ != nullptr) return proposal;
    proposal.points +=
        is_path ? weight::drawn_path : weight::unexplained_floor * symbols_->share_of(items);
    const bool is_confirmed_by_numbers = marks.symbols.empty() && marks.ends.start &&
                                         !marks.ends.goals.empty() && items.empty() &&
                                         walls_.size() == 1;
    if (options.wall.empty() && !options.weights && !is_confirmed_by_numbers &&
        !looks_like_a_maze(*symbols_,
                           {walls_, floor_, marks.symbols, is_path ? SymbolIds{} : items}, tiles_,
                           evidence_)) {
      proposal.points += weight::not_a_maze;
      proposal.fault = not_a_maze(symbols_->where(0));
    }
    return proposal;
  }

  /// Sets the grid's costs. Returns the remaining symbols, which are items that lie on the floor.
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

  /// Whether these symbols draw a path from the start to a goal.
  [[nodiscard]] bool is_a_drawn_path(const SymbolIds& ids, const Grid& grid) const {
    if (!has_both_ends(grid.ends)) return false;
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
  FloorEvidence evidence_;
  double confidence_;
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

/// Whether the grid has more kinds of number than walls, floor, ends and a path would need.
bool may_be_weights(const SymbolGrid& symbols, const ReadAs& as) {
  constexpr std::uint64_t max_usual_mark = 4;
  std::size_t kinds = 0;
  std::uint64_t tiles = 0;
  std::uint64_t highest = 0;
  for (const Symbol& symbol : symbols.symbols()) {
    const std::uint64_t value = to_whole(symbol.text).value_or(0);
    highest = std::max(highest, value);
    kinds += value > 1 ? 1 : 0;
    tiles += value > 1 ? symbol.count : 0;
  }
  const bool are_marks = highest <= max_usual_mark && std::ranges::any_of(as.marks, is_digit);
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
      prune(proposals);
    }
    return proposals;
  };
  Reading reading = choose_reading(propose, options, symbols.where(0));
  if (!options.weights && !reading.puzzle.costs().any() && may_be_weights(symbols, reading.read_as))
    reading.read_as.notes.emplace_back(
        "its numbers are costs only if it is read with the weights option");
  return reading;
}

std::optional<Reading> read_symbols_if_certain(const SymbolGrid& sample, Format format,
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
  // A sample cannot show which choice of walls leaves the whole grid solvable.
  const auto has_other_walls = [&](const Proposal& other) {
    return other.reading.read_as.wall != proposals[0].reading.read_as.wall &&
           proposals[0].points - other.points <= doubt_margin_points + weight::solvable;
  };
  if (std::ranges::any_of(proposals, has_other_walls)) return std::nullopt;
  return std::move(proposals[0].reading);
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

}  // namespace hedgerow
