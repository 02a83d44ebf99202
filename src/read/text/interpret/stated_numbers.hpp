#pragma once

// Finds a maze's size and ends where the file gives them as numbers beside the maze.

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "encoding/lines.hpp"
#include "hedgerow/error.hpp"
#include "hedgerow/grid.hpp"

namespace hedgerow {

/// The lines around a maze that do not belong to another maze.
struct Surroundings {
  std::span<const Line> before{};
  std::span<const Line> own{};  ///< A list may share its lines with the names of its ends.
  std::span<const Line> after{};

  /// Returns up to `count` lines above the maze, and as many below it.
  [[nodiscard]] std::array<std::span<const Line>, 2> nearest(std::size_t count) const {
    return {before.last(std::min(before.size(), count)),
            after.first(std::min(after.size(), count))};
  }
};

enum class AxisOrder : std::uint8_t { x_y, row_column };

/// What the numbers around a maze say about its size and its ends.
struct StatedNumbers {
  using Pair = std::array<int, 2>;

  std::optional<Pair> start{};
  std::vector<Pair> goals{};
  std::optional<Pair> either_end{};  ///< A single position with no name.
  bool are_named = false;
  bool are_loose = false;  ///< They are among other words, so they may not be ends at all.
  bool has_size = false;
  bool rows_count_upward = false;
  std::optional<AxisOrder> labelled_order{};  ///< Set by a label such as "x" or start_row.
  std::optional<AxisOrder> size_order{};
  /// The tile of position 0. It is 1 if the stated size omits the outer wall or counts cells.
  int first_tile = 0;
  /// The tiles from one position to the next. It is 2 if the stated size counts cells.
  int tiles_apart = 1;
  std::string text{};  ///< The numbers other than the size, for use in notes.
};

/// Returns the numbers on a line that has a few numbers and nothing else. Otherwise it returns
/// none.
[[nodiscard]] std::vector<int> bare_numbers(std::string_view line);

/// Looks for text such as `start = (0, 4)`, `"exit": {"x": 3, "y": 1}` or `goal_row = 2`, and adds
/// the ends to `stated`. Returns false if it finds none.
bool find_named_ends(const Surroundings& lines, StatedNumbers& stated);

/// Reads the numbers around a maze of this size.
[[nodiscard]] StatedNumbers find_stated_numbers(const Surroundings& lines, Size size);

/// Whether a size line of three numbers says that these rows are several floors.
[[nodiscard]] bool states_floors(const Surroundings& lines, std::size_t columns, std::size_t rows);

/// Returns the symbols on lines such as `T = tree (wall)`.
[[nodiscard]] std::string walls_in_legend(const Surroundings& lines);

/// Returns the error for a maze of several floors in a text format.
[[nodiscard]] Error several_floors(TextPosition where);

}  // namespace hedgerow
