#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <vector>

#include "hedgerow/grid.hpp"

namespace hedgerow {

/// A walk from cell to cell, stored in about one byte for each step. It is a range of Cell ids.
class Path {
 public:
  class Iterator {
   public:
    using value_type = Cell;
    using difference_type = std::ptrdiff_t;
    using reference = Cell;
    using pointer = void;
    using iterator_category = std::forward_iterator_tag;

    Iterator() = default;
    Cell operator*() const { return cell_; }
    bool operator==(const Iterator& other) const { return step_ == other.step_; }
    Iterator& operator++() {
      if (step_ < path_->moves_.size()) {
        const std::uint8_t move = path_->moves_[step_];
        cell_ = move == leap ? path_->leaps_[leap_++] : cell_ + path_->offsets_[move];
      }
      ++step_;
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }

   private:
    friend Path;
    Iterator(const Path* path, std::size_t step) : path_(path), step_(step), cell_(path->first_) {}

    const Path* path_ = nullptr;
    std::size_t step_ = 0;
    std::size_t leap_ = 0;
    Cell cell_ = no_cell;
  };

  /// Makes an empty path.
  Path() = default;

  /// Adds any cell except `no_cell` to the end. The first cell that is added is the start.
  void append(Cell next);

  [[nodiscard]] bool empty() const { return first_ == no_cell; }
  /// Returns the number of moves, which is one less than the number of cells, or 0 if empty.
  [[nodiscard]] std::size_t steps() const { return moves_.size(); }
  /// front() and back() return `no_cell` if the path is empty.
  [[nodiscard]] Cell front() const { return first_; }
  [[nodiscard]] Cell back() const { return last_; }
  [[nodiscard]] Iterator begin() const { return {this, 0}; }
  [[nodiscard]] Iterator end() const { return {this, empty() ? 0 : steps() + 1}; }

  bool operator==(const Path& other) const;

 private:
  friend detail::Access;
  static constexpr std::uint8_t leap = 8;

  Cell first_ = no_cell;
  Cell last_ = no_cell;
  std::array<Cell, 8> offsets_{};
  std::vector<std::uint8_t> moves_;
  std::vector<Cell> leaps_;
};

}  // namespace hedgerow
