#include "io/pending_file.hpp"

#include <unistd.h>

#include <tuple>

#include "io/file_guard.hpp"
#include "io/formats.hpp"
#include "io/in_place.hpp"
#include "io/output_file.hpp"
#include "io/source.hpp"
#include "io/write.hpp"

namespace hedgerow {

namespace {

/// Standard input may be redirected from a file, which this name then leads to.
constexpr const char* standard_input_path = "/dev/stdin";

}  // namespace

JobFiles::JobFiles() : guard_(std::make_unique<FileGuard>()) {}

JobFiles::~JobFiles() = default;

void JobFiles::add_inputs(const decltype(Puzzle::inputs)& inputs) { guard_->add(inputs); }

decltype(Puzzle::inputs) JobFiles::inputs() const { return guard_->inputs(); }

PendingFile::PendingFile(const std::filesystem::path& file, JobFiles& job)
    : name_(file), guard_(job.guard_.get()), file_(std::make_unique<OutputFile>(file)) {
  std::ignore = readings();
  if (file_->is_in_a_folder()) guard_->add_output(name_, file_->target());
}

PendingFile::~PendingFile() { guard_->remove_output(file_->target()); }

std::ostream& PendingFile::stream() { return file_->stream(); }

bool PendingFile::replaces_a_file() const { return file_->replaces_a_file(); }

std::vector<ReadOptions> PendingFile::readings() const {
  return replaces_a_file() ? guard_->readings_of(name_) : std::vector<ReadOptions>{};
}

void PendingFile::finish() {
  if (!readings().empty()) throw would_destroy_input(name_);
  file_->commit();
}

Notes PendingFile::finish(Format format, const std::optional<WrittenMazes>& mazes) {
  const std::vector<ReadOptions> used = readings();
  if (!used.empty() && !(mazes && keeps_everything(name_, used, format, *mazes)))
    throw would_destroy_input(name_);
  file_->commit();

  const Companion& companion = format_row(format).companion;
  if (companion.write == nullptr || !file_->is_in_a_folder()) return notes_on_streaming(format);
  // One that is there already may be someone's own artwork.
  const std::filesystem::path beside = file_->target().parent_path() / companion.name;
  if (std::filesystem::exists(beside)) return {};
  OutputFile output(beside);
  BlockWriter writer(output.stream());
  companion.write(writer);
  writer.flush();
  output.commit();
  return {};
}

std::vector<std::string> save(const Puzzle& puzzle, const std::filesystem::path& file,
                              const WriteOptions& options) {
  WriteOptions named = options;
  if (!named.format) named.format = format_for(file);
  JobFiles job;
  job.add_inputs(puzzle.inputs);
  PendingFile output(file, job);
  Notes notes = write_with_notes(puzzle, output.stream(), named);
  const WrittenMazes mazes{options.solve || options.solution != nullptr, puzzle.recipe.has_value(),
                           &notes};
  for (Message& note : output.finish(named.format.value_or(Format::text), mazes))
    notes.push_back(std::move(note));
  return sentences(notes);
}

void remove_pending_files() noexcept { OutputFile::remove_unfinished(); }

Notes notes_on_streaming(Format format) {
  const std::string_view name = format_row(format).companion.name;
  if (name.empty()) return {};
  return {Message(NoteKind::lost, "the map needs ", name, " beside it; saving to a file writes both")};
}

std::ostream& standard_output() {
  static DescriptorOutput stream = [] {
    check_writable(STDOUT_FILENO, "standard output");
    return DescriptorOutput(STDOUT_FILENO, "standard output");
  }();
  return stream;
}

std::istream& standard_input() {
  static DescriptorInput stream(STDIN_FILENO);
  return stream;
}

void try_to_write(int descriptor, std::string_view text) { write_all(descriptor, text); }

std::string read_file(const std::string& file) { return file_bytes(file); }

std::string read_standard_input() {
  FileGuard::record({standard_input_path});
  return Source(standard_input()).whole();
}

Reading read_standard_input(const ReadOptions& options) {
  FileGuard::record(maze_input(standard_input_path, options)->files.front());
  return read(standard_input(), options);
}

void set_input_file(Puzzle& puzzle, const std::filesystem::path& file, const ReadOptions& options) {
  puzzle.inputs = maze_input(file, options);
}

}  // namespace hedgerow
