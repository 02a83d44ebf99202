// Tests the commands that a new user is likely to try first.

#include <algorithm>

#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using FirstCommands = Program;

TEST_F(FirstCommands, RowsAndColsGiveTheSize) {
  const std::string generate = "hedgerow generate --seed 1 --format json ";
  EXPECT_EQ(ok(generate + "--rows 5 --cols 8"), ok(generate + "--size 8x5"));
  EXPECT_EQ(ok(generate + "--rows 5"), ok(generate + "--size 10x5"));
  EXPECT_EQ(ok(generate + "--cols 4 --difficulty hard"),
            ok(generate + "--size 4x10 --difficulty hard"));
  ok(generate + "--tiles 9x7 -o stored.json");
  EXPECT_EQ(ok(generate + "--recipe stored.json --rows 6"), ok(generate + "--size 4x6"));

  EXPECT_TRUE(refuses(generate + "--rows 5 --size 8", {"--rows and --size"}));
  EXPECT_TRUE(refuses(generate + "--cols 0", {"--cols cannot be '0'"}));
  EXPECT_TRUE(refuses(generate + "--rows 5 --outline heart", {"--rows", "--cells"}));
  EXPECT_TRUE(refuses(generate + "--rows 5 --shape circle", {"--rows", "--size 10"}));
}

TEST_F(FirstCommands, ALikelyOptionPointsToTheRightOne) {
  EXPECT_TRUE(refuses("hedgerow generate --width 8", {"did you mean --cols?"}));
  EXPECT_TRUE(refuses("hedgerow generate --columns=8", {"did you mean --cols?"}));
  EXPECT_TRUE(refuses("hedgerow generate --height 5", {"did you mean --rows?"}));
  EXPECT_TRUE(refuses("hedgerow generate --solve", {"did you mean --solution?"}));
  EXPECT_TRUE(refuses("hedgerow generate --ROWS 5", {"did you mean --rows?"}));
  EXPECT_TRUE(refuses("hedgerow book --rows 5", {"did you mean --size?"}));
}

TEST_F(FirstCommands, WithNoFileTheyReadStandardInput) {
  for (const std::string command :
       {"solve", "analyze", "convert --format box", "check --answer DDDDDDRRRRRRRRRRRR"})
    EXPECT_EQ(ok("hedgerow " + command, example), ok("hedgerow " + command + " -", example));
  EXPECT_TRUE(contains(ok("hedgerow compare", example), "dijkstra"));
  EXPECT_TRUE(contains(ok("hedgerow generate | hedgerow solve"), "Shortest path: "));
  EXPECT_TRUE(refuses("hedgerow solve", {"standard input", "empty"}));

  put("a.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  EXPECT_TRUE(
      ok("hedgerow route a.map", "version 1\n0 a.map 3 1 0 0 2 0 2\n").starts_with("0\t0\t2"));
  EXPECT_TRUE(refuses("hedgerow route a.map", {"standard input"}));
  EXPECT_TRUE(refuses("hedgerow route", {"route needs MAP"}));
}

TEST_F(FirstCommands, OnATerminalTheyAskForAFile) {
  const Outcome outcome = on_terminal("hedgerow solve");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_TRUE(contains(outcome.out, "solve needs FILE"));
}

TEST_F(FirstCommands, NamesMayBeInAnyLetterCase) {
  put("maze.txt", example);
  ok("hedgerow convert maze.txt --format pixels -o maze.png");
  for (const std::string words :
       {"Solve maze.txt --algorithm BFS --from TEXT --format Box --color NEVER",
        "solve maze.txt --algorithm Dead-End-Fill", "solve maze.txt --cut-corners ONE --json",
        "solve maze.png --wall DARK --json", "check maze.txt --answer ddd --unit Cells",
        "generate --seed 1 --shape HEX --algorithm Prim --difficulty Hard --format JSON",
        "generate --seed 1 --outline Heart --start TOP --goal Centre --format json",
        "generate --seed 1 --format SVG --look Corridors --page A4-Landscape --wall-color NAVY",
        "generate --seed 1 --format svg --background None", "book --example Kids", "HELP Solve"}) {
    const Outcome typed = sh("hedgerow " + words);
    EXPECT_LT(typed.exit_code, 2) << words << '\n' << typed.err;
    EXPECT_EQ(typed.out, sh("hedgerow " + lower_case(words)).out) << words;
  }
}

TEST_F(FirstCommands, EachHelpFitsFortyLinesOfEightyColumns) {
  for (const std::string command : {"", "menu", "generate", "solve", "check", "compare", "analyze",
                                    "convert", "route", "book", "list"}) {
    const std::string help = ok("hedgerow " + command + " --help");
    EXPECT_LE(std::ranges::count(help, '\n'), 40) << command;
    EXPECT_TRUE(contains(help, "--help-all"));
    EXPECT_EQ(ok("awk 'length > 80'", help + ok(concat("hedgerow ", command, " --help-all"))), "");
  }
  EXPECT_FALSE(contains(ok("hedgerow generate --help"), "--kerf"));
  EXPECT_TRUE(contains(ok("hedgerow generate --help-all"), "--kerf"));
}

}  // namespace
}  // namespace hedgerow::testing
