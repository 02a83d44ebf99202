#include "io/read_as.hpp"

#include <algorithm>

#include "io/formats.hpp"
#include "read/text/characters.hpp"

namespace hedgerow {
namespace {

std::string symbol_name(const std::string& symbol, Format format) {
  if (format_row(format).is_image) return symbol;
  return symbol == " " ? "space" : quote(symbol);
}

/// Describes where the start, the goal or both came from.
Message describe_ends(EndSource source, const ReadAs& as, bool start, bool goal) {
  const auto each = [&](const auto& for_start, const auto& for_goal) {
    return start && goal ? Message(for_start, " and ", for_goal)
           : start       ? Message(for_start)
                         : Message(for_goal);
  };
  const Message options = each(OptionName{"start"}, OptionName{"goal"});
  const Message how_to_set = Message::if_offered("start", Message(" (set with ", options, ')'));
  switch (source) {
    case EndSource::options: return Message("from ", options);
    case EndSource::marks: return Message(as.marks.empty() ? "as marked" : "marked by " + as.marks);
    case EndSource::format:
      if (as.format == Format::pyamaze) return Message("by pyamaze's rule", how_to_set);
      return Message("by the micromouse rule: ", each("bottom left", "centre"));
    case EndSource::openings:
      return Message(start && goal ? "at the two openings" : "at the opening",
                     " in the outer wall");
    case EndSource::center: return Message("taken to be the centre", how_to_set);
    case EndSource::guess:
      return Message("guessed: the ", each("first", "last"), " open place", how_to_set);
    case EndSource::none: break;
  }
  return Message("not found");
}

Message description_of(const ReadAs& as) {
  std::string symbols;
  if (!as.wall.empty()) symbols += concat(", wall ", symbol_name(as.wall, as.format));
  if (!as.floor.empty()) symbols += concat(", floor ", symbol_name(as.floor, as.format));
  if (as.cells) symbols += concat(", ", *as.cells, " cells");
  const Message ends = as.start == as.goal
                           ? Message("; ends ", describe_ends(as.start, as, true, true))
                           : Message("; start ", describe_ends(as.start, as, true, false),
                                     "; goal ", describe_ends(as.goal, as, false, true));
  std::string notes;
  for (const std::string& note : as.notes) notes += "; " + note;
  return Message("read as ", info(as.format).name, symbols, ends, notes);
}

Message doubt_in(const ReadAs& as) {
  Message doubt;
  for (const Alternative& alternative : as.alternatives)
    doubt = Message(doubt, doubt.empty() ? "in doubt: " : ", and ", described(alternative));
  return doubt;
}

}  // namespace

bool ReadAs::inferred() const {
  const bool own_symbols = wall == "#" && (floor == " " || floor == "." || floor.empty());
  const bool own_text = (format == Format::text || format == Format::spaced) && own_symbols &&
                        (marks == own_marks || marks.empty());
  const auto sure = [](EndSource source) {
    return source <= EndSource::marks || source == EndSource::none;
  };
  return !(own_text || format_row(format).is_self_describing) || !sure(start) || !sure(goal) ||
         !notes.empty() || !alternatives.empty();
}

std::vector<Setting> settings_of(const Alternative& alternative) {
  const ReadOptions& options = alternative.options;
  std::vector<Setting> settings;
  if (options.index != 0) settings.push_back({"index", static_cast<int>(options.index)});
  if (!options.wall.empty()) settings.push_back({"wall", options.wall});
  if (options.start) settings.push_back({"start", Place{std::get<Point>(*options.start)}});
  for (const Position& goal : options.goals)
    settings.push_back({"goal", Place{std::get<Point>(goal)}});
  return settings;
}

std::vector<OptionName> flags_of(const Alternative& alternative) {
  std::vector<OptionName> flags;
  if (alternative.options.weights) flags.push_back({"weights"});
  if (alternative.options.guess) flags.push_back({"guess"});
  return flags;
}

Message described(const Alternative& alternative) {
  Message options;
  for (const Setting& setting : settings_of(alternative)) options = Message(options, setting, ' ');
  for (const OptionName flag : flags_of(alternative)) options = Message(options, flag, ' ');
  return Message(Message::if_offered("wall", options, Message("another reading ")), "gives ",
                 alternative.steps ? counted(*alternative.steps, "step") : "no way through");
}

Notes notes_on(const ReadAs& as) {
  Notes notes;
  if (as.inferred()) notes.push_back(description_of(as));
  if (!as.alternatives.empty()) notes.push_back(doubt_in(as));
  return notes;
}

std::string ReadAs::describe() const {
  return Message(description_of(*this), alternatives.empty() ? "" : "; ", doubt_in(*this)).words();
}

}  // namespace hedgerow
