#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hedgerow {

/// Options as text, by name. The command, the page and Python all come through here, so that they
/// take the same values and give the same messages.
class Arguments {
 public:
  void add(const std::string& name, std::vector<std::string> values) {
    values_[name] = std::move(values);
  }

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::span<const std::string> all(std::string_view name) const;
  /// Empty if the option was left out.
  [[nodiscard]] std::string text(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> whole(std::string_view name, std::uint64_t least = 0,
                                                   std::uint64_t most = UINT64_MAX) const;
  /// Throws if `name` was given together with any of `others`.
  void forbid_together(std::string_view name, std::initializer_list<std::string_view> others) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace hedgerow
