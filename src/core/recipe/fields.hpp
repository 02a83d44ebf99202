#pragma once

// The table of the options that a recipe records.

#include <span>
#include <string>

#include "base/option.hpp"
#include "hedgerow/generate.hpp"

namespace hedgerow {

inline constexpr std::string_view outline_group = "Outlines and hidden pictures";
inline constexpr std::string_view labels_group = "Letters and numbers on the way";
inline constexpr std::string_view tiles_group = "In text and tile formats";
inline constexpr std::string_view data_group = "Data sets";

/// One option of a recipe. These options are defined in the core, because to_recipe() and
/// to_options() need them.
struct RecipeField {
  OptionInfo info;
  void (*set)(Recipe& recipe, OptionValue value);
  /// Returns an empty string if the option can be left out.
  std::string (*get)(const Recipe& recipe);
};

/// Returns the options in the order that a recipe lists them.
[[nodiscard]] std::span<const RecipeField> recipe_fields();

/// Throws for an unknown name, and suggests the closest one.
[[nodiscard]] const RecipeField& recipe_field(std::string_view name);

}  // namespace hedgerow
