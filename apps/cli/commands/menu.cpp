// `hedgerow menu`: the interactive menu, which runs when no command is given.

#include <fmt/format.h>

#include "base/random.hpp"
#include "command.hpp"
#include "io/overlays.hpp"
#include "io/read_as.hpp"
#include "jobs/summaries.hpp"
#include "options/generate.hpp"
#include "platform/streams.hpp"
#include "terminal/console.hpp"
#include "views.hpp"

namespace hedgerow::cli {
namespace {

constexpr int screen_columns = 80;
/// The greatest widths, in tiles, at which two or three mazes fit side by side on the screen.
constexpr int max_width_for_two = 38;
constexpr int max_width_for_three = 24;
constexpr int max_rows = 100;
constexpr int max_columns = (screen_columns - 1) / 2;

constexpr OptionInfo seed_option{"seed", OptionInfo::Whole{}, "N",
                                 "the same seed gives the same mazes"};

Grid example_maze() {
  return Grid::from_rows({
      "###############",
      "#S    #       #",
      "# ### # ##### #",
      "#   #   #   # #",
      "# # ##### # # #",
      "# # #     #   #",
      "# ### ####### #",
      "#            E#",
      "###############",
  });
}

/// Returns a maze in which exactly one path joins any two cells.
Grid perfect_maze(Size cells, Random& random) {
  return to_grid(generate({.size = cells, .seed = random.next()}));
}

/// Returns a perfect maze with up to `rooms` more walls opened.
Grid maze_with_loops(int rooms, Random& random) {
  Grid grid = perfect_maze({rooms, rooms}, random);
  const auto inner = [&] { return 1 + static_cast<int>(random.below(2 * rooms - 1)); };
  for (int i = 0; i < rooms; ++i) {
    const Point tile{inner(), inner()};
    if ((tile.x + tile.y) % 2 == 1) grid.floor.set(tile, true);
  }
  return grid;
}

/// Returns a maze whose cheapest path is longer than its shortest.
Grid maze_with_mud(int rooms, Random& random) {
  constexpr int max_attempts = 2000;
  const auto loops = static_cast<std::uint32_t>(rooms * rooms / 4);
  for (int attempt = 0;; ++attempt) {
    Grid grid = to_grid(
        generate({.size = {rooms, rooms}, .seed = random.next(), .loops = loops, .mud = 0.35}));
    const Solution direct = solve(grid, {.algorithm = Solver::bfs});
    const Solution cheap = solve(grid);
    // A tiny maze seldom has room for a cheaper detour, so after many attempts any saving is
    // enough.
    if (cheap.cost < direct.cost &&
        (cheap.path.steps() > direct.path.steps() || attempt > max_attempts))
      return grid;
  }
}

/// Returns nothing at the end of input.
std::optional<std::string> read_line() {
  std::string line;
  if (!std::getline(standard_input(), line)) return std::nullopt;
  while (line.ends_with('\r')) line.pop_back();
  if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
  return line;
}

/// Reads a typed maze as a Grid. Throws unless it shows where both of its ends are.
Reading typed_maze(std::string_view text) {
  if (text.empty()) throw input_error({}, "nothing was typed; type its rows before the empty line");
  Reading reading = read(text);
  const bool has_start = reading.read_as.start < EndSource::guess;
  const bool has_goal = reading.read_as.goal < EndSource::guess;
  if (!has_start || !has_goal) {
    throw input_error({}, "it has no ",
                      has_start  ? "E"
                      : has_goal ? "S"
                                 : "S and no E",
                      "; mark the start with S and the end with E");
  }
  if (const Maze* maze = std::get_if<Maze>(&reading.puzzle.board))
    reading.puzzle.board = to_grid(*maze);
  return reading;
}

class Menu {
 public:
  explicit Menu(std::uint64_t seed) : random_(seed) {}

  void run() {
    out() << "Maze solver\n";
    while (!ended_) {
      out() << "\n1) Solve the example maze  2) Solve a random maze  3) Quit\n"
               "4) Type your own maze  5) Compare searches  6) Distance rings  7) Muddy maze\n"
               "8) Choose the rows and columns\n";
      const auto choice = ask("Choose 1-8: ", 1, 8);
      if (choice) {
        act_on(*choice);
      } else if (!ended_) {
        out() << "Please type a number from 1 to 8.\n";
      }
    }
    out() << "Goodbye.\n";
  }

 private:
  /// Returns nothing for a wrong answer, or at the end of input.
  std::optional<int> ask(std::string_view question, std::uint64_t min, std::uint64_t max) {
    out() << question;
    const auto line = read_line();
    ended_ = !line;
    if (ended_) out() << '\n';
    const auto number = to_whole(trimmed(line.value_or("")));
    if (!number || *number < min || *number > max) return std::nullopt;
    return static_cast<int>(*number);
  }

  /// Asks until the answer is in range. Returns nothing at the end of input.
  std::optional<int> ask_number(std::string_view what, int min, int max) {
    for (;;) {
      const auto number = ask(concat(what, " (", min, '-', max, "): "), min, max);
      if (number || ended_) return number;
      out() << concat("Please type a whole number from ", min, " to ", max, ".\n");
    }
  }

  std::optional<int> ask_rooms() { return ask_number("Rooms across", 3, 10); }

