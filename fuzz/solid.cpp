#include "check.hpp"

/// Reads a maze file, including any stored geometry, and converts it to a solid and to sheets.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hedgerow;
  constexpr Cell max_cells = 200;
  std::optional<Reading> reading;
  fuzz::may_refuse([&] { reading = read(fuzz::as_text(data, size), {.from = Format::json}); });
  const Maze* maze = reading ? std::get_if<Maze>(&reading->puzzle.board) : nullptr;
  if (maze == nullptr || maze->id_count() > max_cells) return 0;
  for (const WriteOptions& options : {WriteOptions{.format = Format::stl, .solid = {.marble = 5}},
                                      WriteOptions{.format = Format::dxf, .solve = true},
                                      WriteOptions{.format = Format::svg, .solve = true}}) {
    std::ostringstream out;
    fuzz::may_refuse([&] { write(reading->puzzle, out, options); });
  }
  return 0;
}
