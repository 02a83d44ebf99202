// Reads Hedgerow's own JSON files, and the recipes in them.

#include <algorithm>
#include <set>
#include <tuple>

#include "base/bits.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "formats/json/document.hpp"
#include "formats/json/json_reader.hpp"
#include "model/contents.hpp"
#include "model/geometry.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"
#include "outline/lines.hpp"
#include "read/text/read_text.hpp"
#include "recipe/fields.hpp"
#include "recipe/mask.hpp"
#include "recipe/recipe.hpp"
#include "recipe/tiles.hpp"
#include "solve/graphs.hpp"

namespace hedgerow {
namespace {

constexpr std::uint32_t newest_version = 2;

constexpr int size_allowance_cells = 100'000;
constexpr int max_cells_per_passage = 100;
constexpr int max_masked_cells_per_passage = 10'000;

/// This allows 65,536 cells across, which keeps every product of coordinates in range.
constexpr std::uint64_t coordinate_limit = std::uint64_t{1} << 26;
constexpr std::size_t max_corners = 1000;
// These are in square cells, and are well beyond what filling an outline gives.
constexpr std::int64_t max_extent_area = 1'000'000;
constexpr std::int64_t max_cell_span = 100;

const std::string& text_of(const Json& value, std::string_view key) {
  if (!value.is_string())
    throw input_error({}, '"', key, "\" must be a string, not ", quote(value.dump()));
  return value.get_ref<const std::string&>();
}

Json pair_in(const Json& value, std::string_view key) {
  if (!value.is_array() || value.size() != 2) {
    throw input_error({}, '"', key, "\" cannot hold ", quote(value.dump()), "; use a list of two");
  }
  return value;
}

Size size_in(const Json& root) {
  const Json pair = pair_in(member(root, "size"), "size");
  return {static_cast<int>(whole_below(pair[0], max_side + 1, "size")),
          static_cast<int>(whole_below(pair[1], max_side + 1, "size"))};
}

/// Reads a room or a door, which must lie on a board of that size.
template <class Area>
Area area_in(const Json& object, Size board) {
  const auto up_to = [&](const char* key, int limit) {
    return static_cast<int>(whole_below(member(object, key), limit + 1, key));
  };
  const Point corner{up_to("x", board.width), up_to("y", board.height)};
  return {corner,
          {up_to("width", board.width - corner.x), up_to("height", board.height - corner.y)}};
}

std::vector<Room> read_rooms(const Json& root) {
  std::vector<Room> rooms;
  for (const Json& object : list_member(root, "rooms")) {
    Room& room = rooms.emplace_back(area_in<Room>(object, size_in(root)));
    for (const Json& door : list_member(object, "doors"))
      room.doors.push_back(area_in<Room::Door>(door, size_in(root)));
  }
  return rooms;
}

template <class Board, Graph G>
void read_ends_and_costs(const Json& root, Board& board, const G& graph) {
  const auto cell_in = [&](const Json& value, std::string_view key) {
    const Cell cell = whole_below(value, graph.size(), key);
    // A goal may be a closed door, and a tile keeps its cost while it is a wall.
    if (!graph.contains(cell) && (key == "start" || std::is_same_v<Board, Maze>))
      throw input_error({}, Code::bad_position, '"', key, "\" holds ", cell,
                        ", which is wall or masked; move it");
    return cell;
  };
  if (!member(root, "start").is_null()) board.ends.start = cell_in(root["start"], "start");
  for (const Json& goal : list_member(root, "goals"))
    board.ends.goals.push_back(cell_in(goal, "goals"));
  for (const Json& cell : list_member(root, "mud")) board.costs.set_mud(cell_in(cell, "mud"));
  for (const Json& pair : list_member(root, "costs")) {
    const Cell cell = cell_in(pair_in(pair, "costs")[0], "costs");
    board.costs.set(cell, static_cast<int>(whole_below(pair[1], Costs::limit + 1, "costs")));
  }
}

Grid read_grid(const Json& root) {
  const Size size = size_in(root);
  const Json& rows = list_member(root, "rows");
  const auto is_row = [&](const Json& row) {
    const std::string& text = text_of(row, "rows");
    return std::ssize(text) == size.width && text.find_first_not_of("# ") == std::string::npos;
  };
  if (std::ssize(rows) != size.height || !std::all_of(rows.begin(), rows.end(), is_row)) {
    throw input_error({}, "\"rows\" must be ", size.height, " strings of ", size.width,
                      " '#' or ' ', as \"size\" says");
  }
  Grid grid(size);
  for (int y = 0; y < size.height; ++y) {
    const std::string& row = text_of(rows[y], "rows");
    for (int x = 0; x < size.width; ++x) grid.floor.set({x, y}, row[x] == ' ');
  }
  read_ends_and_costs(root, grid, TileGraph(grid));
  return grid;
}

/// Reads a list of `min_count` to `max_count` whole numbers, each below `limit`.
std::vector<std::uint32_t> numbers_in(const Json& list, std::string_view key, std::uint64_t limit,
                                      std::size_t min_count, std::size_t max_count) {
  if (!list.is_array() || list.size() < min_count || list.size() > max_count) {
    throw input_error({}, '"', key, "\" cannot hold ", quote(list.dump()), "; use a list of ",
                      min_count, min_count == max_count ? "" : " or more", " whole numbers");
  }
  std::vector<std::uint32_t> numbers;
  for (const Json& number : list) numbers.push_back(whole_below(number, limit, key));
  return numbers;
}

FixedPoint point_in(const Json& pair, std::string_view key, const Polygons& floor) {
  const auto numbers = numbers_in(pair, key, coordinate_limit, 2, 2);
  if (numbers[0] > floor.extent.x || numbers[1] > floor.extent.y)
    throw input_error({}, '"', key, "\" holds ", pair.dump(),
                      ", which is beyond \"extent\"; correct one of them");
  return {numbers[0], numbers[1]};
}

VertexPair side_in(const Json& pair, std::string_view key, const Polygons& floor) {
  const auto ends = numbers_in(pair, key, floor.vertices.size(), 2, 2);
  if (ends[0] < ends[1]) return {ends[0], ends[1]};
  throw input_error({}, '"', key, "\" holds ", pair.dump(), "; put the lower vertex first");
}

/// Reads the key "geometry", which holds cells that were cut to an outline.
Polygons read_polygons(const Json& object) {
  Polygons floor;
  const auto extent = numbers_in(member(object, "extent"), "extent", coordinate_limit, 2, 2);
  floor.extent = {extent[0], extent[1]};
  for (const Json& vertex : list_member(object, "vertices"))
    floor.add_vertex(point_in(vertex, "vertices", floor));
  const Json& centers = list_member(object, "centers");
  const Json& cells = list_member(object, "corners");
  if (cells.empty() || cells.size() != centers.size())
    throw input_error({}, R"("corners" and "centers" must each have an entry for every cell)");
  std::set<std::pair<Vertex, Vertex>> sides;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const auto corners = numbers_in(cells[cell], "corners", floor.vertices.size(), 3, max_corners);
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Vertex from = corners[i];
      const Vertex to = corners[(i + 1) % corners.size()];
      if (from != to && sides.emplace(from, to).second) continue;
      throw input_error({}, "cell ", cell, " repeats the side from vertex ", from, " to ", to,
                        "; list each cell's corners once, clockwise");
    }
    floor.add_cell(point_in(centers[cell], "centers", floor), corners);
  }
  for (const Json& side : list_member(object, "sealed"))
    floor.sealed.insert(side_in(side, "sealed", floor));
  for (const Json& bent : list_member(object, "bends")) {
    const VertexPair side = side_in(member(bent, "side"), "bends", floor);
    for (const Json& point : list_member(bent, "through"))
      floor.bends[side].push_back(point_in(point, "bends", floor));
  }
  return floor;
}

