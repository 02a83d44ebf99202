#pragma once

#include <map>
#include <string>

#include "base/message.hpp"

namespace hedgerow::web {

/// Spells an option as the label of its control on the page.
class PageVocabulary final : public Vocabulary {
 public:
  /// A visitor cannot give an option that has no control.
  [[nodiscard]] bool offers(std::string_view name) const override { return labels.contains(name); }

  [[nodiscard]] std::string option(std::string_view name) const override {
    const auto label = labels.find(name);
    if (label != labels.end()) return concat("“", label->second, "”");
    return concat(name == "start" || name == "goal" ? "the " : "the address's ", name);
  }

  [[nodiscard]] std::string setting(const Setting& setting) const override {
    const std::string value = value_text(setting.value);
    return concat(option(setting.name), ' ', value == " " ? "space" : value);
  }

  std::map<std::string, std::string, std::less<>> labels;  ///< By option.
};

}  // namespace hedgerow::web
