// A program that uses what release 1.2 added to the public headers. It must keep compiling.

#include <gtest/gtest.h>
#include <hedgerow/hedgerow.hpp>

#include <optional>
#include <ostream>
#include <sstream>
#include <string_view>
#include <tuple>

namespace {

template <class Work>
std::optional<hedgerow::Error::Code> code_from(Work work) {
  try {
    std::ignore = work();
  } catch (const hedgerow::Error& error) {
    return error.code();
  }
  return std::nullopt;
}

TEST(Api12, EachErrorHasACode) {
  using namespace hedgerow;
  using enum Error::Code;
  const auto reading = [](std::string_view text) { return code_from([&] { return read(text); }); };
  const Grid line = Grid::from_rows({"S E"});
  std::ostringstream out;
  std::ostream broken(nullptr);
  EXPECT_EQ(reading("#S S E#\n"), ambiguous);
  EXPECT_EQ(reading("Dear reader,\nthis is prose.\n"), no_maze);
  EXPECT_EQ(reading(R"({"format": "hedgerow-maze", )"), malformed);
  EXPECT_EQ(code_from([] { return generate({.braid = 2}); }), bad_value);
  EXPECT_EQ(code_from([] { return shape_named("hexx"); }), unknown_name);
  EXPECT_EQ(code_from([] { return generate({.size = {99'999, 99'999}}); }), too_large);
  EXPECT_EQ(code_from([] { return read("#S E#\n", {.start = Point{0, 0}}); }), bad_position);
  EXPECT_EQ(code_from([] { return solve(Grid::from_rows({"S  "})); }), no_ends);
  EXPECT_EQ(code_from([] { return load("no such file"); }), cannot_read);
  EXPECT_EQ(code_from([] { return text_silhouette("A", "no such font"); }), missing_font);
  EXPECT_EQ(code_from([&] { return write({line}, broken); }), cannot_write);
  EXPECT_EQ(code_from([&] { return write({generate({.shape = Shape::hex})}, out); }), cannot_hold);
  EXPECT_EQ(
      code_from([&] { return write({line}, out, {.solve = true, .explored = SolveOptions{}}); }),
      conflict);
}

TEST(Api12, AnAmbiguousFileCarriesItsReadings) {
  using namespace hedgerow;
  const std::string_view text = "4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n";
  std::vector<Alternative> readings;
  try {
    std::ignore = read(text);
  } catch (const Error& error) {
    readings = readings_of(error);
  }
  const std::string preview = readings.at(0).preview;
  EXPECT_FALSE(preview.empty());
  EXPECT_EQ(read(text, readings.at(0).options).puzzle.board,
            read(text, {.guess = true}).puzzle.board);
  EXPECT_EQ(format_named("wall-list"), Format::wall_list);
}

TEST(Api12, SearchesAsAGameDoes) {
  using namespace hedgerow;
  const Grid hall = Grid::from_rows({"    #", "    #", "    #"});
  const Ends ends{hall.cell({0, 0}), {hall.cell({4, 2})}};
  const Solution found = solve_between(
      hall, ends,
      {.diagonal = true, .nearest = true, .unit_size = 2, .max_cost = 9, .smooth = true},
      Watcher{});
  EXPECT_EQ(found.waypoints, (std::vector{hall.cell({0, 0}), hall.cell({2, 1})}));
  EXPECT_EQ(distances_from(hall, std::vector<Cell>{0}, {.unit_size = 2, .max_cost = 1})[2], -1);
  EXPECT_EQ(read("####\n#S #\n####\n", {.goals = {Point{3, 1}}, .goals_in_walls = true})
                .puzzle.ends()
                .goals,
            std::vector<Cell>{7});
  release_search_memory();

  const Maze level = generate({.seed = 1, .rooms = 2});
  EXPECT_TRUE(solve_between(level, {1, {2}}).solved());
  const Room room = level.rooms.at(0);
  const Room::Door door = to_tiles({level}).rooms.at(0).doors.at(0);
  EXPECT_TRUE(level.layout().size.contains(room.corner) && room.size.width >= 2);
  EXPECT_TRUE(to_tiles({level}).is_floor(door.corner) && door.size.area() == 1);
}

TEST(Api12, MakesSumsForBeginners) {
  using namespace hedgerow;
  const Recipe recipe{
      .size = {5, 5}, .algorithm = Generator::puzzle, .level = Difficulty::beginner, .sums = "2+"};
  EXPECT_FALSE(generate(recipe).labels.empty());
  EXPECT_EQ(to_recipe(to_options(recipe)), recipe);
  EXPECT_EQ((BookFiles{.book = "a.pdf", .export_folder = "out"}).export_folder, "out");
}

TEST(Api12, WritesWhatASearchExplored) {
  using namespace hedgerow;
  const Grid grid = Grid::from_rows({"########", "#  S E #", "########"});
  std::ostringstream out;
  write({grid}, out, {.explored = SolveOptions{.algorithm = Solver::bfs}});
  EXPECT_EQ(out.str(), "########\n#pfS.E #\n########\n");
}

TEST(Api12, NewEnumeratorsComeLast) {
  using namespace hedgerow;
  using enum Error::Code;
  int value = 0;
  for (const Error::Code code :
       {bad_value, unknown_name, conflict, bad_position, no_ends, no_maze, malformed, ambiguous,
        too_large, cannot_hold, cannot_read, cannot_write, missing_font})
    EXPECT_EQ(static_cast<int>(code), value++);
  EXPECT_EQ(static_cast<int>(Difficulty::beginner), 4);
  EXPECT_EQ(static_cast<int>(Format::wall_list), 30);
}

TEST(Api12, RoomsCanBeMadeAndCompared) {
  using namespace hedgerow;
  const Room::Door door{.corner = {4, 1}, .size = {1, 1}};
  const Room room{.corner = {1, 1}, .size = {3, 3}, .doors = {door}};
  const Maze level = generate(
      {.size = {3, 3}, .seed = 1, .rooms = 1, .smallest_room = {2, 2}, .largest_room = {2, 2}});
  const std::vector<Room> rooms = to_tiles({level}).rooms;
  EXPECT_EQ(rooms, std::vector{room});
  EXPECT_NE(room, (Room{.corner = room.corner, .size = room.size}));
  EXPECT_NE(door, Room::Door{});
}

TEST(Api12, ASearchGivesUpAtItsMaxCost) {
  using namespace hedgerow;
  const Grid line = Grid::from_rows({"S  E"});
  EXPECT_EQ(solve(line, {.max_cost = 2}).outcome, Solution::Outcome::gave_up);
  EXPECT_TRUE(solve(line, {.max_cost = 3}).solved());
  EXPECT_EQ(distances(line, {.max_cost = 2}), (std::vector<double>{0, 1, 2, -1}));
}

TEST(Api12, ReadsWallListsAndRobotMaps) {
  using namespace hedgerow;
  const Reading list = read(
      "x=0 y=0 l=1 r=0 u=1 d=1\nx=1 y=0 l=0 r=1 u=1 d=0\n"
      "x=0 y=1 l=1 r=0 u=1 d=1\nx=1 y=1 l=0 r=1 u=0 d=1\n",
      {.start = Point{0, 0}, .goals = {Point{0, 1}}});
  EXPECT_EQ(list.read_as.format, Format::wall_list);
  EXPECT_EQ(solve(list.puzzle).path.steps(), 3U);

  // The path must go around the unknown space, which is 205.
  const Reading map = read("P2\n3 3\n255\n254 205 254\n254 0 254\n254 254 254\n",
                           {.start = Point{0, 0}, .goals = {Point{2, 0}}});
  EXPECT_EQ(map.read_as.format, Format::pixels);
  EXPECT_EQ(solve(map.puzzle).path.steps(), 6U);
}

}  // namespace
