#pragma once

#include <ostream>

#include "book/plan.hpp"

namespace hedgerow {

/// Where the parts of a book go. The last two may be null.
struct BookStreams {
  std::ostream* book;
  std::ostream* cover = nullptr;
  std::ostream* recipes = nullptr;
};

/// Returns warnings. Those of KDP's rules come only with a cover, or if the plan names its paper.
[[nodiscard]] Notes write_planned_book(Plan plan, const BookStreams& streams, unsigned threads);

}  // namespace hedgerow
