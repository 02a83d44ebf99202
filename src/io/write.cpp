#include <sstream>

#include "formats/cell_formats.hpp"
#include "formats/json/json_text.hpp"
#include "formats/own_text.hpp"
#include "formats/pixels/pixels.hpp"
#include "formats/tile_formats.hpp"
#include "io/companions.hpp"
#include "io/drawings.hpp"
#include "io/losses.hpp"
#include "io/output_file.hpp"
#include "io/pictures.hpp"
#include "io/text/formats.hpp"
#include "model/contents.hpp"
#include "model/lattice.hpp"
#include "recipe/recipe.hpp"
#include "solve/quest.hpp"

namespace hedgerow {
namespace {

using enum Format;
using Notes = std::vector<std::string>;

Format format_of(const WriteOptions& options) { return options.format.value_or(text); }

void write_sheet(Sheet<Grid> sheet, Format format, BlockWriter& out) {
  switch (format) {
    case spaced: return write_spaced(sheet, out);
    case blocks: return write_blocks(sheet, out);
    case csv: return write_csv(sheet, out);
    case movingai: return write_movingai(sheet, out);
    case tiled: return write_tiled(sheet, out);
    case pixels: return write_pixels(sheet, out);
    default: return write_text(sheet, out);
  }
}

void write_sheet(Sheet<Maze> sheet, Format format, BlockWriter& out) {
  switch (format) {
    case box: return write_box(sheet, out);
    case micromouse: return write_micromouse(sheet, out);
    case hex_digits: return write_hex_digits(sheet, out);
    default: return write_ascii(sheet, out);
  }
}

/// Text has no header, so an odd grid (a blank margin, say, or walls all in pairs) can look like
/// another. Reading a small one back is the sure way to know.
bool reads_back(const Grid& grid, Format format) {
  if (grid.size().area() > 250'000 || format == pixels || format == tiled || format == movingai)
    return true;
  std::ostringstream written;
  BlockWriter out(written);
  write_sheet({grid, {}}, format, out);
  out.flush();
  try {
    const Reading again = read(written.str());
    return std::holds_alternative<Grid>(again.puzzle.board) &&
           std::get<Grid>(again.puzzle.board).floor == grid.floor;
  } catch (const Error&) {
    return false;
  }
}

/// `carry` turns the given solution's path into one through `board`.
template <class Board, class Carry>
Notes write_board(const Board& board, const WriteOptions& options, BlockWriter& out, Carry carry) {
  const Path path = options.solve                 ? solve(board).path
                    : options.solution != nullptr ? carry(options.solution->path)
                                                  : Path{};
  write_sheet({board, path}, format_of(options), out);
  Notes notes;
  if constexpr (std::is_same_v<Board, Grid>) {
    notes = losses(board, !path.empty(), format_of(options));
  } else {
    notes = losses(board, format_of(options));
  }
  if (options.solve && path.empty()) notes.emplace_back(no_path_note);
  return notes;
}

Notes write_flat(const Grid& grid, const std::optional<Recipe>& /*recipe*/,
                 const WriteOptions& options, BlockWriter& out) {
  if (info(format_of(options)).holds == FormatInfo::Holds::tiles) {
    Notes notes = write_board(grid, options, out, std::identity{});
    if (!reads_back(grid, format_of(options))) {
      notes.push_back(concat("this grid would read back differently from ",
                             info(format_of(options)).name, "; json keeps it exactly"));
    }
    return notes;
  }
  const std::optional<Maze> maze = to_maze(grid);
  if (!maze) {
    throw usage_error(
        info(format_of(options)).name,
        " needs cells, and these tiles are not a regular maze (walls at every ",
        "even column of every even row, ends and mud on cells); use text, csv, blocks or json");
  }
  Notes notes = write_board(*maze, options, out, [&](const Path& path) {
    return path_in_cells(path, grid.size(), maze->layout().size);
  });
  if (to_grid(*maze, grid.size()).floor != grid.floor) {
    notes.emplace_back(
        "the openings in the outer wall are closed; an end in one moves to the cell inside");
  }
  return notes;
}

Notes write_flat(const Maze& maze, const std::optional<Recipe>& recipe, const WriteOptions& options,
                 BlockWriter& out) {
  if (info(format_of(options)).holds == FormatInfo::Holds::cells)
    return write_board(maze, options, out, std::identity{});
  const Size cells = maze.layout().size;
  const Grid grid = to_grid(maze, tiles_for(maze, recipe));
  return write_board(grid, options, out,
                     [&](const Path& path) { return path_in_tiles(path, cells, grid.size()); });
}

void write_with(const Puzzle& puzzle, const Solution* solution, const WriteOptions& options,
                std::ostream& stream, BlockWriter& out) {
  const Path none;
  const Path& path = solution != nullptr ? solution->path : none;
  if (puzzle.picture) return write_picture(puzzle, path, options, stream);
  switch (format_of(options)) {
    case jsonl: return write_jsonl(puzzle, solution, out);
    case graph: return write_graph(puzzle, solution, out);
    case json: return write_json(puzzle, solution, out);
    default: return write_drawing(puzzle, path, options, stream);
  }
}

/// For a picture, and the formats that hold any maze as it is.
Notes write_whole(const Puzzle& puzzle, const WriteOptions& options, std::ostream& stream,
                  BlockWriter& out) {
  const Solution own = options.solve ? solve(puzzle) : Solution{};
  write_with(puzzle, options.solve ? &own : options.solution, options, stream, out);
  return options.solve && !own.solved() ? Notes{std::string(no_path_note)} : Notes{};
}

}  // namespace

std::vector<std::string> write(const Puzzle& puzzle, std::ostream& out,
                               const WriteOptions& options) {
  if (options.solve && options.solution != nullptr)
    throw usage_error("`solve` and `solution` do not go together; leave one out");
  std::visit(
      [&](const auto& board) {
        if (options.solution == nullptr) return check_contents(board);
        check_contents(board, options.solution->path);
        check_ends(board);
      },
      puzzle.board);
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  check_can_hold(format_of(options), maze != nullptr ? maze->layout() : Layout{});
  BlockWriter writer(out);
  Notes notes;
  if (puzzle.picture || info(format_of(options)).holds == FormatInfo::Holds::anything) {
    notes = write_whole(puzzle, options, out, writer);
  } else {
    notes = std::visit(
        [&](const auto& board) { return write_flat(board, puzzle.recipe, options, writer); },
        puzzle.board);
  }
  writer.flush();
  return notes;
}

std::vector<std::string> save(const Puzzle& puzzle, const std::filesystem::path& file,
                              const WriteOptions& options) {
  WriteOptions named = options;
  if (!named.format) named.format = format_for(file);
  OutputFile output(file);
  std::vector<std::string> notes = write(puzzle, output.stream(), named);
  output.commit();
  save_companions(format_of(named), file);
  return notes;
}

}  // namespace hedgerow
