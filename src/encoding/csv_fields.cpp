#include "encoding/csv_fields.hpp"

#define CSV_IO_NO_THREAD
#include <csv.h>

namespace hedgerow {
namespace {

template <char Delimiter>
using Quoting = io::double_quote_escape<Delimiter, '"'>;

}  // namespace

std::vector<std::string_view> csv_fields(std::string_view line, char delimiter) {
  const auto find_end = delimiter == ','   ? Quoting<','>::find_next_column_end
                        : delimiter == ';' ? Quoting<';'>::find_next_column_end
                                           : Quoting<'\t'>::find_next_column_end;
  const std::string terminated(line);
  std::vector<std::string_view> fields;
  try {
    for (std::size_t at = 0; at <= line.size();) {
      const std::size_t end = find_end(terminated.c_str() + at) - terminated.c_str();
      fields.push_back(line.substr(at, end - at));
      at = end + 1;
    }
  } catch (const io::error::escaped_string_not_closed&) {
    return {};
  }
  return fields;
}

std::string csv_unquoted(std::string_view field) {
  std::string text(field);
  char* begin = text.data();
  char* end = begin + text.size();
  Quoting<','>::unescape(begin, end);
  return {begin, end};
}

}  // namespace hedgerow
