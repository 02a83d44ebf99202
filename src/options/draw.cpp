#include "options/draw.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "draw/drawing.hpp"

namespace hedgerow {
namespace {

using Decimal = OptionInfo::Decimal;
using Text = OptionInfo::Text;

constexpr std::string_view draw_group = "Drawings";

constexpr std::array<Choice<Color>, 11> colors{{{0x000000, "black"},
                                                {0xFFFFFF, "white"},
                                                {0x808080, "grey"},
                                                {0x808080, "gray"},
                                                {0xFF0000, "red"},
                                                {0x008000, "green"},
                                                {0x0000FF, "blue"},
                                                {0x000080, "navy"},
                                                {0xFFA500, "orange"},
                                                {0x800080, "purple"},
                                                {0xFFFF00, "yellow"}}};

}  // namespace

Color color_in(OptionValue value) {
  for (const auto& [color, name] : colors) {
    if (is_spelling_of(value.text, name)) return color;
  }
  std::string digits(value.text.substr(value.text.starts_with('#') ? 1 : 0));
  if (digits.size() == 3)
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  Color color = 0;
  if (digits.size() != 6 ||
      std::from_chars(digits.data(), digits.data() + 6, color, 16).ptr != digits.data() + 6)
    throw value.refusal("use hex digits as in '#1b5e20', or ", listed(names_in(colors)));
  return color;
}

namespace {

constexpr auto style_rows = std::to_array<Option<DrawRequest>>({
    {{"look", name_in<looks>, "LOOK", "lines (default), corridors, or outlines to cut", draw_group},
     [](DrawRequest& r, OptionValue value) { r.draw.look = id_named(looks, "look", value.text); }},
    {{"wall-width", Decimal{0.01, 10'000}, "MM", "by default it suits the look", draw_group},
     [](DrawRequest& r, OptionValue value) { r.draw.wall_width = value.decimal(); }},
    {{"wall-color", Text{}, "COLOR", "a name, or hex digits as in '#1b5e20'", draw_group},
     [](DrawRequest& r, OptionValue value) { r.draw.wall_color = color_in(value); }},
    {{"path-color", Text{}, "COLOR", "of the solution; red by default", draw_group},
     [](DrawRequest& r, OptionValue value) { r.draw.path_color = color_in(value); }},
    {{"background", Text{}, "COLOR", "white by default; none leaves it clear", draw_group},
     [](DrawRequest& r, OptionValue value) {
       r.draw.background =
           is_spelling_of(value.text, "none") ? std::nullopt : std::optional(color_in(value));
     }},
});

constexpr auto scale_rows = std::to_array<Option<DrawRequest>>({
    {{"cell-size", Decimal{0.1, 10'000}, "MM", "from one square cell to the next; 6 by default",
      draw_group},
     [](DrawRequest& r, OptionValue value) { r.draw.cell_size = value.decimal(); }},
    {{"page", name_from<page_sizes>, "SIZE",
      "fill a page instead: {}, or as in 200x200mm or a4-landscape", draw_group},
     [](DrawRequest& r, OptionValue value) { r.page = page_named(value.text); }},
    {{"dpi", Decimal{1, 10'000}, "N", "pixels to the inch in a PNG; 150 by default", draw_group},
     [](DrawRequest& r, OptionValue value) { r.draw.dpi = value.decimal(); }},
});

}  // namespace

OptionList style_options() { return list_of(style_rows); }

OptionList scale_options() { return list_of(scale_rows); }

DrawRequest draw_request(const Arguments& arguments) {
  arguments.forbid_together("page", {"cell-size"});
  DrawRequest request;
  arguments.apply(style_rows, request);
  arguments.apply(scale_rows, request);
  return request;
}

}  // namespace hedgerow
