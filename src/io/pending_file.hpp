#pragma once

// Files and the standard streams, for the front ends that have them.

#include <filesystem>
#include <istream>
#include <memory>
#include <ostream>

#include "hedgerow/io.hpp"
#include "options/messages.hpp"

namespace hedgerow {

class FileGuard;
class OutputFile;

/// The files of one job. While it lives, it records every file that its thread reads, so that the
/// job's outputs cannot destroy them.
class JobFiles {
 public:
  JobFiles();
  JobFiles(const JobFiles&) = delete;
  JobFiles& operator=(const JobFiles&) = delete;
  ~JobFiles();

  /// Adds the files that an earlier call read.
  void add_inputs(const decltype(Puzzle::inputs)& inputs);
  [[nodiscard]] decltype(Puzzle::inputs) inputs() const;

 private:
  friend class PendingFile;
  std::unique_ptr<FileGuard> guard_;
};

/// What a file of mazes was given. It decides whether the file may replace an input.
struct WrittenMazes {
  bool has_paths;
  bool has_recipes;
  const Notes* notes;  ///< What the writer reported.
};

/// A file that appears whole, on finish(), or not at all.
class PendingFile {
 public:
  /// Throws now, as far as can be known, if the file cannot be written or must not be replaced.
  PendingFile(const std::filesystem::path& file, JobFiles& job);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  [[nodiscard]] std::ostream& stream();
  [[nodiscard]] bool replaces_a_file() const;
  /// Throws if the file is an input of the job.
  void finish();
  /// Finishes a file in a maze's format, and writes any other file that the format needs beside it.
  /// It may replace an input only if it holds `mazes`, and they keep all that the input holds.
  [[nodiscard]] Notes finish(Format format, const std::optional<WrittenMazes>& mazes = {});

 private:
  /// How the job has read the file that this one would replace.
  [[nodiscard]] std::vector<ReadOptions> readings() const;

  std::filesystem::path name_;
  FileGuard* guard_;
  std::unique_ptr<OutputFile> file_;
};

/// Deletes whatever pending files have left in their folders. Safe in a signal handler.
void remove_pending_files() noexcept;

/// For a maze that went to a stream: tells of any other file that the format needs.
[[nodiscard]] Notes notes_on_streaming(Format format);

/// Unbuffered. Throws if it is closed, and so does a failed write.
[[nodiscard]] std::ostream& standard_output();
[[nodiscard]] std::istream& standard_input();
/// For where nothing could be done about a failure. Safe in a signal handler.
void try_to_write(int descriptor, std::string_view text);

// These throw if the input cannot be read, or is past the limit on a file's size.
[[nodiscard]] std::string read_file(const std::string& file);
[[nodiscard]] std::string read_standard_input();

[[nodiscard]] Reading read_standard_input(const ReadOptions& options);

/// Records that a puzzle came from a file which the caller has read itself.
void set_input_file(Puzzle& puzzle, const std::filesystem::path& file, const ReadOptions& options);

}  // namespace hedgerow
