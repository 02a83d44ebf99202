// write() and save(): they convert a puzzle to what its format holds, and report what is lost.

#include "io/write.hpp"

#include <functional>

#include "draw/page.hpp"
#include "formats/overlay.hpp"
#include "formats/solids/solids.hpp"
#include "hedgerow/check.hpp"
#include "io/formats.hpp"
#include "io/overlays.hpp"
#include "io/pending_file.hpp"
#include "model/contents.hpp"
#include "model/lattice.hpp"
#include "model/picture.hpp"
#include "recipe/tiles.hpp"
#include "solve/search.hpp"

namespace hedgerow {
namespace {

bool has_numbered_costs(const Costs& costs) {
  for (Cell cell = 0; cell < costs.bound(); ++cell) {
    if (costs.at(cell) > 1 && !costs.is_mud(cell)) return true;
  }
  return false;
}

bool has_mask(const Grid& /*grid*/) { return false; }
bool has_mask(const Maze& maze) { return !maze.layout().mask.empty(); }

/// Returns a note for each part of a maze that the format cannot hold.
template <class Board>
Notes losses_of(const Board& board, bool with_path, const FormatRow& format) {
  const Ends& ends = board.ends;
  const Costs& costs = board.costs;
  Notes notes;
  const auto add_if = [&](bool is_lost, std::string_view what) {
    if (is_lost) notes.emplace_back(NoteKind::lost, format.name, " cannot hold ", what);
  };
  const Capacity& keeps = format.keeps;
  add_if(keeps.costs == Capacity::Costs::none && costs.any(),
         "mud or other costs; they are written as plain floor");
  add_if(keeps.costs == Capacity::Costs::mud && has_numbered_costs(costs),
         "costs other than mud; they are written as plain floor");
  add_if(keeps.costs == Capacity::Costs::digits && has_multi_digit_costs(costs),
         "costs above 9; they are written as 9, and json keeps them");
  add_if(keeps.goals == Capacity::Goals::none && (ends.start || !ends.goals.empty()),
         "the ends (start and goal)");
  add_if(keeps.goals == Capacity::Goals::one && ends.goals.size() > 1,
         "several goals; the nearest is kept");
  add_if(!keeps.path && with_path, "the path");
  add_if(has_mask(board), "a mask as such; the cells that it leaves out are walled off");
  if (!keeps.ends_cover_floor) return notes;

  const auto is_costly = [&](Cell cell) {
    return keeps.costs != Capacity::Costs::none && costs.at(cell) > 1;
  };
  add_if((ends.start && is_costly(*ends.start)) || std::ranges::any_of(ends.goals, is_costly),
         "the cost of the floor under an end");
  const auto is_wall = [graph = graph_of(board)](Cell cell) { return !graph.contains(cell); };
  add_if(keeps.goals != Capacity::Goals::none && std::ranges::any_of(ends.goals, is_wall),
         "the wall under a goal");
  add_if(ends.start && std::ranges::count(ends.goals, *ends.start) != 0,
         "a goal that is also the start");
  return notes;
}

bool is_in_outlines(const WriteOptions& options) {
  return options.draw.look == Look::outlines && format_row(options).write_scene != nullptr;
}

Message no_path() {
  return Message(NoteKind::no_path, "there is no way from S to E, so no path is drawn");
}

/// `convert` turns the path of the given solution into a path through `board`.
template <class Board, class Convert>
Path path_to_draw(const Board& board, const WriteOptions& options, Convert convert) {
  if (options.solve) return solve(board).path;
  return options.solution != nullptr ? convert(options.solution->path) : Path{};
}

template <class Board>
Notes write_board(const Board& board, const Path& path, const WriteOptions& options,
                  BlockWriter& out) {
  const FormatRow& format = format_row(options);
  const auto write = std::get<void (*)(const Board&, const Path&, BlockWriter&)>(format.write);
  Notes notes = losses_of(board, !path.empty(), format);
  if (format.keeps.goals == Capacity::Goals::with_solution && !options.solve &&
      options.solution == nullptr) {
    Board walls = board;
    walls.ends = {};
    write(walls, path, out);
    if (walls.ends != board.ends)
      notes.emplace_back(NoteKind::lost, format.name, " holds the ends only with ",
                         OptionName{"solution"});
  } else {
    write(board, path, out);
  }
  if (options.solve && path.empty()) notes.push_back(no_path());
  return notes;
}

Notes write_flat(const Grid& grid, const std::optional<Recipe>& /*recipe*/,
                 const WriteOptions& options, BlockWriter& out) {
  const FormatRow& format = format_row(options);
  if (std::holds_alternative<FormatRow::TileWriter>(format.write)) {
    const Path path = path_to_draw(grid, options, std::identity{});
    Notes notes = write_board(grid, path, options, out);
    if (format.is_art && format.keeps.costs == Capacity::Costs::digits &&
        digits_hide_path(grid, path))
      out.put(moves_caption, moves_of({grid}, path, true), '\n');
    if (format.reads_back != nullptr && !format.reads_back(grid, cells_on(path, grid.size()))) {
      notes.emplace_back(NoteKind::lost, "this grid may read back differently from ", format.name,
                         "; json keeps it exactly");
    }
    return notes;
  }
  const std::optional<Maze> maze = to_maze(grid);
  if (!maze) {
    throw usage_error(
        Code::cannot_hold, format.name,
        " needs cells, and these tiles are not a regular maze (walls at every ",
        "even column of every even row, ends and mud on cells); use text, csv, blocks or json");
  }
  const auto in_cells = [&](const Path& path) {
    return path_in_cells(path, grid.size(), maze->layout().size);
  };
  Notes notes = write_board(*maze, path_to_draw(*maze, options, in_cells), options, out);
  if (to_grid(*maze, grid.size()).floor != grid.floor) {
    notes.emplace_back(
        NoteKind::lost,
        "the openings in the outer wall are closed; an end in one moves to the cell inside");
  }
  return notes;
}

Notes write_flat(const Maze& maze, const std::optional<Recipe>& recipe, const WriteOptions& options,
                 BlockWriter& out) {
  if (std::holds_alternative<FormatRow::CellWriter>(format_row(options).write)) {
    Notes notes = write_board(maze, path_to_draw(maze, options, std::identity{}), options, out);
    const Recipe* const style = recipe ? &*recipe : Access::tile_recipe(maze);
    if (style != nullptr &&
        (style->openings || style->corridor_tiles != 1 || style->wall_tiles != 1)) {
      notes.emplace_back(NoteKind::lost, format_row(options).name,
                         " is made of cells, and cannot hold openings or widths in tiles");
    }
    return notes;
  }
  const Path none;
  MazeInTiles tiles =
      in_tiles(maze, recipe, options.solution != nullptr ? options.solution->path : none);
  if (options.solve) tiles.path = solve(tiles.grid).path;
  return write_board(tiles.grid, tiles.path, options, out);
}

Notes write_whole(const Puzzle& puzzle, FormatRow::PuzzleWriter write, const WriteOptions& options,
                  BlockWriter& out) {
  const Solution own = options.solve ? solve(puzzle) : Solution{};
  write(puzzle, options.solve ? &own : options.solution, options, out);
  return options.solve && !own.solved() ? Notes{no_path()} : Notes{};
}

Notes write_solid(const Puzzle& puzzle, const WriteOptions& options, BlockWriter& out) {
  const FormatRow& format = format_row(options);
  const Path path = path_to_draw(puzzle, options, std::identity{});
  Notes notes = is_in_outlines(options)
                    ? write_outlines(format, puzzle, path, options, out)
                    : std::get<FormatRow::SolidWriter>(format.write)(puzzle, path, options, out);
  if (options.solve && path.empty()) notes.push_back(no_path());
  return notes;
}

void add_drawing_notes(const Maze& maze, const WriteOptions& options, Notes& notes) {
  const FormatRow& format = format_row(options);
  const bool has_openings = !Access::openings(maze).value_or(Openings{}).empty();
  if (has_openings && format.holds != FormatInfo::Holds::anything)
    notes.emplace_back(NoteKind::lost,
                       "the openings in the outer wall are closed; drawings and json keep them");
  if (!maze.labels.empty() && !format.is_drawing && !format.keeps.labels)
    notes.emplace_back(NoteKind::lost, format.name,
                       " cannot hold labels; svg, png, pdf and json can");
  if (format.write_scene == nullptr || !options.page) return;
  if (const double cell = cell_size_on_page(maze.layout(), options); cell < min_pencil_cell_mm) {
    notes.emplace_back("warning: on this page the cells are ", std::floor(10 * cell) / 10,
                       " mm across, too fine for a pencil; use fewer cells or words, or a larger ",
                       OptionName{"page"});
  }
}

void check_puzzle(const Puzzle& puzzle, const WriteOptions& options) {
  if (options.solve && options.solution != nullptr)
    throw usage_error(Code::conflict, "`solve` and `solution` do not go together; leave one out");
  if (options.explored &&
      (options.solve || options.solution != nullptr || options.draw.distances)) {
    throw usage_error(Code::conflict, OptionName{"explored"},
                      " draws its own path, so it does not go with ", "a solution or ",
                      OptionName{"distances"}, "; leave one out");
  }
  std::visit(
      [&](const auto& board) {
        if (options.solution == nullptr) return check_contents(board);
        check_contents(board, options.solution->path);
        for (const Cell place : options.solution->waypoints) check_place(board, "waypoint", place);
        check_ends(board, board.ends, {.nearest = true});
      },
      puzzle.board);
  // A drawing of a search has its own list of formats.
  if (options.explored) return;
  if (const Maze* maze = std::get_if<Maze>(&puzzle.board))
    return check_can_write(maze->layout(), options);
  check_can_hold(output_format(options), Layout{});
}

}  // namespace

void check_can_write(const Layout& layout, const WriteOptions& options) {
  check_can_hold(output_format(options), layout);
  if (is_in_outlines(options)) return solid::check_can_model(layout, options);
  if (const auto check = format_row(options).check) check(layout, options);
}

Notes write_with_notes(const Puzzle& puzzle, std::ostream& out, const WriteOptions& options) {
  check_puzzle(puzzle, options);
  if (options.explored) {
    const Puzzle board = cells_to_explore(puzzle);
    const std::vector<Exploration> searches = explore_for(board, {&*options.explored, 1}, options);
    write_explorations(board, searches, options, out);
    return searches.front().solution.path.empty() ? Notes{no_path()} : Notes{};
  }
  if (puzzle.picture &&
      (!format_row(options).shows_picture || options.draw.distances || is_in_outlines(options))) {
    // A path through pixels cannot be drawn on cells, so the cells are solved again.
    WriteOptions in_cells = options;
    in_cells.solve = options.solve || options.solution != nullptr;
    in_cells.solution = nullptr;
    if (in_cells.solve && !puzzle.picture->why_no_ends.empty())
      throw input_error({}, puzzle.picture->why_no_ends);
    return write_with_notes(to_cells(puzzle), out, in_cells);
  }
  BlockWriter writer(out);
  const auto* whole = std::get_if<FormatRow::PuzzleWriter>(&format_row(options).write);
  const auto flat = [&](const auto& board) {
    return write_flat(board, puzzle.recipe, options, writer);
  };
  const bool is_solid = is_in_outlines(options) || format_row(options).is_solid();
  Notes notes = is_solid           ? write_solid(puzzle, options, writer)
                : whole != nullptr ? write_whole(puzzle, *whole, options, writer)
                                   : std::visit(flat, puzzle.board);
  writer.flush();
  if (const Maze* maze = std::get_if<Maze>(&puzzle.board)) add_drawing_notes(*maze, options, notes);
  return notes;
}

std::vector<std::string> write(const Puzzle& puzzle, std::ostream& out,
                               const WriteOptions& options) {
  return sentences(write_with_notes(puzzle, out, options));
}

std::vector<std::string> save(const Puzzle& puzzle, const std::filesystem::path& file,
                              const WriteOptions& options) {
  WriteOptions named = options;
  if (!named.format) named.format = format_for(file);
  FileGuard guard;
  guard.add(puzzle.inputs);
  return sentences(PendingFile(file, guard).save(puzzle, named));
}

}  // namespace hedgerow
