#include "drawing_options.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "draw/drawing.hpp"
#include "model/errors.hpp"
#include "model/names.hpp"
#include "recipe/choices.hpp"
#include "recipe/parse.hpp"

namespace hedgerow::cli {
namespace {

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

Color parse_color(std::string_view option, std::string_view text) {
  if (const auto* named = std::ranges::find(colors, text, &Choice<Color>::name);
      named != colors.end())
    return named->id;
  std::string digits(text.substr(text.starts_with('#') ? 1 : 0));
  if (digits.size() == 3)
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  Color color = 0;
  if (digits.size() != 6 ||
      std::from_chars(digits.data(), digits.data() + 6, color, 16).ptr != digits.data() + 6) {
    throw usage_error("--", option, " cannot be ", quote(text),
                      "; use hex digits as in '#1b5e20', or ", listed(names_in(colors)));
  }
  return color;
}

}  // namespace

Options style_options() {
  return {{"look", "LOOK", "lines (default) or corridors"},
          {"wall-width", "MM", "by default it suits the look"},
          {"wall-color", "COLOR", "a name, or hex digits as in '#1b5e20'"},
          {"path-color", "COLOR", "of the solution"},
          {"background", "COLOR", "white by default; none leaves it clear"}};
}

Options scale_options() {
  return {{"cell-size", "MM", "6 by default"},
          {"page", "SIZE", "fill a page instead: " + listed(names_in(page_sizes()))},
          {"dpi", "N", "pixels to the inch in a PNG; 150 by default"}};
}

DrawOptions read_draw_options(const Arguments& arguments) {
  const auto number = [&](std::string_view name, double least, double most) {
    return arguments.has(name)
               ? std::optional(parse_decimal(name, arguments.text(name), least, most))
               : std::nullopt;
  };
  const auto color = [&](std::string_view name, Color usual) {
    return arguments.has(name) ? parse_color(name, arguments.text(name)) : usual;
  };
  arguments.forbid_together("page", {"cell-size"});
  DrawOptions options{.wall_width = number("wall-width", 0.01, 600),
                      .dpi = number("dpi", 1, 10'000),
                      .distances = arguments.has("distances")};
  if (arguments.has("look")) options.look = id_named(looks, "look", arguments.text("look"));
  options.cell_size = number("cell-size", 0.1, 1000).value_or(options.cell_size);
  options.wall_color = color("wall-color", options.wall_color);
  if (arguments.has("path-color")) options.path_color = color("path-color", 0);
  options.background = arguments.text("background") == "none"
                           ? std::nullopt
                           : std::optional(color("background", 0xFFFFFF));
  return options;
}

}  // namespace hedgerow::cli
