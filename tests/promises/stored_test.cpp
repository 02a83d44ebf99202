// What a release wrote must open whole in every later one. Add files here; never change one.

#include <nlohmann/json.hpp>

#include <fstream>
#include <set>

#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

const std::filesystem::path stored = HEDGEROW_SOURCE "/tests/data/stored";

TEST(StoredFiles, OpenWholeAndTheirRecipesMakeThemAgain) {
  std::ifstream pins(stored / "pins.txt");
  std::set<Shape> shapes_seen;
  std::string file;
  std::size_t index = 0;
  double cost = 0;
  for (Fingerprint hash{};
       pins >> file >> std::dec >> index >> cost >> std::hex >> hash[0] >> hash[1];) {
    const Puzzle puzzle = load(stored / file, {.index = index}).puzzle;
    const Maze& maze = std::get<Maze>(puzzle.board);
    EXPECT_EQ(fingerprint(maze), hash) << file;
    EXPECT_EQ(reference_cost(maze), cost) << file;
    EXPECT_EQ(generate(puzzle.recipe.value_or(Recipe{})), maze) << file;
    shapes_seen.insert(maze.layout().shape);
  }
  EXPECT_TRUE(pins.eof());
  EXPECT_EQ(shapes_seen.size(), shapes().size()) << "store a file of each shape";
}

TEST(StoredFiles, KeepTheirTilesCostsAndGoals) {
  EXPECT_EQ(written(load(stored / "1.0/tiles.json").puzzle, Format::text),
            "########\n"
            "#S ~ 9E#\n"
            "# ##2  #\n"
            "#    #E#\n"
            "########\n");
  EXPECT_EQ(grid_from(written(load(stored / "1.0/even-tiles.json").puzzle, Format::text)).size(),
            (Size{10, 8}));
}

TEST(StoredFiles, KeepTheirWideCostsAndTheTilesOfTheirRecipes) {
  EXPECT_EQ(load(stored / "1.1/weights.json").puzzle.costs().at(1), 65'535);
  std::ifstream expected(stored / "1.1/level.txt");
  EXPECT_EQ(written(load(stored / "1.1/level.json").puzzle, Format::text),
            std::string(std::istreambuf_iterator<char>(expected), {}));
}

TEST(StoredFiles, KeepTheirRoomsAndDoors) {
  const std::vector<Room> in_cells{{{1, 0}, {2, 2}, {{{1, 1}, {1, 2}}, {{2, 1}, {2, 1}}}}};
  for (const char* file : {"1.2/rooms.json", "1.2/tile-style.json"})
    EXPECT_EQ(std::get<Maze>(load(stored / file).puzzle.board).rooms, in_cells) << file;
  const std::vector<Room> in_tiles{{{1, 1}, {3, 3}, {{{4, 1}, {1, 1}}}}};
  EXPECT_EQ(std::get<Grid>(load(stored / "1.2/room-tiles.json").puzzle.board).rooms, in_tiles);
}

TEST(StoredFiles, KeepTheStyleOfTheirTilesWithNoRecipe) {
  std::ifstream expected(stored / "1.2/tile-style.txt");
  EXPECT_EQ(written(load(stored / "1.2/tile-style.json").puzzle, Format::text),
            std::string(std::istreambuf_iterator<char>(expected), {}));
}

TEST(StoredFiles, AreWrittenAgainWithEveryKey) {
  for (const std::string name :
       {"beginner", "openings", "room-tiles", "rooms", "sums", "tile-style", "waypoints"}) {
    const std::filesystem::path file = stored / "1.2" / (name + ".json");
    // Each value is listed under its whole path, so that a release may add keys at any depth.
    const auto old_values = nlohmann::json::parse(std::ifstream(file)).flatten();
    const Puzzle puzzle = load(file).puzzle;
    const Solution smooth =
        name == "waypoints" ? solve(puzzle, {.diagonal = true, .smooth = true}) : Solution{};
    const auto new_values =
        nlohmann::json::parse(written(puzzle, Format::json, smooth.solved() ? &smooth : nullptr))
            .flatten();
    for (const auto& item : old_values.items())
      EXPECT_EQ(new_values.value(item.key(), nlohmann::json()), item.value()) << name << item.key();
  }
}

}  // namespace
}  // namespace hedgerow::testing
