#include "encoding/lines.hpp"

#include <algorithm>

namespace hedgerow {

std::vector<Line> split_lines(std::string_view text) {
  std::vector<Line> lines;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    lines.push_back({text.substr(at, end - at), lines.size() + 1});
    at = end + 1;
  }
  return lines;
}

TextPosition position_in(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
          before.size() - before.rfind('\n')};
}

}  // namespace hedgerow
