#include "output.hpp"

#include <algorithm>
#include <array>
#include <streambuf>

#include "formats/tile_formats.hpp"
#include "io/formats.hpp"
#include "io/output_file.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {
namespace {

/// Colours a drawing on its way to standard output.
class ColourStream : private std::streambuf, public std::ostream {
 public:
  ColourStream() : std::ostream(this) { exceptions(badbit); }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize size) override {
    cli::out() << coloured({bytes, static_cast<std::size_t>(size)});
    return size;
  }
};

}  // namespace

Options output_options() {
  return {{"output", "FILE", "write here; the extension picks the format"},
          {"format", "FORMAT", "one of those that `hedgerow list` shows"}};
}

bool is_drawn_in_text(Format format) {
  using enum Format;
  return std::ranges::count(std::array{text, spaced, blocks, ascii, box, micromouse}, format) != 0;
}

bool is_binary(Format format) { return format == Format::pixels; }

Destination::Destination(const Arguments& arguments, Format default_format)
    : file(arguments.text("output")), format(default_format) {
  if (arguments.has("output") && file.empty())
    throw usage_error("-o needs a file name, or - for standard output");
  if (arguments.has("format")) {
    format = format_named(arguments.text("format"));
  } else if (!is_stdout()) {
    format = format_for(file).value_or(default_format);
  }
  check_can_hold(format, Layout{});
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
  } else if (uses_colour() && is_drawn_in_text(format)) {
    ColourStream stream;
    write(stream);
  } else {
    write(out());
    if (format == Format::tiled)
      note(concat("the map needs ", tileset_file, " beside it; -o FILE writes both"));
  }
}

void Destination::write(const Puzzle& puzzle, WriteOptions options) const {
  options.format = format;
  const Progress progress(is_stdout() && out_is_terminal() ? "" : "writing");
  std::vector<std::string> losses;
  open([&](std::ostream& stream) { losses = hedgerow::write(puzzle, stream, options); });
  for (const std::string& loss : losses) note(loss);
}

}  // namespace hedgerow::cli
