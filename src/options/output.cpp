#include "options/output.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "draw/drawing.hpp"
#include "io/formats.hpp"
#include "platform/files.hpp"

namespace hedgerow {
namespace {

using Decimal = OptionInfo::Decimal;
using Text = OptionInfo::Text;
constexpr std::string_view draw_group = "Drawings";
constexpr std::string_view solid_group = "To cut or print (dxf, stl, 3mf, glb)";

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

std::vector<std::string_view> writable_formats() {
  return names_in(formats(), [](const FormatInfo& row) { return row.writes; });
}

constexpr auto format_rows = std::to_array<Option<WriteOptions>>({
    {{"format", OptionInfo::OneOf{writable_formats}, "FORMAT",
      "the output format; the list command shows all"},
     [](WriteOptions& r, OptionValue value) { r.format = format_named(value.text); }},
});

constexpr auto overlay_rows = std::to_array<Option<WriteOptions>>({
    {flag("solution", "draw the cheapest path"), set_flag<&WriteOptions::solve>},
    {flag("distances", "draw a heat map of the distance from the start", draw_group),
     [](WriteOptions& r, OptionValue) { r.draw.distances = true; }},
});

constexpr auto style_rows = std::to_array<Option<WriteOptions>>({
    {{"look", name_in<looks>, "LOOK", "lines (default), corridors, or outlines for a laser cutter",
      draw_group},
     [](WriteOptions& r, OptionValue value) { r.draw.look = id_named(looks, "look", value.text); }},
    {{"wall-width", Decimal{0.01, 10'000}, "MM",
      "the width of a wall; by default it suits the look", draw_group},
     [](WriteOptions& r, OptionValue value) { r.draw.wall_width = value.decimal(); }},
    {{"wall-color", Text{}, "COLOR", "a colour's name, or hex digits as in '#1b5e20'", draw_group},
     [](WriteOptions& r, OptionValue value) { r.draw.wall_color = parse_color(value); }},
    {{"path-color", Text{}, "COLOR", "the colour of the solution; red by default", draw_group},
     [](WriteOptions& r, OptionValue value) { r.draw.path_color = parse_color(value); }},
    {{"background", Text{}, "COLOR", "white by default; none makes it transparent", draw_group},
     [](WriteOptions& r, OptionValue value) {
       r.draw.background =
           is_spelling_of(value.text, "none") ? std::nullopt : std::optional(parse_color(value));
     }},
});

constexpr auto scale_rows = std::to_array<Option<WriteOptions>>({
    {{"cell-size", Decimal{0.1, 10'000}, "MM", "the distance between square cells; 6 by default",
      draw_group},
     [](WriteOptions& r, OptionValue value) { r.draw.cell_size = value.decimal(); }},
    {OptionInfo{"page", name_from<page_sizes>, "SIZE",
                "scale the maze to fill a page: {}, or as in 200x200mm or a4-landscape", draw_group}
         .excluding("cell-size"),
     [](WriteOptions& r, OptionValue value) { r.page = page_named(value.text); }},
    {{"dpi", Decimal{1, 10'000}, "N", "pixels per inch in a PNG; 150 by default", draw_group},
     [](WriteOptions& r, OptionValue value) { r.draw.dpi = value.decimal(); }},
});

constexpr auto solid_rows = std::to_array<Option<SolidOptions>>({
    {OptionInfo{"marble", Decimal{1, 10'000}, "MM",
                "size the maze for a ball of this diameter, and close the outer wall", solid_group}
         .excluding("cell-size"),
     [](SolidOptions& r, OptionValue value) { r.marble = value.decimal(); }},
    {{"wall-height", Decimal{0.1, 10'000}, "MM", "the height above the floor; one cell by default",
      solid_group},
     [](SolidOptions& r, OptionValue value) { r.wall_height = value.decimal(); }},
    {{"base", Decimal{0.1, 10'000}, "MM", "the floor's thickness; 2 or more by default",
      solid_group},
     [](SolidOptions& r, OptionValue value) { r.base = value.decimal(); }},
    {{"kerf", Decimal{0, 10'000}, "MM", "the width that a cut removes; 0 by default", solid_group},
     [](SolidOptions& r, OptionValue value) { r.kerf = value.decimal(); }},
});

constexpr auto animation_rows = std::to_array<Option<AnimationRequest>>({
    {flag("animate", "show each step in the terminal", "Watching"),
     set_flag<&AnimationRequest::is_on>},
    {{"speed", Decimal{0.1, 1e9}, "N",
      "steps per second of the animation; by default it suits the size", "Watching"},
     [](AnimationRequest& r, OptionValue value) {
       if (!r.is_on) {
         throw usage_error(Code::conflict, OptionName{"speed"}, " is for ", OptionName{"animate"},
                           ", and does not apply to a GIF; add ", OptionName{"animate"},
                           ", or leave it out");
       }
       r.steps_per_second = value.decimal();
     }},
});

std::string drawing_formats() {
  return listed(names_in(formats(), [](const FormatInfo& row) {
    return format_row(row.id).is_drawing && !format_row(row.id).is_left_out;
  }));
}

/// Throws for the first option given that the format and the look would not use.
void require_options_apply(const WriteOptions& options, std::span<const std::string_view> given) {
  const auto refuse = [&](const std::vector<std::string_view>& names, const Message& reason) {
    const auto name = std::ranges::find_first_of(names, given);
    if (name != names.end())
      throw usage_error(Code::conflict, OptionName{*name}, reason, ", or leave it out");
  };
  const FormatRow& format = format_row(options);
  if (!format.is_drawing && !format.is_solid()) {
    refuse(names_in(style_table() + scale_table()),
           Message(" is for drawings; write ", drawing_formats()));
  }
  const bool is_cut = !format.is_mesh && (format.is_solid() || options.draw.look == Look::outlines);
  const Message cuts("dxf, or svg with ", Setting{"look", "outlines"});
  if (!format.is_mesh)
    refuse({"wall-height", "base"}, Message(" is for meshes; write stl, 3mf or glb"));
  if (!is_cut) refuse({"kerf"}, Message(" is for cutting; write ", cuts));
  if (format.is_mesh || is_cut) {
    refuse({"wall-color", "path-color", "distances"},
           Message(" does not apply to what is cut or printed; write a plain drawing"));
  } else {
    refuse({"marble"}, Message(" is for what is cut or printed; write stl, 3mf, glb, ", cuts));
  }
  if (format.is_solid())
    refuse({"look", "background", "dpi"}, Message(" is for drawings; write svg, png or pdf"));
}

}  // namespace

OptionList style_table() { return list_of(style_rows); }
OptionList scale_table() { return list_of(scale_rows); }
OptionList solid_table() { return list_of(solid_rows); }
OptionList overlay_table() { return list_of(overlay_rows); }
OptionList animation_table() { return list_of(animation_rows); }

OptionList drawing_table(std::string_view output_help) {
  return OptionList{file_option("output", output_help)} + list_of(format_rows) + style_table() +
         scale_table();
}

OptionList output_table() {
  return drawing_table("write here; the extension picks the format") + solid_table();
}

WriteOptions OutputRequest::resolve(Format default_format,
                                    std::optional<Format> input_format) const {
  WriteOptions resolved = options;
  if (!resolved.format) {
    resolved.format = format_for(platform::path_named(file)).value_or(default_format);
    if (resolved.format == Format::png && input_format == Format::pixels && given.empty())
      resolved.format = Format::pixels;
  }
  if (!given.empty()) require_options_apply(resolved, given);
  check_can_hold(output_format(resolved), Layout{});
  return resolved;
}

OutputRequest output_request(const Arguments& arguments) {
  const std::string file = arguments.text("output");
  if (arguments.has("output") && file.empty())
    throw usage_error(OptionName{"output"}, " needs a file name, or - for standard output");
  return output_request(arguments, file == "-" ? "" : file);
}

OutputRequest output_request(const Arguments& arguments, const std::string& file) {
  OutputRequest request{file, arguments.has("output") || arguments.has("format")};
  arguments.apply(style_rows, request.options);
  arguments.apply(scale_rows, request.options);
  arguments.apply(format_rows, request.options);
  arguments.apply(overlay_rows, request.options);
  arguments.apply(solid_rows, request.options.solid);
  request.given = names_in(style_table() + scale_table() + solid_table(),
                           [&](const OptionInfo& option) { return arguments.has(option.name); });
  if (request.options.draw.distances) request.given.emplace_back("distances");
  return request;
}

void require_drawing_for_distances(const WriteOptions& options) {
  if (!options.draw.distances || format_row(options).is_drawing) return;
  throw usage_error(Code::conflict, OptionName{"distances"}, " needs a drawing here; write ",
                    drawing_formats(), ", or use ", Term::distance_table);
}

Color parse_color(OptionValue value) {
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

AnimationRequest animation_request(const Arguments& arguments) {
  AnimationRequest request;
  arguments.apply(animation_rows, request);
  return request;
}

}  // namespace hedgerow
