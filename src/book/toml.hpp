#pragma once

// Parses a plan file into keys and text values, each with its line number.

#include <string>
#include <string_view>
#include <vector>

namespace hedgerow {

struct PlanKey {
  std::string name;  ///< Each `_` in the name is replaced by `-`.
  std::size_t line = 0;
  std::vector<std::string> values{};  ///< Numbers and booleans are converted to text.
  bool is_list = false;
};

struct PlanTable {
  [[nodiscard]] const PlanKey* find(std::string_view name) const;

  std::size_t line = 0;
  std::vector<PlanKey> keys{};  ///< In the order of the file.
};

struct PlanTables {
  PlanTable top;
  PlanTable words;
  std::vector<PlanTable> chapters;
  std::vector<PlanTable> extra_pages;
};

/// Throws an error with its line if the text is not valid TOML or has a value that no plan can use.
[[nodiscard]] PlanTables parse_plan(std::string_view text);

}  // namespace hedgerow
