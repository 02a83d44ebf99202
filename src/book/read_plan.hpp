#pragma once

#include <filesystem>

#include "book/plan.hpp"
#include "options/arguments.hpp"

namespace hedgerow {

/// Spells options as the keys of a plan.
class PlanVocabulary final : public Vocabulary {
 public:
  [[nodiscard]] std::string option(std::string_view name) const override {
    return concat('`', name, '`');
  }
  [[nodiscard]] std::string setting(const Setting& setting) const override;
};

/// Rewrites an error in terms of a plan's keys, and gives it this line unless it already has one.
[[nodiscard]] Error in_plan(const Error& error, std::size_t line);

/// Parses a plan in TOML. Errors name the line, but not the file. `overrides` may replace the
/// plan's `seed` and `page`.
[[nodiscard]] Plan read_plan(std::string_view text, const std::filesystem::path& folder,
                             const Arguments& overrides);

}  // namespace hedgerow
