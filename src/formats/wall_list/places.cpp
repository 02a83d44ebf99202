#include "formats/wall_list/places.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/limits.hpp"
#include "encoding/csv_fields.hpp"
#include "model/compass.hpp"
#include "read/text/characters.hpp"
#include "read/text/floor_shape.hpp"

namespace hedgerow {
namespace {

/// The first cell, or the header, must come within this many lines.
constexpr std::size_t max_lines_before_cells = 20;
constexpr std::size_t max_cell_line_bytes = 500;

constexpr std::array<std::string_view, 4> side_words{
    " n north t top u up ", " e east r right ", " s south b bottom d down ", " w west l left "};
constexpr std::string_view wall_kinds = " wall blocked block solid obstacle ";
constexpr std::string_view floor_kinds = " floor path empty open free walkable passable ";
constexpr std::string_view start_kinds = " start entrance entry source ";
constexpr std::string_view goal_kinds = " goal end exit finish target ";

/// Removes the first of the words that `name` contains. Returns false if it contains none.
bool remove_word(std::string& name, std::initializer_list<std::string_view> words) {
  const auto* const word =
      std::ranges::find_if(words, [&](std::string_view each) { return name.find(each) != npos; });
  if (word != words.end()) name.erase(name.find(*word), word->size());
  return word != words.end();
}

std::optional<bool> to_flag(std::string_view value) {
  const std::string text = lower_case(value);
  if (is_in(text, " true wall ") || to_decimal(text) == 1) return true;
  if (is_in(text, " false open ") || to_decimal(text) == 0) return false;
  return std::nullopt;
}

/// Returns whether `kind` is a known kind of tile. `is_so` is false for a field such as
/// `"wall": false`.
bool take_kind(ListedPlace& place, std::string_view kind, bool is_so) {
  const bool is_wall = is_in(kind, wall_kinds);
  const bool is_start = is_in(kind, start_kinds);
  if (is_wall || is_in(kind, floor_kinds)) {
    if (place.symbol != "#") place.symbol = is_wall == is_so ? "#" : ".";
  } else if (is_start || is_in(kind, goal_kinds)) {
    if (is_so) place.mark = is_start ? 'S' : 'E';
  } else {
    return false;
  }
  return true;
}

using Fields = std::vector<std::pair<std::string, std::string>>;

/// Splits a line such as `x=0, y: 1` or `Cell (0, 1): north=True` into names and values.
Fields named_fields(std::string_view line) {
  Fields fields;
  if (line.find_first_of("=:") == npos) return fields;
  std::string text(line);
  std::ranges::replace_if(text, [](char c) { return is_among(c, U"=:,;(){}\"'"); }, ' ');
  const std::vector<std::string_view> words = split_words(text);
  std::size_t at = words.size() % 2;
  if (at + 1 < words.size() && to_whole(words[at])) {
    fields.emplace_back("x", words[at++]);
    fields.emplace_back("y", words[at++]);
  }
  for (; at + 1 < words.size(); at += 2) fields.emplace_back(words[at], words[at + 1]);
  return fields;
}

std::vector<std::string> csv_values(std::string_view line) {
  std::vector<std::string> values;
  const char delimiter = line.find('\t') != npos ? '\t' : line.find(';') != npos ? ';' : ',';
  for (const std::string_view field : csv_fields(line, delimiter))
    values.emplace_back(trimmed(csv_unquoted(trimmed(field))));
  return values;
}

bool is_csv_header(const std::vector<std::string>& names) {
  ListedPlace place;
  for (const std::string& name : names) place.take(name, "0");
  return place.is_whole();
}

/// Returns nothing for a line that is not a place. `header` is empty unless the file is CSV.
std::optional<ListedPlace> place_on(const Line& line, const std::vector<std::string>& header) {
  Fields fields = header.empty() ? named_fields(line.text) : Fields();
  if (!header.empty()) {
    const std::vector<std::string> values = csv_values(line.text);
    for (std::size_t at = 0; at < std::min(header.size(), values.size()); ++at)
      fields.emplace_back(header[at], values[at]);
  }
  ListedPlace place{.line = line.number};
  std::string invalid;
  for (const auto& [name, value] : fields) {
    if (!place.take(name, value)) invalid = concat(quote(name), " is ", quote(value));
  }
  if (!place.is_whole()) return std::nullopt;
  if (!invalid.empty()) throw input_error({line.number, 0}, invalid, " here; write 1 or 0");
  return place;
}

}  // namespace

bool ListedPlace::take(std::string_view name, std::string_view value) {
  std::string word = lower_case(name);
  std::erase_if(word, [](char c) { return c < 'a' || c > 'z'; });
  for (const std::string_view prefix : {"is", "has", "position", "pos"}) {
    if (word.starts_with(prefix)) word.erase(0, prefix.size());
  }
  const std::optional<bool> flag = to_flag(value);
  if (flag && take_kind(*this, word, *flag)) return true;
  if (is_in(word, " type kind state value tile ")) {
    if (!take_kind(*this, lower_case(value), true)) symbol = value;
    return true;
  }
  if (is_in(word, " x i col column y j row ")) {
    const double number = to_decimal(value).value_or(-1);
    if (number < 0 || number > max_side || number != static_cast<int>(number)) return false;
    (is_in(word, " y j row ") ? y : x) = static_cast<int>(number);
    return true;
  }
  const bool names_a_wall = remove_word(word, {"walls", "wall"}) || lower_case(value) == "wall";
  const bool names_a_passage = remove_word(word, {"open", "passages", "exits", "doors", "cango"});
  for (unsigned side = 0; side < side_words.size(); ++side) {
    if (!is_in(word, side_words[side])) continue;
    listed_sides |= 1U << side;
    true_sides |= flag == true ? 1U << side : 0;
    if (names_a_wall || names_a_passage) true_is_wall = names_a_wall;
    return flag.has_value();
  }
  return true;
}

bool ListedPlace::is_whole() const {
  return x && y && (std::popcount(listed_sides) >= 2 || !symbol.empty() || mark != 0);
}

PlaceGrid arranged(const std::vector<ListedPlace>& places, Axes axes) {
  const auto point = [&](const ListedPlace& place) {
    const Point listed = place.position();
    return axes.x_is_the_row ? Point{listed.y, listed.x} : listed;
  };
  // The coordinates count from 1, unless one of them is 0.
  TileBox box{.first = {1, 1}, .last = {0, 0}};
  for (const ListedPlace& place : places) box.include(point(place));
  const auto [first, last] = box;
  const Size size = checked_maze_size(last.x - first.x + 1, last.y - first.y + 1);
  if (places.size() < size.area()) {
    throw input_error({places.back().line, 0}, "a list that goes from ", first, " to ", last,
                      " needs ", size.area(), " entries, and this has ", places.size(),
                      "; add the missing ones, or get the whole file");
  }
  PlaceGrid grid{size, std::vector<const ListedPlace*>(size.area()), axes};
  for (const ListedPlace& place : places) {
    const Point p = point(place) - first;
    const Cell cell = cell_at(size, {p.x, axes.y_is_upward ? size.height - 1 - p.y : p.y});
    if (std::exchange(grid.places[cell], &place) != nullptr)
      throw input_error({place.line, 0}, "cell (", place.x.value_or(0), ", ", place.y.value_or(0),
                        ") is listed twice; remove one");
  }
  return grid;
}

WallBits PlaceGrid::wall_bits() const {
  WallBits bits{size, {}};
  for (const ListedPlace* place : places) bits.cells.push_back(place->true_sides);
  return bits;
}

WallList places_in_lines(std::span<const Line> lines) {
  WallList list;
  std::vector<std::string> header;
  for (const Line& line : lines) {
    if (list.places.empty() &&
        (line.number > max_lines_before_cells || line.text.size() > max_cell_line_bytes))
      return {};
    // This header belongs to `num`, which has the micromouse ends.
    if (list.places.empty() && lower_case(trimmed(line.text)) == "x\ty\tn\te\ts\tw") return {};
    if (list.places.empty() && is_csv_header(csv_values(line.text))) {
      header = csv_values(line.text);
    } else if (const auto place = place_on(line, header)) {
      list.places.push_back(*place);
    } else {
      list.other_text += concat(line.text, '\n');
    }
  }
  return list;
}

}  // namespace hedgerow