  void act_on(int choice) {
    switch (choice) {
      case 1: return show_solved(example_maze());
      case 2:
        if (const auto rooms = ask_rooms()) show_solved(maze_with_loops(*rooms, random_));
        return;
      case 4: return solve_typed_maze();
      case 5: return compare_searches();
      case 6: return show_distances();
      case 7:
        if (const auto rooms = ask_rooms()) compare_costs(maze_with_mud(*rooms, random_));
        return;
      case 8: return solve_maze_of_chosen_size();
      default: ended_ = true;
    }
  }

  [[nodiscard]] Solution solved_by(Solver algorithm) const {
    return solve(last_, {.algorithm = algorithm});
  }
  [[nodiscard]] std::string summary(const Solution& solution) const {
    return summary_of({last_}, solution, {}) + '\n';
  }

  [[nodiscard]] std::vector<std::string> explored_by(Solver algorithm) const {
    const Puzzle puzzle{last_};
    return explored_rows(puzzle, explore(puzzle, {algorithm}));
  }
  void show_both(const Panel& left, const Panel& right) const {
    if (last_.size().width <= max_width_for_two) {
      out() << '\n' << side_by_side({last_}, Format::text, left, right);
      return;
    }
    for (const Panel& panel : {left, right})
      out() << '\n' << titled_maze({last_}, Format::text, panel);
  }

  void show_solved(Grid grid) {
    last_ = std::move(grid);
    const Solution solution = solved_by(Solver::automatic);
    show_both({"Maze"}, {"Solved", &solution});
    out() << summary(solution);
  }

  void solve_maze_of_chosen_size() {
    const auto rows = ask_number("Rows", 2, max_rows);
    const auto columns = rows ? ask_number("Columns", 2, max_columns) : std::nullopt;
    if (rows && columns) show_solved(perfect_maze({*columns, *rows}, random_));
  }

  void solve_typed_maze() {
    out() << "Type the maze: # for wall, S for the start, E for the end. Finish with an empty "
             "line.\n";
    std::string text;
    for (auto line = read_line(); line && !line->empty(); line = read_line()) text += *line + '\n';
    try {
      const Reading reading = typed_maze(text);
      for (const Message& inferred : notes_on(reading.read_as))
        out() << "(" << inferred.words(vocabulary()) << ")\n";
      show_solved(std::get<Grid>(reading.puzzle.board));
    } catch (const Error& error) {
      if (error.kind() == Error::Kind::output) throw;
      out() << "That maze will not do: " << ErrorDetails::of(error).words(vocabulary()) << ".\n";
    }
  }

  void compare_searches() const {
    const Solution wide = solved_by(Solver::bfs);
    const Solution deep = solved_by(Solver::dfs);
    const Solution guided = solved_by(Solver::astar);
    const std::vector<Column> columns{{"Breadth-first", "BFS", explored_by(Solver::bfs)},
                                      {"Depth-first", "DFS", explored_by(Solver::dfs)},
                                      {"A*", "A*", explored_by(Solver::astar)}};
    if (last_.size().width <= max_width_for_three) {
      out() << '\n' << in_columns(columns);
    } else {
      for (const Column& column : columns) out() << '\n' << in_columns({column});
    }
    out() << explored_rows_legend << '\n';
    if (!wide.solved()) {
      out() << summary(wide);
      return;
    }
    for (const auto& [name, solution] :
         {std::pair{"Breadth-first:", &wide}, {"Depth-first:", &deep}, {"A*:", &guided}}) {
      out() << fmt::format("{:<15}{}, {} cells explored.\n", name,
                           counted(solution->path.steps(), "step"), solution->explored);
    }
    const std::size_t extra = deep.path.steps() - wide.path.steps();
    out() << (extra > 0
                  ? concat("Depth-first found a longer path, by ", counted(extra, "step"), ".\n")
                  : "All took the fewest steps this time, but depth-first does not always.\n");
  }

  void show_distances() const {
    Grid plain = last_;
    plain.costs = {};
    out() << '\n' << distance_rings(plain, distances(plain), screen_columns);
  }

  void compare_costs(Grid grid) {
    last_ = std::move(grid);
    const Solution direct = solved_by(Solver::bfs);
    const Solution cheap = solved_by(Solver::dijkstra);
    show_both({"Fewest steps", &direct, "Fewest"}, {"Cheapest", &cheap, "Cheapest"});
    out() << "Mud is ~ and costs 3 to enter; under a path it is shown as a colon.\n";
    for (const auto& [name, solution] :
         {std::pair{"Fewest steps (breadth-first):", &direct}, {"Cheapest (Dijkstra):", &cheap}}) {
      out() << fmt::format("{:<30}{}, cost {}.\n", name, counted(solution->path.steps(), "step"),
                           number_text(solution->cost));
    }
  }

  Random random_;
  Grid last_ = example_maze();
  bool ended_ = false;
};

ExitCode run_menu(const Arguments& arguments) {
  const auto seed = arguments.value(seed_option);
  Menu(seed ? seed->whole() : random_seed()).run();
  return done;
}

}  // namespace

Command menu_command() {
  return {.name = "menu",
          .summary = "Try mazes and searches from a menu (the default)",
          .options = {seed_option},
          .main_options = {"seed"},
          .examples = {"hedgerow menu --seed 7"},
          .run = run_menu};
}

}  // namespace hedgerow::cli
