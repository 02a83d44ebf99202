#include "destination.hpp"

#include <algorithm>

#include "options/solid.hpp"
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

OptionList drawing_options(std::string_view output_help) {
  return OptionList{file_option("output", output_help)} + write_options();
}

OptionList output_options() {
  return drawing_options("write here; the extension picks the format") + solid_options();
}

std::string output_name(const Arguments& arguments) {
  const std::string name = arguments.text("output");
  if (arguments.has("output") && name.empty())
    throw usage_error("-o needs a file name, or - for standard output");
  return name == "-" ? "" : name;
}

WriteRequest output_request(const Arguments& arguments, Format usual,
                            std::optional<Format> read_as) {
  const std::string name = output_name(arguments);
  WriteRequest request(arguments, name, usual, read_as);
  if (name.empty() && is_binary(request.format()) && out_is_terminal())
    throw usage_error(info(request.format()).name, " would garble the terminal; give -o FILE");
  return request;
}

JobFiles& command_files() {
  static JobFiles files;
  return files;
}

Destination::Destination(const std::string& name) {
  if (name.empty()) {
    out();
  } else {
    file_.emplace(name, command_files());
  }
}

bool Destination::is_terminal() const { return is_stdout() && out_is_terminal(); }

void Destination::fill(Format format, const std::function<void(std::ostream&)>& write,
                       const std::optional<WrittenMazes>& mazes) {
  ColorStream in_color;
  write(file_ ? file_->stream() : uses_color() && is_art(format) ? in_color : out());
  tell(file_ ? file_->finish(format, mazes) : notes_on_streaming(format));
}

ExitCode Destination::write(const WriteRequest& request, const Puzzle& puzzle,
                            const Solution* solution) {
  const Progress progress(is_terminal() ? "" : "writing");
  Notes notes;
  fill(
      request.format(),
      [&](std::ostream& stream) { notes = request.write(puzzle, stream, solution); },
      WrittenMazes{request.options().solve || solution != nullptr, puzzle.recipe.has_value(),
                   &notes});
  tell(notes);
  return std::ranges::count(notes, NoteKind::no_path, &Message::note_kind) == 0 ? done : no_way;
}

}  // namespace hedgerow::cli
