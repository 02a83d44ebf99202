#pragma once

// Files of many mazes.

#include <memory>
#include <string>

#include "options/output.hpp"

namespace hedgerow {

class NpySet;

/// The mazes of `jsonl`, `adjacency` or an `npy` batch, each read in time that does not grow with
/// their number. Any other file is a set of one.
class MazeSet {
 public:
  /// Errors are said of `file`, unless that is empty.
  MazeSet(std::string bytes, ReadOptions options, std::string file);
  MazeSet(const MazeSet&) = delete;
  MazeSet& operator=(const MazeSet&) = delete;
  ~MazeSet();

  [[nodiscard]] std::size_t size() const { return size_; }
  /// From 0.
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
  std::vector<Row> rows_;  ///< One for each maze, where the file is of that kind.
  std::unique_ptr<const NpySet> array_;
  std::size_t size_ = 1;
};

[[nodiscard]] bool holds_a_set(Format format);

/// Joins the files of single mazes into one of `count`.
class SetJoiner {
 public:
  /// The format holds a set, or is a drawing in characters.
  SetJoiner(Format format, std::uint64_t count) : format_(format), count_(count) {}

  /// Whether the file states its count, so that a part of it is no use.
  [[nodiscard]] bool needs_all() const;
  /// Throws if the maze does not suit those before it.
  void append(std::string_view file, std::string& joined);

 private:
  Format format_;
  std::uint64_t count_;
  std::string first_;
};

}  // namespace hedgerow
