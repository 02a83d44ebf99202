// Times whole commands, including their input and output, as a user would.

#include <fmt/format.h>

#include <fstream>

#include "hedgerow/io.hpp"
#include "maps.hpp"
#include "race.hpp"
#include "shell.hpp"

namespace bench {
namespace {

Race solve_race(const Shell& shell, const std::string& kind, const std::string& options) {
  Race race{"command: solve three 3000x3000 mazes, " + kind, {}};
  const auto on_three = [&](const std::string& name, const std::string& before,
                            const std::string& after, double target) {
    const auto run = [=] {
      Answers steps;
      for (int i = 1; i <= 3; ++i)
        steps.push_back(
            shell.solving(name, fmt::format("{}solve maze{}.txt{}", before, i, after)).run()[0]);
      return steps;
    };
    race.runners.push_back({name, run, target});
  };
  on_three("textbook", theirs, "", 0);
  on_three("hedgerow", ours, " --json --summary", 12);
  race.runners[0].prepare = [=] {
    shell.run(ours + "generate --size 3000 --seed 1 --count 3 -o 'maze{}.txt' " + options);
  };
  return race;
}

Race threads_race(const Shell& shell, const std::string& name, const std::string& line) {
  return {"command: threads, " + name,
          {shell.writing("1 thread", ours + line + " --threads 1"),
           shell.writing("2 threads", ours + line + " --threads 2", 1.7)}};
}

Race route_threads_race(const Shell& shell, const std::filesystem::path& folder) {
  Race race = threads_race(shell, "route", "route field.map field.scen");
  race.rounds = 3;
  race.runners[0].prepare = [folder] {
    const RouteMap map = scattered_map();
    hedgerow::save({map.grid}, folder / "field.map", {.format = hedgerow::Format::movingai});
    std::ofstream scenario(folder / "field.scen");
    for (std::size_t i = 0; i < 3 * map.queries.size(); ++i) {
      const auto& query = map.queries[i % map.queries.size()];
      scenario << fmt::format("0 field.map 512 512 {} {} {} {} 0\n", query.from.x, query.from.y,
                              query.to.x, query.to.y);
    }
  };
  return race;
}

Race memory_race(const Shell& shell, std::string name,
                 std::initializer_list<std::pair<std::string, std::string>> steps,
                 double mebibytes) {
  Race race{"command: " + std::move(name), {}, 1};
  for (const auto& [label, line] : steps) {
    const auto run = [shell, line] {
      shell.run(ours + line);
      return Answers{};
    };
    race.runners.push_back({label, run, 0, mebibytes});
  }
  return race;
}

}  // namespace

std::vector<Race> command_races(const Settings& settings) {
  const Shell shell(settings.scratch);
  std::vector<Race> races{
      {"command: generate --size 3000 > maze.txt",
       {shell.writing("textbook", theirs + "generate 3000"),
        shell.writing("hedgerow", ours + "generate --size 3000 --seed 1", 3.5)}},
      solve_race(shell, "perfect", ""),
      solve_race(shell, "1% more walls opened", "--loops 90000"),
      threads_race(shell, "batch", "generate --size 20 --seed 1 --count 3000 --format jsonl"),
      threads_race(shell, "kruskal", "generate --size 2000 --seed 1 --algorithm kruskal"),
      route_threads_race(shell, settings.scratch),
      memory_race(
          shell, "streamed rows",
          {{"eller 1000x1000", "generate --algorithm eller --size 1000 --seed 1 -o /dev/null"},
           {"eller 1000x100000",
            "generate --algorithm eller --size 1000x100000 --seed 1 -o /dev/null"}},
          0)};
  races.push_back(memory_race(
      shell, "a book",
      {{"200 mazes", "book --count 200 --seed 1 --shape square,hex,circle -o book.pdf"}}, 0));
  for (const char* format : {"dxf", "stl"}) {
    const auto line = [&](int side) {
      return fmt::format("generate --size {} --seed 1 -o maze.{} 2>notes", side, format);
    };
    races.push_back(memory_race(shell, fmt::format("solids, {}", format),
                                {{"100x100", line(100)}, {"316x316", line(316)}}, 0));
  }
  Race photo = memory_race(shell, "a 12-megapixel photo",
                           {{"--summary", "solve photo.jpg --summary >answer 2>&1"},
                            {"-o solved.png", "solve photo.jpg -o solved.png >answer 2>&1"}},
                           477);
  photo.rounds = 3;
  photo.runners[0].prepare = [shell] {
    shell.run(ours + "generate --size 40x30 --seed 1 --dpi 330 -o page.png");
    shell.run(
        "convert page.png -background white -rotate 7 -gravity center -extent 4000x3000 -blur "
        "0x1.5 "
        "'(' -size 4000x3000 gradient:white-gray50 ')' -compose multiply -composite -seed 1 "
        "-attenuate 0.3 +noise gaussian -quality 85 photo.jpg");
  };
  races.push_back(std::move(photo));
  if (!settings.quick) {
    races.push_back(memory_race(shell, "20,000x20,000 cells",
                                {{"generate", "generate --size 20000 --seed 1 -o huge.txt"},
                                 {"solve --summary", "solve huge.txt --summary >answer"}},
                                2048));
  }
  return races;
}

}  // namespace bench
