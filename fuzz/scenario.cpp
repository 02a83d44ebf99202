#include "check.hpp"
#include "formats/movingai.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hedgerow;
  fuzz::may_refuse([&] {
    const Size map{4, 3};
    for (const ScenarioQuery& query : read_scenario(fuzz::as_text(data, size), map)) {
      fuzz::require(map.contains(query.from) && map.contains(query.to));
    }
  });
  return 0;
}
