#pragma once

// The symbols of a maze, before it is known which of them are walls, floor and ends.

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "hedgerow/error.hpp"
#include "hedgerow/grid.hpp"

namespace hedgerow {

/// Converts the fields of a table to symbols. For example, 1.0, True and "1" all become 1. A table
/// has few distinct fields, so the results are cached.
class FieldSymbols {
 public:
  /// If the fields are weights, any number is accepted.
  explicit FieldSymbols(bool are_weights) : are_weights_(are_weights) {}

  /// Returns nothing unless the field is one character or a small whole number. The field's text
  /// must outlive this object, and the result is valid while both exist.
  [[nodiscard]] std::optional<std::string_view> of(std::string_view field);

 private:
  bool are_weights_;
  std::unordered_map<std::string_view, std::optional<std::string>> known_;
};

using SymbolId = std::uint8_t;
using SymbolIds = std::vector<SymbolId>;

struct Symbol {
  std::string text;
  char32_t character = 0;  ///< This is 0 if the text has several characters.
  std::uint64_t count = 0;
  Cell first = 0;
  std::uint64_t touching = 0;  ///< How many of its tiles have the same symbol above or to the left.

  /// Whether it is on few enough tiles to be an end.
  [[nodiscard]] bool is_rare() const { return count <= 2; }
  /// Whether its tiles mostly stand alone, as items on the floor do.
  [[nodiscard]] bool is_scattered() const {
    constexpr int min_tiles_for_each_touching = 3;
    return min_tiles_for_each_touching * touching < count;
  }
};

/// A rectangle of symbols whose meaning is not yet known.
class SymbolGrid {
 public:
  /// This symbol fills the rest of a short row. It is always floor.
  static constexpr SymbolId padding = 0;

  /// `locate` returns the position of a tile in the file, for error messages.
  SymbolGrid(std::uint64_t width, std::uint64_t height, std::function<TextPosition(Point)> locate);

  /// Makes each number that is set afterwards a wall, or a floor tile with that cost. `walls`
  /// lists, with commas, the values that are wall in addition to 0 and infinity. Call this before
  /// any tile is set.
  void take_numbers_as_weights(std::string_view walls);
  [[nodiscard]] bool has_weights() const { return has_weights_; }
  [[nodiscard]] const Costs& costs() const { return costs_; }

  /// Set each tile at most once, in reading order. Throws if there are too many symbols for a maze.
  void set(Point tile, char32_t character);
  void set(Point tile, std::string_view text);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] SymbolId at(Cell tile) const { return tiles_[tile]; }
  [[nodiscard]] const std::vector<Symbol>& symbols() const { return symbols_; }
  [[nodiscard]] const Symbol& operator[](SymbolId id) const { return symbols_[id]; }
  [[nodiscard]] TextPosition where(Cell tile) const { return locate_(point_of(size_, tile)); }

  [[nodiscard]] std::optional<SymbolId> find(std::string_view text) const;
  /// Returns the first row that ends in padding, or the first that does not.
  [[nodiscard]] std::optional<Cell> first_row(bool is_short) const;
  [[nodiscard]] double share_of(const SymbolIds& ids) const;
  /// These return a bit for each tile that has one of the symbols, or none of them.
  [[nodiscard]] BitRows tiles_with(const SymbolIds& ids) const;
  [[nodiscard]] BitRows tiles_without(const SymbolIds& ids) const;

 private:
  std::string_view take_weight(Point tile, std::string_view value);
  SymbolId add_symbol(Point tile, std::string_view text);
  void place(Point tile, SymbolId id);

  Size size_;
  std::vector<SymbolId> tiles_;
  std::vector<Symbol> symbols_{Symbol{}};
  std::array<SymbolId, 128> ascii_ids_{};
  std::map<std::string, SymbolId, std::less<>> other_ids_;
  std::function<TextPosition(Point)> locate_;
  bool has_weights_ = false;
  std::string wall_values_;  ///< Each value has a comma on both sides.
  Costs costs_;
};

}  // namespace hedgerow
