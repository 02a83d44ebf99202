#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/message.hpp"

namespace hedgerow::web {

/// Spells an option as the label of its control on the page.
class PageVocabulary : public Vocabulary {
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

/// A visitor cannot find a pixel by its position, so the page draws a ring at each one instead.
class PictureVocabulary final : public PageVocabulary {
 public:
  /// The positions in a message are added to `rings`.
  explicit PictureVocabulary(std::vector<Point>& rings) : rings_(&rings) {}

  [[nodiscard]] std::string option(std::string_view name) const override {
    return name == "wall" ? "your choice under “Walls are”" : PageVocabulary::option(name);
  }

  [[nodiscard]] std::string setting(const Setting& setting) const override {
    return concat("“Walls are ", value_text(setting.value), "”");
  }

  [[nodiscard]] std::string place(Point point) const override {
    rings_->push_back(point);
    return "the orange ring";
  }

 private:
  std::vector<Point>* rings_;
};

}  // namespace hedgerow::web
