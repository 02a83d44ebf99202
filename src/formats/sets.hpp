#pragma once

// Files that hold a data set.

#include <cstdint>
#include <string>
#include <string_view>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// A line of `adjacency` has it.
inline constexpr std::string_view adjacency_opening = "<ADJLIST_START>";

[[nodiscard]] bool is_npy_file(std::string_view bytes);

/// The mazes of an `npy` file. They are all read with the same value for wall.
class NpySet {
 public:
  /// The bytes must outlive it. Throws if they are no array of mazes.
  NpySet(std::string_view bytes, const ReadOptions& options);

  [[nodiscard]] std::uint64_t count() const { return count_; }
  /// `index` is from 1. With 0 there must be only one maze.
  [[nodiscard]] Reading at(std::uint64_t index) const;

 private:
  std::string_view bytes_;
  ReadOptions options_;
  std::uint64_t count_;
  Size size_;
  std::string wall_;
};

/// Returns a line for each matrix of an `npy` file, as in [[1,1],[0,2]].
[[nodiscard]] std::string npy_as_lists(std::string_view bytes);

}  // namespace hedgerow
