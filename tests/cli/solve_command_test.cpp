#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using Json = nlohmann::json;
using SolveCommand = Program;
using OtherCommands = Program;
using RouteThreads = Program;

constexpr const char* sealed = "#######\n#S #  #\n#  ##E#\n#######\n";

TEST_F(SolveCommand, DrawsThePathThenTheSummary) {
  const Outcome outcome = sh("hedgerow solve -", example);
  EXPECT_TRUE(outcome.out.ends_with(
      "#............E#\n###############\nShortest path: 18 steps. Cells explored: 50.\n"));
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(ok("hedgerow solve -", outcome.out), outcome.out);
  EXPECT_EQ(ok("hedgerow solve - --summary --algorithm dfs", example),
            "Path: 42 steps. Cells explored: 46.\n");
  EXPECT_EQ(ok("hedgerow solve -", "#S~2 E#\n"),
            "#S:2.E#\nCheapest path: 4 steps. Cost: 7. Cells explored: 5.\n");
  EXPECT_TRUE(ok("hedgerow solve - --summary --algorithm bfs", "#S~E#\n")
                  .starts_with("Path: 2 steps. Cost: 4."));
  EXPECT_TRUE(
      ok("hedgerow solve - --side-by-side", example).starts_with("Maze               Solved\n"));
  EXPECT_TRUE(ok("hedgerow solve - --distances", "#S~ #E\n#    .\n")
                  .starts_with("# 0 3 4 # 6\n# 1 2 3 4 5\n"));
}

TEST_F(SolveCommand, PrintsJson) {
  Json result = Json::parse(ok("hedgerow solve - --json", example));
  EXPECT_EQ(result["path"].size(), 19U);
  EXPECT_EQ(result["path"][1], Json::parse("[1, 2]"));
  result.erase("path");
  EXPECT_EQ(
      result,
      Json::parse(
          R"({"solved": true, "algorithm": "bfs", "unit": "tiles", "steps": 18, "cost": 18, "explored": 50,
    "start": [1, 1], "goal": [13, 7], "read_as": {"format": "text", "wall": "#", "floor": " ", "start": "marks", "goal": "marks"}})"));
  EXPECT_EQ(Json::parse(ok("hedgerow solve - --json --summary", example)), result);
  EXPECT_EQ(Json::parse(ok("hedgerow solve - --json --distances", "S#\n E\n"))["distances"],
            Json::parse("[[0, null], [1, 2]]"));
  EXPECT_NEAR(Json::parse(ok("hedgerow solve - --json --diagonal", "S.#\n..E\n"))["cost"], 2.414214,
              1e-6);
}

TEST_F(SolveCommand, NoWayThroughIsExitOne) {
  const Outcome outcome = sh("hedgerow solve - --json", sealed);
  EXPECT_EQ(outcome.exit_code, 1);
  const Json result = Json::parse(outcome.out);
  EXPECT_TRUE(result["steps"].is_null() && result["cost"].is_null() && result.at("path").is_null());
  EXPECT_EQ(result["explored"], 4);
  EXPECT_EQ(sh("hedgerow solve - --summary", sealed).out,
            "There is no way from S to E (4 cells explored).\n");
  EXPECT_TRUE(contains(
      sh("hedgerow solve - --algorithm wall-follower", "S....\n.....\n..E..\n.....\n.....\n").out,
      "gave up"));
}

TEST_F(SolveCommand, OptionsOverrideTheEnds) {
  const Json result =
      Json::parse(ok("hedgerow solve - --json --start 5,1 --goal 1,7 --goal 7,1", example));
  EXPECT_EQ(result["steps"], 6);
  EXPECT_EQ(result["goal"], Json::parse("[7, 1]"));
  ok("hedgerow generate --shape circle --size 4 -o c.json");
  EXPECT_EQ(Json::parse(ok("hedgerow solve c.json --json --start 3 --goal 3"))["path"],
            Json::parse("[3]"));
  EXPECT_TRUE(refuses("hedgerow solve c.json --start 1,1", {"c.json", "id"}));
}

TEST_F(SolveCommand, WritesAFileAndStillPrintsTheSummary) {
  ok("hedgerow generate --seed 1 --mud 0.2 --loops 9 --format pixels -o in.png");
  const std::string summary = ok("hedgerow solve in.png -o out.png");
  EXPECT_TRUE(summary.starts_with("Cheapest path: "));
  EXPECT_NE(get("out.png"), get("in.png"));
  EXPECT_EQ(ok("hedgerow solve out.png --summary"), summary);
}