/// The result is negative if the corners go anticlockwise.
std::int64_t twice_area_of(const Polyline& polygon, FixedPoint origin) {
  std::int64_t sum = 0;
  for_each_segment({polygon}, [&](FixedPoint from, FixedPoint to) {
    sum += (from - origin).cross(to - origin);
  });
  return sum;
}

/// Counts the sides that a ray from the point to the right crosses.
bool encloses(const Polyline& polygon, FixedPoint point) {
  bool is_inside = false;
  for_each_segment({polygon}, [&](FixedPoint from, FixedPoint to) {
    if ((from.y > point.y) == (to.y > point.y)) return;
    if (((to - from).cross(point - from) > 0) == (to.y > from.y)) is_inside = !is_inside;
  });
  return is_inside;
}

/// The sides of a cell that Hedgerow cut may touch or cross very slightly, so this does not check
/// for that.
void check_cells(const Geometry& geometry) {
  const auto fault = [](const auto&... parts) {
    return input_error({}, "in \"geometry\", ", parts..., "; make the file again from its recipe, ",
                       R"(or correct its "vertices" and "centers")");
  };
  constexpr std::int64_t unit = FixedPoint::unit;
  const FixedPoint extent = geometry.extent();
  if ((extent.x + unit) * (extent.y + unit) > max_extent_area * unit * unit)
    throw fault("\"extent\" covers more than ", max_extent_area, " square cells");
  std::int64_t twice_total_area = 0;
  for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
    const Polyline polygon = geometry.polygon(cell);
    const FixedPoint span = bounds_of({polygon}).extent();
    if (std::max(span.x, span.y) > max_cell_span * unit)
      throw fault("cell ", cell, " is more than ", max_cell_span, " square cells across");
    const std::int64_t twice_area = twice_area_of(polygon, polygon.front());
    if (twice_area <= 0 || !encloses(polygon, geometry.center(cell)))
      throw fault("the corners of cell ", cell, " do not go clockwise around its centre");
    twice_total_area += twice_area;
    if (twice_total_area > 2 * (extent.x + unit) * (extent.y + unit))
      throw fault("the cells overlap");
  }
}

