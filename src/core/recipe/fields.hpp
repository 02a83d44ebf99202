#pragma once

#include <span>
#include <string>

#include "base/option.hpp"
#include "hedgerow/generate.hpp"

namespace hedgerow {

inline constexpr std::string_view outline_group = "Outlines and hidden pictures";
inline constexpr std::string_view labels_group = "Letters and numbers on the way";
inline constexpr std::string_view tiles_group = "In text and tile formats";
inline constexpr std::string_view data_group = "Data sets";

/// A row of the table of options that a recipe records. These rows are in the core, since
/// to_recipe() and to_options() are.
struct RecipeField {
  OptionInfo info;
  void (*set)(Recipe& recipe, OptionValue value);
  /// Empty for an option that can be left out.
  std::string (*get)(const Recipe& recipe);
};

/// In the order that a recipe lists them.
[[nodiscard]] std::span<const RecipeField> recipe_fields();

/// Throws for an unknown name, and suggests the nearest.
[[nodiscard]] const RecipeField& recipe_field(std::string_view name);

}  // namespace hedgerow
