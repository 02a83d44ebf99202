#pragma once

#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "command.hpp"
#include "io/pending_file.hpp"

namespace hedgerow::cli {

/// Returns the guard of all the files that this run of the command reads and writes.
[[nodiscard]] FileGuard& command_files();

/// The place where one result goes: a file, or standard output.
class Destination {
 public:
  /// An empty name means standard output. Throws now, before any work, if it cannot be written,
  /// or if it is a terminal and the options already name a binary format.
  explicit Destination(const std::string& name, const WriteOptions& options = {});

  [[nodiscard]] bool is_stdout() const { return !file_; }
  [[nodiscard]] bool is_terminal() const;
  [[nodiscard]] bool replaces_a_file() const { return file_ && file_->replaces_a_file(); }

  /// Calls `write` with the stream. A file is kept only if `write` returns.
  void fill(const WriteOptions& options, const std::function<void(std::ostream&)>& write);
  /// Writes a maze, and reports what the format lost. Returns `no_way` if a solution was to be
  /// drawn and there is none.
  ExitCode write(const Puzzle& puzzle, const WriteOptions& options);
  /// Prints a line on standard output, or on standard error if it would spoil a file that was
  /// written to standard output for a program to read.
  void print_summary(const WriteOptions& options, std::string_view line) const;

 private:
  void require_accepts(const WriteOptions& options) const;

  std::optional<PendingFile> file_;
};

}  // namespace hedgerow::cli
