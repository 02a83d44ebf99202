#pragma once

// What a front end needs to make errors and notes of its own, and to put any into its own words.

#include "base/errors.hpp"
#include "base/names.hpp"

namespace hedgerow {

[[nodiscard]] inline const Message& message_of(const Error& error) {
  return ErrorDetails::of(error).message;
}

/// As what() is, but in a front end's vocabulary.
[[nodiscard]] inline std::string words_for(const Error& error, const Vocabulary& vocabulary) {
  return ErrorDetails::of(error).words(vocabulary);
}

}  // namespace hedgerow
