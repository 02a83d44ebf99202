#pragma once

// An error or a note is stored in parts. The front end that shows it turns the parts into text, so
// that each can spell options and positions in its own way.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/text.hpp"
#include "hedgerow/error.hpp"

namespace hedgerow {

using Code = Error::Code;

/// Marks the notes that code must recognise, so that it never has to match their text.
enum class NoteKind : std::uint8_t {
  other,
  lost,     ///< The format left something out.
  no_path,  ///< A solution was to be drawn, but there is none.
};

/// An option, by its name in the table: "cell-size".
struct OptionName {
  std::string_view name;
};

/// A position in the maze. For a position that is quoted from a file, use a plain Point.
struct Place {
  Point point;
};

/// An option with a value, as someone would give it.
struct Setting {
  using Value = std::variant<std::string, int, Size, Place>;
  std::string_view name;
  Value value;
};

/// A value that someone typed. It is shown in quotes.
struct Typed {
  std::string_view text;
};

/// A phrase that differs between front ends.
enum class Term : std::uint8_t {
  position_form,   ///< "X,Y"
  position_axes,   ///< "a column and a row"
  position_rule,   ///< "X is the column and Y the row, from 0"
  format_list,     ///< The place where the user can see all the formats.
  distance_table,  ///< The command or function that gives distances as numbers.
};

/// How one front end spells options and positions. The defaults are for C++ callers.
class Vocabulary {
 public:
  Vocabulary() = default;
  Vocabulary(const Vocabulary&) = delete;
  Vocabulary& operator=(const Vocabulary&) = delete;
  virtual ~Vocabulary() = default;

  /// Whether users of this front end can give the option.
  [[nodiscard]] virtual bool offers(std::string_view name) const;
  [[nodiscard]] virtual std::string option(std::string_view name) const;
  [[nodiscard]] virtual std::string setting(const Setting& setting) const;
  [[nodiscard]] virtual std::string place(Point point) const;
  [[nodiscard]] virtual std::string term(Term term) const;

  /// Returns the value with no quotes.
  [[nodiscard]] std::string value_text(const Setting::Value& value) const;
};

class Message {
 public:
  // These are defined out of line, because hundreds of functions would otherwise inline them.
  Message();
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  /// A part is anything that concat() takes, one of the types above, or another message. If there
  /// are several codes, the last one applies. The names of options must outlive the message.
  template <class... Parts>
  explicit Message(const Parts&... parts) : Message() {
    (add(parts), ...);
  }

  /// Shows `advice` if the front end offers the option, and `otherwise` if it does not.
  [[nodiscard]] static Message if_offered(std::string_view option, Message advice,
                                          Message otherwise = Message());

  [[nodiscard]] Code code() const { return code_.value_or(Code::bad_value); }
  [[nodiscard]] NoteKind note_kind() const { return note_kind_; }
  /// The first option in the message, or an empty string.
  [[nodiscard]] std::string_view option() const { return option_; }
  /// The first Typed value in the message, or an empty string.
  [[nodiscard]] const std::string& subject() const { return subject_; }
  [[nodiscard]] bool empty() const { return parts_.empty(); }

  /// Returns the text, with control characters escaped so that it is safe for a terminal.
  [[nodiscard]] std::string words(const Vocabulary& vocabulary = Vocabulary()) const;

 private:
  struct Branch {
    std::string_view option;
    std::vector<Message> if_offered_and_not;
  };

  void add(Code code) { code_ = code; }
  void add(NoteKind kind) { note_kind_ = kind; }
  void add(OptionName option);
  void add(Place place);
  void add(const Setting& setting);
  void add(Term term);
  void add(Typed typed);
  void add(const Message& other);
  void add(const char* text);
  void add(std::string_view text);
  void add(const std::string& text);
  template <class Part>
  void add(const Part& part) {
    add(concat(part));
  }

  std::optional<Code> code_;
  NoteKind note_kind_ = NoteKind::other;
  std::string_view option_;
  std::string subject_;
  std::vector<std::variant<std::string, OptionName, Place, Setting, Term, Branch>> parts_;
};

/// Warnings and remarks that do not stop a job.
using Notes = std::vector<Message>;

[[nodiscard]] bool has_note(const Notes& notes, NoteKind kind);

[[nodiscard]] std::vector<std::string> sentences(const Notes& notes,
                                                 const Vocabulary& vocabulary = Vocabulary());

}  // namespace hedgerow
