#include "draw/task.hpp"

#include <algorithm>

#include "draw/symbols.hpp"
#include "encoding/unicode.hpp"
#include "recipe/trail.hpp"

namespace hedgerow {
namespace {

bool spells_a_word(const std::vector<std::string>& trail) {
  const auto is_one_character = [](const auto& label) { return letters_of(label).size() == 1; };
  const auto is_a_letter = [](const auto& label) { return is_letter(to_code_points(label)[0]); };
  return std::ranges::all_of(trail, is_one_character) && std::ranges::any_of(trail, is_a_letter);
}

}  // namespace

Scene task_strip(const Recipe& recipe, const TaskWords& words, double width, double font_size,
                 Color ink, bool is_solved) {
  const bool is_spelling = spells_a_word(recipe.trail);
  Scene strip{{width, 0}};
  if (!is_spelling && recipe.sums.empty()) return strip;
  Group& group = strip.groups.emplace_back(Group{"task"});
  const auto size_for = [&](const std::string& text) {
    return std::min(font_size, width / (lower_case_share * width_in_ems(text)));
  };
  // An instruction that would be too small to print is broken at a space near its middle.
  std::vector<std::string> lines{is_spelling ? words.spell : words.sums};
  const std::size_t space = lines[0].rfind(' ', lines[0].size() * 3 / 5);
  if (space != std::string::npos && size_for(lines[0]) < std::min(font_size, min_text_points))
    lines = {lines[0].substr(0, space), lines[0].substr(space + 1)};
  std::erase(lines, "");
  for (const std::string& line : lines) {
    const double size = std::min(size_for(lines.front()), size_for(lines.back()));
    group.labels.push_back(
        {.text = line, .at = {width / 2, strip.size.y + 0.4 * size}, .size = size, .color = ink});
    strip.size.y += (&line == &lines.back() ? 2.2 : 1.3) * size;
  }
  if (!is_spelling) return strip;

  const auto count = static_cast<double>(recipe.trail.size());
  const double step = std::min(3.2 * font_size, 0.95 * width / count);
  Mark boxes{.figure = {}, .color = ink, .stroke_width = 0.03 * step};
  Vec corner{(width - count * step) / 2 + 0.05 * step, strip.size.y + 0.05 * step};
  for (const std::string& letter : recipe.trail) {
    boxes.figure.add_rounded_box(corner, Vec{0.9, 0.9} * step, 0.1 * step);
    if (is_solved) {
      group.labels.push_back(
          {.text = letter, .at = corner + Vec{0.45, 0.1} * step, .size = 0.6 * step, .color = ink});
    }
    corner.x += step;
  }
  group.marks = {std::move(boxes)};
  strip.size.y += 1.2 * step;
  return strip;
}

}  // namespace hedgerow
