#pragma once

// Files of many mazes.

#include <memory>
#include <string>

#include "hedgerow/io.hpp"

namespace hedgerow {

class NpySet;

/// The mazes of a `jsonl`, `adjacency` or `npy` file. The time to read one does not grow with their
/// number. Any other file is a set of one maze.
class MazeSet {
 public:
  /// Errors name `file`, unless it is empty.
  MazeSet(std::string bytes, ReadOptions options, std::string file);
  MazeSet(const MazeSet&) = delete;
  MazeSet& operator=(const MazeSet&) = delete;
  ~MazeSet();

  [[nodiscard]] std::size_t size() const { return size_; }
  /// `index` counts from 0.
  [[nodiscard]] Reading at(std::size_t index) const;

 private:
  [[nodiscard]] Reading read_maze(std::size_t index) const;

  struct Row {
    std::size_t first;
    std::size_t length;
    std::size_t line;
  };

  std::string bytes_;
  ReadOptions options_;
  std::string file_;
  std::vector<Row> rows_;  ///< Empty unless the file has a line for each maze.
  std::unique_ptr<const NpySet> array_;
  std::size_t size_ = 1;
};

[[nodiscard]] bool holds_a_set(Format format);

/// Joins the files of single mazes into one file of `count` mazes.
class SetJoiner {
 public:
  /// The format must hold a set, or be a drawing in characters.
  SetJoiner(Format format, std::uint64_t count) : format_(format), count_(count) {}

  /// Whether the file states its count, so that an incomplete file is useless.
  [[nodiscard]] bool needs_all() const;
  /// Throws if the maze cannot be stored with the earlier ones.
  void append(std::string_view file, std::string& joined);

 private:
  Format format_;
  std::uint64_t count_;
  std::string first_;
};

}  // namespace hedgerow
