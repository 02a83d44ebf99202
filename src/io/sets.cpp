#include "io/sets.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "encoding/decode.hpp"
#include "encoding/lines.hpp"
#include "formats/sets.hpp"
#include "io/file_guard.hpp"
#include "io/formats.hpp"
#include "io/source.hpp"
#include "platform/files.hpp"
#include "read/text/ends.hpp"

namespace hedgerow {
namespace {

bool is_a_whole_maze(const Line& line) {
  const std::string_view text = trimmed(line.text);
  return (text.starts_with("{\"") && text.ends_with('}')) ||
         (text.find(adjacency_opening) != std::string_view::npos &&
          text.find("<ADJLIST_END>") != std::string_view::npos);
}

/// Returns an empty string if the bytes are not text, and leaves the error to read().
std::string text_in(std::string_view bytes, std::string_view encoding) {
  try {
    return decode_text(bytes, encoding);
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

MazeSet::MazeSet(std::string bytes, ReadOptions options, std::string file)
    : bytes_(std::move(bytes)), options_(std::move(options)), file_(std::move(file)) {
  if (options_.index != 0) return;
  if (is_npy_file(bytes_) && options_.from.value_or(Format::npy) == Format::npy) {
    array_ =
        with_file_context(file_, [&] { return std::make_unique<const NpySet>(bytes_, options_); });
    size_ = array_->count();
    return;
  }
  std::string text = text_in(bytes_, options_.encoding);
  std::vector<Line> lines = split_lines(text);
  std::erase_if(lines, [](const Line& line) { return line.is_blank(); });
  if (lines.size() < 2 || !is_a_whole_maze(lines[0]) ||
      trimmed(lines[1].text).starts_with("<ORIGIN"))
    return;
  with_file_context(file_, [&] { require_decoded_json(bytes_, text); });
  for (const Line& line : lines)
    rows_.push_back(
        {static_cast<std::size_t>(line.text.data() - text.data()), line.text.size(), line.number});
  size_ = rows_.size();
  bytes_ = std::move(text);
  options_.encoding.clear();
}

MazeSet::~MazeSet() = default;

Reading MazeSet::at(std::size_t index) const {
  Reading reading = read_maze(index);
  ReadOptions options = options_;
  if (size_ > 1) options.index = index + 1;
  if (!file_.empty()) reading.puzzle.inputs = maze_input(platform::path_named(file_), options);
  return reading;
}

Reading MazeSet::read_maze(std::size_t index) const {
  if (array_ && size_ > 1) {
    return with_file_context(file_, [&] {
      Reading reading = array_->at(index + 1);
      apply_given_ends(reading.puzzle, reading.read_as, options_);
      return reading;
    });
  }
  if (rows_.empty()) return with_file_context(file_, [&] { return read(bytes_, options_); });
  const Row& row = rows_.at(index);
  const std::string_view text = std::string_view(bytes_).substr(row.first, row.length);
  try {
    // This test is needed because almost any single line can be read as a row of tiles.
    if (!trimmed(text).starts_with('{') && text.find(adjacency_opening) == std::string_view::npos)
      throw input_error({},
                        "this line is not a maze, although the first line is; fix or remove it");
    return read(text, options_);
  } catch (const Error& error) {
    throw ErrorDetails::make(error.kind(), ErrorDetails::of(error).message,
                             {row.line, error.position().column}, file_,
                             ErrorDetails::of(error).question);
  }
}

void load_each(const std::filesystem::path& file, const std::function<void(Reading)>& use,
               const ReadOptions& options) {
  const MazeSet set(file_bytes(file.string()), options, file.string());
  for (std::size_t index = 0; index < set.size(); ++index) use(set.at(index));
}

bool holds_a_set(Format format) {
  return format_row(format).is_one_line || format_row(format).part_of_batch != nullptr;
}

bool SetJoiner::needs_all() const { return format_row(format_).part_of_batch != nullptr; }

void SetJoiner::append(std::string_view file, std::string& joined) {
  if (needs_all()) {
    joined += format_row(format_).part_of_batch(file, first_, count_);
  } else {
    joined.append(first_.empty() || format_row(format_).is_one_line ? "" : "\n").append(file);
  }
  if (first_.empty()) first_ = file;
}

}  // namespace hedgerow
