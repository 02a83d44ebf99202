#pragma once

// Finds the pupils' names in a class list.

#include <string>
#include <string_view>
#include <vector>

namespace hedgerow {

struct Pupil {
  std::string name;  ///< The letters that form the pupil's maze.
  /// The name to print. It has a surname or a number if two pupils share a name.
  std::string heading;
};

/// Returns the encoding to use for one of a book's files. The user names one encoding for all of
/// them, so it is ignored for a file that is valid UTF-8.
[[nodiscard]] std::string_view encoding_of_book_file(std::string_view bytes,
                                                     std::string_view named);

/// Reads a class list, which has one name on each line or is CSV from a spreadsheet. Throws if it
/// has no names, or if it is not clear which fields are the names.
[[nodiscard]] std::vector<Pupil> read_class_list(std::string_view bytes, std::string_view encoding);

/// Reads a class list from a file. Any error names the file.
[[nodiscard]] std::vector<Pupil> load_class_list(const std::string& file,
                                                 std::string_view encoding);

}  // namespace hedgerow
