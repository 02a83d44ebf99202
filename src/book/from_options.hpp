#pragma once

// The options of a book, and the plan that they or a plan's file give.

#include <filesystem>
#include <string_view>
#include <vector>

#include "book/plan.hpp"
#include "options/generate_job.hpp"

namespace hedgerow {

/// The options of the book itself, those that decide its mazes, and the style.
[[nodiscard]] OptionList book_table();

/// `arguments` must have a `seed` or a `recipe`.
[[nodiscard]] Plan plan_from_options(const Arguments& arguments, FileReader read_file);
/// `overrides` may replace the plan's `seed` and `page`, and may name its `encoding`.
[[nodiscard]] Plan load_plan(const std::filesystem::path& file, const Arguments& overrides);

[[nodiscard]] std::vector<std::string_view> example_plan_names();
/// Returns a plan as TOML with comments. Throws for an unknown name.
[[nodiscard]] std::string_view example_plan(std::string_view name);

}  // namespace hedgerow
