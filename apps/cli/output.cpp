#include "output.hpp"

#include <algorithm>
#include <array>
#include <streambuf>

#include "drawing_options.hpp"
#include "formats/tile_formats.hpp"
#include "io/drawings.hpp"
#include "io/output_file.hpp"
#include "io/text/formats.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {
namespace {

/// Colours a text maze on its way to standard output.
class ColorStream : private std::streambuf, public std::ostream {
 public:
  ColorStream() : std::ostream(this) { exceptions(badbit); }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize size) override {
    cli::out() << colored({bytes, static_cast<std::size_t>(size)});
    return size;
  }
};

/// The name of one that was given, if any was.
std::optional<std::string> drawing_option_in(const Arguments& arguments) {
  for (const Option& option : style_options() + scale_options()) {
    if (arguments.has(option.name)) return option.name;
  }
  return std::nullopt;
}

}  // namespace

Options output_options() {
  return Options{{"output", "FILE", "write here; the extension picks the format"},
                 {"format", "FORMAT", "one of those that `hedgerow list` shows"}} +
         style_options() + scale_options();
}

Options overlay_options() {
  return {{"solution", "", "draw the cheapest path"},
          {"distances", "", "in svg, png or pdf: a heat map of the distance from the start"}};
}

bool is_drawn_in_text(Format format) {
  using enum Format;
  return std::ranges::count(std::array{text, spaced, blocks, ascii, box, micromouse}, format) != 0;
}

bool is_binary(Format format) {
  return format == Format::pixels || format == Format::png || format == Format::pdf;
}

Destination::Destination(const Arguments& arguments, Format default_format,
                         std::optional<Format> read_as)
    : file(arguments.text("output")), format(default_format) {
  if (arguments.has("output") && file.empty())
    throw usage_error("-o needs a file name, or - for standard output");
  if (arguments.has("format")) {
    format = format_named(arguments.text("format"));
  } else if (!is_stdout()) {
    format = format_for(file).value_or(default_format);
    const bool wants_a_drawing = arguments.has("distances") || drawing_option_in(arguments);
    if (format == Format::png && read_as == Format::pixels && !wants_a_drawing)
      format = Format::pixels;
  }
  options = {
      .format = format, .solve = arguments.has("solution"), .draw = read_draw_options(arguments)};
  if (arguments.has("page")) options.page = page_named(arguments.text("page"));
  if (const auto name = drawing_option_in(arguments); name && !is_drawing(format)) {
    throw usage_error("--", *name, " is for drawings; write svg, png or pdf, or leave it out");
  }

  check_can_hold(format, Layout{});
  if (is_stdout() && is_binary(format) && out_is_terminal()) {
    throw usage_error(info(format).name, " would garble the terminal; give -o FILE");
  }
}

void Destination::refuse_distances_in_text() const {
  if (options.draw.distances && !is_drawing(format)) {
    throw usage_error(
        "--distances needs a drawing here; write svg, png or pdf, or use `hedgerow solve "
        "--distances`");
  }
}

void Destination::open(const std::function<void(std::ostream&)>& write) const {
  if (!is_stdout()) {
    OutputFile output(file);
    write(output.stream());
    output.commit();
    save_companions(format, file);
  } else if (uses_color() && is_drawn_in_text(format)) {
    ColorStream stream;
    write(stream);
  } else {
    write(out());
    if (format == Format::tiled)
      note(concat("the map needs ", tileset_file, " beside it; -o FILE writes both"));
  }
}

void Destination::write(const Puzzle& puzzle, const Solution* solution) const {
  WriteOptions with_solution = options;
  with_solution.solution = solution;
  const Progress progress(is_stdout() && out_is_terminal() ? "" : "writing");
  std::vector<std::string> losses;
  open([&](std::ostream& stream) { losses = hedgerow::write(puzzle, stream, with_solution); });
  for (const std::string& loss : losses) note(loss);
}

}  // namespace hedgerow::cli
