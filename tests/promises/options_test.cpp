// A script written against a release keeps working. Add to options.txt; never take from it.

#include <fstream>
#include <map>
#include <sstream>

#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using ReleasedOptions = Program;

TEST_F(ReleasedOptions, AreAllStillTaken) {
  std::ifstream lines(HEDGEROW_SOURCE "/tests/data/options.txt");
  int commands = 0;
  for (std::string line; std::getline(lines, line); ++commands) {
    std::istringstream words(line);
    std::string command;
    words >> command;
    const std::string help = ok("hedgerow " + command + " --help-all");
    for (std::string option; words >> option;) EXPECT_TRUE(contains(help, option + ' ')) << command;
  }
  EXPECT_GE(commands, 9);
  EXPECT_EQ(ok("hedgerow --version"), concat("hedgerow ", version, '\n'));
}

/// An option in use: a line that works without it, and what it adds to that line.
struct Use {
  std::string context;
  std::string value;
};

/// By "command option", or by option for every command.
const std::map<std::string, Use> uses{
    {"menu --seed", {"<answers", "2"}},
    {"--seed", {"", "2"}},
    {"--size", {"", "7x5"}},
    {"--rows", {"", "5"}},
    {"--cols", {"", "7"}},
    {"--tiles", {"", "9x7"}},
    {"--algorithm", {"", "prim"}},
    {"solve --algorithm", {"", "dfs"}},
    {"--pick", {"--algorithm growing-tree", "oldest"}},
    {"--shape", {"", "hex"}},
    {"--floors", {"", "2"}},
    {"--weave", {"", "1"}},
    {"--loops", {"", "3"}},
    {"--braid", {"", "1"}},
    {"--mud", {"", "0.5"}},
    {"--ends", {"", "center"}},
    {"--mask-cells", {"--size 3", "1.8"}},
    {"--mask", {"", "maze.txt"}},
    {"--mask-text", {"--size 12", "I"}},
    {"book --mask-text", {"--size 12", "L"}},
    {"--outline", {"", "heart"}},
    {"--outline-text", {"", "I"}},
    {"--cells", {"--outline heart", "40"}},
    {"--font", {"--outline-text I", "'DejaVu Serif'"}},
    {"--solution-image", {"", "block.txt"}},
    {"--solution-text", {"", "I"}},
    {"--solution-cells", {"--size 4", "0.16"}},
    {"--spell", {"", "AB"}},
    {"--trail", {"", "1,2"}},
    {"--decoy-labels", {"--trail 1,2", "8,9"}},
    {"--names", {"--cells 20", "names.txt"}},
    {"--cover", {"", "out.pdf"}},
    {"--recipes", {"", "out.jsonl"}},
    {"--explored", {"", ""}},
    {"compare --algorithm", {"", "dfs"}},
    {"compare --output", {"", "out.svg"}},
    {"--level", {"--algorithm puzzle", "easy"}},
    {"--difficulty", {"--size 5", "hard"}},
    {"--recipe", {"", "one.json"}},
    {"--index", {"two.jsonl", "2"}},
    {"generate --index", {"--recipe two.jsonl", "2"}},
    {"book --index", {"--recipe two.jsonl", "2"}},
    {"--count", {"", "2"}},
    {"--first", {"", "2"}},
    {"--unique", {"--size 2 --algorithm wilson --count 4", ""}},
    {"--solution", {"--format text", ""}},
    {"--distances", {"--format svg", ""}},
    {"--animate", {"", ""}},
    {"--speed", {"--animate", "9"}},
    {"--output", {"", "out.json"}},
    {"book --output", {"", "out.pdf"}},
    {"--format", {"", "csv"}},
    {"--look", {"--format svg", "corridors"}},
    {"--wall-width", {"--format svg", "1"}},
    {"--wall-color", {"--format svg", "navy"}},
    {"--path-color", {"--format svg --solution", "blue"}},
    {"solve --path-color", {"--format svg", "blue"}},
    {"book --path-color", {"", "blue"}},
    {"--background", {"--format svg", "yellow"}},
    {"--cell-size", {"--format svg", "3"}},
    {"--page", {"--format svg", "a5"}},
    {"--dpi", {"--format png", "20"}},
    {"--marble", {"--format dxf", "10"}},
    {"--kerf", {"--format dxf", "0.2"}},
    {"--wall-height", {"--format stl", "3"}},
    {"--base", {"--format stl", "3"}},
    {"--start", {"", "3,3"}},
    {"--goal", {"", "3,3"}},
    {"--from", {"pairs.txt", "text"}},
    {"--wall", {"letters.txt", "K"}},
    {"--encoding", {"cyrillic.txt", "cp1251"}},
    {"book --encoding", {"--cells 20 --names name.txt", "cp1251"}},
    {"--diagonal", {"", ""}},
    {"--side-by-side", {"", ""}},
    {"--explain", {"photo.png", "out.png"}},
    {"--summary", {"--json", ""}},
    {"--json", {"", ""}},
    {"--directions", {"", "4"}},
    {"--check", {"", ""}},
    {"--title", {"", "Hello"}},
    {"--per-page", {"", "2"}},
    {"--worksheet", {"", ""}},
    {"--no-answers", {"", ""}},
    {"--percolate", {"", "0.5"}},
    {"--rooms", {"", "2"}},
    {"--room-size", {"--rooms 1", "5"}},
    {"--openings", {"", ""}},
    {"--corridor-tiles", {"", "2"}},
    {"--wall-tiles", {"", "2"}},
    {"--unsolvable", {"", "1"}},
    {"--unique-walls", {"--size 2 --algorithm wilson --count 4", ""}},
    {"--split", {"", "99:100"}},
    {"--min-steps", {"", "70"}},
    {"--max-steps", {"", "22"}},
    {"--weights", {"costs.csv", ""}},
    {"--cut-corners", {"", "one"}},
    {"--turn-cost", {"", "2"}},
    {"--nearest", {"shut.txt", ""}},
    {"--unit-size", {"--goal 2,1 --distances room.txt", "2"}},
    {"--max-cost", {"--goal 2,1 --distances room.txt", "1"}},
    {"--smooth", {"", ""}},
    {"--moves", {"", ""}},
    {"--turn-by-turn", {"", ""}},
    {"--source", {"--distances", "3,3"}},
    {"--answer", {"", "RR"}},
    {"--path", {"", "moves"}},
    {"--answers", {"", "moves"}},
    {"check --json", {"--answer RR", ""}},
    {"--unit", {"--answer R line.txt", "cells"}},
    {"--row-first", {"--answer 1,1,1,2,1,3", ""}},
    {"check --diagonal", {"--answer DR,UR", ""}},
    {"check --cut-corners", {"--answer DR,UR", "one"}},
    {"check --turn-cost", {"--answer DRRU", "2"}},
    {"check --start", {"--answer R", "2,1"}},
    {"check --goal", {"--answer R", "2,1"}},
    {"check --output", {"--answer RR", "out.svg"}},
    {"check --format", {"--answer RR", "text"}},
    {"compare --format", {"--output drawn", "svg"}},
    {"compare --path-color", {"--format svg", "blue"}},
    {"check --path-color", {"--format svg", "blue"}},
    {"check --wall-width", {"--format svg --unit cells --answer R line.txt", "1"}},
    {"check --index", {"two.txt", "2"}},
    {"check --weights", {"--answer DDRR costs.csv", ""}},
    {"--guess", {"two.txt", ""}},
    {"route --guess", {"walls.txt walls.scen", ""}},
    {"--sums", {"", "7x"}},
    {"--art", {"--outline 🍎 --cells 20 --format svg", ""}},
    {"--no-art", {"--outline 🍎 --cells 20", ""}},
    {"--min-cell-size", {"", "30"}},
    {"--export", {"--size 3 --page 4x6", "out.folder"}},
    {"--color", {"", "never"}},
    {"--threads", {"", "1"}}};

