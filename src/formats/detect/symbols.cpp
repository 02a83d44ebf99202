#include "formats/detect/symbols.hpp"

#include <utility>

#include "model/errors.hpp"
#include "model/limits.hpp"
#include "model/utf8.hpp"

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
  constexpr std::size_t most_symbols = 80;
  if (symbols_.size() > most_symbols) {
    throw input_error(locate_(tile), "no maze found: these rows use more than ", most_symbols,
                      " different symbols; a maze has one for wall, one for floor and a few marks");
  }
  const std::u32string characters = to_code_points(text);
  symbols_.push_back({std::string(text), characters.size() == 1 ? characters[0] : 0});
  return static_cast<SymbolId>(symbols_.size() - 1);
}

void SymbolGrid::place(Point tile, SymbolId id) {
  const Cell cell = cell_at(size_, tile);
  tiles_[cell] = id;
  Symbol& symbol = symbols_[id];
  if (symbol.count < 2) (symbol.count == 0 ? symbol.first : symbol.second) = cell;
  ++symbol.count;
}

}  // namespace hedgerow
