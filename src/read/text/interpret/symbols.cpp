#include "read/text/interpret/symbols.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "encoding/csv_fields.hpp"
#include "encoding/decode.hpp"
#include "encoding/json_string.hpp"
#include "encoding/unicode.hpp"
#include "read/text/characters.hpp"
#include "read/text/floor_shape.hpp"

namespace hedgerow {
namespace {

constexpr double max_symbol_number = 999;
/// NumPy writes a number in 24 bytes.
constexpr std::size_t max_field_bytes = 64;

/// Whether the text is infinity, as any common language writes it.
bool is_infinity(std::string_view text) {
  constexpr auto names = std::to_array<std::string_view>(
      {"inf", "Inf", "INF", "+inf", "infinity", "Infinity", "INFINITY", "np.inf", "math.inf", "∞"});
  return std::ranges::count(names, text) != 0;
}

std::optional<std::string> small_whole_number(std::string text) {
  // A number with a leading zero is more likely to be several tiles with no delimiter.
  const std::string_view digits = std::string_view(text).substr(text.starts_with('-') ? 1 : 0);
  if (!is_digit(digits[0]) || (digits[0] == '0' && digits.size() > 1 && is_digit(digits[1])))
    return std::nullopt;
  if (const std::size_t comma = text.find(",0"); comma != std::string::npos) text[comma] = '.';
  const auto number = to_decimal(text);
  if (!number || std::abs(*number) > max_symbol_number || *number != std::floor(*number))
    return std::nullopt;
  return concat(static_cast<int>(*number));
}

std::optional<std::string> symbol_in(std::string_view field, bool is_weight) {
  const bool is_literal = field.starts_with('\'') && field.ends_with('\'');
  std::string text(
      trimmed(is_literal ? std::string(field.substr(1, field.size() - 2)) : csv_unquoted(field)));
  if (text.starts_with("\\u")) text = json_unescaped(text).value_or(text);
  if (text.empty()) return " ";
  if (to_code_points(text).size() == 1) return text;
  if (text == "True" || text == "true" || text == "TRUE") return "1";
  if (text == "False" || text == "false" || text == "FALSE") return "0";
  if (!is_weight) return small_whole_number(text);
  if (is_infinity(text)) return "0";
  // SymbolGrid checks later that the number is a valid cost, because it can report the position.
  const auto number = to_decimal(text);
  if (number)
    return *number == std::floor(*number) && std::abs(*number) < INT32_MAX
               ? concat(static_cast<int>(*number))
               : text;
  return text == "nan" || text == "NaN" ? std::optional(text) : std::nullopt;
}

}  // namespace

std::optional<std::string_view> FieldSymbols::of(std::string_view field) {
  field = trimmed(field);
  if (field.size() <= 1) return field.empty() ? " " : field;
  if (field.size() > max_field_bytes) return std::nullopt;
  const auto [entry, is_new] = known_.try_emplace(field);
  if (is_new) entry->second = symbol_in(field, are_weights_);
  return entry->second;
}

SymbolGrid::SymbolGrid(std::uint64_t width, std::uint64_t height,
                       std::function<TextPosition(Point)> locate)
    : size_(checked_grid_size(width, height)), tiles_(size_.area()), locate_(std::move(locate)) {}

void SymbolGrid::take_numbers_as_weights(std::string_view walls) {
  has_weights_ = true;
  if (!walls.empty()) wall_values_ = concat(',', walls, ',');
}

/// Stores a value's cost, and returns its symbol: `#` for wall, `.` for floor, or any other
/// character unchanged. Throws for a number that is not a valid cost.
std::string_view SymbolGrid::take_weight(Point tile, std::string_view value) {
  const auto cost = to_whole(value);
  if (cost == 0U || (!cost && is_infinity(value)) ||
      (!wall_values_.empty() && wall_values_.find(concat(',', value, ',')) != npos))
    return "#";
  if (!cost && to_code_points(value).size() == 1) return value;
  if (!cost || *cost > Costs::limit) {
    throw input_error(locate_(tile), quote(value), " at ", Place{tile},
                      " is not a cost; use a whole number from 1 to ", Costs::limit,
                      ", scaling all the costs if necessary, or make it wall with ",
                      Setting{"wall", std::string(value)});
  }
  costs_.set(cell_at(size_, tile), static_cast<int>(*cost));
  return ".";
}

void SymbolGrid::set(Point tile, char32_t character) {
  if (character < ascii_ids_.size() && ascii_ids_[character] != padding) {
    place(tile, ascii_ids_[character]);
  } else {
    set(tile, to_utf8(character));
  }
}

void SymbolGrid::set(Point tile, std::string_view text) {
  if (has_weights_) text = take_weight(tile, text);
  if (text.size() == 1 && static_cast<unsigned char>(text[0]) < ascii_ids_.size()) {
    SymbolId& id = ascii_ids_[static_cast<unsigned char>(text[0])];
    if (id == padding) id = add_symbol(tile, text);
    return place(tile, id);
  }
  auto known = other_ids_.find(text);
  if (known == other_ids_.end()) known = other_ids_.emplace(text, add_symbol(tile, text)).first;
  place(tile, known->second);
}

SymbolId SymbolGrid::add_symbol(Point tile, std::string_view text) {
  constexpr std::size_t max_symbols = 80;
  if (symbols_.size() > max_symbols) {
    throw input_error(locate_(tile), Code::no_maze, "no maze found: these rows use more than ",
                      max_symbols,
                      " different symbols; a maze has one for wall, one for floor and a few marks");
  }
  if (text.find(replacement_character) != npos) throw decoding_error(locate_(tile));
  const std::u32string characters = to_code_points(text);
  if (characters.size() == 1 && characters[0] < ' ')
    throw input_error(locate_(tile), quote(text),
                      " is a control character, which cannot be a tile; remove it");
  symbols_.push_back({std::string(text), characters.size() == 1 ? characters[0] : 0});
  return static_cast<SymbolId>(symbols_.size() - 1);
}

void SymbolGrid::place(Point tile, SymbolId id) {
  const Cell cell = cell_at(size_, tile);
  tiles_[cell] = id;
  Symbol& symbol = symbols_[id];
  if (symbol.count++ == 0) symbol.first = cell;
  const bool touches =
      (tile.x > 0 && tiles_[cell - 1] == id) || (tile.y > 0 && tiles_[cell - size_.width] == id);
  symbol.touching += touches ? 1 : 0;
}

std::optional<SymbolId> SymbolGrid::find(std::string_view text) const {
  const auto found = std::ranges::find(symbols_.begin() + 1, symbols_.end(), text, &Symbol::text);
  if (found == symbols_.end()) return std::nullopt;
  return static_cast<SymbolId>(found - symbols_.begin());
}

std::optional<Cell> SymbolGrid::first_row(bool is_short) const {
  for (Cell row = 0; row < tiles_.size(); row += size_.width) {
    if ((tiles_[row + size_.width - 1] == padding) == is_short) return row;
  }
  return std::nullopt;
}

double SymbolGrid::share_of(const SymbolIds& ids) const {
  std::uint64_t tiles = 0;
  for (const SymbolId id : ids) tiles += symbols_[id].count;
  return static_cast<double>(tiles) / static_cast<double>(size_.area());
}

BitRows SymbolGrid::tiles_without(const SymbolIds& ids) const { return walls_of(tiles_with(ids)); }

BitRows SymbolGrid::tiles_with(const SymbolIds& ids) const {
  std::array<std::uint64_t, 256> bit_of{};
  for (const SymbolId id : ids) bit_of[id] = 1;
  BitRows bits(size_);
  for (int y = 0; y < size_.height; ++y) {
    const SymbolId* const tiles = &tiles_[cell_at(size_, {0, y})];
    const auto row = bits.row(y);
    for (int x = 0; x < size_.width; ++x) row[x / 64] |= bit_of[tiles[x]] << (x % 64);
  }
  return bits;
}

}  // namespace hedgerow
