// Tests that bad geometry is rejected, and that a crash is never reported as an ordinary error.

#include <algorithm>
#include <csignal>

#include "support/program.hpp"
#include "support/sanitizers.hpp"

namespace hedgerow::testing {
namespace {

using Crashes = Program;

/// Returns a maze file with two square cells side by side, with `part` of its text replaced.
std::string two_cells(std::string_view part = {}, std::string_view replacement = {}) {
  std::string json =
      R"({"format": "hedgerow-maze", "version": 2, "unit": "cells", "shape": "square",
    "size": [2, 1], "floors": 1, "start": 0, "goals": [1], "passages": [[0, 1]],
    "geometry": {"extent": [2048, 1024], "sealed": [], "bends": [],
      "vertices": [[0,0], [1024,0], [2048,0], [2048,1024], [1024,1024], [0,1024]],
      "centers": [[512,512], [1536,512]], "corners": [[0,1,4,5], [1,2,3,4]]}})";
  return json.replace(json.find(part), part.size(), replacement);
}

TEST_F(Crashes, StoredGeometryIsCheckedWhenItIsRead) {
  ok("hedgerow convert --marble 5 -o a.stl", two_cells());
  EXPECT_TRUE(
      refuses("hedgerow solve", {"cell 1", "clockwise"}, two_cells("[1536,512]", "[500,512]")));
  EXPECT_TRUE(
      refuses("hedgerow solve", {"cell 0", "clockwise"}, two_cells("[[0,0],", "[[2048,1000],")));
  EXPECT_TRUE(
      refuses("hedgerow solve", {"extent"}, two_cells("[2048, 1024]", "[60000000, 60000000]")));
}

TEST_F(Crashes, AWallThroughACorridorIsNotMadeSolid) {
  const std::string spike =
      R"("bends": [{"side": [0, 1], "through": [[700,0], [750,800], [800,0]]}])";
  EXPECT_TRUE(refuses("hedgerow convert --marble 5 -o a.stl", {"runs through"},
                      two_cells(R"("bends": [])", spike)));
}

TEST_F(Crashes, AnEndOnAStairOfASolidIsRefused) {
  const Recipe recipe{.size = {4, 4}, .seed = 1, .floors = 2};
  const Maze maze = generate(recipe);
  const auto is_open = [&](Cell foot) { return maze.is_open(foot, maze.sides(foot) - 1); };
  const Point stair = point_of({4, 4}, *std::ranges::find_if(maze.layout().stairs, is_open));
  EXPECT_TRUE(refuses(concat("hedgerow generate --size 4 --seed 1 --floors 2 --marble 5 -o a.stl "
                             "--start top-left --goal ",
                             stair),
                      {"on a stair", "--goal"}));
  EXPECT_EQ(ok("ls"), "");
}

#ifndef HEDGEROW_SANITIZED

TEST_F(Crashes, UnderAMemoryLimitEndWithTheirSignal) {
  // The program has opened the pipe, and so has set its handlers, by the time that `exec` returns.
  EXPECT_EQ(ok("mkfifo pipe; ulimit -c 0; ulimit -v 2000000; hedgerow solve pipe & "
               "exec 3> pipe; kill -SEGV $!; wait $!; echo $?"),
            concat(128 + SIGSEGV, '\n'));
}

#endif

}  // namespace
}  // namespace hedgerow::testing
