#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/message.hpp"
#include "hedgerow/error.hpp"

namespace hedgerow {

struct Question;

/// The parts of an Error, from which each front end builds its own text.
struct detail::ErrorDetails {
  [[nodiscard]] static const ErrorDetails& of(const Error& error) { return *error.details_; }
  /// If the message has no code, the error gets the default code for its kind.
  [[nodiscard]] static Error make(Error::Kind kind, const Message& message, TextPosition where = {},
                                  const std::string& file = {},
                                  std::shared_ptr<const Question> question = {});

  /// Returns the file name, the line and column, and the message.
  [[nodiscard]] std::string words(const Vocabulary& vocabulary) const;

  Message message;
  TextPosition where;
  std::string file;
  std::shared_ptr<const Question> question{};  ///< Set if the user can choose a reading.
};

using detail::ErrorDetails;

// Each of these takes the parts of a Message, which should give the cause and then the remedy.

template <class... Parts>
[[nodiscard]] Error usage_error(const Parts&... parts) {
  return ErrorDetails::make(Error::Kind::usage, Message(parts...));
}

template <class... Parts>
[[nodiscard]] Error input_error(TextPosition where, const Parts&... parts) {
  return ErrorDetails::make(Error::Kind::input, Message(parts...), where);
}

template <class... Parts>
[[nodiscard]] Error limit_error(const Parts&... parts) {
  return ErrorDetails::make(Error::Kind::limit, Message(parts...));
}

/// Throws unless `text` is lines of printable UTF-8, within `max_bytes`.
void check_plain_text(const Message& role, std::string_view text, std::size_t max_bytes);

/// Runs `work`, and adds the name of the input file to any error that it throws.
template <class Work>
auto with_file_context(const std::string& name, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::output) throw;
    throw error.in_file(name);
  }
}

}  // namespace hedgerow
