#pragma once

// The job that makes a book.

#include "book/from_options.hpp"
#include "jobs/job.hpp"

namespace hedgerow {

/// Writes all of the files or none, and returns warnings. A random seed is reported as a note.
[[nodiscard]] Notes book_job(const BookRequest& request, JobListener& listener);

}  // namespace hedgerow
