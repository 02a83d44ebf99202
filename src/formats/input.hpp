#pragma once

// The input that every format reader gets, and the search for formats that have no header.

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "encoding/lines.hpp"
#include "hedgerow/io.hpp"
#include "read/text/read_text.hpp"

namespace hedgerow {

struct Document;

/// A file's content, in the forms that probes and readers need. Each form is made on first use.
class Input {
 public:
  /// The bytes and the options must outlive the Input.
  Input(std::string_view bytes, const ReadOptions& options) : bytes_(bytes), options_(&options) {}
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() = default;

  [[nodiscard]] std::string_view bytes() const { return bytes_; }
  [[nodiscard]] const ReadOptions& options() const { return *options_; }
  /// Returns the decoded, cleaned text. Throws if the file is empty, is markup, or is not text.
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::span<const Line> lines() const;
  /// Returns the JSON object that the options choose, or null if the text does not begin like an
  /// object. Throws if the JSON is malformed.
  [[nodiscard]] const Document* json() const;

 private:
  std::string_view bytes_;
  const ReadOptions* options_;
  mutable std::string decoded_;
  mutable std::optional<std::string_view> text_;
  mutable std::vector<Line> lines_;
  mutable std::optional<std::shared_ptr<const Document>> json_;
};

/// Reads a format that has no header, by searching the file's text for a maze in these syntaxes.
[[nodiscard]] Reading find_maze(const Input& input, Syntaxes syntaxes);

/// Throws for a spreadsheet, an archive or a 3D file, and says how to get the maze out of it.
void refuse_containers(std::string_view bytes);

/// Returns the error for a file that is not in the named format, or not in any format.
[[nodiscard]] Error no_maze_found(const ReadOptions& options);

}  // namespace hedgerow
