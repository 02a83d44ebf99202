#pragma once

#include <functional>
#include <string>
#include <vector>

#include "command.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow::cli {

/// -o, --format, and how a drawing is to look.
[[nodiscard]] Options output_options();

/// --solution and --distances, for the commands that do not solve.
[[nodiscard]] Options overlay_options();

/// Whether people read the format as a drawing in characters.
[[nodiscard]] bool is_drawn_in_text(Format format);
[[nodiscard]] bool is_binary(Format format);

/// Where a maze goes, and in what format.
struct Destination {
  /// Throws for an unknown format or extension.
  Destination(const Arguments& arguments, Format default_format,
              std::optional<Format> read_as = {});

  [[nodiscard]] bool is_stdout() const { return file.empty() || file == "-"; }

  /// Gives `write` the stream, and keeps the file only if it returns.
  void open(const std::function<void(std::ostream&)>& write) const;
  /// Writes a maze, and tells on standard error what the format lost. The exit code is `no_way` if
  /// --solution found none.
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  ExitCode write(const Puzzle& puzzle, const Solution* solution = nullptr) const;

  std::string file;
  WriteOptions options;
  Format format;
};

}  // namespace hedgerow::cli
