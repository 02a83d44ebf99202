#include <nanobind/stl/filesystem.h>

#include "binding.hpp"
#include "formats/detect/tile_ends.hpp"
#include "formats/json/json_text.hpp"
#include "io/options.hpp"

namespace hedgerow::python {
namespace {

using File = std::filesystem::path;
using Notes = std::vector<std::string>;

/// The maze, `read_as` in JSON, and a line on what was inferred, if anything was.
using Found = std::tuple<Puzzle, std::string, std::string>;

Found found(Reading reading) {
  const ReadAs& as = reading.read_as;
  return {std::move(reading.puzzle), json_object([&](BlockWriter& out) { write_read_as(as, out); }),
          as.inferred() ? printable(as.describe()) : ""};
}

Found read_bytes(const nb::bytes& bytes, const nb::dict& options) {
  const ReadOptions how = read_options_in(arguments_in(options));
  const std::string_view text(bytes.c_str(), bytes.size());
  return unlocked([&] { return found(read(text, how)); });
}

Found load_file(const File& file, const nb::dict& options) {
  const ReadOptions how = read_options_in(arguments_in(options));
  return unlocked([&] { return found(load(file, how)); });
}

/// Finds an array's ends as those of a matrix in a file are found.
Found infer_ends(const Puzzle& tiles) {
  Reading reading{tiles, {.format = Format::list}};
  settle_tile_ends(std::get<Grid>(reading.puzzle.board), reading.read_as, false);
  return found(std::move(reading));
}

WriteOptions write_options(const Puzzle& puzzle, const nb::dict& options, const File& file,
                           const Solution* solution) {
  const Arguments arguments = arguments_in(options);
  const auto read_as =
      arguments.has("from") ? std::optional(format_named(arguments.text("from"))) : std::nullopt;
  WriteOptions how =
      write_options_in(arguments, file, puzzle.picture ? Format::png : Format::text, read_as);
  refuse_distances_in_text(how);
  how.solution = solution;
  return how;
}

std::pair<nb::bytes, Notes> write_bytes(const Puzzle& puzzle, const File& name,
                                        const nb::dict& options, const Solution* solution) {
  const WriteOptions how = write_options(puzzle, options, name, solution);
  std::ostringstream out;
  Notes notes = unlocked([&] { return write(puzzle, out, how); });
  return {nb::bytes(out.view().data(), out.view().size()), std::move(notes)};
}

Notes save_file(const Puzzle& puzzle, const File& file, const nb::dict& options,
                const Solution* solution) {
  const WriteOptions how = write_options(puzzle, options, file, solution);
  return unlocked([&] { return save(puzzle, file, how); });
}

}  // namespace

void bind_files(nb::module_& module) {
  module.def("read", read_bytes);
  module.def("load", load_file);
  module.def("infer_ends", infer_ends, nb::call_guard<nb::gil_scoped_release>());
  module.def("write", write_bytes, nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
  module.def("save", save_file, nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
}

}  // namespace hedgerow::python
