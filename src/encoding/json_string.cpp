#include "encoding/json_string.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace hedgerow {

using nlohmann::json;

std::string json_string(std::string_view text) {
  return json(text).dump(-1, ' ', false, json::error_handler_t::replace);
}

std::optional<std::string> json_unescaped(std::string_view inside) {
  const json parsed = json::parse(concat('"', inside, '"'), nullptr, false);
  return parsed.is_string() ? std::optional(parsed.get<std::string>()) : std::nullopt;
}

}  // namespace hedgerow
