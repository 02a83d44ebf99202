#pragma once

// Tells the user how a refused file could be read. Every option is tried before it is offered.

#include "read/text/question.hpp"

namespace hedgerow {

using WholeReader = Reading (*)(std::string_view bytes, const ReadOptions& options);

/// Returns the error that `read` threw, with advice. A question gets the result and the preview of
/// each reading. Any other error gets an option that makes the file readable, if there is one.
[[nodiscard]] Error with_advice(const Error& error, std::string_view bytes,
                                const ReadOptions& options, WholeReader read);

/// Returns the text of an error that holds a question, without the list of readings.
[[nodiscard]] std::string reason_for(const Error& error, const Vocabulary& vocabulary);

}  // namespace hedgerow
