#include "read/text/table_margins.hpp"

#include <algorithm>
#include <functional>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "read/text/characters.hpp"

namespace hedgerow {
namespace {

constexpr unsigned min_labels_after_corner = 3U;
constexpr unsigned min_labels = 4U;
constexpr std::size_t size_row_above_columns = 3;
constexpr int max_size_row_values = 2;

/// Whether the values count up from 0, 1 or A, as a spreadsheet's labels do. Costs may count up
/// from 1 too.
bool counts_up(Values values, bool are_weights) {
  const bool has_corner = !values.empty() && values[0] == " ";
  if (has_corner) values.erase(values.begin());
  if (values.size() < (has_corner ? min_labels_after_corner : min_labels)) return false;
  if (are_weights && !has_corner && values[0] == "1") return false;
  const auto rank = [](std::string_view v) { return to_whole(v).value_or(to_upper(v[0]) - 'A'); };
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (rank(values[0]) > 1 || rank(values[i]) != rank(values[0]) + i) return false;
  }
  return true;
}

}  // namespace

void crop_margins(std::vector<TableRow>& rows, bool are_weights) {
  const auto is_empty = [](std::string_view v) { return v == " "; };
  const auto column = [&](std::size_t x) {
    Values found;
    for (const TableRow& row : rows) found.push_back(x < row.values.size() ? row.values[x] : " ");
    return found;
  };
  const bool blank_is_floor = !are_weights && std::ranges::none_of(rows, [](const TableRow& row) {
    return std::ranges::any_of(row.values, [](std::string_view v) { return v == "0" || v == "."; });
  });
  if (!blank_is_floor)
    std::erase_if(rows,
                  [&](const TableRow& row) { return std::ranges::all_of(row.values, is_empty); });
  const auto is_a_size = [&](const Values& row) {
    const auto filled = std::ranges::count_if(row, std::not_fn(is_empty));
    return !blank_is_floor && row.size() > size_row_above_columns &&
           filled <= max_size_row_values && to_whole(row[0]).value_or(0) > 1;
  };
  const bool has_labels = rows.size() > 2 && counts_up(rows[0].values, are_weights);
  const bool has_corner = has_labels && is_empty(rows[0].values[0]);
  if (has_labels || (rows.size() > 2 && is_a_size(rows[0].values))) rows.erase(rows.begin());

  std::size_t left = SIZE_MAX;
  std::size_t right = 0;
  for (const TableRow& row : rows) {
    const auto first = std::ranges::find_if_not(row.values, is_empty);
    if (first == row.values.end()) continue;
    left = std::min<std::size_t>(left, first - row.values.begin());
    right = std::max<std::size_t>(
        right,
        row.values.rend() - std::find_if_not(row.values.rbegin(), row.values.rend(), is_empty));
  }
  if (right == 0) return;
  for (std::size_t x = right - 1; !blank_is_floor && x > left; --x) {
    const auto has_gap = [&](const TableRow& row) {
      return x < row.values.size() && is_empty(row.values[x]);
    };
    if (!std::ranges::all_of(rows, has_gap)) continue;
    throw input_error({rows[0].line->number, 0}, "column ", x + 1,
                      " of this table is empty in every row; remove it or fill it in");
  }
  Values labels = column(left);
  if (has_corner && left == 0) labels.insert(labels.begin(), " ");
  if (right - left > 2 && counts_up(labels, are_weights)) ++left;
  for (TableRow& row : rows) {
    row.cropped = left;
    row.values.resize(std::min(row.values.size(), right));
    row.values.erase(
        row.values.begin(),
        row.values.begin() +
            std::min<std::ptrdiff_t>(std::ssize(row.values), static_cast<std::ptrdiff_t>(left)));
  }
}

}  // namespace hedgerow