Layout read_layout(const Json& root) {
  Layout layout{
      .shape = shape_named(text_of(member(root, "shape"), "shape")),
      .size = size_in(root),
      .floors = static_cast<int>(whole_below(member(root, "floors"), max_mesh_cells, "floors"))};
  if (root.contains("mask")) layout.mask = mask_from_runs(text_of(root["mask"], "mask"));
  for (const Json& cell : list_member(root, "stairs"))
    layout.stairs.push_back(whole_below(cell, no_cell, "stairs"));
  for (const Json& pair : list_member(root, "crossings")) {
    const std::string tunnel = text_of(pair_in(pair, "crossings")[1], "crossings");
    if (tunnel != "horizontal" && tunnel != "vertical") {
      throw input_error({}, "a tunnel cannot be ", quote(tunnel),
                        R"(; use "horizontal" or "vertical")");
    }
    layout.crossings.push_back(
        {whole_below(pair[0], no_cell, "crossings"), tunnel == "horizontal"});
  }
  if (root.contains("geometry")) {
    layout.geometry.pointer = std::make_shared<const Geometry>(read_polygons(root["geometry"]));
    check_cells(*layout.geometry.pointer);
  }
  return layout;
}

/// Without this check, a few bytes could ask for gigabytes of memory.
void check_size_against_content(const Layout& layout, std::size_t passages) {
  const std::uint64_t per_floor = checked_floor_cells(layout);
  if (per_floor * layout.floors >
      size_allowance_cells +
          (layout.mask.empty() ? max_cells_per_passage : max_masked_cells_per_passage) *
              std::uint64_t{passages}) {
    throw input_error({}, "\"size\" claims ", per_floor * layout.floors,
                      " cells but the file holds only ", counted(passages, "passage"),
                      "; correct the size, or get the whole file");
  }
}

