#include "hedgerow/io.hpp"
#include "model/errors.hpp"

namespace hedgerow {
namespace {

std::string symbol_name(const std::string& symbol, Format format) {
  if (format == Format::pixels || format == Format::picture) return symbol;
  return symbol == " " ? "space" : quote(symbol);
}

std::string source_name(EndSource source, const ReadAs& as, std::string_view start,
                        std::string_view goal) {
  const auto both = [&](std::string_view first, std::string_view second) {
    return concat(start.empty() ? "" : first, start.empty() || goal.empty() ? "" : " and ",
                  goal.empty() ? "" : second);
  };
  switch (source) {
    case EndSource::options: return "from " + both("--start", "--goal");
    case EndSource::marks:
      return as.marks.empty() ? "as marked" : "marked by " + printable(as.marks);
    case EndSource::format: return "by the micromouse rule: " + both("bottom left", "centre");
    case EndSource::openings:
      return "at " +
             std::string(start.empty() || goal.empty() ? "the opening" : "the two openings") +
             " in the outer wall";
    case EndSource::center:
      return concat("taken to be the centre (set with ", both("--start", "--goal"), ')');
    case EndSource::guess:
      return concat("guessed: the ", both("first", "last"), " open place (set with ",
                    both("--start", "--goal"), ')');
    default: return "not found";
  }
}

}  // namespace

bool ReadAs::inferred() const {
  const bool own_symbols = wall == "#" && (floor == " " || floor == "." || floor.empty());
  const bool own_text = (format == Format::text || format == Format::spaced) && own_symbols &&
                        (marks == "S and E" || marks.empty());
  const bool named = format == Format::json || format == Format::jsonl || format == Format::tiled ||
                     format == Format::pixels || format == Format::movingai ||
                     format == Format::hex_digits;
  const auto sure = [](EndSource source) {
    return source <= EndSource::marks || source == EndSource::none;
  };
  return !(own_text || named) || !sure(start) || !sure(goal) || !notes.empty();
}

std::string ReadAs::describe() const {
  std::string line = concat("read as ", info(format).name);
  if (!wall.empty()) line += concat(", wall ", symbol_name(wall, format));
  if (!floor.empty()) line += concat(", floor ", symbol_name(floor, format));
  if (start == goal) {
    line += "; ends " + source_name(start, *this, "start", "goal");
  } else {
    line += concat("; start ", source_name(start, *this, "start", ""), "; goal ",
                   source_name(goal, *this, "", "goal"));
  }
  for (const std::string& note : notes) line += "; " + note;
  return line;
}

}  // namespace hedgerow
