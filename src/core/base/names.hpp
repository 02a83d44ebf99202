#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/errors.hpp"

namespace hedgerow {

/// Joins names as in "a, b or c".
[[nodiscard]] std::string listed(const std::vector<std::string_view>& names,
                                 std::string_view conjunction = "or");

/// Returns the name that was most likely meant by `typed`, or an empty string if none is close.
[[nodiscard]] std::string_view nearest_name(std::string_view typed,
                                            const std::vector<std::string_view>& names);

[[nodiscard]] Error unknown_name(std::string_view family, std::string_view typed,
                                 const std::vector<std::string_view>& names);

/// Whether `typed` is the name in any letter case, with `-` or `_` between its words.
[[nodiscard]] bool is_spelling_of(std::string_view typed, std::string_view name);

/// Returns the names of the rows that pass `keep`.
template <class Table, class Keep>
[[nodiscard]] std::vector<std::string_view> names_in(const Table& table, Keep keep) {
  std::vector<std::string_view> names;
  for (const auto& row : table) {
    if (keep(row)) names.push_back(row.name);
  }
  return names;
}

template <class Table>
[[nodiscard]] std::vector<std::string_view> names_in(const Table& table) {
  return names_in(table, [](const auto&) { return true; });
}

template <class Table>
[[nodiscard]] auto id_named(const Table& table, std::string_view family, std::string_view name) {
  for (const auto& row : table) {
    if (is_spelling_of(name, row.name)) return row.id;
  }
  throw unknown_name(family, name, names_in(table));
}

/// Builds a table from a function that returns each enumerator's row, and null after the last.
/// That function is a `switch`, so an enumerator with no row does not compile.
template <class Id, class Row, class Describe>
[[nodiscard]] auto table_of(const Row* (*find_row)(Id), Describe describe) {
  std::vector<std::invoke_result_t<Describe, Id, const Row&>> table;
  while (const Row* row = find_row(static_cast<Id>(table.size())))
    table.push_back(describe(static_cast<Id>(table.size()), *row));
  return table;
}

/// Returns the row for an enumerator. The table must be in the order of the enumeration.
template <class Table, class Id>
[[nodiscard]] const auto& row_of(const Table& table, Id id) {
  const auto index = static_cast<std::size_t>(id);
  if (index >= table.size())
    throw usage_error("an option holds the number ", index, "; use one of its enumeration's names");
  return table[index];
}

}  // namespace hedgerow
