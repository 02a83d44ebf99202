#pragma once

#include <filesystem>
#include <optional>
#include <ostream>
#include <vector>

#include "base/message.hpp"
#include "io/file_guard.hpp"
#include "platform/output_file.hpp"

namespace hedgerow {

/// Describes the mazes in an output. It decides whether the output may replace an input.
struct WrittenMazes {
  bool has_paths;
  bool has_recipes;
  bool has_losses;  ///< The format left something out.
};

/// An output file that must not destroy an input of its job. It appears whole when it is finished,
/// or not at all.
class PendingFile {
 public:
  /// Throws now, as far as can be known, if the file cannot be written or must not be replaced.
  PendingFile(const std::filesystem::path& file, FileGuard& guard);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  [[nodiscard]] std::ostream& stream() { return file_.stream(); }
  [[nodiscard]] bool replaces_a_file() const { return file_.replaces_a_file(); }

  /// Throws if the file is an input of the job.
  void finish();
  /// Finishes a file in a maze format, and writes any other file that the format needs beside it.
  /// It may replace an input only if it holds `mazes`, and they keep all that the input holds.
  [[nodiscard]] Notes finish(Format format, const std::optional<WrittenMazes>& mazes = {});
  /// Writes one maze and finishes the file.
  [[nodiscard]] Notes save(const Puzzle& puzzle, const WriteOptions& options);

 private:
  /// Returns the options of each time that the job read the file that this one would replace.
  [[nodiscard]] std::vector<ReadOptions> readings() const;

  std::filesystem::path name_;
  FileGuard* guard_;
  OutputFile file_;
};

/// For a maze that went to a stream, returns a note about any other file that the format needs.
[[nodiscard]] Notes notes_on_streaming(Format format);

}  // namespace hedgerow
