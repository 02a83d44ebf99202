#include "output.hpp"

#include <algorithm>
#include <array>
#include <streambuf>

#include "drawing_options.hpp"
#include "formats/tile_formats.hpp"
#include "io/companions.hpp"
#include "io/losses.hpp"
#include "io/options.hpp"
#include "io/output_file.hpp"
#include "model/names.hpp"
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

}  // namespace

Options output_options() {
  return Options{{"output", "FILE", "write here; the extension picks the format"},
                 {"format", "FORMAT", "one of those that `hedgerow list` shows",
                  names_in(formats(), std::mem_fn(&FormatInfo::writes))}} +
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
    : file(arguments.text("output")),
      options(write_options_in(arguments, file, default_format, read_as)),
      format(options.format.value_or(default_format)) {
  if (arguments.has("output") && file.empty())
    throw usage_error("-o needs a file name, or - for standard output");
  if (is_stdout() && is_binary(format) && out_is_terminal()) {
    throw usage_error(info(format).name, " would garble the terminal; give -o FILE");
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

ExitCode Destination::write(const Puzzle& puzzle, const Solution* solution) const {
  WriteOptions with_solution = options;
  with_solution.solution = solution;
  const Progress progress(is_stdout() && out_is_terminal() ? "" : "writing");
  std::vector<std::string> losses;
  open([&](std::ostream& stream) { losses = hedgerow::write(puzzle, stream, with_solution); });
  for (const std::string& loss : losses) note(loss);
  return std::ranges::count(losses, no_path_note) == 0 ? done : no_way;
}

}  // namespace hedgerow::cli
