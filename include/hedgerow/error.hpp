#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

namespace hedgerow {

namespace detail {
struct ErrorDetails;
}

/// A place in a text file, counted from 1. Zero means "not known".
struct TextPosition {
  std::size_t line = 0;
  std::size_t column = 0;
};

/// The exception that the library throws. Apart from it, expect only std::bad_alloc and whatever
/// your own callbacks and output streams throw. A maze with no way through is a result, not an
/// error.
class Error : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t {
    usage,   ///< An option is out of range, or options do not go together.
    input,   ///< A file is unreadable, malformed or ambiguous, or a maze lacks an end.
    limit,   ///< A size is past one of the limits in docs/formats.md.
    output,  ///< A write failed.
  };

  /// The cause in more detail. Test this, and not the text of what(), which may change.
  enum class Code : std::uint8_t {
    bad_value,     ///< A value is out of range, or has the wrong form.
    unknown_name,  ///< The name of an algorithm, a shape or a format is unknown.
    conflict,      ///< Options do not go together, or do not suit the maze.
    bad_position,  ///< A position is outside the maze or in a wall.
    no_ends,       ///< The maze lacks a start or a goal.
    no_maze,       ///< No maze was found in the input.
    malformed,     ///< The input is damaged, or breaks the rules of its format.
    ambiguous,     ///< The input can be read in several ways, and an option must choose one.
    too_large,     ///< A size is past a limit.
    cannot_hold,   ///< The maze cannot be converted to that format, or to tiles or cells.
    cannot_read,   ///< A file or a stream could not be opened or read.
    cannot_write,  ///< A file or a stream could not be written.
    missing_font,  ///< A font is not installed, or no font has one of the characters.
  };

  /// `message` gives the cause and the remedy. what() puts the file and the position before it.
  Error(Kind kind, const std::string& message, TextPosition position = {},
        const std::string& file = {});

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] Code code() const;
  [[nodiscard]] TextPosition position() const { return position_; }

  /// Returns a copy whose message begins with the name of this file.
  [[nodiscard]] Error in_file(const std::string& file) const;

 private:
  friend detail::ErrorDetails;
  Error(std::shared_ptr<const detail::ErrorDetails> details, Kind kind);

  Kind kind_;
  TextPosition position_;
  std::shared_ptr<const detail::ErrorDetails> details_;
};

}  // namespace hedgerow
