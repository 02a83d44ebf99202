#include <array>

#include "book/from_options.hpp"

namespace hedgerow {
namespace {

struct Example {
  std::string_view id;  ///< Its text.
  std::string_view name;
};

constexpr auto examples = std::to_array<Example>({
#include <example_plans.inc>
});

}  // namespace

std::vector<std::string_view> example_plan_names() { return names_in(examples); }

std::string_view example_plan(std::string_view name) { return id_named(examples, "example", name); }

}  // namespace hedgerow
