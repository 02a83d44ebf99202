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
#include "read/text/stated_numbers.hpp"
#include "read/text/weights.hpp"

namespace hedgerow {

using SymbolId = std::uint8_t;
using SymbolIds = std::vector<SymbolId>;

/// A symbol on more tiles than this is seldom an end.
inline constexpr std::uint64_t max_mark_tiles = 2;

struct Symbol {
  std::string text;
  char32_t character = 0;  ///< 0 if the text is longer than one.
  std::uint64_t count = 0;
  Cell first = 0;
  std::uint64_t touching = 0;  ///< The tiles with another like them above or on their left.

  /// Whether its tiles mostly stand alone, as things on the floor do.
  [[nodiscard]] bool is_scattered() const {
    constexpr int min_tiles_for_each_touching = 3;
    return min_tiles_for_each_touching * touching < count;
  }
};

/// A rectangle of symbols whose meaning is still to be settled.
class SymbolGrid {
 public:
  /// Stands where a short row has nothing. It is always floor.
  static constexpr SymbolId padding = 0;

  /// `locate` finds a tile in the file.
  SymbolGrid(std::uint64_t width, std::uint64_t height, std::function<TextPosition(Point)> locate);

  /// Call it before any tile is set. A number then becomes `#` or a `.` with that cost, and so do
  /// the `walls`, which are listed with commas.
  void take_numbers_as_weights(std::string_view walls) { weights_.emplace(walls); }
  [[nodiscard]] const std::optional<Weights>& weights() const { return weights_; }

  /// Set each tile at most once, in reading order. Throws if there are too many symbols for a maze.
  void set(Point tile, char32_t character);
  void set(Point tile, std::string_view text);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] SymbolId at(Cell tile) const { return tiles_[tile]; }
  [[nodiscard]] const std::vector<Symbol>& symbols() const { return symbols_; }
  [[nodiscard]] TextPosition where(Cell tile) const { return locate_(point_of(size_, tile)); }

  [[nodiscard]] std::optional<SymbolId> find(std::string_view text) const;
  [[nodiscard]] double share_of(const SymbolIds& ids) const;
  /// A bit for each tile that has one of the symbols, or none of them.
  [[nodiscard]] BitRows tiles_with(const SymbolIds& ids) const { return tiles_where(ids, true); }
  [[nodiscard]] BitRows tiles_without(const SymbolIds& ids) const {
    return tiles_where(ids, false);
  }

 private:
  [[nodiscard]] BitRows tiles_where(const SymbolIds& ids, bool are_listed) const;
  SymbolId add_symbol(Point tile, std::string_view text);
  void place(Point tile, SymbolId id);

  Size size_;
  std::vector<SymbolId> tiles_;
  std::vector<Symbol> symbols_{Symbol{}};
  std::array<SymbolId, 128> ascii_ids_{};
  std::map<std::string, SymbolId, std::less<>> other_ids_;
  std::function<TextPosition(Point)> locate_;
  std::optional<Weights> weights_;
};

/// Weighs which symbols are wall, floor, costs and ends, as docs/formats.md tells. Throws if they
/// are no maze, or two readings are level.
[[nodiscard]] Reading read_symbols(const SymbolGrid& symbols, Format format,
                                   const ReadOptions& options,
                                   const Surroundings& surroundings = {});

/// The same for a sample of a larger grid. Nothing if it would be refused, or if another reading
/// comes so close that the rest of the grid might put it in doubt.
[[nodiscard]] std::optional<Reading> read_symbols_beyond_doubt(const SymbolGrid& sample,
                                                               Format format,
                                                               const ReadOptions& options);

}  // namespace hedgerow
