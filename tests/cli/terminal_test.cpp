#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using Terminal = Program;

constexpr std::string_view restored = "\x1B[?25h\x1B[?1049l";

TEST_F(Terminal, ColorIsForTerminalsUnlessAskedFor) {
  const std::string command = "hedgerow generate --seed 1 --size 3";
  EXPECT_TRUE(contains(on_terminal(command).out, "\x1B["));
  EXPECT_FALSE(contains(on_terminal("NO_COLOR=1 " + command).out, "\x1B["));
  EXPECT_FALSE(contains(on_terminal(command + " --color never").out, "\x1B["));
  EXPECT_FALSE(contains(ok(command), "\x1B["));
  EXPECT_TRUE(contains(ok(command + " --color always"), "\x1B["));
}

TEST_F(Terminal, AnAnimationShowsThreeColorsAndEndsWithTheResult) {
  put("maze.txt", example);
  const Outcome outcome = on_terminal("hedgerow solve maze.txt --animate --speed 300 --summary");
  for (const char* frontier_visited_path : {";214", ";111", ";127"})
    EXPECT_TRUE(contains(outcome.out, frontier_visited_path));
  EXPECT_EQ(outcome.out.find("\x1B[2J"),
            outcome.out.rfind("\x1B[2J"));  // Clearing again would flicker.
  EXPECT_TRUE(
      outcome.out.ends_with(concat(restored, "Shortest path: 18 steps. Cells explored: 50.\r\n")));
}

TEST_F(Terminal, AnAnimationPausesStepsAndLeavesWhatWasExplored) {
  put("maze.txt", example);
  const std::string shown =
      on_terminal("hedgerow solve maze.txt --animate --speed 0.1 --color never; stty", "step 1 ",
                  " nnq")
          .out;
  EXPECT_TRUE(contains(shown, "step 3   (paused"));
  EXPECT_FALSE(contains(shown, "step 4"));
  EXPECT_LT(shown.find("- explored"), shown.find(restored));
  const std::string left = shown.substr(shown.find(restored));
  for (const char* part : {"----", "****", "- explored", "18 steps"})
    EXPECT_TRUE(contains(left, part));
  EXPECT_FALSE(contains(left, "-icanon"));
}

TEST_F(Terminal, AnAmbiguousFileLetsTheUserChoose) {
  put("m.txt", "4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n");
  for (const char* command : {"hedgerow solve m.txt", "cat m.txt | hedgerow solve"}) {
    const Outcome chosen = on_terminal(command, "q to stop", "x92");
    EXPECT_EQ(chosen.exit_code, 0);
    EXPECT_TRUE(contains(chosen.out, "2. --start 0,2 --goal 3,2 gives 5 steps"));
    EXPECT_TRUE(contains(chosen.out, "Shortest path: 5 steps"));
  }
  EXPECT_EQ(on_terminal("hedgerow solve m.txt", "q to stop", "q").exit_code, 2);
  const Outcome unattended = on_terminal("hedgerow solve m.txt </dev/null");
  EXPECT_EQ(unattended.exit_code, 2);
  EXPECT_TRUE(contains(unattended.out, "--guess"));
}

TEST_F(Terminal, AnimatingChangesNoMaze) {
  for (const char* options :
       {"--algorithm wilson", "--shape hex --floors 2", "--shape circle", "--weave 1"}) {
    const std::string command =
        concat("hedgerow generate --seed 1 --size 5 --format json ", options);
    EXPECT_EQ(on_terminal(command + " --animate --speed 100000 -o a.json").exit_code, 0);
    EXPECT_EQ(get("a.json"), ok(command));
  }
  EXPECT_TRUE(
      contains(on_terminal("hedgerow generate --size 200 --animate").out, "enlarge the window"));
  EXPECT_EQ(ok("hedgerow generate --seed 1 --animate"), ok("hedgerow generate --seed 1"));
}

TEST_F(Terminal, ADumbTerminalGetsTheResultAloneAtAnySize) {
  const Outcome outcome = on_terminal("TERM=dumb hedgerow generate --size 200 --animate -o a.txt");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_TRUE(contains(outcome.out, "the result alone"));
  EXPECT_FALSE(contains(outcome.out, "\x1B["));
}

TEST_F(Terminal, CtrlCRestoresTheTerminal) {
  const Outcome outcome = on_terminal("exec hedgerow generate --animate --speed 5", "step 1");
  EXPECT_EQ(outcome.exit_code, 130);
  EXPECT_TRUE(outcome.out.ends_with(restored));
}

TEST_F(Terminal, LongWorkShowsProgressAndCtrlCLeavesNoPartialFile) {
  put("old.jsonl", "precious");
  const Outcome outcome =
      on_terminal("exec hedgerow generate --count 900000000 -o old.jsonl", " of 900000000");
  EXPECT_EQ(outcome.exit_code, 130);
  EXPECT_EQ(ok("ls -A"), "old.jsonl\n");
  EXPECT_EQ(get("old.jsonl"), "precious");
}

}  // namespace
}  // namespace hedgerow::testing
