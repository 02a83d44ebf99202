#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using GameOptions = Program;

/// The upper gap is one tile wide, and the lower one is two.
constexpr const char* two_halls =
    "###########\n"
    "#S      E #\n"
    "#    #    #\n"
    "#    #    #\n"
    "#         #\n"
    "#         #\n"
    "###########\n";

TEST_F(GameOptions, ALargeTravellerTakesTheWideGap) {
  EXPECT_TRUE(
      ok("hedgerow solve --summary --unit-size 2", two_halls).starts_with("Shortest path: 13 "));
  const auto report = nlohmann::json::parse(
      ok("hedgerow solve --json --unit-size 2 --diagonal --smooth", two_halls));
  EXPECT_EQ(report["waypoints"].dump(), "[[1,1],[3,4],[6,4],[8,1]]");
  EXPECT_TRUE(refuses("hedgerow solve --unit-size 3", {"3x3", "goal 8,1", "--nearest"}, two_halls));
}

TEST_F(GameOptions, ALimitEndsTheSearchAndTheDistances) {
  const Outcome outcome = sh("hedgerow solve --max-cost 2", two_halls);
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_TRUE(contains(outcome.out, "no way from S to E that costs 2 or less"));
  EXPECT_TRUE(contains(ok("hedgerow solve --max-cost 2 --distances", two_halls),
                       "# 0 1 2 - - - - - - #\n# 1 2 - - # - - - - #\n"));
  EXPECT_TRUE(contains(ok("hedgerow solve --unit-size 3 --distances", two_halls), "# 0 1 - "));
  EXPECT_TRUE(contains(sh("hedgerow solve --max-cost 2 --nearest --explored", two_halls).out,
                       "#S..    E #\n#er "));
  EXPECT_TRUE(
      contains(sh("hedgerow solve --max-cost 2 --json", two_halls).out, R"("gave_up": true)"));
  EXPECT_TRUE(contains(sh("hedgerow solve --max-cost 2 --distances --format svg", two_halls).out,
                       "2 from the start"));
  // The traveller does not fit at either of the ends that are guessed for this map.
  EXPECT_EQ(
      ok("hedgerow solve --wall 1 --source 1,1 --unit-size 2 --distances", "0,1,0\n0,0,0\n0,0,0\n"),
      "- # -\n1 0 -\n- - -\n");
}

TEST_F(GameOptions, AGoalMayBeAClosedDoor) {
  put("halls.txt", two_halls);
  EXPECT_TRUE(refuses("hedgerow solve halls.txt --goal 5,2", {"in a wall", "--nearest"}));
  const Outcome outcome = sh("hedgerow solve halls.txt --goal 5,2 --nearest --json -o door.json");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_TRUE(contains(outcome.out, R"("steps": 4, )"));
  EXPECT_TRUE(contains(sh("hedgerow solve door.json --nearest --json").out, R"("steps": 4, )"));
  EXPECT_TRUE(refuses("hedgerow solve door.json", {"5,2", "--nearest"}));
  EXPECT_TRUE(
      contains(sh("hedgerow solve door.json --nearest -o door.txt").err, "the wall under a goal"));
  ok("hedgerow convert door.json -o door.stl && hedgerow convert door.json -o door.tmj");
  EXPECT_TRUE(contains(sh("hedgerow solve door.tmj --nearest --json").out, R"("steps": 4, )"));
}

TEST_F(GameOptions, DrawingsShowTheSearchThatWasAskedFor) {
  put("halls.txt", two_halls);
  // In the drawing, a tile is 100 units wide.
  EXPECT_TRUE(
      contains(ok("hedgerow solve halls.txt --unit-size 2 --diagonal --smooth --format svg"),
               R"(d="m225 225l200 300h300l200-300")"));
  ok("hedgerow solve halls.txt --unit-size 2 -o a.gif");
  ok("hedgerow solve halls.txt --unit-size 2 --explored -o b.gif");
  EXPECT_EQ(get("a.gif"), get("b.gif"));
}

TEST_F(GameOptions, RoomsAndDoorsReachJsonAndTiled) {
  const std::string level =
      "hedgerow generate --size 12x8 --seed 2 --rooms 3 --corridor-tiles 2 -o ";
  ok(level + "level.json && " + level + "level.tmj");
  auto file = nlohmann::json::parse(get("level.json"));
  const auto objects = nlohmann::json::parse(get("level.tmj"))["layers"].back()["objects"];
  std::size_t count = 0;
  for (const auto& room : file["rooms"]) {
    EXPECT_EQ(objects[count]["type"], "room");
    EXPECT_EQ(objects[count]["x"], 16 * (3 * room["x"].get<int>() + 1));
    EXPECT_EQ(objects[count]["height"], 16 * (3 * room["height"].get<int>() - 1));
    EXPECT_EQ(objects[count + 1]["type"], "door");
    count += 1 + room["doors"].size();
  }
  EXPECT_EQ(file["rooms"].size(), 3U);
  EXPECT_EQ(objects.size(), count);
  EXPECT_EQ(ok("hedgerow convert level.tmj --format text"),
            ok("hedgerow convert level.json --format text"));

  // Release 1.1 stored the recipe and not the rooms.
  file.erase("rooms");
  EXPECT_EQ(ok("hedgerow convert - --format json", file.dump()), get("level.json"));
  file["rooms"] =
      nlohmann::json::parse(R"([{"x": 11, "y": 0, "width": 2, "height": 2, "doors": []}])");
  EXPECT_TRUE(refuses("hedgerow solve", {"width"}, file.dump()));
}

}  // namespace
}  // namespace hedgerow::testing
