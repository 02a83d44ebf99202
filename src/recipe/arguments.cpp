#include "recipe/arguments.hpp"

#include "model/errors.hpp"
#include "recipe/parse.hpp"

namespace hedgerow {

std::span<const std::string> Arguments::all(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::span<const std::string>{} : found->second;
}

std::string Arguments::text(std::string_view name) const {
  return all(name).empty() ? "" : all(name).back();
}

std::optional<std::uint64_t> Arguments::whole(std::string_view name, std::uint64_t least,
                                              std::uint64_t most) const {
  return has(name) ? std::optional(parse_whole(name, text(name), least, most)) : std::nullopt;
}

void Arguments::forbid_together(std::string_view name,
                                std::initializer_list<std::string_view> others) const {
  for (const std::string_view other : others) {
    if (has(name) && has(other))
      throw usage_error("--", name, " and --", other, " do not go together; leave one out");
  }
}

}  // namespace hedgerow
