// The formats `json` and `jsonl`, and their writer. The reader is in maze_reader.cpp.

#include <algorithm>
#include <utility>

#include "encoding/decode.hpp"
#include "encoding/json_string.hpp"
#include "formats/format.hpp"
#include "formats/input.hpp"
#include "formats/json/json_reader.hpp"
#include "formats/json/json_text.hpp"
#include "model/access.hpp"
#include "model/contents.hpp"
#include "model/geometry.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"
#include "recipe/fields.hpp"
#include "recipe/mask.hpp"
#include "recipe/recipe.hpp"
#include "recipe/tiles.hpp"

namespace hedgerow {
namespace {

/// Many readers keep only 53 bits of a number, so a seed is a string.
bool is_unquoted(const OptionInfo& option) {
  const auto* whole = std::get_if<OptionInfo::Whole>(&option.type);
  return whole != nullptr ? whole->max <= std::uint64_t{1} << 53
                          : std::holds_alternative<OptionInfo::Decimal>(option.type) ||
                                std::holds_alternative<OptionInfo::Flag>(option.type);
}

/// Returns the lowest version that can hold the maze and its recipe, so that older releases can
/// open as many files as possible.
int version_for(const Puzzle& puzzle) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  const Recipe recipe = puzzle.recipe.value_or(Recipe{});
  const bool is_new =
      (maze != nullptr && (has_fitted_cells(maze->layout()) || !maze->labels.empty())) ||
      !recipe.trail.empty() || recipe.start || recipe.goal || places_ends_first(recipe) ||
      recipe.percolate != 0 || recipe.unsolvable || has_custom_tiles(recipe) ||
      has_multi_digit_costs(puzzle.costs());
  return is_new ? 2 : 1;
}

class MazeFileWriter {
 public:
  /// `gap` comes before each key but the first.
  MazeFileWriter(BlockWriter& out, std::string_view gap) : out_(&out), gap_(gap) {}

  void write(const Puzzle& puzzle, const Solution* solution, const Analysis* analysis) {
    out_->put(R"({"format": "hedgerow-maze", "version": )", version_for(puzzle));
    const Maze* maze = std::get_if<Maze>(&puzzle.board);
    if (puzzle.recipe) {
      write_recipe("recipe", to_options(*puzzle.recipe));
    } else if (maze != nullptr && Access::tile_recipe(*maze) != nullptr) {
      write_recipe("tile_style", tile_options(*Access::tile_recipe(*maze)));
    }
    std::visit([&](const auto& board) { write_board(board); }, puzzle.board);
    write_rooms(maze != nullptr ? maze->rooms : std::get<Grid>(puzzle.board).rooms);
    if (solution != nullptr) {
      key("solution", '{');
      write_solution_keys(puzzle, *solution, true, *out_);
      out_->put('}');
    }
    if (analysis != nullptr) {
      key("analysis", '{');
      write_analysis_keys(puzzle, *analysis, *out_);
      out_->put('}');
    }
    out_->put("}\n");
  }

 private:
  template <class... Parts>
  void key(std::string_view name, const Parts&... parts) {
    out_->put(',', gap_, '"', name, "\": ", parts...);
  }

  /// `items(add)` calls `add(parts...)` for each element.
  template <class Items>
  void list(std::string_view name, Items items) {
    key(name, '[');
    Commas comma;
    items([&](const auto&... parts) { out_->put(comma(), parts...); });
    out_->put(']');
  }

  void list_pairs(std::string_view name, const auto& pairs) {
    list(name, [&](auto add) {
      for (const auto& [a, b] : pairs) add('[', a, ',', b, ']');
    });
  }

  void write_recipe(std::string_view title, const std::vector<RecipeOption>& options) {
    key(title, '{');
    std::string_view comma;
    for (const auto& [name, value] : options) {
      out_->put(std::exchange(comma, ", "), '"', name,
                "\": ", is_unquoted(recipe_field(name).info) ? value : json_string(value));
    }
    out_->put('}');
  }

  void write_ends_and_costs(const Ends& ends, const Costs& costs) {
    key("start", ends.start ? concat(*ends.start) : "null");
    list("goals", [&](auto add) { std::ranges::for_each(ends.goals, add); });
    if (!costs.any()) return;
    list("mud", [&](auto add) {
      for (Cell cell = 0; cell < costs.bound(); ++cell) {
        if (costs.is_mud(cell)) add(cell);
      }
    });
    list("costs", [&](auto add) {
      for (Cell cell = 0; cell < costs.bound(); ++cell) {
        if (costs.at(cell) > 1 && !costs.is_mud(cell)) add('[', cell, ',', costs.at(cell), ']');
      }
    });
  }

  void write_rooms(const std::vector<Room>& rooms) {
    if (rooms.empty()) return;
    const auto keys_of = [](const auto& area) {
      return concat(R"({"x": )", area.corner.x, R"(, "y": )", area.corner.y, R"(, "width": )",
                    area.size.width, R"(, "height": )", area.size.height);
    };
    list("rooms", [&](auto add) {
      for (const Room& room : rooms) {
        add(gap_, keys_of(room), R"(, "doors": [)");
        Commas comma;
        for (const Room::Door& door : room.doors) out_->put(comma(), keys_of(door), '}');
        out_->put("]}");
      }
    });
  }

