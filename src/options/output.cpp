#include "options/output.hpp"

#include <array>

#include "io/formats.hpp"
#include "io/write.hpp"
#include "options/solid.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {
namespace {

std::vector<std::string_view> writable_formats() {
  return names_in(formats(), [](const FormatInfo& row) { return row.writes; });
}

constexpr auto format_rows = std::to_array<Option<WriteOptions>>({
    {{"format", OptionInfo::OneOf{writable_formats}, "FORMAT",
      "one of those that the list command shows"},
     [](WriteOptions& r, OptionValue value) { r.format = format_named(value.text); }},
});

constexpr auto overlay_rows = std::to_array<Option<WriteOptions>>({
    {{"solution", OptionInfo::Flag{}, "", "draw the cheapest path"},
     [](WriteOptions& r, OptionValue) { r.solve = true; }},
    {{"distances", OptionInfo::Flag{}, "", "a heat map of the distance from the start", "Drawings"},
     [](WriteOptions& r, OptionValue) { r.draw.distances = true; }},
});

/// The name of one that was given; empty if none was.
std::string_view drawing_option_in(const Arguments& arguments) {
  for (const OptionInfo& option : style_options() + scale_options()) {
    if (arguments.has(option.name)) return option.name;
  }
  return {};
}

std::string drawing_formats() {
  return listed(names_in(formats(), [](const FormatInfo& row) { return is_drawing(row.id); }));
}

}  // namespace

OptionList write_options() { return list_of(format_rows) + style_options() + scale_options(); }

OptionList overlay_options() { return list_of(overlay_rows); }

WriteRequest::WriteRequest(const Arguments& arguments, const std::filesystem::path& file,
                           Format usual, std::optional<Format> read_as) {
  const DrawRequest drawing = draw_request(arguments);
  options_ = {.draw = drawing.draw, .page = drawing.page};
  arguments.apply(format_rows, options_);
  arguments.apply(overlay_rows, options_);

  const std::string_view drawing_option = drawing_option_in(arguments);
  if (!options_.format) {
    options_.format = format_for(file).value_or(usual);
    const bool wants_drawing = options_.draw.distances || !drawing_option.empty();
    if (format() == Format::png && read_as == Format::pixels && !wants_drawing)
      options_.format = Format::pixels;
  }
  if (!drawing_option.empty() && !is_drawing(format()) && !is_solid(format())) {
    throw usage_error(Code::conflict, OptionName{drawing_option}, " is for drawings; write ",
                      drawing_formats(), ", or leave it out");
  }
  apply_solid_options(arguments, options_);
  check_can_hold(format(), Layout{});
}

void WriteRequest::check(const Layout& layout) const { check_can_write(layout, options_); }

void WriteRequest::refuse_distances_in_text() const {
  if (!options_.draw.distances || is_drawing(format())) return;
  throw usage_error(Code::conflict, OptionName{"distances"}, " needs a drawing here; write ",
                    drawing_formats(), ", or use ", Term::distance_table);
}

Notes WriteRequest::write(const Puzzle& puzzle, std::ostream& out, const Solution* solution) const {
  WriteOptions with_solution = options_;
  with_solution.solution = solution;
  return write_with_notes(puzzle, out, with_solution);
}

bool WriteRequest::can_stream(const Recipe& recipe) const {
  return format_row(format()).stream != nullptr && !options_.solve && hedgerow::can_stream(recipe);
}

void WriteRequest::stream(const Recipe& recipe, std::ostream& out) const {
  BlockWriter writer(out);
  format_row(format()).stream(recipe, writer);
  writer.flush();
}

bool is_art(Format format) { return format_row(format).is_art; }

bool is_drawing(Format format) { return format_row(format).is_drawing; }

bool is_binary(Format format) { return format_row(format).is_binary(); }

bool is_one_line(Format format) { return format_row(format).is_one_line; }

std::string_view extension_of(Format format) {
  const FormatRow& row = format_row(format);
  return row.extensions[0].empty() ? row.name : row.extensions[0];
}

Format familiar_format(Format read_as) {
  const FormatRow& row = format_row(read_as);
  if (row.is_art && row.writes()) return read_as;
  return row.shown_as.value_or(row.holds == FormatInfo::Holds::cells ? Format::ascii
                                                                     : Format::text);
}

}  // namespace hedgerow
