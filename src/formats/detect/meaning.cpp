#include <algorithm>
#include <optional>

#include "formats/detect/characters.hpp"
#include "formats/detect/marks.hpp"
#include "formats/detect/tile_ends.hpp"
#include "formats/detect/walls.hpp"
#include "formats/sheet.hpp"
#include "model/compass.hpp"
#include "model/names.hpp"

namespace hedgerow {
namespace {

using Ids = std::vector<SymbolId>;

/// One reading of the symbols, given which are wall.
class Interpretation {
 public:
  Interpretation(const SymbolGrid& symbols, const Ids& walls, Format format,
                 const ReadOptions& options)
      : symbols_(&symbols), roles_(symbols.symbols().size(), Role::unknown), grid_(symbols.size()) {
    as_.format = format;
    roles_[SymbolGrid::padding] = Role::floor;
    for (const SymbolId id : walls) {
      roles_[id] = Role::wall;
      as_.wall += symbol(id).text;
    }
    choose_floor();
    const Marks marks = find_marks(symbols, with_role(Role::unknown), as_.wall == "%", options);
    for (const SymbolId id : marks.symbols) roles_[id] = Role::floor;
    settle_the_rest();

    lay_tiles();
    grid_.ends = marks.ends;
    marks.record(as_);
    if (marks.are_arrows) move_arrows_to_openings(grid_);
    settle_tile_ends(grid_, as_, as_.floor == " ");
    apply_given_ends(grid_, as_, options);
  }

  [[nodiscard]] Ids unknown() const { return with_role(Role::unknown); }
  [[nodiscard]] const std::string& wall() const { return as_.wall; }

  /// What solving gives, in words, so that two readings can be compared and told apart.
  [[nodiscard]] std::string answer() const {
    if (!grid_.ends.start || grid_.ends.goals.empty()) return "no ends";
    const Solution solution = solve(grid_);
    if (!solution.solved()) return "no way through";
    const std::string steps = counted(solution.path.steps(), "step");
    return grid_.costs.any() ? concat(steps, " costing ", solution.cost) : steps;
  }

  /// Whether the unknown symbols are a path that someone drew from the start to a goal.
  [[nodiscard]] bool unknown_is_a_trail() const {
    if (!grid_.ends.start || grid_.ends.goals.empty()) return false;
    Grid trail(grid_.size());
    trail.ends = grid_.ends;
    for (Cell tile = 0; tile < grid_.size().area(); ++tile) {
      if (roles_[symbols_->at(tile)] == Role::unknown) trail.floor.set(grid_.point(tile), true);
    }
    const std::uint64_t drawn = trail.floor.count();
    trail.floor.set(grid_.point(*grid_.ends.start), true);
    for (const Cell goal : grid_.ends.goals) trail.floor.set(grid_.point(goal), true);
    const Solution solution = solve(trail);
    return solution.solved() && drawn >= 3 && 2 * solution.path.steps() >= drawn;
  }

  Reading finish(std::string note = {}) && {
    if (!note.empty()) as_.notes.push_back(std::move(note));
    return {{std::move(grid_)}, std::move(as_)};
  }

 private:
  enum class Role : std::uint8_t { unknown, wall, floor, cost };

  [[nodiscard]] const Symbol& symbol(SymbolId id) const { return symbols_->symbols()[id]; }
  [[nodiscard]] bool has_costs() const { return as_.wall == "#" || as_.wall.empty(); }
  [[nodiscard]] bool is_cost(char32_t c) const { return has_costs() && is_among(c, U"~:23456789"); }

  [[nodiscard]] Ids with_role(Role role) const {
    Ids ids;
    for (std::size_t id = 0; id < roles_.size(); ++id) {
      if (roles_[id] == role) ids.push_back(static_cast<SymbolId>(id));
    }
    return ids;
  }

  /// The commonest symbol that could be floor, and blanks in any case.
  void choose_floor() {
    std::optional<SymbolId> best;
    std::uint64_t best_weight = 0;
    for (const SymbolId id : unknown()) {
      const char32_t c = symbol(id).character;
      const bool usual = is_usual_floor(c) || c == '1';
      if (c == ' ') roles_[id] = Role::floor;
      if (c == '.' && as_.wall == "%" && symbol(id).count == 1) continue;
      if (!usual && (is_cost(c) || symbol(id).count <= 2 || is_among(to_upper(c), U"SE"))) continue;
      const std::uint64_t weight = symbol(id).count * (c == ' ' ? 1000 : usual ? 8 : 1);
      if (weight > best_weight) {
        best_weight = weight;
        best = id;
      }
    }
    if (!best) return;
    roles_[*best] = Role::floor;
    as_.floor = symbol(*best).text;
  }

