#pragma once

#include <string>
#include <vector>

#include "base/message.hpp"

namespace hedgerow::python {

/// Spells options as Python keywords, and positions as (row, column).
class PythonVocabulary final : public Vocabulary {
 public:
  [[nodiscard]] bool offers(std::string_view name) const override { return name != "explain"; }

  [[nodiscard]] std::string option(std::string_view name) const override {
    return concat('`', keyword(name), '`');
  }

  [[nodiscard]] std::string setting(const Setting& setting) const override {
    std::string value = value_text(setting.value);
    if (std::holds_alternative<std::string>(setting.value)) value = quote(value);
    if (const Size* size = std::get_if<Size>(&setting.value))
      value = concat('(', size->width, ", ", size->height, ')');
    return concat(keyword(setting.name), '=', value);
  }

  [[nodiscard]] std::string place(Point point) const override {
    return concat('(', point.y, ", ", point.x, ')');
  }

  [[nodiscard]] std::string term(Term term) const override {
    switch (term) {
      case Term::position_form: return "(row, column)";
      case Term::position_axes: return "a row and a column";
      case Term::position_rule: return "the row comes first, and both count from 0";
      case Term::format_list:
      case Term::distance_table: break;
    }
    return Vocabulary::term(term);
  }

  [[nodiscard]] static std::string keyword(std::string_view name) {
    std::string word(name);
    for (char& c : word) c = c == '-' ? '_' : c;
    return word == "from" ? "from_" : word;
  }
};

[[nodiscard]] inline std::vector<std::string> words(const Notes& notes) {
  return sentences(notes, PythonVocabulary());
}

}  // namespace hedgerow::python
