#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "encoding/lines.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

struct Document;

/// A file's content as probes and readers want it. Each view is made once, when first asked for.
class Input {
 public:
  /// Both must outlive it.
  Input(std::string_view bytes, const ReadOptions& options) : bytes_(bytes), options_(&options) {}
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() = default;

  [[nodiscard]] std::string_view bytes() const { return bytes_; }
  [[nodiscard]] const ReadOptions& options() const { return *options_; }
  /// Decoded and cleaned. Throws if the file is empty, is markup, or is not text.
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::span<const Line> lines() const;
  /// The JSON object that the options choose; null if the text does not begin like one. Throws if
  /// it is malformed.
  [[nodiscard]] const Document* json() const;

 private:
  std::string_view bytes_;
  const ReadOptions* options_;
  mutable std::string decoded_;
  mutable std::optional<std::string_view> text_;
  mutable std::vector<Line> lines_;
  mutable std::optional<std::shared_ptr<const Document>> json_;
};

/// For a file that is not in the format that was named, or in any.
[[nodiscard]] Error no_maze_found(const ReadOptions& options);

}  // namespace hedgerow
