#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/io.hpp"
#include "model/errors.hpp"

namespace hedgerow {

/// What a writer is given: a board of the kind that its format holds, and a path to draw on it.
template <class Board>
struct Sheet {
  const Board& board;
  const Path& path;
};

/// Gathers small pieces into large writes. Nothing more is written unless flush() is called.
class BlockWriter {
 public:
  explicit BlockWriter(std::ostream& out) : out_(&out) {}

  /// Space for `size` bytes, and 64 more that may be scribbled on. Follow it with advance().
  [[nodiscard]] char* reserve(std::size_t size) {
    if (used_ + size + 64 > buffer_.size()) make_room(size + 64);
    return buffer_.data() + used_;
  }
  void advance(std::size_t size) { used_ += size; }

  /// Writes words and numbers, as concat() would join them.
  template <class... Parts>
  void put(const Parts&... parts) {
    (put_one(parts), ...);
  }

  /// Throws if the stream has failed.
  void flush();

 private:
  void make_room(std::size_t size);

  template <class Part>
  void put_one(const Part& part) {
    if constexpr (std::is_same_v<Part, char>) {
      *reserve(1) = part;
      advance(1);
    } else if constexpr (std::is_integral_v<Part>) {
      char* const digits = reserve(0);
      advance(std::to_chars(digits, digits + 24, part).ptr - digits);
    } else if constexpr (std::is_convertible_v<Part, std::string_view>) {
      const std::string_view text = part;
      std::ranges::copy(text, reserve(text.size()));
      advance(text.size());
    } else {
      put_one(concat(part));
    }
  }

  std::ostream* out_;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
};

/// A bit for each cell of a rectangle that a path visits. Empty if the path is.
[[nodiscard]] BitRows cells_on(const Path& path, Size size);

/// Hedgerow's own character for floor with that cost.
[[nodiscard]] inline char floor_symbol(const Costs& costs, Cell cell, bool on_path) {
  if (costs.is_mud(cell)) return on_path ? ':' : '~';
  if (costs.at(cell) > 1) return static_cast<char>('0' + costs.at(cell));
  return on_path ? '.' : ' ';
}

/// The reverse. False if the character is not one of Hedgerow's own floor symbols.
inline bool read_floor_symbol(char32_t symbol, Costs& costs, Cell cell) {
  if (symbol == '~' || symbol == ':') {
    costs.set_mud(cell);
  } else if (symbol >= '2' && symbol <= '9') {
    costs.set(cell, static_cast<int>(symbol - '0'));
  } else {
    return symbol == ' ' || symbol == '.';
  }
  return true;
}

/// Looks up 'S' or a goal's letter in rows of cells.
class EndLetters {
 public:
  explicit EndLetters(const Ends& ends, char goal = 'E');

  /// 0 for a cell that is no end.
  [[nodiscard]] char at(Cell cell) const;

  /// Calls `visit(cell, letter)` for each end from `first` up to but not including `last`.
  template <class Visit>
  void for_each(Cell first, Cell last, Visit visit) const {
    auto end = std::ranges::lower_bound(letters_, std::pair{first, '\0'});
    for (; end != letters_.end() && end->first < last; ++end) visit(end->first, end->second);
  }

 private:
  std::vector<std::pair<Cell, char>> letters_;
};

}  // namespace hedgerow
