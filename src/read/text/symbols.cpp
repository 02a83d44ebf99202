#include "read/text/symbols.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "encoding/decode.hpp"
#include "encoding/unicode.hpp"

namespace hedgerow {

SymbolGrid::SymbolGrid(std::uint64_t width, std::uint64_t height,
                       std::function<TextPosition(Point)> locate)
    : size_(checked_grid_size(width, height)), tiles_(size_.area()), locate_(std::move(locate)) {}

void SymbolGrid::set(Point tile, char32_t character) {
  if (character < ascii_ids_.size() && ascii_ids_[character] != padding) {
    place(tile, ascii_ids_[character]);
  } else {
    set(tile, to_utf8(character));
  }
}

void SymbolGrid::set(Point tile, std::string_view text) {
  if (weights_) {
    const auto symbol = weights_->take(cell_at(size_, tile), text);
    if (!symbol) throw not_a_weight(text, tile, locate_(tile));
    text = *symbol;
  }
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
                      " is a control character, and no tile; remove it");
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

double SymbolGrid::share_of(const SymbolIds& ids) const {
  std::uint64_t tiles = 0;
  for (const SymbolId id : ids) tiles += symbols_[id].count;
  return static_cast<double>(tiles) / static_cast<double>(size_.area());
}

BitRows SymbolGrid::tiles_where(const SymbolIds& ids, bool are_listed) const {
  std::array<std::uint64_t, 256> bit_of{};
  bit_of.fill(are_listed ? 0 : 1);
  for (const SymbolId id : ids) bit_of[id] = are_listed ? 1 : 0;
  BitRows bits(size_);
  for (int y = 0; y < size_.height; ++y) {
    const SymbolId* const tiles = &tiles_[cell_at(size_, {0, y})];
    const auto row = bits.row(y);
    for (int x = 0; x < size_.width; ++x) row[x / 64] |= bit_of[tiles[x]] << (x % 64);
  }
  return bits;
}

}  // namespace hedgerow