/// A fast path for passages in the order that Hedgerow writes them. It returns nothing for any
/// other list.
std::optional<Maze> plain_maze_with(Size size, std::span<const Cell> ends) {
  SquarePassages passages = closed_passages(size);
  const auto width = static_cast<Cell>(size.width);
  int y = 0;
  Cell row = 0;
  for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
    const Cell step = ends[i + 1] - ends[i];
    if (ends[i] < row || ends[i] >= ends[i + 1] || ends[i + 1] >= size.area()) return std::nullopt;
    for (; ends[i] - row >= width; row += width) ++y;
    const Cell is_down = step == width ? 1 : 0;
    const Cell x = ends[i] - row + 1 - is_down;
    if (step != 1 + is_down * (width - 1) || x == width) return std::nullopt;
    const std::array<Word*, 2> rows{passages.west.row(y).data(), passages.north.row(y + 1).data()};
    rows[is_down][x / 64] |= Word{1} << (x % 64);
  }
  return Access::plain_maze(std::move(passages));
}

Maze maze_with(Layout layout, std::span<const Cell> ends) {
  if (layout.is_plain() && layout.stairs.empty()) {
    if (auto plain = plain_maze_with(layout.size, ends)) return std::move(*plain);
  }
  Maze maze(std::move(layout));
  for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
    const auto side = maze.side_towards(ends[i], ends[i + 1]);
    if (!side) {
      throw input_error({}, "passage ", i / 2 + 1, " joins cells ", ends[i], " and ", ends[i + 1],
                        ", which are not neighbours in this layout; correct or remove it");
    }
    maze.set_open(ends[i], *side, true);
  }
  return maze;
}

Openings read_openings(const Json& root, const Maze& maze) {
  Openings openings;
  for (const Json& pair : list_member(root, "openings")) {
    const Cell cell = whole_below(pair_in(pair, "openings")[0], maze.id_count(), "openings");
    const auto side = static_cast<int>(whole_below(pair[1], 4, "openings"));
    if (!maze.layout().is_flat() || !maze.contains(cell) || maze.across(cell, side) != no_cell) {
      throw input_error({}, "\"openings\" holds ", pair.dump(),
                        ", which is not in the outer wall of one floor of squares; remove it");
    }
    openings[cell] = side;
  }
  return openings;
}

Maze read_maze(const Document& document) {
  const std::vector<Cell>& ends = document.passage_ends;
  Layout layout = read_layout(document.root);
  std::ignore = member(document.root, "passages");  // Throws if the key is missing.
  check_size_against_content(layout, ends.size() / 2);
  Maze maze = maze_with(std::move(layout), ends);
  read_ends_and_costs(document.root, maze, MazeGraph(maze));
  for (const Json& pair : list_member(document.root, "labels"))
    maze.labels[whole_below(pair_in(pair, "labels")[0], no_cell, "labels")] =
        text_of(pair[1], "labels");
  if (document.root.contains("openings"))
    Access::set_openings(maze, read_openings(document.root, maze));
  check_contents(maze);
  return maze;
}

/// Returns the first key of a recipe that is not an option. It may be a comment, or an option from
/// a newer Hedgerow that changes the maze.
std::optional<std::string> unknown_key(const Json& recipe) {
  if (!recipe.is_object()) return std::nullopt;
  for (const auto& item : recipe.items()) {
    const auto is_named = [&](const RecipeField& field) { return field.info.name == item.key(); };
    if (std::ranges::none_of(recipe_fields(), is_named)) return item.key();
  }
  return std::nullopt;
}

Recipe recipe_from(const Json& object) {
  if (!object.is_object()) throw input_error({}, "\"recipe\" must be an object of options");
  if (const auto key = unknown_key(object)) {
    throw input_error({}, Code::unknown_name, "the recipe has the unknown key ", quote(*key),
                      ", and without it the maze might differ; correct or remove the key, or use a "
                      "newer Hedgerow");
  }
  std::vector<RecipeOption> options;
  for (const auto& [name, value] : object.items()) options.push_back({name, as_text(value)});
  return to_recipe(options);
}

