#include "formats/scenario.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "encoding/decode.hpp"
#include "encoding/lines.hpp"

namespace hedgerow {
namespace {

Error malformed(const Line& line) {
  return input_error({line.number, 0}, quote(line.text),
                     " is not a query; a .scen line has bucket, map, width, ",
                     "height, start x, start y, goal x, goal y and length");
}

ScenarioQuery read_query(const Line& line, Size map) {
  // Counted from the right, since a map's name may have spaces in it.
  const auto words = split_words(line.text);
  if (words.size() < 9) throw malformed(line);
  std::array<int, 6> numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const auto number = to_whole(words[words.size() - 7 + i]);
    if (!number || *number > max_side) throw malformed(line);
    numbers[i] = static_cast<int>(*number);
  }
  std::string digits(words.back());
  std::ranges::replace(digits, ',', '.');
  const auto length = to_decimal(digits);
  if (!length) throw malformed(line);

  // Some published files have the width and the height the wrong way round.
  const Size claimed{numbers[0], numbers[1]};
  if (claimed != map && claimed != Size{map.height, map.width}) {
    throw input_error({line.number, 0}, "this query is for a ", claimed, " map, but the map is ",
                      map, "; give the map that the scenario was made for");
  }
  const ScenarioQuery query{
      {numbers[2], numbers[3]}, {numbers[4], numbers[5]}, *length, line.number};
  for (const Point end : {query.from, query.to}) {
    if (!map.contains(end))
      throw input_error({line.number, 0}, end, " is off the ", map, " map; mend the query");
  }
  return query;
}

}  // namespace

std::vector<ScenarioQuery> read_scenario(std::string_view bytes, Size map) {
  const std::string text = decode_text(bytes);
  std::vector<ScenarioQuery> queries;
  bool has_version = false;
  for (const Line& line : split_lines(text)) {
    if (line.is_blank()) continue;
    const auto words = split_words(line.text);
    if (words[0] != "version") {
      queries.push_back(read_query(line, map));
    } else if (words.size() == 2 && to_decimal(words[1]) == 1.0) {
      has_version = true;
    } else {
      throw input_error({line.number, 0}, "Hedgerow reads scenarios of version 1, not ",
                        quote(line.text));
    }
  }
  if (queries.empty() && !has_version)
    throw input_error({}, "the file is empty; give a Moving AI .scen file");
  return queries;
}

}  // namespace hedgerow
