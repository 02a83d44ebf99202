// Finds the matrices in JSON from other programs, and rewrites them as text for find_maze().

#include <algorithm>

#include "base/errors.hpp"
#include "formats/json/document.hpp"
#include "formats/json/json_reader.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_end_values = 16;
constexpr std::size_t min_row_values = 3;

/// A row or a value may come wrapped, as in {"row": "# #"} or ["#"].
const Json& unwrapped(const Json& value) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the document outlives every call
  return value.is_structured() && value.size() == 1 ? value.front() : value;
}

bool is_row(const Json& item) {
  const Json& row = unwrapped(item);
  if (row.is_string()) return row.get_ref<const std::string&>().size() > 1;
  return row.is_array() && row.size() >= min_row_values && unwrapped(row[0]).is_primitive();
}

std::size_t stated_side(const Json& object, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    if (object.contains(key) && object[key].is_number_unsigned()) return object[key];
  }
  return 0;
}

/// Splits a flat list into rows, if its object gives the width and the height. Otherwise it returns
/// null.
Json reshaped(const Json& list, const Json& object) {
  const std::size_t width = stated_width(object);
  if (width < 2 || list.size() % width != 0 ||
      list.size() / width != stated_side(object, {"height", "rows"}) || !list[0].is_primitive())
    return {};
  Json rows = Json::array();
  for (std::size_t i = 0; i < list.size(); ++i) rows[i / width].push_back(list[i]);
  return rows;
}

/// Returns null if the value is not a matrix.
Json rows_in(const Json& value, const Json& parent) {
  if (!value.is_array() || value.size() < 2) return {};
  if (!std::all_of(value.begin(), value.end(), is_row)) return reshaped(value, parent);
  Json rows = Json::array();
  for (const Json& item : value) {
    const Json& row = unwrapped(item);
    rows.push_back(row.is_string() ? row : Json::array());
    if (row.is_string()) continue;
    for (const Json& tile : row) rows.back().push_back(unwrapped(tile));
  }
  return rows;
}

/// Returns whether the value is a few numbers or pairs of numbers.
bool may_hold_ends(const Json& value) {
  const auto is_small = [](const Json& part) {
    return part.is_primitive() ||
           (part.size() == 2 && part.front().is_number() && part.back().is_number());
  };
  return value.is_structured() && value.size() <= max_end_values &&
         std::all_of(value.begin(), value.end(), is_small);
}

/// Writes the keys and numbers of a value without brackets, so that they are not mistaken for rows.
std::string as_named_numbers(const std::string& key, const Json& value) {
  std::string text = concat(key, " = ", value.dump(), "; ");
  std::erase_if(text, [](char c) { return c == '"' || c == '[' || c == ']' || c == '\n'; });
  return text;
}

/// Appends the matrices in an object or a list, each group after a line with the numbers found
/// beside it. The recursion is safe because the parser limits nesting.
void add_matrices(const Json& parent, const std::string& outer_numbers, std::string& text) {
  const std::string numbers = named_numbers_in(parent);
  std::string matrices;
  std::vector<const Json*> others;
  for (const Json& value : parent) {
    if (const Json rows = rows_in(value, parent); !rows.is_null()) {
      matrices += concat("matrix\n", rows.dump(), '\n');
    } else if (value.is_structured()) {
      others.push_back(&value);
    }
  }
  if (!matrices.empty()) text += concat(numbers, outer_numbers, '\n', matrices);
  for (const Json* other : others)
    add_matrices(*other, others.size() <= max_end_values ? numbers : "", text);
}

}  // namespace

std::size_t stated_width(const Json& object) {
  return stated_side(object, {"width", "cols", "columns"});
}

bool is_matrix(const Json& value, const Json& parent) {
  if (!value.is_array() || value.size() < 2) return false;
  const Json& row = value[0];
  const bool has_objects =
      row.is_object() || (row.is_array() && !row.empty() && row[0].is_object());
  return !has_objects && (is_row(row) || !reshaped(value, parent).is_null());
}

std::string named_numbers_in(const Json& parent) {
  std::string numbers;
  if (!parent.is_object()) return numbers;
  for (const auto& [key, value] : parent.items()) {
    if (value.is_number() || may_hold_ends(value)) numbers += as_named_numbers(key, value);
  }
  return numbers;
}

std::string matrices_as_text(const Document& document) {
  std::string text;
  add_matrices(document.root, "", text);
  if (!text.empty()) return text;
  const bool is_graph = document.root.contains("nodes") && document.root.contains("edges");
  throw input_error(
      {}, Code::no_maze,
      is_graph ? "a graph has no walls to read; keep a maze as json"
               : "Hedgerow does not know the layout of this JSON; it reads its own files, Tiled "
                 "maps, lists of rows, and lists of objects with fields such as north and east, or "
                 "wall");
}

}  // namespace hedgerow
