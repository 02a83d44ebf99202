#pragma once

// The job that makes a book.

#include <filesystem>
#include <optional>
#include <ostream>

#include "book/from_options.hpp"
#include "io/source.hpp"
#include "jobs/job.hpp"

namespace hedgerow {

struct BookRequest {
  std::optional<std::filesystem::path> plan_file{};
  /// The options of book_table(). They stay as text, because each maze of the book varies them.
  Arguments options{};
  BookFiles files{};
  std::ostream* stream = nullptr;  ///< If set, the book goes here and not to `files.book`.
  FileReader read_file = file_bytes;
};

/// Writes all of the files or none, and returns warnings. A random seed is reported as a note.
[[nodiscard]] Notes book_job(const BookRequest& request, JobListener& listener);

}  // namespace hedgerow
