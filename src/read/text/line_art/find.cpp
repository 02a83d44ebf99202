#include <algorithm>

#include "read/text/candidate.hpp"
#include "read/text/find_maze.hpp"
#include "read/text/line_art/canvas.hpp"
#include "read/text/line_art/strokes.hpp"
#include "read/text/numbered_ends.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t min_row_posts = 2;
constexpr std::size_t min_row_uprights = 2;
constexpr int max_symbols_to_solid_ratio = 3;

struct LineKind {
  bool is_art = false;
  bool has_across = false;
  bool has_upright = false;
  bool is_ruler = false;
  bool is_solid = false;
  bool has_uprights_side_by_side = false;
  bool has_tiles = false;  ///< Walls of '#', or dots in place of blanks.
  std::size_t width = 0;
};

LineKind kind_of(const Line& line) {
  const std::u32string text = art_characters(line);
  std::size_t across = 0;
  std::size_t upright = 0;
  std::size_t other = 0;
  std::size_t solid = 0;
  char32_t previous = 0;
  for (const char32_t c : text) {
    across += (arms_of(c) & 10U) != 0 ? 1 : 0;
    upright += has_arm(c, south) && c != '+' ? 1 : 0;
    other += c != ' ' && arms_of(c) == 0 ? 1 : 0;
    solid += c == previous && is_usual_wall(c) ? 1 : 0;
    previous = c;
  }
  const std::size_t first = text.find_first_not_of(U' ');
  if (first == std::u32string::npos) return {};
  const bool one_symbol =
      std::ranges::all_of(text, [&](char32_t c) { return c == ' ' || c == text[first]; });
  // A row of posts with no wall between them, though a path may pass through.
  const bool only_posts =
      other >= min_row_posts && text.find(std::u32string(2, text[first])) == std::u32string::npos &&
      std::ranges::all_of(text,
                          [&](char32_t c) { return c == ' ' || c == text[first] || is_trail(c); });
  const bool has_strokes = across + upright > 0 || std::ranges::any_of(text, is_box_character);
  return {.is_art = upright >= min_row_uprights || (has_strokes && !has_word(text)) || only_posts,
          .has_across = across > 0,
          .has_upright = upright > 0,
          .is_ruler = one_symbol && is_horizontal(text[first]) && text[first] != '_' &&
                      trimmed(line.text).find(' ') == std::string_view::npos,
          .is_solid = max_symbols_to_solid_ratio * solid > across + upright + other,
          .has_uprights_side_by_side = text.find(U"||") != std::u32string::npos,
          .has_tiles = (upright > 0 && is_among('#', text)) ||
                       (text.find(U"..") != std::u32string::npos &&
                        trimmed(line.text).find(' ') == std::string_view::npos),
          .width = text.find_last_not_of(U' ') + 1};
}

/// Strokes that follow no lattice are the walls of tiles. One or two astray are a slip.
bool is_drawn_in_tiles(std::span<const LineKind> art) {
  constexpr std::ptrdiff_t min_rows = 3;
  return std::ranges::count_if(art, &LineKind::has_uprights_side_by_side) >= min_rows ||
         std::ranges::count_if(art, &LineKind::has_tiles) >= min_rows;
}

}  // namespace

Candidates find_line_art(std::span<const Line> lines, const ReadOptions& options) {
  const auto has_upright = [](const Line& line) {
    return line.text.find_first_of("|I\xE2\xC2") != std::string_view::npos;
  };
  if (std::ranges::none_of(lines, has_upright)) return {};
  std::vector<LineKind> kinds;
  std::ranges::transform(lines, std::back_inserter(kinds), kind_of);
  const auto together = [&](Run upper, Run lower) {
    return !kinds[upper.end - 1].has_across || !kinds[lower.begin].has_across;
  };

  Candidates candidates;
  for (Run run : find_runs(lines, [&](std::size_t at) { return kinds[at].is_art; }, together)) {
    // A maze of solid tiles may have '-' for floor or a path of '|'.
    if (run.begin > 0 && kinds[run.begin - 1].is_solid &&
        kinds[run.begin - 1].width == kinds[run.begin].width)
      continue;
    const auto is_outside = [&](std::size_t at, std::size_t inner) {
      const bool doubles_the_wall =
          kinds[at].is_ruler && kinds[inner].has_across && kinds[inner].width != kinds[at].width;
      return doubles_the_wall ||
             (!kinds[at].has_across &&
              (!kinds[at].has_upright || kinds[at].width * 2 < kinds[inner].width));
    };
    while (run.size() > 1 && is_outside(run.begin, run.begin + 1)) ++run.begin;
    while (run.size() > 1 && is_outside(run.end - 1, run.end - 2)) --run.end;

    const std::span<const LineKind> art(&kinds[run.begin], run.size());
    if (std::ranges::count_if(art, &LineKind::has_across) < 2 ||
        std::ranges::none_of(art, &LineKind::has_upright) || art.front().is_solid ||
        is_drawn_in_tiles(art)) {
      continue;
    }
    const auto read = [lines, run, &options](const Surroundings& around) {
      const std::size_t above = std::min<std::size_t>(run.begin, 2);
      const std::size_t below = std::min<std::size_t>(lines.size() - run.end, 2);
      Reading reading = read_canvas(Canvas(lines.subspan(run.begin, run.size())),
                                    lines.subspan(run.begin - above, above),
                                    lines.subspan(run.end, below), options);
      return with_numbered_cells(std::move(reading), around, options);
    };
    candidates.push_back({lines[run.begin].number, lines[run.end - 1].number, run.size(),
                          std::ranges::max(art, {}, &LineKind::width).width, read});
  }
  return candidates;
}

}  // namespace hedgerow
