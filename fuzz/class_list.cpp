#include "book/class_list.hpp"

#include "check.hpp"
#include "encoding/decode.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hedgerow;
  for (const std::string_view encoding : {"", "cp1250"}) {
    fuzz::may_refuse([&] {
      const std::vector<Pupil> pupils = read_class_list(fuzz::as_text(data, size), encoding);
      fuzz::require(!pupils.empty());
      for (const auto& [name, heading] : pupils) {
        fuzz::require(!name.empty() && heading.starts_with(name) &&
                      heading.find(replacement_character) == std::string::npos);
      }
    });
  }
  return 0;
}
