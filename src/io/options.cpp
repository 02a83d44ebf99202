#include "io/options.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "draw/drawing.hpp"
#include "formats/detect/decode.hpp"
#include "formats/json/json_reader.hpp"
#include "io/drawings.hpp"
#include "io/text/formats.hpp"
#include "model/errors.hpp"
#include "model/names.hpp"
#include "recipe/choices.hpp"
#include "recipe/parse.hpp"

namespace hedgerow {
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

Position parse_position(std::string_view option, std::string_view text) {
  const auto number = [&](std::string_view digits) {
    const auto value = to_whole(trimmed(digits));
    if (!value || *value > INT32_MAX) {
      throw usage_error("--", option, ' ', quote(text),
                        " is not a position on the grid; use X,Y counted from 0,0, ",
                        "or a cell's id where cells are not square");
    }
    return static_cast<int>(*value);
  };
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return static_cast<Cell>(number(text));
  return Point{number(text.substr(0, comma)), number(text.substr(comma + 1))};
}

/// The name of one that was given, if any was.
std::optional<std::string_view> drawing_option_in(const Arguments& arguments) {
  for (const std::string_view name : {"look", "wall-width", "wall-color", "path-color",
                                      "background", "cell-size", "page", "dpi"}) {
    if (arguments.has(name)) return name;
  }
  return std::nullopt;
}

}  // namespace

ReadOptions read_options_in(const Arguments& arguments) {
  ReadOptions options{.wall = arguments.text("wall"),
                      .index = arguments.whole("index", 1).value_or(0)};
  if (arguments.has("wall") && options.wall.empty())
    throw usage_error("--wall needs at least one character, as in --wall '#'");
  if (arguments.has("from")) options.from = format_named(arguments.text("from"));
  if (arguments.has("start")) options.start = parse_position("start", arguments.text("start"));
  for (const std::string& goal : arguments.all("goal"))
    options.goals.push_back(parse_position("goal", goal));
  return options;
}

DrawOptions draw_options_in(const Arguments& arguments) {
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

WriteOptions write_options_in(const Arguments& arguments, const std::filesystem::path& file,
                              Format usual, std::optional<Format> read_as) {
  const auto drawing_option = drawing_option_in(arguments);
  const bool is_named = arguments.has("format");
  Format format =
      is_named ? format_named(arguments.text("format")) : format_for(file).value_or(usual);
  if (!is_named && format == Format::png && read_as == Format::pixels &&
      !arguments.has("distances") && !drawing_option)
    format = Format::pixels;

  WriteOptions options{
      .format = format, .solve = arguments.has("solution"), .draw = draw_options_in(arguments)};
  if (arguments.has("page")) options.page = page_named(arguments.text("page"));
  if (drawing_option && !is_drawing(format)) {
    throw usage_error("--", *drawing_option,
                      " is for drawings; write svg, png or pdf, or leave it out");
  }
  check_can_hold(format, Layout{});
  return options;
}

void refuse_distances_in_text(const WriteOptions& options) {
  if (options.draw.distances && !is_drawing(options.format.value_or(Format::text))) {
    throw usage_error(
        "--distances needs a drawing here; write svg, png or pdf, or use `hedgerow solve "
        "--distances`");
  }
}

std::optional<Recipe> recipe_in(const Arguments& arguments,
                                std::string (*read_file)(const std::string&)) {
  const std::string file = arguments.text("recipe");
  if (arguments.has("index") && file.empty())
    throw usage_error("--index picks a row of --recipe FILE; add that");
  if (!arguments.has("recipe")) return {};
  const bool is_json = file.starts_with('{');
  const std::string bytes = is_json ? file : read_file(file);
  const std::size_t index = arguments.whole("index", 1).value_or(0);
  return about_input(is_json || file == "-" ? "--recipe" : file,
                     [&] { return read_recipe(decode_text(bytes), index); });
}

std::optional<Stencil> stencil_in(const Arguments& arguments) {
  if (arguments.has("mask"))
    return Stencil{.bits = load_stencil(arguments.text("mask")), .file = arguments.text("mask")};
  if (arguments.has("mask-text"))
    return Stencil{.bits = text_stencil(arguments.text("mask-text")), .is_lettering = true};
  return std::nullopt;
}

}  // namespace hedgerow
