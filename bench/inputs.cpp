// Times whole commands on each kind of input, and on small jobs where start-up is much of the cost.

#include <algorithm>

#include "race.hpp"
#include "shell.hpp"

namespace bench {
namespace {

const std::string large = "generate --size 2000 --seed 1 ";

Runner solving(const Shell& shell, std::string name, const std::string& file, double target = 0,
               double mebibytes = 0) {
  Runner runner =
      shell.solving(std::move(name), ours + "solve --json --summary 2>notes " + file, target);
  runner.memory_target = mebibytes;
  return runner;
}

/// Converts a runner's answer from cells to tiles. One step between cells is two tile steps.
Runner in_tiles(Runner runner) {
  runner.run = [in_cells = runner.run] { return Answers{2 * in_cells()[0]}; };
  return runner;
}

Race spelling_race(const Shell& shell) {
  Race race{"input: one 2000x2000 maze",
            {solving(shell, "its own text", "own.txt"),
             solving(shell, "0 and 1", "ones.txt", 1.0 / 2, 40),
             solving(shell, "X and .", "letters.txt", 1.0 / 2, 40),
             solving(shell, "csv", "maze.csv", 1.0 / 4, 60),
             in_tiles(solving(shell, "json", "maze.json", 1.0 / 10, 120)),
             in_tiles(shell.solving("analyze", ours + "analyze --json own.txt", 1.0 / 12,
                                    "solution_steps"))}};
  race.runners[0].prepare = [shell] {
    for (const char* file : {"own.txt", "maze.csv", "maze.json"})
      shell.run(ours + large + "-o " + file);
    shell.run("tr '# ' 10 <own.txt >ones.txt");
    shell.run("tr '# SE' X.AB <own.txt >letters.txt");
  };
  return race;
}

/// The two mazes differ, so each answer is checked against a second search of its own maze.
Race mud_race(const Shell& shell) {
  Race race{"input: mud", {}};
  const auto add = [&](const std::string& name, const std::string& options, double target) {
    const std::string file = fmt::format("mud{}.txt", race.runners.size());
    const auto cost = [=](const std::string& how) {
      shell.run(ours + "solve --json --summary >answer " + file + how);
      return shell.answer("cost");
    };
    const Lazy<double> expected([=] {
      shell.run(ours + large + options + " -o " + file);
      return cost(" --algorithm astar");
    });
    race.runners.push_back({name, [=] { return Answers{cost("") / *expected}; }, target,
                            target == 0 ? 0.0 : 60.0, expected});
  };
  add("no mud", "", 0);
  add("--mud 0.2 --braid 0.3", "--mud 0.2 --braid 0.3", 1.0 / 6);
  race.tolerance = 0;
  return race;
}

Race index_race(const Shell& shell) {
  Race race{"input: one row of jsonl",
            {solving(shell, "first of 100", "few.jsonl --index 1"),
             solving(shell, "first of 100,000", "many.jsonl --index 1"),
             solving(shell, "row 100,001", "both.jsonl --index 100001")}};
  race.runners[0].prepare = [shell] {
    shell.run(ours + "generate --size 9 --seed 1 --count 100 -o few.jsonl");
    shell.run(ours + "generate --size 9 --seed 1 --count 100000 -o many.jsonl");
    shell.run("cat many.jsonl few.jsonl >both.jsonl");
  };
  return race;
}

Race start_up_race(const Shell& shell) {
  const auto repeated = [](const std::string& line) {
    return "sh -c \"for i in \\$(seq 200); do " + line + "; done\"";
  };
  Race race{"small jobs: solve a 7x4 maze 200 times",
            {shell.solving("textbook", repeated(theirs + "solve small.txt")),
             shell.solving("hedgerow", repeated(ours + "solve small.txt --json --summary"), 0.5)}};
  race.runners[0].prepare = [shell] {
    shell.run(ours + "generate --size 7x4 --seed 1 -o small.txt");
  };
  return race;
}

/// Each runner's answer is the number of mazes that it made.
Race batch_race(const Shell& shell, const std::filesystem::path& folder) {
  const std::string line = ours + "generate --size 9 --seed 1 --count 2000 --threads 1 -o ";
  const auto rows = [=] {
    shell.run(line + "batch/rows.jsonl");
    return Answers{static_cast<double>(std::ranges::count(shell.read("batch/rows.jsonl"), '\n'))};
  };
  const auto pictures = [=] {
    shell.run(line + "'batch/{}.png'");
    const std::filesystem::directory_iterator files(folder / "batch");
    return Answers{static_cast<double>(std::distance(begin(files), end(files)))};
  };
  const auto clear = [folder] {
    std::filesystem::remove_all(folder / "batch");
    std::filesystem::create_directory(folder / "batch");
  };
  return {"small jobs: 2,000 mazes of 9x9, on one thread",
          {{.name = "jsonl", .run = rows, .prepare = clear, .tidy = clear},
           {.name = "png", .run = pictures, .tidy = clear}}};
}

}  // namespace

std::vector<Race> input_races(const Settings& settings) {
  const Shell shell(settings.scratch);
  return {spelling_race(shell), mud_race(shell), index_race(shell), start_up_race(shell),
          batch_race(shell, settings.scratch)};
}

}  // namespace bench
