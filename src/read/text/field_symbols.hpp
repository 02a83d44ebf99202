#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace hedgerow {

/// The symbol that each field of a table stands for: "1" for 1.0, True or "1". A table has few
/// different fields, so each is worked out once.
class FieldSymbols {
 public:
  /// Weights may be any number.
  explicit FieldSymbols(bool are_weights) : are_weights_(are_weights) {}

  /// Nothing unless it is one character or a small whole number. The field must outlive this, and
  /// the result lives as long.
  [[nodiscard]] std::optional<std::string_view> of(std::string_view field);

 private:
  bool are_weights_;
  std::unordered_map<std::string_view, std::optional<std::string>> known_;
};

}  // namespace hedgerow
