#include "vocabulary.hpp"

namespace hedgerow::cli {
namespace {

class CommandVocabulary final : public Vocabulary {
 public:
  [[nodiscard]] bool offers(std::string_view /*name*/) const override { return true; }

  [[nodiscard]] std::string option(std::string_view name) const override {
    return name == "output" ? "-o" : concat("--", name);
  }

  /// As it would be typed in a shell.
  [[nodiscard]] std::string setting(const Setting& setting) const override {
    const auto* text = std::get_if<std::string>(&setting.value);
    const bool is_bare =
        text == nullptr ||
        (text->size() > 1 && text->front() >= 'a' &&
         text->find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") == std::string::npos);
    return concat(option(setting.name), ' ', is_bare ? value_text(setting.value) : quote(*text));
  }

  [[nodiscard]] std::string term(Term term) const override {
    if (term == Term::format_list) return "`hedgerow list`";
    if (term == Term::distance_table) return "`hedgerow solve --distances`";
    return Vocabulary::term(term);
  }
};

}  // namespace

const Vocabulary& vocabulary() {
  static const CommandVocabulary ours;
  return ours;
}

std::string words(const Message& message) { return message.words(vocabulary()); }

std::string words(const Error& error) { return words_for(error, vocabulary()); }

}  // namespace hedgerow::cli