TEST_F(SolveCommand, RefusesBadInputAndLeavesTheOldFileWhole) {
  put("old.txt", "precious");
  put("maze.txt", example);
  const std::string solve = "hedgerow solve -o old.txt ";
  EXPECT_TRUE(refuses(solve + "-", {"standard input", "empty"}));
  EXPECT_TRUE(refuses(solve + "-", {"no maze found"}, "Dear reader,\nthis is prose.\n"));
  EXPECT_TRUE(refuses(solve + "-", {"line 1, column 4", "--start"}, "#S S E#\n"));
  EXPECT_TRUE(refuses(solve + "maze.txt --start 0,0", {"maze.txt", "in a wall", "such as 1,1"}));
  EXPECT_TRUE(refuses(solve + "maze.txt --goal 15,1", {"off the grid", "14,8"}));
  EXPECT_TRUE(refuses(solve + "maze.txt --start -1,1", {"--start"}));
  EXPECT_TRUE(refuses(solve + "maze.txt --algorithm djikstra", {"did you mean 'dijkstra'?"}));
  EXPECT_TRUE(refuses(solve + "nowhere.txt", {"nowhere.txt", "No such file"}));
  EXPECT_TRUE(refuses(solve + ".", {"folder"}));
  EXPECT_TRUE(refuses(solve, {"standard input", "empty"}));
  EXPECT_TRUE(
      refuses("hedgerow generate --format pixels | head -c 100 | " + solve + "-", {"cut off"}));
  EXPECT_EQ(get("old.txt"), "precious");
}

TEST_F(SolveCommand, ReadsALargeOddMazeFromAPipe) {
  const std::string generate = "hedgerow generate --size 300 --seed 1 | ";
  EXPECT_EQ(ok(generate + "tr E G | hedgerow solve - --summary"),
            ok(generate + "hedgerow solve - --summary"));
}

TEST_F(OtherCommands, CompareRunsEverySolverThatApplies) {
  const Json rows = Json::parse(ok("hedgerow compare - --json", example));
  EXPECT_EQ(rows.size(), solvers().size() - 1);
  for (const Json& row : rows)
    EXPECT_TRUE(row["solved"] && row["seconds"] >= 0 && row["steps"] >= 18);
  const std::string table = ok("hedgerow generate --mud 0.2 | hedgerow compare -");
  EXPECT_TRUE(contains(table, "\ndead-end-fill "));
  EXPECT_FALSE(contains(table, "jps"));
  EXPECT_EQ(sh("hedgerow compare -", sealed).exit_code, 1);
}

TEST_F(OtherCommands, AnalyzeMeasuresAndSaysWhyThereIsNoWay) {
  const Json result =
      Json::parse(ok("hedgerow generate --size 6x5 --loops 2 | hedgerow analyze - --json"));
  EXPECT_EQ(result["unit"], "cells");
  EXPECT_EQ(result["cells"], 30);
  EXPECT_EQ(result["loops"], 2);
  for (const char* key :
       {"dead_ends", "junctions", "regions", "solution_steps", "diameter", "difficulty"})
    EXPECT_GT(result[key], 0) << key;
  const Outcome blocked = sh("hedgerow analyze -", sealed);
  EXPECT_EQ(blocked.exit_code, 1);
  EXPECT_TRUE(contains(blocked.out,
                       "S at 1,1 is in a region of 4 tiles, and E at 5,2 in another of 3 tiles.\n"
                       "Opening 1 wall would join them:\n  the tile at 3,1\n"));
}

TEST_F(OtherCommands, ConvertSaysWhatIsLost) {
  ok("hedgerow generate --seed 1 --mud 0.3 -o a.txt && hedgerow convert a.txt -o a.json && "
     "hedgerow convert a.json -o a.box");
  EXPECT_EQ(ok("hedgerow convert a.box"), get("a.txt"));
  const Outcome lossy = sh("hedgerow convert a.txt -o a.map");
  EXPECT_TRUE(contains(lossy.err, "cannot hold mud"));
  EXPECT_TRUE(contains(lossy.err, "cannot hold the ends"));
  EXPECT_TRUE(refuses("hedgerow convert - --format ascii", {"not a regular maze"}, sealed));
}

TEST_F(OtherCommands, ListAndHelpNameEverything) {
  const std::string list = ok("hedgerow list");
  const auto names_all = [&](const auto& table) {
    for (const auto& row : table) EXPECT_TRUE(contains(list, concat("\n  ", row.name, ' ')));
  };
  names_all(generators());
  names_all(solvers());
  names_all(shapes());
  names_all(formats());
  EXPECT_TRUE(contains(ok("hedgerow --help"), "convert"));
  EXPECT_TRUE(contains(ok("hedgerow solve --help"), "--side-by-side"));
  EXPECT_TRUE(refuses("hedgerow slove", {"did you mean 'solve'?"}));
}