/// What a command needs besides, unless the line gives it.
std::string line_for(const std::string& command, const std::string& option, std::string context) {
  const auto add = [&](const std::string& name, const std::string& value) {
    if (option != name && !contains(context, name)) context += ' ' + name + ' ' + value;
  };
  if (command == "generate" || command == "book") add("--seed", "1");
  if (command == "generate") add("--format", "jsonl");
  if (command == "book") {
    if (context.starts_with("--format")) context.erase(0, std::string("--format svg").size());
    add("--output", "-");
    if (option != "--names" && option != "--encoding") add("--count", "1");
  }
  const bool reads =
      command == "solve" || command == "compare" || command == "analyze" || command == "convert";
  if (reads && !contains(context, ".")) context += " maze.txt";
  if (command == "compare" && contains(context, "--format")) add("--output", "out.drawn");
  if (command == "check" && option != "--path" && option != "--answers") add("--answer", "RR");
  if (command == "check" && !contains(context, ".")) context += " room.txt";
  if (command == "route" && !contains(context, ".")) context += " a.map a.scen";
  return "hedgerow " + command + ' ' + context;
}

TEST_F(ReleasedOptions, EachStillTakesItsValueAndHasItsEffect) {
  put("maze.txt", example);
  put("room.txt", "#####\n#S E#\n#   #\n#####\n");
  put("line.txt", "#####\n#S E#\n#####\n");
  put("two.txt", "####\n#SE#\n####\n\n#####\n#S E#\n#####\n");
  put("shut.txt", "######\n#S #E#\n######\n");
  put("costs.csv", "1,500,1\n2,0,1\n1,1,7\n");
  put("moves", "RR\n");
  put("names.txt", "I\n");
  put("name.txt", "\xC6\n");
  put("block.txt", "##\n##\n");
  put("answers", "2\n9\n3\n");
  put("pairs.txt", "XXXXXXXX\nXXS E XX\nXXXXXXXX\n");
  put("letters.txt", "KKKKK\nKS#EK\nKKKKK\n");
  put("cyrillic.txt", "\xC6\xC6\xC6\xC6\xC6\n\xC6S E\xC6\n\xC6\xC6\xC6\xC6\xC6\n");
  put("a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
  put("walls.txt", "SJJJ\nKJJJ\nKKKJ\nKKEJ\n");
  put("walls.scen", "version 1\n0 walls.txt 4 4 0 0 2 3 4\n");
  put("a.scen", "version 1\n0 a.map 2 2 0 0 1 1 1.41\n");
  ok("hedgerow generate --seed 1 --size 4 -o one.json && hedgerow generate --seed 1 -o photo.png "
     "&& "
     "hedgerow generate --seed 1 --size 4 --count 2 -o two.jsonl");
  const auto result_of = [&](const std::string& line) {
    // Times differ from run to run.
    return sh(
        "rm -rf out.*; " + line +
        R"( >log 2>&1; status=$?; sed 's/[0-9.]* ms\|"seconds": [^,]*//' log | tr -s ' '; ls; cksum out.drawn 2>&1; exit $status)");
  };

  std::ifstream lines(HEDGEROW_SOURCE "/tests/data/options.txt");
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::string command;
    words >> command;
    for (std::string option; words >> option;) {
      const std::string both = concat(command, ' ', option);
      const auto& [context, value] = uses.at(uses.contains(both) ? both : option);
      const std::string without = line_for(command, option, context);
      const std::string given = concat(without, ' ', option, ' ');
      const Outcome with = result_of(given + value);
      EXPECT_EQ(with.exit_code, option == "--nearest" ? 1 : 0) << given << value << '\n'
                                                               << with.out;
      // These three change nothing away from a terminal, so a wrong value must show that they are
      // read.
      if (option == "--color" || option == "--threads" || option == "--speed") {
        EXPECT_TRUE(refuses(given + "wrong", {option, "'wrong'"})) << given;
      } else {
        EXPECT_NE(with.out, result_of(without).out) << given << value;
      }
    }
  }
}

// These options take the place of a command's usual work, so they have no line in options.txt.
TEST_F(ReleasedOptions, StillPrintExamplePlansAndAllTheHelp) {
  for (const std::string name : {"kids", "adults", "class"})
    EXPECT_TRUE(contains(ok("hedgerow book --example " + name), "[[chapter]]")) << name;
  EXPECT_GT(ok("hedgerow solve --help-all").size(), ok("hedgerow solve --help").size());
}

}  // namespace
}  // namespace hedgerow::testing
