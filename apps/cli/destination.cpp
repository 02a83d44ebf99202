#include "destination.hpp"

#include "io/formats.hpp"
#include "io/write.hpp"
#include "platform/files.hpp"
#include "terminal/console.hpp"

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

FileGuard& command_files() {
  static FileGuard files;
  return files;
}

Destination::Destination(const std::string& name, const WriteOptions& options) {
  if (name.empty()) {
    out();
  } else {
    file_.emplace(platform::path_named(name), command_files());
  }
  require_accepts(options);
}

bool Destination::is_terminal() const { return is_stdout() && out_is_terminal(); }

void Destination::require_accepts(const WriteOptions& options) const {
  if (is_terminal() && format_row(options).is_binary())
    throw usage_error(format_row(options).name, " would garble the terminal; give -o FILE");
}

void Destination::fill(const WriteOptions& options,
                       const std::function<void(std::ostream&)>& write) {
  require_accepts(options);
  ColorStream in_color;
  write(file_ ? file_->stream() : uses_color() && format_row(options).is_art ? in_color : out());
  const Format format = output_format(options);
  print_notes(file_ ? file_->finish(format) : notes_on_streaming(format));
}

ExitCode Destination::write(const Puzzle& puzzle, const WriteOptions& options) {
  const Progress progress(is_terminal() ? "" : "writing");
  Notes notes;
  if (file_) {
    notes = file_->save(puzzle, options);
  } else {
    fill(options, [&](std::ostream& stream) { notes = write_with_notes(puzzle, stream, options); });
  }
  print_notes(notes);
  return has_note(notes, NoteKind::no_path) ? no_way : done;
}

void Destination::print_summary(const WriteOptions& options, std::string_view line) const {
  if (is_stdout() && !format_row(options).is_art) {
    note(line);
  } else {
    out() << concat(line, '\n');
  }
}

}  // namespace hedgerow::cli
