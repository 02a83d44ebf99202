#pragma once

#include <filesystem>

#include "book/plan.hpp"
#include "options/arguments.hpp"

namespace hedgerow {

/// Options as the keys of a plan.
class PlanVocabulary final : public Vocabulary {
 public:
  [[nodiscard]] std::string option(std::string_view name) const override {
    return concat('`', name, '`');
  }
  [[nodiscard]] std::string setting(const Setting& setting) const override;
};

/// The same error in a plan's words, said of that line unless it has its own.
[[nodiscard]] Error in_plan(const Error& error, std::size_t line);

/// Errors name the line, but not the plan's file. Its `seed` and `page` give way to `overrides`.
[[nodiscard]] Plan read_plan(std::string_view text, const std::filesystem::path& folder,
                             const Arguments& overrides);

}  // namespace hedgerow