Puzzle read_puzzle(const Document& document) {
  const Json& root = document.root;
  const std::uint32_t version = whole_below(member(root, "version"), UINT32_MAX, "version");
  if (version == 0 || version > newest_version) {
    throw input_error({}, "this is version ", version,
                      " of hedgerow-maze, and this Hedgerow reads up to version ", newest_version,
                      "; use a newer Hedgerow");
  }
  const std::string& unit = text_of(member(root, "unit"), "unit");
  if (unit != "tiles" && unit != "cells") {
    throw input_error({}, "\"unit\" cannot be ", quote(unit), R"(; use "tiles" or "cells")");
  }
  Puzzle puzzle = unit == "tiles" ? Puzzle{read_grid(root)} : Puzzle{read_maze(document)};
  std::visit([&](auto& board) { board.rooms = read_rooms(root); }, puzzle.board);
  return puzzle;
}

void attach_recipe(const Json& root, Puzzle& puzzle, ReadAs& as) {
  if (!root.contains("recipe") || root["recipe"].is_null()) return;
  // A partial recipe would be saved again as if it were complete, and might then generate a
  // different maze.
  if (const auto key = unknown_key(root["recipe"])) {
    as.notes.push_back(
        concat("the recipe is left out, since its key ", quote(*key), " is unknown"));
  } else {
    puzzle.recipe = recipe_from(root["recipe"]);
  }
}

}  // namespace

bool is_maze_file(const Input& input) {
  return input.json() != nullptr && is_maze_file(input.json()->root);
}

Reading read_maze_file(const Document& document) try {
  Puzzle puzzle = read_puzzle(document);
  const Ends& ends = puzzle.ends();
  ReadAs as{.format = document.is_one_of_many ? Format::jsonl : Format::json,
            .start = ends.start ? EndSource::marks : EndSource::none,
            .goal = ends.goals.empty() ? EndSource::none : EndSource::marks};
  attach_recipe(document.root, puzzle, as);
  if (Maze* maze = std::get_if<Maze>(&puzzle.board)) {
    if (puzzle.recipe) remember_tile_style(*maze, *puzzle.recipe);
    if (puzzle.recipe && maze->rooms.empty()) recover_rooms(*maze, *puzzle.recipe);
    if (document.root.contains("tile_style"))
      remember_tile_style(*maze, recipe_from(document.root["tile_style"]));
  }
  return {std::move(puzzle), std::move(as)};
} catch (const Error& error) {
  // The core refuses a bad size or shape as a caller's mistake, but here the file is at fault.
  if (error.kind() != Error::Kind::usage) throw;
  throw input_error(error.position(), ErrorDetails::of(error).message, Code::malformed);
}

std::optional<Reading> read_jsonl_row(LineReader& lines, const ReadOptions& options) {
  if (!lines.opening().starts_with(own_row_opening)) return std::nullopt;
  std::string row;
  std::size_t count = 0;
  // Reading one extra row shows whether the file has more than one.
  while (count <= options.index) {
    const auto line = lines.next();
    if (!line) break;
    const std::string_view text(line->data(), line->size());
    if (!text.starts_with('{') || !text.ends_with('}')) return std::nullopt;
    if (++count == options.index) row = text;
  }
  if (count < 2 || (count < options.index && !lines.finished())) return std::nullopt;
  if (count < options.index) throw no_such_maze(options.index, count);
  const ReadOptions alone;
  const Input input(row, alone);
  try {
    if (!is_maze_file(input)) return std::nullopt;
    Reading reading = read_maze_file(*input.json());
    reading.read_as.format = Format::jsonl;
    return reading;
  } catch (const Error&) {
    return std::nullopt;  // Reading the whole file will report the position.
  }
}

Recipe read_recipe(std::string_view text, std::size_t index) {
  const Document document = parse_document(text, index);
  if (document.root.contains("recipe")) return recipe_from(document.root["recipe"]);
  if (document.root.contains("seed")) return recipe_from(document.root);
  throw input_error({}, "this JSON has no recipe; use the json or jsonl file of a generated maze");
}

}  // namespace hedgerow
