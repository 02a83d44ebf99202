#include <algorithm>
#include <utility>

#include "formats/json/json_text.hpp"
#include "model/passages.hpp"
#include "recipe/mask.hpp"

namespace hedgerow {
namespace {

class MazeFileWriter {
 public:
  /// `gap` comes before each key but the first.
  MazeFileWriter(BlockWriter& out, std::string_view gap) : out_(&out), gap_(gap) {}

  void write(const Puzzle& puzzle, const Solution* solution, const Analysis* analysis) {
    out_->put(R"({"format": "hedgerow-maze", "version": 1)");
    if (puzzle.recipe) write_recipe(*puzzle.recipe);
    std::visit([&](const auto& board) { write_board(board); }, puzzle.board);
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

  void write_recipe(const Recipe& recipe) {
    key("recipe", '{');
    std::string_view comma;
    for (const auto& [name, value] : to_options(recipe)) {
      const bool is_number = name == "floors" || name == "loops" || name == "weave" ||
                             name == "braid" || name == "mud";
      out_->put(std::exchange(comma, ", "), '"', name,
                "\": ", is_number ? value : json_string(value));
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
    write_ends_and_costs(maze.ends, maze.costs);
    list("passages", [&](auto add) {
      for_each_passage(maze, [&](Cell a, Cell b) { add('[', a, ',', b, ']'); });
    });
  }

  BlockWriter* out_;
  std::string_view gap_;
};

}  // namespace

void write_json(const Puzzle& puzzle, const Solution* solution, BlockWriter& out) {
  MazeFileWriter(out, "\n ").write(puzzle, solution, nullptr);
}

void write_jsonl(const Puzzle& puzzle, const Solution* solution, BlockWriter& out) {
  std::visit(
      [&](const auto& board) {
        const Solution own = solution == nullptr ? solve(board) : Solution{};
        const Analysis analysis = analyze(board);
        MazeFileWriter(out, " ").write(puzzle, solution == nullptr ? &own : solution, &analysis);
      },
      puzzle.board);
}

}  // namespace hedgerow