  /// Writes the cells that were cut to an outline, as one object.
  void write_geometry(const Geometry& geometry) {
    const Polygons& floor = geometry.polygons();
    key("geometry", R"({"extent": [)", floor.extent.x, ", ", floor.extent.y, ']');
    list_pairs("vertices", floor.vertices);
    list_pairs("centers", floor.centers);
    list("corners", [&](auto add) {
      for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        add('[');
        for (int side = 0; side < geometry.sides(cell); ++side)
          out_->put(side == 0 ? "" : ",", geometry.corner(cell, side));
        out_->put(']');
      }
    });
    list_pairs("sealed", floor.sealed);
    list("bends", [&](auto add) {
      for (const auto& [side, points] : floor.bends) {
        add(R"({"side":[)", side.first, ',', side.second, R"(],"through":[)");
        Commas comma;
        for (const auto& [x, y] : points) out_->put(comma(), '[', x, ',', y, ']');
        out_->put("]}");
      }
    });
    out_->put('}');
  }

  void write_board(const Grid& grid) {
    key("unit", R"("tiles")");
    key("size", '[', grid.size().width, ", ", grid.size().height, ']');
    write_ends_and_costs(grid.ends, grid.costs);
    list("rows", [&](auto add) {
      std::string row(grid.size().width, ' ');
      for (int y = 0; y < grid.size().height; ++y) {
        for (int x = 0; x < grid.size().width; ++x) row[x] = grid.floor.at({x, y}) ? ' ' : '#';
        add(gap_, '"', row, '"');
      }
    });
  }

  void write_board(const Maze& maze) {
    const Layout& layout = maze.layout();
    key("unit", R"("cells")");
    key("shape", '"', info(layout.shape).name, '"');
    key("size", '[', layout.size.width, ", ", layout.size.height, ']');
    key("floors", layout.floors);
    if (layout.geometry.pointer) write_geometry(*layout.geometry.pointer);
    if (!layout.mask.empty()) key("mask", '"', mask_to_runs(layout.mask), '"');
    if (!layout.stairs.empty())
      list("stairs", [&](auto add) { std::ranges::for_each(layout.stairs, add); });
    if (!layout.crossings.empty()) {
      list("crossings", [&](auto add) {
        for (const auto [cell, horizontal] : layout.crossings) {
          add('[', cell, horizontal ? R"(,"horizontal"])" : R"(,"vertical"])");
        }
      });
    }
    if (const auto& openings = Access::openings(maze)) list_pairs("openings", *openings);
    write_ends_and_costs(maze.ends, maze.costs);
    if (!maze.labels.empty()) {
      list("labels", [&](auto add) {
        for (const auto& [cell, label] : maze.labels) add('[', cell, ',', json_string(label), ']');
      });
    }
    list("passages", [&](auto add) {
      for_each_passage(maze, [&](Cell a, Cell b) { add('[', a, ',', b, ']'); });
    });
  }

  BlockWriter* out_;
  std::string_view gap_;
};

void write_json(const Puzzle& puzzle, const Solution* solution, const WriteOptions& /*options*/,
                BlockWriter& out) {
  MazeFileWriter(out, "\n ").write(puzzle, solution, nullptr);
}

void write_jsonl(const Puzzle& puzzle, const Solution* solution, const WriteOptions& /*options*/,
                 BlockWriter& out) {
  std::visit(
      [&](const auto& board) {
        const Solution own = solution == nullptr ? solve(board) : Solution{};
        const Analysis analysis = analyze(board);
        MazeFileWriter(out, " ").write(puzzle, solution == nullptr ? &own : solution, &analysis);
      },
      puzzle.board);
}

template <bool OrLists>
Reading read_json(const Input& input) {
  if (!is_maze_file(input)) return find_maze(input, {.in_json_object = true, .delimited = OrLists});
  require_decoded_json(input.bytes(), input.text());
  return read_maze_file(*input.json());
}

}  // namespace

extern const FormatRow json_format{.name = "json",
                                   .summary = "Hedgerow's own file, which loses nothing",
                                   .holds = FormatInfo::Holds::anything,
                                   .syntax = Syntax::json,
                                   .probe = is_maze_file,
                                   .read = read_json<true>,
                                   .write = write_json,
                                   .keeps = {.labels = true},
                                   .is_self_describing = true};

extern const FormatRow jsonl_format{.name = "jsonl",
                                    .summary = "a line of json for each maze, solved and measured",
                                    .holds = FormatInfo::Holds::anything,
                                    .syntax = Syntax::json,
                                    .read = read_json<false>,
                                    .write = write_jsonl,
                                    .keeps = {.labels = true},
                                    .is_one_line = true,
                                    .is_self_describing = true};

}  // namespace hedgerow
