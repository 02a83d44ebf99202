// Holds the C++ networks to the outputs of the PyTorch models. training/export.py writes the files.

#include "read/picture/network.hpp"

#include "base/threads.hpp"
#include "formats/images/decode.hpp"
#include "io/source.hpp"
#include "support/photo.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using picture::Planes;
using picture::Shade;

std::string network_data(const std::string& name) {
  return file_bytes(HEDGEROW_SOURCE "/tests/data/network/" + name);
}

TEST(Network, GivesTheOutputsOfTheTrainedModel) {
  const Image image = decode_picture(network_data("input.png"));
  const std::string stored = network_data("outputs.bin");
  std::vector<std::uint8_t> levels;
  for (const Shade walls : {Shade::dark, Shade::light}) {
    const Planes planes = run_network(image, walls);
    for (const auto plane : Planes::all)
      std::ranges::copy((planes.*plane).values, std::back_inserter(levels));
    const picture::Role role =
        run_role_network(image, {image.size.width / 2, image.size.height / 2}, walls);
    levels.insert(levels.end(), {to_level(255 * role.start), to_level(255 * role.goal)});
  }
  ASSERT_EQ(levels.size(), stored.size());
  int largest_error = 0;
  for (std::size_t i = 0; i < levels.size(); ++i)
    largest_error =
        std::max(largest_error, std::abs(levels[i] - static_cast<std::uint8_t>(stored[i])));
  // The weights are rounded to 16 bits, and the outputs to 8.
  EXPECT_LE(largest_error, 1);
  // The scene has a maze, so that the comparison is not of blank planes.
  EXPECT_GT(std::ranges::count_if(run_network(image, Shade::dark).wall.values, picture::is_likely),
            300);
}

TEST(Network, GivesTheSameOutputsWithAnyNumberOfThreads) {
  const Image image = decode_picture(network_data("input.png"));
  const auto floor_with = [&](unsigned threads) {
    const ThreadLimit limit(threads);
    return run_network(image, Shade::dark).floor.values;
  };
  EXPECT_EQ(floor_with(1), floor_with(3));
}

TEST(Pictures, AMazeThatSpansSeveralTilesOfTheNetworkHasNoSeams) {
  const Photo photo({.recipe = {.size = {75, 5}, .seed = 3}, .corridor = 12});
  EXPECT_TRUE(has_passages_of(to_cells(read(photo.bytes()).puzzle), photo.maze()));
}

}  // namespace
}  // namespace hedgerow::testing
