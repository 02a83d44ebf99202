#pragma once

#include <optional>
#include <vector>

#include "board.hpp"

namespace hedgerow::web {

/// `switch_wall` is for a stroke from one cell's centre to its neighbour's.
enum class Tool : std::uint8_t { wall, erase, mud, switch_wall, switch_mud, end };

struct Edit {
  Tool tool;
  std::vector<Location> stroke;  ///< Where the pointer went.
  Cell end = no_cell;            ///< For Tool::end: the end to move to where the stroke stops.
};

/// Returns nothing if the edit changes nothing.
[[nodiscard]] std::optional<Puzzle> edited(const Board& board, const Edit& edit);

}  // namespace hedgerow::web
