#include "book/read_plan.hpp"
#include "check.hpp"
#include "encoding/decode.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hedgerow;
  fuzz::may_refuse([&] {
    const std::string text = decode_text(fuzz::as_text(data, size), {}, TextKind::prose);
    const Plan plan = read_plan(text, HEDGEROW_FUZZ_SEEDS, {});
    fuzz::require(!plan.chapters.empty());
    for (const Chapter& chapter : plan.chapters) fuzz::require(!chapter.entries.empty());
  });
  return 0;
}
