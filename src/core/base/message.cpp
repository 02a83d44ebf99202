#include "base/message.hpp"

#include <algorithm>
#include <utility>

namespace hedgerow {
namespace {

template <class... Calls>
struct Overloaded : Calls... {
  using Calls::operator()...;
};
template <class... Calls>
Overloaded(Calls...) -> Overloaded<Calls...>;

}  // namespace

bool Vocabulary::offers(std::string_view name) const {
  return name != "output" && name != "explain" && name != "no-answers" && name != "mask-text";
}

std::string Vocabulary::option(std::string_view name) const {
  std::string field = concat('`', name, '`');
  std::ranges::replace(field, '-', '_');
  return field;
}

std::string Vocabulary::setting(const Setting& setting) const {
  const auto* text = std::get_if<std::string>(&setting.value);
  return concat(option(setting.name), ' ',
                text != nullptr ? quote(*text) : value_text(setting.value));
}

std::string Vocabulary::place(Point point) const { return concat(point); }

std::string Vocabulary::term(Term term) const {
  switch (term) {
    case Term::position_form: return "X,Y";
    case Term::position_axes: return "a column and a row";
    case Term::position_rule: return "X is the column and Y the row, from 0";
    case Term::distance_table: return "distances()";
    case Term::format_list: break;
  }
  return "the manual";
}

std::string Vocabulary::value_text(const Setting::Value& value) const {
  return std::visit(Overloaded{[&](Place at) { return place(at.point); },
                               [](const auto& plain) { return concat(plain); }},
                    value);
}

Message::Message() = default;
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message Message::if_offered(std::string_view option, Message advice, Message otherwise) {
  Message branch;
  branch.option_ = option;
  branch.parts_.emplace_back(Branch{option, {std::move(advice), std::move(otherwise)}});
  return branch;
}

void Message::add(OptionName option) {
  if (option_.empty()) option_ = option.name;
  parts_.emplace_back(option);
}

void Message::add(Place place) { parts_.emplace_back(place); }

void Message::add(const Setting& setting) {
  if (option_.empty()) option_ = setting.name;
  parts_.emplace_back(setting);
}

void Message::add(Term term) { parts_.emplace_back(term); }

void Message::add(Typed typed) {
  if (subject_.empty()) subject_ = typed.text;
  add(quote(typed.text));
}

void Message::add(const Message& other) {
  if (subject_.empty()) subject_ = other.subject_;
  if (other.code_) code_ = other.code_;
  if (other.note_kind_ != NoteKind::other) note_kind_ = other.note_kind_;
  if (option_.empty()) option_ = other.option_;
  parts_.insert(parts_.end(), other.parts_.begin(), other.parts_.end());
}

void Message::add(const char* text) { add(std::string(text)); }

void Message::add(std::string_view text) { add(std::string(text)); }

void Message::add(const std::string& text) { parts_.emplace_back(text); }

std::string Message::words(const Vocabulary& vocabulary) const {
  const Overloaded word{
      [](const std::string& plain) { return plain; },
      [&](OptionName option) { return vocabulary.option(option.name); },
      [&](Place place) { return vocabulary.place(place.point); },
      [&](const Setting& setting) { return vocabulary.setting(setting); },
      [&](Term term) { return vocabulary.term(term); },
      [&](const Branch& branch) {
        return branch.if_offered_and_not[vocabulary.offers(branch.option) ? 0 : 1].words(
            vocabulary);
      }};
  std::string text;
  for (const auto& part : parts_) text += std::visit(word, part);
  return printable(text);
}

bool has_note(const Notes& notes, NoteKind kind) {
  return std::ranges::count(notes, kind, &Message::note_kind) != 0;
}

std::vector<std::string> sentences(const Notes& notes, const Vocabulary& vocabulary) {
  std::vector<std::string> all;
  all.reserve(notes.size());
  for (const Message& note : notes) all.push_back(note.words(vocabulary));
  return all;
}

}  // namespace hedgerow
