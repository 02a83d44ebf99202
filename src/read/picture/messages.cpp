#include "read/picture/messages.hpp"

namespace hedgerow::picture {
namespace {

constexpr std::size_t most_places_listed = 12;

Message to_give(std::string_view option) {
  return Message(' ', OptionName{option}, ' ', Term::position_form);
}

/// Where positions cannot be typed, they are pointed at.
Message typed_or_marked(Message typed) {
  return Message::if_offered("start", std::move(typed),
                             Message("mark the start and the goal in its corridors"));
}

/// Numbers tell nothing to someone who points.
Message ends_of(const Scan& scan) {
  return Message::if_offered("start", Message(Place{scan.ends[0]}, " and ", Place{scan.ends[1]}),
                             Message("its ends"));
}

Message shown_by_explain(std::string_view what) {
  return Message::if_offered("explain",
                             Message(" (", Setting{"explain", "seen.png"}, " shows ", what, ')'));
}

Message unclear_ends(const std::vector<Point>& candidates) {
  if (candidates.empty())
    return Message(Code::no_ends, "this maze has no opening and no marks that stand out; ",
                   typed_or_marked(Message("give its ends as", to_give("start"), to_give("goal"),
                                           " in pixels")));
  Message choices;
  for (std::size_t i = 0; i < std::min(candidates.size(), most_places_listed); ++i)
    choices = Message(choices, i < 2 ? " " : " or ",
                      Setting{i == 0 ? "start" : "goal", Place{candidates[i]}});
  const bool is_one = candidates.size() == 1;
  return Message(Code::ambiguous, "the ends are unclear: this maze has ", candidates.size(),
                 is_one ? " opening or mark" : " openings or marks", "; ",
                 typed_or_marked(Message("give two positions, as in", choices,
                                         is_one ? to_give("goal") : Message())),
                 shown_by_explain("them"));
}

}  // namespace

Message refusal_for(Verdict verdict, const Scan& scan) {
  const Message look = shown_by_explain("what was seen");
  switch (verdict) {
    case Verdict::answer: break;
    case Verdict::no_maze:
      return Message(Code::no_maze,
                     "no maze found in this picture; it needs walls that stand out from the floor, "
                     "three or more cells across, and corridors at least 2 pixels wide; if the "
                     "maze is a small part of it, crop the rest away");
    case Verdict::unclear_ends: return unclear_ends(scan.candidates);
    case Verdict::ends_miss:
      return Message(
          Code::ambiguous, "the ends are not in the corridors that were found; ",
          typed_or_marked(Message("the nearest places are ", ends_of(scan), "; check the ends")),
          ", or crop the picture to the maze", look);
    case Verdict::senseless:
      return Message(Code::ambiguous, "the way between ", ends_of(scan),
                     " is very short or runs round the outside, so something was misread; ",
                     typed_or_marked(Message("give ends in the corridors as", to_give("start"),
                                             to_give("goal"))),
                     ", or crop the picture to the maze", look);
    case Verdict::doubtful_block:
      return Message(Code::ambiguous, "no way was found between ", ends_of(scan),
                     ", but what blocks it may not be a wall; ",
                     typed_or_marked(Message("check those ends")),
                     ", or use a sharper or cleaner picture", look);
    case Verdict::two_ways:
      return Message(
          Code::ambiguous, "the readings of this picture disagree on its ends or its path; ",
          typed_or_marked(Message("give the ends as", to_give("start"), to_give("goal"))),
          ", say which walls with ", Setting{"wall", "dark"}, " or ", Setting{"wall", "light"},
          ", or use a sharper picture", look);
  }
  return {};
}

Message why_no_cells(const Scan& scan) {
  if (scan.undecided.empty()) {
    return Message(
        Code::cannot_hold,
        "the walls in this picture are not on a square grid, so it has no cells; it can be "
        "solved, and written as that picture with its path: use ",
        Message::if_offered("output", Message(Setting{"output", "solved.png"}), Message("png")));
  }
  Message places;
  for (std::size_t i = 0; i < std::min(scan.undecided.size(), most_places_listed); ++i)
    places = Message(places, i == 0 ? "" : " and ", Place{scan.undecided[i]});
  return Message(Code::ambiguous,
                 "the cells of this picture are in doubt: ", counted(scan.undecided.size(), "side"),
                 " could be wall or open, at ", places,
                 scan.undecided.size() > most_places_listed ? " and more" : "",
                 "; use a sharper picture, or paint over each one", shown_by_explain("them"));
}

Message too_fine() {
  return Message(Code::no_maze,
                 "the corridors in this picture are too narrow to hold a path of its pixels; save "
                 "it at a larger size");
}

}  // namespace hedgerow::picture
