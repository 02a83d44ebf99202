#include "check.hpp"
#include "formats/json/json_reader.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hedgerow;
  fuzz::may_refuse([&] {
    const Recipe recipe = read_recipe(fuzz::as_text(data, size), 0);
    if (recipe.size.area() < 400 && recipe.floors < 5)
      fuzz::require(solve(generate(recipe)).solved());
  });
  return 0;
}
