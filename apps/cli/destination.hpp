#pragma once

#include <functional>
#include <optional>

#include "command.hpp"
#include "io/pending_file.hpp"
#include "options/output.hpp"

namespace hedgerow::cli {

/// The file, the format, and how a drawing is to look.
[[nodiscard]] OptionList drawing_options(std::string_view output_help);
/// The same, and the measures of a solid.
[[nodiscard]] OptionList output_options();

/// The value of -o; empty for standard output.
[[nodiscard]] std::string output_name(const Arguments& arguments);

/// For what -o names. Throws for an unknown extension, or if the format would garble the terminal.
[[nodiscard]] WriteRequest output_request(const Arguments& arguments, Format usual,
                                          std::optional<Format> read_as = {});

/// The files that this run of the command has read, and is writing.
[[nodiscard]] JobFiles& command_files();

/// Where one result goes.
class Destination {
 public:
  /// Throws now, before any work, if it cannot be written. Empty for standard output.
  explicit Destination(const std::string& name);

  [[nodiscard]] bool is_stdout() const { return !file_; }
  [[nodiscard]] bool is_terminal() const;
  [[nodiscard]] bool replaces_a_file() const { return file_ && file_->replaces_a_file(); }

  /// Gives `write` the stream, and keeps the file only if it returns. See PendingFile for `mazes`.
  void fill(Format format, const std::function<void(std::ostream&)>& write,
            const std::optional<WrittenMazes>& mazes = {});

  /// Writes a maze, and tells on standard error what the format lost. The exit code is `no_way` if
  /// the request was for a solution and there is none.
  ExitCode write(const WriteRequest& request, const Puzzle& puzzle,
                 const Solution* solution = nullptr);

 private:
  std::optional<PendingFile> file_;
};

}  // namespace hedgerow::cli
