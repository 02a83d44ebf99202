#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hedgerow {

struct Pupil {
  std::string name;     ///< The letters of the pupil's maze.
  std::string heading;  ///< The same, with the surname or a number where two pupils share a name.
};

/// One encoding is named for all the files of a book, so it must not garble those that are UTF-8.
[[nodiscard]] std::string_view encoding_of_book_file(std::string_view bytes,
                                                     std::string_view named);

/// Reads a class list: a name on each line, or a spreadsheet's CSV. Throws if it has no names, or
/// if it is not clear which they are.
[[nodiscard]] std::vector<Pupil> read_class_list(std::string_view bytes, std::string_view encoding);

/// The same for a file, which errors then name.
[[nodiscard]] std::vector<Pupil> load_class_list(const std::string& file,
                                                 std::string_view encoding);

}  // namespace hedgerow
