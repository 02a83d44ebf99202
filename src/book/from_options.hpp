#pragma once

// The options of a book, its request, and the plan that the options or a plan's file give.

#include <filesystem>
#include <string_view>
#include <vector>

#include "book/plan.hpp"
#include "io/source.hpp"
#include "options/generate_files.hpp"

namespace hedgerow {

struct BookRequest {
  std::optional<std::filesystem::path> plan_file{};
  /// The options of book_table(). They stay as text, because each maze of the book varies them.
  Arguments options{};
  BookFiles files{};
  std::ostream* stream = nullptr;  ///< If set, the book goes here and not to `files.book`.
  FileReader read_file = file_bytes;
  bool has_pages = true;  ///< If false, only the other files are written.
};

/// Parses the options of the command. If the book goes to standard output, `files.book` is empty.
[[nodiscard]] BookRequest book_request(const Arguments& arguments);

/// The options of the book itself, those that decide its mazes, and the style.
[[nodiscard]] OptionList book_table();

/// `arguments` must have a `seed` or a `recipe`.
[[nodiscard]] Plan plan_from_options(const Arguments& arguments, FileReader read_file);
/// `overrides` may replace the plan's `seed` and `page`, and may name its `encoding`.
[[nodiscard]] Plan load_plan(const std::filesystem::path& file, const Arguments& overrides);

[[nodiscard]] std::vector<std::string_view> example_plan_names();
/// Returns a plan as TOML with comments. Throws for an unknown name.
[[nodiscard]] std::string_view example_plan(std::string_view name);

}  // namespace hedgerow
