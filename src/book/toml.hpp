#pragma once

// A plan's file as keys and text, each with its line.

#include <string>
#include <string_view>
#include <vector>

namespace hedgerow {

struct PlanKey {
  std::string name;  ///< With `-` for `_`.
  std::size_t line = 0;
  std::vector<std::string> values{};  ///< Numbers and truth values are as they would be typed.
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
};

/// Throws with the place of any fault.
[[nodiscard]] PlanTables parse_plan(std::string_view text);

}  // namespace hedgerow
