// A recipe gives the same maze on every platform and in every release. If one of these hashes
// changes, the code is wrong, not the test.

#include <fstream>
#include <sstream>

#include "options/generate.hpp"
#include "recipe/hashes.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

TEST(Seeds, GiveThePinnedMazes) {
  std::ifstream pins(HEDGEROW_SOURCE "/tests/data/seeds.txt");
  int checked = 0;
  for (std::string line; std::getline(pins, line); ++checked) {
    std::istringstream words(line);
    std::uint64_t pinned = 0;
    words >> std::hex >> pinned;
    Arguments arguments;
    for (std::string name, value; words >> name >> value;) arguments.add(name.substr(2), {value});
    const std::uint64_t hash = fingerprint(generate(generate_request(arguments).recipe()))[0];
    EXPECT_EQ(hash, pinned) << "got " << std::hex << hash << line.substr(line.find(' '));
  }
  EXPECT_GT(checked, 50);
}

TEST(Seeds, FallInThePinnedSplitsAndShares) {
  EXPECT_EQ(walls_fingerprint(generate({.seed = 6}))[0], 12431077920970897837U);
  EXPECT_EQ(canonical_walls_hash(generate({.seed = 6})), 13482255288343977625U);
  const GenerateRequest request{.base = {.seed = 6}, .unsolvable = 0.3};
  std::string cut;
  for (std::uint64_t index = 1; index <= 20; ++index)
    cut += request.recipe(index).unsolvable ? 'x' : '.';
  EXPECT_EQ(cut, "x...x....x..x.x..x..");
}

TEST(Seeds, OfABatchArePinned) { EXPECT_EQ(batch_seed(7, 2), 11984929618412882174U); }

// A build of the core alone runs this test too, which shows that batches need no other library.
TEST(Seeds, OfThePartOfASplitArePinned) {
  std::vector<std::uint64_t> seeds;
  generate_batch(
      {.size = {5, 5}, .seed = 6},
      {.count = 3, .first = 2, .split_from = 90, .split_to = 100, .threads = 1},
      [&](const Puzzle& puzzle) { seeds.push_back(puzzle.recipe.value_or(Recipe{}).seed); });
  EXPECT_EQ(seeds, (std::vector<std::uint64_t>{9387001658728899963U, 5633082237188008500U,
                                               8438610434378961284U}));
}

// A fingerprint leaves out the labels.
TEST(Seeds, GiveThePinnedQuestionsAndAnswers) {
  const Maze maze = generate({.size = {5, 5}, .seed = 1, .sums = "7x"});
  std::string labels;
  for (const auto& [cell, label] : maze.labels) labels += concat(cell, ':', label, ' ');
  EXPECT_EQ(labels, "4:91 5:3×7 6:21 9:12×7 10:28 14:84 15:21 16:4×7 21:28 ");
}

}  // namespace
}  // namespace hedgerow::testing
