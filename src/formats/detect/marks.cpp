#include "formats/detect/marks.hpp"

#include <algorithm>
#include <optional>

#include "formats/detect/characters.hpp"
#include "model/compass.hpp"
#include "model/errors.hpp"

namespace hedgerow {
namespace {

using Ids = std::vector<SymbolId>;

class MarkFinder {
 public:
  MarkFinder(const SymbolGrid& grid, const Ids& free, const ReadOptions& options)
      : grid_(&grid), free_(&free), options_(&options) {}

  [[nodiscard]] Marks find(bool pacman) const {
    const Ids s = spelt('S');
    for (const char32_t goal : {U'E', U'G', U'F', U'T'}) {
      if (!s.empty() && !spelt(goal).empty()) return marks_of(s, spelt(goal));
    }
    if (!spelt('A').empty() && !spelt('B').empty()) return marks_of(spelt('A'), spelt('B'));
    const Ids pac = pacman ? spelt('P') : Ids{};
    if (!pac.empty() && count(spelt('.')) == 1) return marks_of(pac, spelt('.'));
    if (const auto arrows = two_arrows()) return *arrows;
    // Among Pac-Man's walls, a G is a ghost and an o a pill.
    const bool has_extras = !pac.empty() && count(spelt('G')) + count(spelt('O')) > 0;
    if (const auto lone = two_lone_symbols(); lone && count(s) < 2 && !has_extras) return *lone;
    if (!s.empty() || !pac.empty()) return marks_of(s.empty() ? pac : s, {});
    for (const char32_t goal : {U'E', U'G', U'F'}) {
      if (count(spelt(goal)) == 1) return marks_of({}, spelt(goal));
    }
    return {};
  }

 private:
  [[nodiscard]] const Symbol& symbol(SymbolId id) const { return grid_->symbols()[id]; }

  template <class Test>
  [[nodiscard]] Ids free_where(Test test) const {
    Ids ids;
    std::ranges::copy_if(*free_, std::back_inserter(ids),
                         [&](SymbolId id) { return test(symbol(id)); });
    return ids;
  }

  [[nodiscard]] Ids spelt(char32_t letter) const {
    return free_where([&](const Symbol& s) { return to_upper(s.character) == letter; });
  }

  [[nodiscard]] std::uint64_t count(const Ids& ids) const {
    std::uint64_t total = 0;
    for (const SymbolId id : ids) total += symbol(id).count;
    return total;
  }

  [[nodiscard]] std::vector<Cell> tiles_with(const Ids& ids) const {
    std::vector<Cell> tiles;
    if (count(ids) == 1) return {symbol(ids[0]).first};
    for (Cell tile = 0; tiles.size() < count(ids); ++tile) {
      if (std::ranges::count(ids, grid_->at(tile)) != 0) tiles.push_back(tile);
    }
    return tiles;
  }

  [[nodiscard]] Marks marks_of(const Ids& starts, const Ids& goals) const {
    Marks marks{.ends = {.goals = tiles_with(goals)}, .symbols = starts, .names = {}};
    marks.symbols.insert(marks.symbols.end(), goals.begin(), goals.end());
    const std::vector<Cell> start_tiles = tiles_with(starts);
    if (start_tiles.size() > 1 && !options_->start) {
      const TextPosition first = grid_->where(start_tiles[0]);
      throw input_error(grid_->where(start_tiles[1]), "a second start ",
                        quote(symbol(starts[0]).text), " (the first is on line ", first.line,
                        ", column ", first.column, "); keep only one, or choose with --start");
    }
    if (!starts.empty()) {
      marks.ends.start = start_tiles[0];
      marks.names = symbol(starts[0]).text;
    }
    if (!goals.empty()) marks.names += concat(starts.empty() ? "" : " and ", symbol(goals[0]).text);
    return marks;
  }

  [[nodiscard]] bool points_inward(Cell tile) const {
    const Point step = compass[arrow_direction(symbol(grid_->at(tile)).character).value_or(0)];
    const Point p = point_of(grid_->size(), tile);
    return step.x * (grid_->size().width - 1 - 2 * p.x) +
               step.y * (grid_->size().height - 1 - 2 * p.y) >
           0;
  }

  [[nodiscard]] std::optional<Marks> two_arrows() const {
    const Ids ids =
        free_where([](const Symbol& s) { return arrow_direction(s.character).has_value(); });
    if (count(ids) != 2) return std::nullopt;
    std::vector<Cell> tiles = tiles_with(ids);
    if (!points_inward(tiles[0]) && points_inward(tiles[1])) std::swap(tiles[0], tiles[1]);
    return Marks{{tiles[0], {tiles[1]}}, ids, "arrows", true};
  }

  /// Lower is likelier to be the start. Between equals, reading order decides.
  static int start_rank(const Symbol& s) {
    if (is_among(to_upper(s.character), U"SA@PM🐭🐁🚶🏃🚀🟢🤖😀🙂👤")) return 0;
    if (is_among(to_upper(s.character), U"GFTBX$*🧀🏁🚩🎯🏆🔴⭐🚪")) return 20;
    return is_digit(s.character) ? static_cast<int>(s.character - '0') + 1 : 10;
  }

  [[nodiscard]] std::optional<Marks> two_lone_symbols() const {
    Ids lone = free_where([](const Symbol& s) { return s.count == 1; });
    if (lone.size() != 2) return std::nullopt;
    if (start_rank(symbol(lone[1])) < start_rank(symbol(lone[0]))) std::swap(lone[0], lone[1]);
    return marks_of({lone[0]}, {lone[1]});
  }

  const SymbolGrid* grid_;
  const Ids* free_;
  const ReadOptions* options_;
};

}  // namespace

void Marks::record(ReadAs& as) const {
  if (ends.start) as.start = EndSource::marks;
  if (!ends.goals.empty()) as.goal = EndSource::marks;
  as.marks = names;
}

Marks find_marks(const SymbolGrid& grid, const std::vector<SymbolId>& free, bool pacman,
                 const ReadOptions& options) {
  return MarkFinder(grid, free, options).find(pacman);
}

}  // namespace hedgerow
