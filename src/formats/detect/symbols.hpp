#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/error.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

using SymbolId = std::uint8_t;

struct Symbol {
  std::string text;
  char32_t character = 0;  ///< 0 if the text is longer than one.
  std::uint64_t count = 0;
  Cell first = 0;
  Cell second = 0;
};

/// A rectangle of symbols whose meaning is still to be settled.
class SymbolGrid {
 public:
  /// Stands where a short row has nothing. It is always floor.
  static constexpr SymbolId padding = 0;

  /// `locate` finds a tile in the file.
  SymbolGrid(std::uint64_t width, std::uint64_t height, std::function<TextPosition(Point)> locate);

  /// Set each tile at most once, in reading order. Throws if there are too many symbols for a maze.
  void set(Point tile, char32_t character);
  void set(Point tile, std::string_view text);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] SymbolId at(Cell tile) const { return tiles_[tile]; }
  [[nodiscard]] const std::vector<Symbol>& symbols() const { return symbols_; }
  [[nodiscard]] TextPosition where(Cell tile) const { return locate_(point_of(size_, tile)); }

 private:
  SymbolId add_symbol(Point tile, std::string_view text);
  void place(Point tile, SymbolId id);

  Size size_;
  std::vector<SymbolId> tiles_;
  std::vector<Symbol> symbols_{Symbol{}};
  std::array<SymbolId, 128> ascii_ids_{};
  std::map<std::string, SymbolId, std::less<>> other_ids_;
  std::function<TextPosition(Point)> locate_;
};

/// Settles which symbols are wall, floor, costs and ends, by the conventions in docs/formats.md.
/// Throws where they leave open two readings with different answers.
[[nodiscard]] Reading read_symbols(const SymbolGrid& symbols, Format format,
                                   const ReadOptions& options);

}  // namespace hedgerow
