#pragma once

// The formats that hold the cells of one square floor.

#include <optional>
#include <span>

#include "formats/detect/decode.hpp"
#include "formats/sheet.hpp"

namespace hedgerow {

void write_ascii(Sheet<Maze> sheet, BlockWriter& out);
void write_box(Sheet<Maze> sheet, BlockWriter& out);
void write_micromouse(Sheet<Maze> sheet, BlockWriter& out);
void write_hex_digits(Sheet<Maze> sheet, BlockWriter& out);

// Each reader gives nothing for a file that is not in its format, and throws for one that is but
// is malformed. With `insist`, it takes the file to be in its format.

[[nodiscard]] std::optional<Reading> read_hex_digits(std::span<const Line> lines, bool insist);
[[nodiscard]] std::optional<Reading> read_maz(std::string_view bytes, bool insist);
[[nodiscard]] std::optional<Reading> read_num(std::span<const Line> lines, bool insist);

/// Fills in whichever ends are missing: the bottom-left cell, and the cells at the centre.
void place_micromouse_ends(Maze& maze, ReadAs& as);

/// A maze from four bits for each cell: north 1, east 2, south 4 and west 8, set for a wall.
struct WallBits {
  Size size;
  std::vector<std::uint8_t> cells;

  /// A passage is open where neither cell has a wall.
  [[nodiscard]] Maze to_maze() const;
  /// The cells that disagree with the next one east or south about the wall between them.
  [[nodiscard]] std::vector<Cell> disagreements() const;
};

}  // namespace hedgerow
