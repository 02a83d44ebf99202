#pragma once

// The size and the ends, where a file gives them as numbers beside its maze.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "encoding/lines.hpp"
#include "hedgerow/error.hpp"
#include "hedgerow/grid.hpp"

namespace hedgerow {

/// The lines round a maze that belong to no other.
struct Surroundings {
  std::span<const Line> before{};
  std::span<const Line> own{};  ///< A list may share its lines with the names of its ends.
  std::span<const Line> after{};
};

enum class AxisOrder : std::uint8_t { x_y, row_column };

struct StatedNumbers {
  using Pair = std::array<int, 2>;

  std::optional<Pair> start{};
  std::vector<Pair> goals{};
  std::optional<Pair> either_end{};  ///< A single position with no name.
  bool are_named = false;
  bool has_size = false;
  std::optional<AxisOrder> labelled_order{};  ///< As in "x": 1, or start_row = 1.
  std::optional<AxisOrder> size_order{};
  /// Where the size leaves out the outer wall, or counts cells, position 0 is this tile...
  int first_tile = 0;
  /// ...and positions are this many tiles apart.
  int tiles_apart = 1;
  std::string text{};  ///< The numbers beyond the size, for notes.
};

/// The numbers on a line that has a few and nothing else; empty for any other.
[[nodiscard]] std::vector<int> bare_numbers(std::string_view line);

/// `size` is that of the maze.
[[nodiscard]] StatedNumbers find_stated_numbers(const Surroundings& lines, Size size);

/// Whether a size line of three numbers says that `rows` in all are several floors.
[[nodiscard]] bool states_floors(const Surroundings& lines, std::size_t columns, std::size_t rows);

/// The refusal of such a maze.
[[nodiscard]] Error several_floors(TextPosition where);

}  // namespace hedgerow
