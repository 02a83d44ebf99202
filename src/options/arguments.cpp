#include "options/arguments.hpp"

#include <algorithm>
#include <variant>

#include "base/threads.hpp"

namespace hedgerow {

bool Arguments::has_any(std::string_view names) const {
  return std::ranges::any_of(split_words(names), [&](std::string_view name) { return has(name); });
}

std::span<const std::string> Arguments::all(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::span<const std::string>{} : found->second;
}

std::string Arguments::text(std::string_view name) const {
  return all(name).empty() ? "" : all(name).back();
}

std::optional<OptionValue> Arguments::value(const OptionInfo& option) const {
  if (!has(option.name)) return std::nullopt;
  const std::span<const std::string> given = all(option.name);
  return OptionValue{&option, given.empty() ? std::string_view() : given.back()};
}

void Arguments::forbid_together(std::string_view name, std::string_view others) const {
  for (const std::string_view other : split_words(others)) {
    if (!has(name) || !has(other)) continue;
    throw usage_error(Code::conflict, OptionName{name}, " and ", OptionName{other},
                      " do not go together; leave one out");
  }
}

void Arguments::check_rules(const OptionInfo& option) const {
  forbid_together(option.name, option.excludes);
  if (option.needs.empty() || !has(option.name) || has_any(option.needs)) return;
  Message needed;
  for (const std::string_view other : split_words(option.needs))
    needed = Message(needed, needed.empty() ? "" : " or ", OptionName{other});
  throw usage_error(Code::conflict, OptionName{option.name}, " is for ", needed,
                    "; add that, or leave it out");
}

OptionList operator+(OptionList first, const OptionList& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::vector<std::string_view> choices_of(const OptionInfo& option) {
  const auto* one_of = std::get_if<OptionInfo::OneOf>(&option.type);
  return one_of != nullptr ? one_of->names() : std::vector<std::string_view>{};
}

unsigned thread_count(const Arguments& arguments) {
  const auto given = arguments.value(threads_option);
  return given ? static_cast<unsigned>(given->whole()) : usable_threads();
}

}  // namespace hedgerow
