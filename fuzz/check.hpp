#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <string_view>

#include "hedgerow/hedgerow.hpp"

namespace hedgerow::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// Runs `work`, which may reject its input. It must do so by throwing an Error whose message has no
/// control characters.
template <class Work>
void may_refuse(Work work) {
  try {
    work();
  } catch (const Error& error) {
    for (const unsigned char c : std::string_view(error.what())) require(c >= 32 && c != 127);
  }
}

/// Checks a maze that was read. If it has ends, solving it must not throw. It must round-trip
/// through Hedgerow's JSON, and through each text format that gives no warning.
inline void check_reading(const Reading& reading) {
  const Grid* grid = std::get_if<Grid>(&reading.puzzle.board);
  const auto is_wall = [&](Cell tile) { return !grid->floor.at(grid->point(tile)); };
  // Only Hedgerow's JSON can store a goal on a wall, and only `nearest` accepts one.
  const bool nearest = grid != nullptr && reading.read_as.format == Format::json &&
                       std::ranges::any_of(grid->ends.goals, is_wall);
  std::visit(
      [&](const auto& board) {
        if (board.ends.start && !board.ends.goals.empty())
          std::ignore = solve(board, {.nearest = nearest});
      },
      reading.puzzle.board);
  if (reading.puzzle.picture) return;
  std::ostringstream json;
  write(reading.puzzle, json, {.format = Format::json});
  if (json.str().size() > 20'000) return;
  require(read(json.str()).puzzle.board == reading.puzzle.board);

  for (const Format format : {Format::text, Format::spaced, Format::blocks, Format::csv}) {
    std::ostringstream text;
    if (grid == nullptr ||
        !write(
             reading.puzzle, text,
             {.format = format, .solve = !nearest && grid->ends.start && !grid->ends.goals.empty()})
             .empty())
      continue;
    const Reading again = read(text.str());
    require(std::get<Grid>(again.puzzle.board).floor == grid->floor &&
            again.read_as.alternatives.empty());
  }
}

inline void read_and_check(std::string_view bytes, ReadOptions options) {
  std::optional<Reading> reading;
  may_refuse([&] { reading = read(bytes, options); });
  // A file that raises a question is still worth checking.
  options.guess = true;
  if (!reading) may_refuse([&] { reading = read(bytes, options); });
  if (reading) check_reading(*reading);
}

}  // namespace hedgerow::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
