#include "io/pending_file.hpp"

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/unique_ptr.h>

#include <set>
#include <sstream>

#include "binding.hpp"
#include "book/from_options.hpp"
#include "io/sets.hpp"
#include "jobs/boards.hpp"
#include "jobs/check.hpp"
#include "options/input.hpp"
#include "jobs/json_reports.hpp"
#include "options/solid.hpp"
#include "options/output.hpp"
#include "vocabulary.hpp"

namespace hedgerow::python {
namespace {

using File = std::filesystem::path;
using Sentences = std::vector<std::string>;

/// Its options are keywords of read().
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
  nb::dict found;
  found["options"] = options;
  found["steps"] = alternative.steps;
  return found;
}

/// The maze, its `read_as`, and notes on what was inferred.
nb::tuple found(Reading reading) {
  const ReadAs& as = reading.read_as;
  nb::dict read_as;
  read_as["format"] = info(as.format).name;
  if (!as.wall.empty()) read_as["wall"] = as.wall;
  if (!as.floor.empty()) read_as["floor"] = as.floor;
  read_as["start"] = source_name(as.start);
  read_as["goal"] = source_name(as.goal);
  if (as.cells) read_as["cells"] = std::vector{as.cells->width, as.cells->height};
  if (!as.notes.empty()) read_as["notes"] = as.notes;
  nb::list alternatives;
  for (const Alternative& alternative : as.alternatives) alternatives.append(to_dict(alternative));
  if (!as.alternatives.empty()) read_as["alternatives"] = alternatives;
  return nb::make_tuple(std::move(reading.puzzle), read_as, words(notes_on(as)));
}

/// `file` is where the bytes came from, or empty.
nb::tuple read_bytes(const nb::bytes& bytes, const nb::dict& options, const File& file) {
  const ReadOptions how = read_request(arguments_in(options));
  const std::string_view text(bytes.c_str(), bytes.size());
  Reading reading = unlocked([&] { return read(text, how); });
  if (!file.empty()) set_input_file(reading.puzzle, file, how);
  return found(std::move(reading));
}

nb::tuple load_file(const File& file, const nb::dict& options) {
  const ReadOptions how = read_request(arguments_in(options));
  return found(unlocked([&] { return load(file, how); }));
}

/// The tiles with ends, and whether those are openings in the outer wall.
std::pair<Puzzle, bool> with_inferred_ends(Puzzle tiles) {
  const bool are_openings = infer_ends(std::get<Grid>(tiles.board)) == EndSource::openings;
  return {std::move(tiles), are_openings};
}

WriteRequest request_for(const Puzzle& puzzle, const Arguments& arguments, const File& file) {
  const Format usual = arguments.has("count") ? Format::jsonl
                       : puzzle.picture       ? Format::png
                                              : Format::text;
  WriteRequest request(arguments, file, usual, read_request(arguments).from);
  request.refuse_distances_in_text();
  return request;
}

/// A maze with its solution or None, or with someone's answer.
using Item = std::tuple<const Puzzle*, std::optional<const Solution*>, std::optional<std::string>>;

Notes write_item(const Item& item, const Arguments& arguments, const WriteRequest& request,
                 std::ostream& out) {
  const auto& [puzzle, solution, answer] = item;
  if (!answer) return request.write(*puzzle, out, solution.value_or(nullptr));
  const CheckRequest check(arguments);
  const Puzzle board = check.board_of(*puzzle);
  const CheckResult result = check_answer(board, answer_text(*answer), check.options());
  if (result.fault && result.fault->reason == Fault::Reason::unreadable)
    throw input_error({}, unreadable_answer(board, *result.fault));
  write_attempt(board, result, request, out);
  return {};
}

/// Tells once of each thing that was lost.
Notes write_items(const std::vector<Item>& items, const Arguments& arguments,
                  const WriteRequest& request, std::ostream& out) {
  if (!arguments.has("count")) return write_item(items.at(0), arguments, request, out);
  if (!holds_a_set(request.format())) {
    throw usage_error(Code::cannot_hold, info(request.format()).name,
                      " holds one maze; write jsonl, npy or adjacency, or a file for each");
  }
  SetJoiner joiner(request.format(), items.size());
  Notes notes;
  std::set<std::string> told;
  for (const Item& item : items) {
    std::ostringstream one;
    for (Message& note : write_item(item, arguments, request, one)) {
      if (told.insert(note.words()).second) notes.push_back(std::move(note));
    }
    std::string part;
    joiner.append(one.view(), part);
    out << part;
  }
  return notes;
}

/// The bytes, whether they are binary, and notes.
std::tuple<nb::bytes, bool, Sentences> write_bytes(const std::vector<Item>& items, const File& name,
                                                   const nb::dict& options) {
  const Arguments arguments = arguments_in(options);
  const WriteRequest request = request_for(*std::get<0>(items.at(0)), arguments, name);
  std::ostringstream out;
  const Notes notes = unlocked([&] { return write_items(items, arguments, request, out); });
  return {nb::bytes(out.view().data(), out.view().size()), is_binary(request.format()),
          words(notes)};
}

Sentences save_file(const std::vector<Item>& items, const File& file, const nb::dict& options) {
  const Arguments arguments = arguments_in(options);
  const WriteRequest request = request_for(*std::get<0>(items.at(0)), arguments, file);
  return words(unlocked([&] {
    JobFiles job;
    bool has_paths = true;
    bool has_recipes = true;
    bool has_attempts = false;
    for (const auto& [puzzle, solution, answer] : items) {
      job.add_inputs(puzzle->inputs);
      has_paths = has_paths && (request.options().solve || solution.value_or(nullptr) != nullptr);
      has_recipes = has_recipes && puzzle->recipe;
      has_attempts = has_attempts || answer;
    }
    PendingFile output(file, job);
    Notes notes = write_items(items, arguments, request, output.stream());
    const auto mazes =
        has_attempts ? std::nullopt : std::optional(WrittenMazes{has_paths, has_recipes, &notes});
    for (Message& note : output.finish(request.format(), mazes)) notes.push_back(std::move(note));
    return notes;
  }));
}

std::unique_ptr<MazeSet> load_set(const File& file, const nb::dict& options) {
  const ReadOptions how = read_request(arguments_in(options));
  return unlocked(
      [&] { return std::make_unique<MazeSet>(read_file(file.string()), how, file.string()); });
}

std::unique_ptr<MazeSet> read_set(const nb::bytes& bytes, const nb::dict& options,
                                  const File& file) {
  return std::make_unique<MazeSet>(std::string(bytes.c_str(), bytes.size()),
                                   read_request(arguments_in(options)), file.string());
}

Sentences make_book(const File& plan, const File& book, const File& cover, const File& recipes,
                    const nb::dict& options) {
  const Arguments overrides = arguments_in(options);
  return words(unlocked([&] { return BookRequest(plan, overrides).save({book, cover, recipes}); }));
}

}  // namespace

void bind_files(nb::module_& module) {
  module.attr("read_keywords") = keywords(read_options());
  module.attr("style_keywords") =
      keywords(overlay_options() + style_options() + scale_options() + solid_options());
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
