
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/unique_ptr.h>

#include <set>
#include <sstream>

#include "binding.hpp"
#include "formats/json/json_text.hpp"
#include "io/formats.hpp"
#include "io/overlays.hpp"
#include "io/pending_file.hpp"
#include "io/read_as.hpp"
#include "io/sets.hpp"
#include "io/write.hpp"
#include "jobs/book.hpp"
#include "jobs/check.hpp"
#include "options/solve.hpp"
#include "read/text/ends.hpp"
#include "vocabulary.hpp"

namespace hedgerow::python {
namespace {

using File = std::filesystem::path;
using Sentences = std::vector<std::string>;

/// The options in the result are keywords of read().
nb::dict to_dict(const Alternative& alternative) {
  const auto pair = [](const Position& position) {
    const Point point = std::get<Point>(position);
    return nb::make_tuple(point.y, point.x);
  };
  const ReadOptions& how = alternative.options;
  nb::dict options;
  if (how.index != 0) options["index"] = how.index;
  if (!how.wall.empty()) options["wall"] = how.wall;
  if (how.start) options["start"] = pair(*how.start);
  nb::list goals;
  for (const Position& goal : how.goals) goals.append(pair(goal));
  if (how.goals.size() == 1) options["goal"] = goals[0];
  if (how.goals.size() > 1) options["goal"] = goals;
  for (const OptionName flag : flags_of(alternative)) options[concat(flag.name).c_str()] = true;
  nb::dict found;
  found["options"] = options;
  found["steps"] = alternative.steps;
  if (!alternative.preview.empty()) found["preview"] = alternative.preview;
  return found;
}

/// Returns the maze, its `read_as`, and notes on what was inferred.
nb::tuple found(Reading reading) {
  const ReadAs& as = reading.read_as;
  nb::dict read_as;
  read_as["format"] = info(as.format).name;
  if (!as.wall.empty()) read_as["wall"] = as.wall;
  if (!as.floor.empty()) read_as["floor"] = as.floor;
  read_as["start"] = name_of(as.start);
  read_as["goal"] = name_of(as.goal);
  if (as.cells) read_as["cells"] = std::vector{as.cells->width, as.cells->height};
  if (!as.notes.empty()) read_as["notes"] = as.notes;
  nb::list alternatives;
  for (const Alternative& alternative : as.alternatives) alternatives.append(to_dict(alternative));
  if (!as.alternatives.empty()) read_as["alternatives"] = alternatives;
  return nb::make_tuple(std::move(reading.puzzle), read_as, words(notes_on(as)));
}

/// `file` is where the bytes came from, or empty.
nb::tuple read_bytes(const nb::bytes& bytes, const nb::dict& options, const File& file) {
  const ReadOptions how = parse_read_options(arguments_in(options));
  const std::string_view text(bytes.c_str(), bytes.size());
  Reading reading = unlocked([&] { return read(text, how); });
  if (!file.empty()) reading.puzzle.inputs = maze_input(file, how);
  return found(std::move(reading));
}

nb::tuple load_file(const File& file, const nb::dict& options) {
  const ReadOptions how = parse_read_options(arguments_in(options));
  return found(unlocked([&] { return load(file, how); }));
}

/// Returns the tiles with ends, and whether the ends are openings in the outer wall.
std::pair<Puzzle, bool> with_inferred_ends(Puzzle tiles) {
  ReadAs as;
  settle_tile_ends(std::get<Grid>(tiles.board), as, false);
  return {std::move(tiles), as.start == EndSource::openings};
}

WriteOptions write_options_for(const Puzzle& puzzle, const Arguments& arguments, const File& file) {
  const Format default_format = arguments.has("count") ? Format::jsonl
                                : puzzle.picture       ? Format::png
                                                       : Format::text;
  WriteOptions request = output_request(arguments, file.string())
                             .resolve(default_format, parse_read_options(arguments).from);
  require_drawing_for_distances(request);
  if (arguments.has("explored")) request.explored = parse_solve_options(arguments);
  return request;
}

/// A maze with its solution or None, or with someone's answer.
using Item = std::tuple<const Puzzle*, std::optional<const Solution*>, std::optional<std::string>>;

Notes write_item(const Item& item, const Arguments& arguments, const WriteOptions& request,
                 std::ostream& out) {
  const auto& [puzzle, solution, answer] = item;
  if (!answer) {
    WriteOptions with_path = request;
    with_path.solution = solution.value_or(nullptr);
    if (arguments.has("search")) animate_search_as(parse_solve_options(arguments), with_path);
    return write_with_notes(*puzzle, out, with_path);
  }
  const CheckedAnswer checked = judge(*puzzle, answer_text(*answer), parse_answer_rules(arguments));
  checked.require_readable();
  write_attempt(checked.board, checked.result, request, out);
  return {};
}

/// Reports each thing that was lost only once.
Notes write_items(const std::vector<Item>& items, const Arguments& arguments,
                  const WriteOptions& request, std::ostream& out) {
  if (!arguments.has("count")) return write_item(items.at(0), arguments, request, out);
  if (!holds_a_set(output_format(request))) {
    throw usage_error(Code::cannot_hold, info(output_format(request)).name,
                      " holds one maze; write jsonl, npy or adjacency, or a file for each");
  }
  SetJoiner joiner(output_format(request), items.size());
  Notes notes;
  std::set<std::string> reported;
  for (const Item& item : items) {
    std::ostringstream one;
    for (Message& note : write_item(item, arguments, request, one)) {
      if (reported.insert(note.words()).second) notes.push_back(std::move(note));
    }
    std::string part;
    joiner.append(one.view(), part);
    out << part;
  }
  return notes;
}

/// Returns the bytes, whether they are binary, and notes.
std::tuple<nb::bytes, bool, Sentences> write_bytes(const std::vector<Item>& items, const File& name,
                                                   const nb::dict& options) {
  const Arguments arguments = arguments_in(options);
  const WriteOptions request = write_options_for(*std::get<0>(items.at(0)), arguments, name);
  std::ostringstream out;
  const Notes notes = unlocked([&] { return write_items(items, arguments, request, out); });
  return {nb::bytes(out.view().data(), out.view().size()), format_row(request).is_binary(),
          words(notes)};
}

Sentences save_file(const std::vector<Item>& items, const File& file, const nb::dict& options) {
  const Arguments arguments = arguments_in(options);
  const WriteOptions request = write_options_for(*std::get<0>(items.at(0)), arguments, file);
  return words(unlocked([&] {
    FileGuard guard;
    bool has_paths = true;
    bool has_recipes = true;
    bool has_overlays = request.explored.has_value();
    for (const auto& [puzzle, solution, answer] : items) {
      guard.add(puzzle->inputs);
      has_paths = has_paths && (request.solve || solution.value_or(nullptr) != nullptr);
      has_recipes = has_recipes && puzzle->recipe;
      has_overlays = has_overlays || answer;
    }
    PendingFile output(file, guard);
    Notes notes = write_items(items, arguments, request, output.stream());
    const auto mazes =
        has_overlays
            ? std::nullopt
            : std::optional(WrittenMazes{has_paths, has_recipes, has_note(notes, NoteKind::lost)});
    for (Message& note : output.finish(output_format(request), mazes))
      notes.push_back(std::move(note));
    return notes;
  }));
}

std::unique_ptr<MazeSet> load_set(const File& file, const nb::dict& options) {
  const ReadOptions how = parse_read_options(arguments_in(options));
  return unlocked(
      [&] { return std::make_unique<MazeSet>(file_bytes(file.string()), how, file.string()); });
}

std::unique_ptr<MazeSet> read_set(const nb::bytes& bytes, const nb::dict& options,
                                  const File& file) {
  return std::make_unique<MazeSet>(std::string(bytes.c_str(), bytes.size()),
                                   parse_read_options(arguments_in(options)), file.string());
}

Sentences make_book(const File& plan, const File& book, const File& cover, const File& recipes,
                    const File& folder, const nb::dict& options) {
  const BookRequest request{plan, arguments_in(options), {book, cover, recipes, {}, folder}};
  JobListener silent;
  return words(unlocked([&] { return book_job(request, silent); }));
}

}  // namespace

nb::list readings_in(const Error& error) {
  nb::list readings;
  for (const Alternative& reading : readings_of(error)) readings.append(to_dict(reading));
  return readings;
}

void bind_files(nb::module_& module) {
  module.attr("read_keywords") = keywords(read_table());
  module.attr("style_keywords") =
      keywords(overlay_table() + style_table() + scale_table() + solid_table());
  module.def("book", make_book);
  module.def("read", read_bytes);
  module.def("load", load_file);
  module.def("infer_ends", with_inferred_ends, nb::call_guard<nb::gil_scoped_release>());
  module.def("write", write_bytes);
  module.def("save", save_file);
  nb::class_<MazeSet>(module, "MazeSet")
      .def_static("load", load_set)
      .def_static("read", read_set)
      .def_prop_ro("size", &MazeSet::size)
      .def("at", [](const MazeSet& set, std::size_t index) {
        return found(unlocked([&] { return set.at(index); }));
      });
}

}  // namespace hedgerow::python
