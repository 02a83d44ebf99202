#pragma once

// An error or a note is kept as facts. Words are made last, by whichever front end shows it.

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

/// A position on the board. One in a file's own terms is a plain Point.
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
  format_list,     ///< Where all the formats are shown.
  distance_table,  ///< What gives distances as numbers.
};

/// One front end's words. These defaults are for C++ callers, and name the fields that they set.
class Vocabulary {
 public:
  Vocabulary() = default;
  Vocabulary(const Vocabulary&) = delete;
  Vocabulary& operator=(const Vocabulary&) = delete;
  virtual ~Vocabulary() = default;

  /// Whether its users can give the option.
  [[nodiscard]] virtual bool offers(std::string_view name) const;
  [[nodiscard]] virtual std::string option(std::string_view name) const;
  [[nodiscard]] virtual std::string setting(const Setting& setting) const;
  [[nodiscard]] virtual std::string place(Point point) const;
  [[nodiscard]] virtual std::string term(Term term) const;

  /// Unquoted.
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

  /// From what concat() takes, the types above, and other messages. The last Code counts. Names of
  /// options must outlive it.
  template <class... Parts>
  explicit Message(const Parts&... parts) : Message() {
    (add(parts), ...);
  }

  /// `advice` where the front end offers the option, and `otherwise` where it does not.
  [[nodiscard]] static Message if_offered(std::string_view option, Message advice,
                                          Message otherwise);
  [[nodiscard]] static Message if_offered(std::string_view option, Message advice);

  [[nodiscard]] Code code() const { return code_.value_or(Code::bad_value); }
  [[nodiscard]] NoteKind note_kind() const { return note_kind_; }
  /// The first that it names; empty if none.
  [[nodiscard]] std::string_view option() const { return option_; }
  /// The first that it names.
  [[nodiscard]] std::optional<Point> position() const { return position_; }
  /// The first that it quotes as Typed; empty if none.
  [[nodiscard]] const std::string& subject() const { return subject_; }
  [[nodiscard]] bool empty() const { return parts_.empty(); }

  /// Safe for a terminal.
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
  std::optional<Point> position_;
  std::vector<std::variant<std::string, OptionName, Place, Setting, Term, Branch>> parts_;
};

/// What a job has to tell, short of an error.
using Notes = std::vector<Message>;

[[nodiscard]] std::vector<std::string> sentences(const Notes& notes,
                                                 const Vocabulary& vocabulary = Vocabulary());

}  // namespace hedgerow