TEST_F(OtherCommands, ConvertSaysWhenThereIsNoSolutionToDraw) {
  for (const char* format : {"text", "ascii", "json", "svg"}) {
    const Outcome outcome =
        sh(concat("hedgerow convert - --solution --format ", format), "#####\n#S#E#\n#####\n");
    EXPECT_EQ(outcome.exit_code, 1) << format;
    EXPECT_FALSE(outcome.out.empty());
    EXPECT_TRUE(contains(outcome.err, "no path is drawn"));
  }
}

TEST_F(OtherCommands, RouteReadsScenariosAsTheyCome) {
  put("a.map", "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n..T.\r\n.G@.\r\nS.W.\r\n");
  put("a.scen",
      "version 1.0\r\n0 wrong dir/a.map 4 3 0 0 1 2 2.41\r\n\r\n0\ta.map\t4\t3\t0\t0\t3\t0\t0\r\n");
  EXPECT_EQ(ok("hedgerow route a.map a.scen --check"), "0\t0\t1\t2\t2.414214\n0\t0\t3\t0\tnone\n");
  const Outcome differs = sh("hedgerow route a.map a.scen --check --directions 4");
  EXPECT_EQ(differs.exit_code, 1);
  EXPECT_TRUE(contains(differs.err, "line 2: the file has 2.41, but the length is 3.000000"));
  EXPECT_TRUE(
      refuses("hedgerow route a.map -", {"line 2", "9x9 map"}, "version 1\n0 b 9 9 0 0 1 1 1\n"));
  EXPECT_TRUE(refuses("hedgerow route a.map -", {"line 1", "off the"}, "0 b 4 3 0 0 4 1 1\n"));
}

TEST_F(RouteThreads, GiveTheSameBytesAtAnyCount) {
  ok("hedgerow generate --size 20 --braid 0.5 -o a.map");
  std::string scenario = "version 1\n";
  for (int i = 0; i < 2000; ++i)
    scenario += concat("0 a.map 41 41 ", i % 41, ' ', i % 37, ' ', i % 31, ' ', i % 29, " 0\n");
  EXPECT_EQ(ok("hedgerow route a.map - --threads 1", scenario),
            ok("hedgerow route a.map - --threads 4", scenario));
}

TEST_F(OtherCommands, RouteAnswersAScenarioWithNoQueries) {
  put("a.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  EXPECT_EQ(ok("timeout 60 hedgerow route a.map -", "version 1\n"), "");
}

TEST_F(OtherCommands, RouteAsksOnlyAboutTheWalls) {
  const std::string scenario = "version 1\n0 a 4 4 0 0 3 0 3\n";
  put("ends.txt", "4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n");
  EXPECT_TRUE(contains(ok("hedgerow route ends.txt -", scenario), "\t3.0"));
  put("walls.txt", "SJJJ\nKJJJ\nKKKJ\nKKEJ\n");
  EXPECT_TRUE(refuses("hedgerow route walls.txt -", {"more than one way", "--guess"}, scenario));
  EXPECT_EQ(sh("hedgerow route walls.txt - --guess", scenario).exit_code, 0);
}

TEST_F(SolveCommand, AnAmbiguousFileIsRefusedWithItsReadings) {
  const Outcome outcome = sh("hedgerow solve - --json", "4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_TRUE(
      contains(outcome.err, "1. --start 2,0 --goal 2,3 gives 3 steps\n   |  S |\n   | #. |\n"));
  EXPECT_TRUE(contains(outcome.err, "2. --start 0,2 --goal 3,2 gives 5 steps\n"));
}

TEST_F(SolveCommand, AGuessGivesItsDoubtInOneLineAndAListOfArguments) {
  const Outcome outcome =
      sh("hedgerow solve - --json --guess", "4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n");
  EXPECT_EQ(Json::parse(outcome.out)["read_as"]["alternatives"],
            Json::parse(R"([{"options": ["--start", "0,2", "--goal", "3,2"], "steps": 5}])"));
  EXPECT_TRUE(contains(outcome.err, "in doubt: --start 0,2 --goal 3,2 gives 5 steps\n"));
  EXPECT_FALSE(
      Json::parse(ok("hedgerow solve - --json", example))["read_as"].contains("alternatives"));
  // A value may look like a flag.
  EXPECT_EQ(Json::parse(ok("hedgerow solve - --json --wall -1", "0,-1,0\n0,0,0\n"))["steps"], 3);
}

}  // namespace
}  // namespace hedgerow::testing