  void settle_the_rest() {
    for (const SymbolId id : unknown()) {
      const char32_t c = symbol(id).character;
      if (is_cost(c)) roles_[id] = Role::cost;
      if (c == '.' || (has_costs() && is_among(c, U"01")) ||
          (as_.wall == "%" && is_among(c, U"Go"))) {
        roles_[id] = Role::floor;
      }
    }
  }

  void lay_tiles() {
    Cell tile = 0;
    for (int y = 0; y < grid_.size().height; ++y) {
      for (int x = 0; x < grid_.size().width; ++x, ++tile) {
        const SymbolId id = symbols_->at(tile);
        grid_.floor.set({x, y}, roles_[id] != Role::wall);
        if (roles_[id] == Role::cost) read_floor_symbol(symbol(id).character, grid_.costs, tile);
      }
    }
  }

  const SymbolGrid* symbols_;
  std::vector<Role> roles_;
  Grid grid_;
  ReadAs as_;
};

std::string spelling(const SymbolGrid& symbols, const Ids& ids) {
  std::string text;
  for (const SymbolId id : ids) text += symbols.symbols()[id].text;
  return text;
}

Error ambiguity(TextPosition where, std::string_view question, const Interpretation& one,
                const Interpretation& other) {
  return input_error(where, question, ": --wall ", quote(one.wall()), " gives ", one.answer(),
                     ", and --wall ", quote(other.wall()), " gives ", other.answer(),
                     "; add the one that you mean");
}

/// A few letters or pictures are things that lie on the floor.
bool is_an_item(const Symbol& symbol) {
  const char32_t c = symbol.character;
  return symbol.count <= 4 && !is_usual_wall(c) && to_upper(c) != 'W' &&
         (is_letter(c) || is_wide(c) || c == '$' || arrow_direction(c) ||
          (is_digit(c) && symbol.count == 1));
}

}  // namespace

Reading read_symbols(const SymbolGrid& symbols, Format format, const ReadOptions& options) {
  const auto read_with = [&](const Ids& walls) {
    return Interpretation(symbols, walls, format, options);
  };
  if (!options.wall.empty()) return read_with(named_walls(symbols, options.wall)).finish();

  Ids walls = guess_wall(symbols);
  if (walls.size() == 2) {
    const Interpretation other = read_with({walls.back()});
    walls.pop_back();
    const Interpretation first = read_with(walls);
    if (first.answer() != other.answer()) {
      throw ambiguity(symbols.where(0), "either symbol could be the wall", first, other);
    }
  }

  Interpretation reading = read_with(walls);
  Ids doubtful = reading.unknown();
  if (doubtful.empty()) return std::move(reading).finish();
  const std::string names = quote(spelling(symbols, doubtful));
  if (reading.unknown_is_a_trail()) return std::move(reading).finish(names + " is a drawn path");

  std::uint64_t unexplained = 0;
  for (const SymbolId id : doubtful) unexplained += symbols.symbols()[id].count;
  if (walls.empty() || 3 * unexplained > symbols.size().area()) {
    const Symbol& first = symbols.symbols()[doubtful[0]];
    throw input_error(symbols.where(first.first), "no maze found: ", quote(first.text),
                      " and much else here ",
                      "is neither wall nor floor; if this is a maze, name its walls with --wall");
  }
  std::erase_if(doubtful, [&](SymbolId id) { return is_an_item(symbols.symbols()[id]); });
  if (!doubtful.empty()) {
    walls.insert(walls.end(), doubtful.begin(), doubtful.end());
    const Interpretation other = read_with(walls);
    if (reading.answer() != other.answer()) {
      throw ambiguity(symbols.where(symbols.symbols()[doubtful[0]].first),
                      quote(spelling(symbols, doubtful)) + " could be floor or wall", reading,
                      other);
    }
  }
  return std::move(reading).finish(names + " is floor too");
}

}  // namespace hedgerow
