#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/scratch.hpp"
#include "hedgerow/maze.hpp"
#include "model/access.hpp"

namespace hedgerow {

/// Breadth-first search of a plain maze from both ends at once. A maze's frontier is only a few
/// cells wide, so time goes to waiting for each load; two searches in one queue overlap their
/// waits.
class CorridorSearch {
 public:
  /// Queue entries keep a cell in 29 bits.
  static constexpr std::uint64_t max_cells = std::uint64_t{1} << 29;

  struct Way {
    Cell from;
    Cell to;
    std::vector<std::uint8_t> moves;
  };

  explicit CorridorSearch(const SquarePassages& passages);

  /// A shortest way from any start to any goal. A search runs once.
  std::optional<Way> run(std::span<const Cell> starts, std::span<const Cell> goals);

  [[nodiscard]] std::uint64_t explored() const { return explored_; }

 private:
  [[nodiscard]] Way trace(std::uint32_t meeting) const;

  std::array<Cell, 4> offset_;
  Scratch<std::uint8_t> cells_;
  std::uint64_t explored_ = 0;
};

}  // namespace hedgerow
