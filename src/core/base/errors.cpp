#include "base/errors.hpp"

#include <algorithm>
#include <utility>

namespace hedgerow {
namespace {

Code default_code(Error::Kind kind) {
  switch (kind) {
    case Error::Kind::usage: return Code::bad_value;
    case Error::Kind::input: return Code::malformed;
    case Error::Kind::limit: return Code::too_large;
    case Error::Kind::output: break;
  }
  return Code::cannot_write;
}

}  // namespace

Error::Error(Kind kind, const std::string& message, TextPosition position, const std::string& file)
    : Error(ErrorDetails::make(kind, Message(message), position, file)) {}

Error::Error(std::shared_ptr<const ErrorDetails> details, Kind kind)
    : std::runtime_error(details->words(Vocabulary())),
      kind_(kind),
      position_(details->where),
      details_(std::move(details)) {}

Code Error::code() const { return details_->message.code(); }

Error Error::in_file(const std::string& file) const {
  return ErrorDetails::make(kind_, details_->message, position_, file, details_->question);
}

Error ErrorDetails::make(Error::Kind kind, const Message& message, TextPosition where,
                         const std::string& file, std::shared_ptr<const Question> question) {
  return {std::make_shared<const ErrorDetails>(
              ErrorDetails{Message(default_code(kind), message), where, file, std::move(question)}),
          kind};
}

std::string ErrorDetails::words(const Vocabulary& vocabulary) const {
  std::string text = file.empty() ? "" : printable(file) + ": ";
  if (where.line != 0) {
    text += concat("line ", where.line);
    if (where.column != 0) text += concat(", column ", where.column);
    text += ": ";
  }
  return text + message.words(vocabulary);
}

void check_plain_text(const Message& role, std::string_view text, std::size_t max_bytes) {
  std::string one_line(text);
  std::ranges::replace(one_line, '\n', ' ');
  if (text.size() > max_bytes) {
    // Any character that ends past the limit has to go.
    const auto begins_a_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    const auto excess = 1 + std::ranges::count_if(text.substr(max_bytes + 1), begins_a_character);
    throw usage_error(role, ' ', quote(text), " is too long; shorten it by ",
                      counted(excess, "character"));
  }
  if (printable(one_line) != one_line)
    throw usage_error(role, ' ', quote(text), " has characters that cannot be printed; retype it");
}

}  // namespace hedgerow
