#pragma once

#include <filesystem>
#include <ostream>

#include "hedgerow/io.hpp"
#include "options/draw.hpp"

namespace hedgerow {

/// The format, and how a drawing is to look.
[[nodiscard]] OptionList write_options();
/// The path and the heat map, for where the request itself does not solve.
[[nodiscard]] OptionList overlay_options();

/// How to write mazes, in a format that is settled.
class WriteRequest {
 public:
  /// The format is that of the arguments, or else of the file's extension, or else `usual`; but a
  /// maze that was read as `pixels` stays so in a .png. The name may be empty.
  WriteRequest(const Arguments& arguments, const std::filesystem::path& file, Format usual,
               std::optional<Format> read_as = {});

  [[nodiscard]] const WriteOptions& options() const { return options_; }
  [[nodiscard]] Format format() const { return options_.format.value_or(Format::text); }

  /// Throws for all that writing a maze of this layout is sure to refuse.
  void check(const Layout& layout) const;
  /// For where distances can be shown only as a heat map.
  void refuse_distances_in_text() const;

  /// `solution` is one to draw, in place of solving.
  [[nodiscard]] Notes write(const Puzzle& puzzle, std::ostream& out,
                            const Solution* solution = nullptr) const;

  /// Whether the maze can be written as it is carved, in memory that does not grow with its height.
  [[nodiscard]] bool can_stream(const Recipe& recipe) const;
  void stream(const Recipe& recipe, std::ostream& out) const;

 private:
  WriteOptions options_;
};

/// Whether people read the format as a drawing in characters.
[[nodiscard]] bool is_art(Format format);
[[nodiscard]] bool is_drawing(Format format);
[[nodiscard]] bool is_binary(Format format);
[[nodiscard]] bool is_one_line(Format format);
/// Without the dot.
[[nodiscard]] std::string_view extension_of(Format format);
/// For showing a maze in the look that it came in, where that can show all of it.
[[nodiscard]] Format familiar_format(Format read_as);

}  // namespace hedgerow
