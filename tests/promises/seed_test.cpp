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

}  // namespace
}  // namespace hedgerow::testing
