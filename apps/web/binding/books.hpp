#pragma once

// The calls for books and worksheets.

#include "base/message.hpp"
#include "json.hpp"

namespace hedgerow::web {

/// Makes the book of a plan, and returns its warnings. The pages go to the host as they are laid
/// out.
[[nodiscard]] Json book(const Json& request, const Vocabulary& vocabulary);

/// Throws unless the request's `text` is a class list.
Json check_class_list(const Json& request);

}  // namespace hedgerow::web
