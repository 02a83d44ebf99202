#include "formats/detect/walls.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "formats/detect/characters.hpp"
#include "model/errors.hpp"

namespace hedgerow {
namespace {

std::vector<SymbolId> commonest_first(const SymbolGrid& grid) {
  std::vector<SymbolId> ids(grid.symbols().size() - 1);
  std::iota(ids.begin(), ids.end(), 1);
  std::ranges::stable_sort(ids, std::greater{},
                           [&](SymbolId id) { return grid.symbols()[id].count; });
  return ids;
}

/// The one of two symbols that fills 85% of the border.
std::optional<SymbolId> filling_the_border(const SymbolGrid& grid, SymbolId a, SymbolId b) {
  const auto [width, height] = grid.size();
  std::uint64_t border = 0;
  std::uint64_t of_a = 0;
  std::uint64_t of_b = 0;
  for (int y = 0; y < height; ++y) {
    const int stride = y == 0 || y == height - 1 ? 1 : std::max(width - 1, 1);
    for (int x = 0; x < width; x += stride) {
      ++border;
      of_a += grid.at(cell_at(grid.size(), {x, y})) == a ? 1 : 0;
      of_b += grid.at(cell_at(grid.size(), {x, y})) == b ? 1 : 0;
    }
  }
  if (100 * std::max(of_a, of_b) < 85 * border) return std::nullopt;
  return of_a > of_b ? a : b;
}

std::optional<SymbolId> matrix_wall(const SymbolGrid& grid, SymbolId a, SymbolId b) {
  if (const auto wall = filling_the_border(grid, a, b)) return wall;
  const SymbolId first = grid.at(0);
  const bool unmarked = grid.symbols().size() == 3;
  if (unmarked && first != SymbolGrid::padding &&
      first == grid.at(static_cast<Cell>(grid.size().area() - 1)))
    return first == a ? b : a;
  if (grid.symbols()[a].character == '1') return a;
  if (grid.symbols()[b].character == '1') return b;
  return std::nullopt;
}

bool is_number(const Symbol& symbol) { return is_digit(symbol.text.back()); }

Error no_maze(const SymbolGrid& grid) {
  return input_error(grid.where(0), "no maze found: nothing in these rows stands out as wall and ",
                     "floor; if they are a maze, name its wall with --wall");
}

}  // namespace

std::vector<SymbolId> guess_wall(const SymbolGrid& grid) {
  const auto symbol = [&](SymbolId id) -> const Symbol& { return grid.symbols()[id]; };
  std::vector<SymbolId> ids = commonest_first(grid);
  std::uint64_t total = 0;
  for (const SymbolId id : ids) total += symbol(id).count;
  const auto find = [&](auto test) -> std::optional<SymbolId> {
    const auto found = std::ranges::find_if(ids, [&](SymbolId id) { return test(symbol(id)); });
    return found == ids.end() ? std::nullopt : std::optional(*found);
  };

  const auto zero = find([](const Symbol& s) { return s.character == '0'; });
  const auto one = find([](const Symbol& s) { return s.character == '1'; });
  const auto usual = find([](const Symbol& s) { return is_usual_wall(s.character); });
  if (zero && one && 2 * (symbol(*zero).count + symbol(*one).count) >= total &&
      (!usual || symbol(*usual).count < symbol(*one).count + symbol(*zero).count)) {
    // A frame of some third value says nothing about which of the two is wall.
    if (const SymbolId corner = grid.at(0);
        corner != SymbolGrid::padding && symbol(corner).count > 2 &&
        filling_the_border(grid, corner, *zero) == corner &&
        filling_the_border(grid, corner, *one) == corner && corner != zero && corner != one) {
      const std::string& frame = symbol(corner).text;
      throw input_error(
          grid.where(0), quote(frame),
          " frames this matrix, and either 0 or 1 could be wall inside it; give --wall ",
          quote("0" + frame), " or --wall ", quote("1" + frame));
    }
    return {matrix_wall(grid, *zero, *one).value_or(*one)};
  }

  // What is left once likely marks are set aside.
  std::erase_if(ids, [&](SymbolId id) {
    return symbol(id).count <= 2 && id != usual && !is_usual_floor(symbol(id).character);
  });
  const auto unknown = find(
      [](const Symbol& s) { return !is_usual_floor(s.character) && !is_usual_wall(s.character); });
  // One or two of '*' or 'X' among walls of another kind are marks.
  if (usual && (symbol(*usual).count > 2 || !unknown || symbol(*usual).character == '#'))
    return {*usual};
  if (usual) std::erase(ids, *usual);
  if (ids.empty()) return {};
  if (ids.size() == 1)
    return !is_usual_floor(symbol(ids[0]).character) ? ids : std::vector<SymbolId>{};

  const SymbolId a = ids[0];
  const SymbolId b = ids[1];
  if (10 * (symbol(a).count + symbol(b).count) < 7 * total) throw no_maze(grid);
  if (is_number(symbol(a)) && is_number(symbol(b))) {
    if (const auto wall = matrix_wall(grid, a, b)) return {*wall};
  }
  if (const auto wall = filling_the_border(grid, a, b);
      wall && !is_among(symbol(*wall).character, U" .")) {
    return {*wall};
  }
  if (is_among(symbol(a).character, U" .") && is_among(symbol(b).character, U" .")) return {};
  for (const std::u32string_view floors : {U" ", U".", U"-_0·∙•□◻◽⬜⚪🔳▫", U"Oo░"}) {
    if (is_among(symbol(a).character, floors)) return {b};
    if (is_among(symbol(b).character, floors)) return {a};
  }
  return {a, b};
}

std::vector<SymbolId> named_walls(const SymbolGrid& grid, std::string_view names) {
  std::vector<SymbolId> walls = commonest_first(grid);
  const auto is_whole_name = [&](SymbolId id) { return grid.symbols()[id].text == names; };
  const bool one_value = std::ranges::any_of(walls, is_whole_name);
  std::erase_if(walls, [&](SymbolId id) {
    return one_value ? !is_whole_name(id)
                     : names.find(grid.symbols()[id].text) == std::string_view::npos;
  });
  if (walls.empty()) {
    throw input_error(grid.where(0), "the maze has none of ", quote(names),
                      "; give --wall the characters that its walls are made of");
  }
  return walls;
}

}  // namespace hedgerow
