#include "read/text/line_art/arrows.hpp"

#include <algorithm>

#include "read/text/line_art/strokes.hpp"

namespace hedgerow {
namespace {

bool points_up_or_down(char32_t c) {
  const auto side = arrow_direction(c);
  return side == north || side == south;
}

bool is_shaft(char32_t c) { return is_horizontal(c) && c != '_'; }

void clear_outer_wall(std::u32string& wall, std::u32string& inside) {
  const auto is_not_stroke = [](char32_t c) { return !is_horizontal(c); };
  const std::size_t first_post = wall.find('+');
  const std::size_t last_post = wall.rfind('+');
  for (std::size_t x = 1; x + 1 < wall.size(); ++x) {
    const bool stands_alone = wall[x - 1] == ' ' && wall[x + 1] == ' ';
    if (is_vertical(wall[x]) && stands_alone && first_post < x && x < last_post) wall[x] = ' ';
    if (!points_up_or_down(wall[x])) continue;
    if (x < inside.size() && is_vertical(inside[x])) inside[x] = ' ';
    if (wall[x - 1] != '-' || wall[x + 1] != '-') continue;
    const auto arrow = wall.begin() + static_cast<std::ptrdiff_t>(x);
    std::fill(std::find_if(std::reverse_iterator(arrow), wall.rend(), is_not_stroke).base(), arrow,
              U' ');
    std::fill(arrow + 1, std::find_if(arrow + 1, wall.end(), is_not_stroke), U' ');
  }
}

}  // namespace

void shorten_arrows(std::u32string& row) {
  std::u32string plain;
  for (std::size_t x = 0; x < row.size(); ++x) {
    const std::u32string_view rest = std::u32string_view(row).substr(x);
    if (rest.starts_with(U"\\/") || rest.starts_with(U"/\\")) {
      plain += rest[0] == '/' ? U"^ " : U"v ";
      ++x;
      continue;
    }
    const auto side = arrow_direction(row[x]);
    for (std::size_t at = plain.size(); side == east && at > 0 && is_shaft(plain[at - 1]); --at)
      plain[at - 1] = ' ';
    plain += row[x];
    if (side && columns_of(row[x]) == 2) plain += ' ';
    for (; side == west && x + 1 < row.size() && is_shaft(row[x + 1]); ++x) plain += ' ';
  }
  row = std::move(plain);
}

void clear_arrows_in_outer_walls(std::vector<std::u32string>& rows) {
  if (rows.size() < 2) return;
  clear_outer_wall(rows.front(), rows[1]);
  clear_outer_wall(rows.back(), rows[rows.size() - 2]);
}

}  // namespace hedgerow
