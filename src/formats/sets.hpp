#pragma once

// The formats of machine-learning data sets: NumPy arrays and maze-dataset's tokens.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "hedgerow/io.hpp"
#include "hedgerow/path.hpp"

namespace hedgerow {

/// The token that starts each maze in the format `adjacency`.
inline constexpr std::string_view adjacency_opening = "<ADJLIST_START>";

[[nodiscard]] bool is_npy_file(std::string_view bytes);

/// The mazes of an `npy` file. They are all read with the same value for wall.
class NpySet {
 public:
  /// `bytes` must outlive the set. Throws if they are not an array of mazes.
  NpySet(std::string_view bytes, const ReadOptions& options);

  [[nodiscard]] std::uint64_t count() const { return count_; }
  /// `index` counts from 1. If it is 0, the file must hold only one maze.
  [[nodiscard]] Reading at(std::uint64_t index) const;

 private:
  std::string_view bytes_;
  ReadOptions options_;
  std::uint64_t count_;
  std::string wall_;
};

/// Returns a line for each matrix of an `npy` file, as in [[1,1],[0,2]].
[[nodiscard]] std::string npy_as_lists(std::string_view bytes);

/// Writes a byte for each tile, which is how NumPy users store a maze: 1 for wall and 0 for floor.
void write_tile_values(const Grid& grid, std::span<std::uint8_t> values);

/// Writes 2 for the path, 3 for the start and 4 for a goal over those values.
void mark_tile_values(const Ends& ends, const Path& path, std::span<std::uint8_t> values);

}  // namespace hedgerow
