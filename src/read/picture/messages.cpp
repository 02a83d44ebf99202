#include "read/picture/messages.hpp"

namespace hedgerow::picture {
namespace {

constexpr std::size_t max_places_listed = 12;
/// A picture with narrower corridors than this has lost detail, so a larger copy would help.
constexpr double min_clear_corridor_pixels = 6;

Message to_give(std::string_view option) {
  return Message(' ', OptionName{option}, ' ', Term::position_form);
}

/// Where positions cannot be typed, they are pointed at.
Message typed_or_marked(Message typed) {
  return Message::if_offered("start", std::move(typed),
                             Message("tap the start and the goal in its corridors"));
}

Message shown_by_explain(std::string_view what) {
  return Message::if_offered("explain",
                             Message(" (", Setting{"explain", "seen.png"}, " shows ", what, ')'));
}

Message how_to_clarify(const Scan& scan) {
  return Message(
      "draw the wall there in full, or paint over what is there in the floor's colour",
      scan.corridor < min_clear_corridor_pixels ? ", or use a larger copy of the picture" : "");
}

Message unclear_ends(const std::vector<Point>& candidates, const ReadOptions& options) {
  const Message opening(Code::ambiguous, "the maze was found, but its ends are unclear: ");
  const Message other_shade =
      options.wall.empty() ? Message()
                           : Message("; or leave out ", OptionName{"wall"}, ", which may be wrong");
  const auto choice = [&](std::string_view option, std::size_t index) {
    return index < candidates.size() ? Message(' ', Setting{option, Place{candidates[index]}})
                                     : to_give(option);
  };
  const bool has_one_end = options.start || !options.goals.empty();
  const Message remedy = typed_or_marked(
      has_one_end
          ? Message("give the other end too, with", to_give(options.start ? "goal" : "start"))
          : Message("give two positions, as in", choice("start", 0), choice("goal", 1)));
  if (candidates.empty())
    return Message(opening, Code::no_ends, "it has no opening and no mark; ", remedy, other_shade);
  Message list;
  for (std::size_t i = 0; i < candidates.size(); ++i)
    list = Message(list, i == 0 ? "" : "; ", "number ", i + 1, " is at ", Place{candidates[i]});
  return Message(opening, candidates.size() == 2 ? "it seems to have " : "it has ",
                 candidates.size(),
                 candidates.size() == 1 ? " opening or mark" : " openings or marks",
                 candidates.size() == 2 ? ", but they are faint" : "",
                 Message::if_offered("start", Message(" (", list, ')')), "; ", remedy,
                 shown_by_explain("the numbers"), other_shade);
}

Message no_maze(const ReadOptions& options) {
  if (!options.wall.empty()) {
    return Message(Code::no_maze, "no maze with ", options.wall,
                   " walls was found in this picture; leave out ", OptionName{"wall"},
                   " to try both shades");
  }
  return Message(Code::no_maze,
                 "no maze found in this picture; it needs walls that stand out from the floor, "
                 "three or more cells across, and corridors at least 2 pixels wide; if the "
                 "maze is a small part of it, crop the rest away");
}

}  // namespace

Message refusal_for(Verdict verdict, Point place, const Scan& scan, const ReadOptions& options) {
  const Message look = shown_by_explain("the place");
  switch (verdict) {
    case Verdict::path:
    case Verdict::no_path: break;
    case Verdict::two_shades:
      return Message(
          Code::ambiguous,
          "either the dark or the light parts of this picture could be the walls; choose with ",
          Setting{"wall", "dark"}, " or ", Setting{"wall", "light"});
    case Verdict::doubtful_wall:
      return Message(Code::ambiguous, "the path depends on whether there is a wall at ",
                     Place{place}, ", and the picture does not make that clear; ",
                     how_to_clarify(scan), look);
    case Verdict::incomplete:
      return Message(
          Code::ambiguous,
          "no path was found, but one may have been missed, because the maze has a gap "
          "or a figure at ",
          Place{place},
          "; close the outer wall, paint over any figure that blocks a corridor, or crop "
          "the picture to the maze",
          look);
    case Verdict::unclear_ends: return unclear_ends(scan.candidates, options);
    case Verdict::misplaced_end:
      return Message(Code::bad_position, "the end at ", Place{place},
                     " is not in a corridor, and a wall is in the way; ",
                     typed_or_marked(Message("give a position on the floor of the maze")),
                     shown_by_explain("the walls"));
    case Verdict::too_large:
      return Message(Code::too_large,
                     "the maze in this picture has more than about 800 by 800 cells; save it with "
                     "one pixel for each tile, or as text");
    case Verdict::no_maze: return no_maze(options);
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
  for (std::size_t i = 0; i < std::min(scan.undecided.size(), max_places_listed); ++i)
    places = Message(places, i == 0 ? "" : " and ", Place{scan.undecided[i]});
  return Message(Code::ambiguous,
                 "the cells of this picture are in doubt: ", counted(scan.undecided.size(), "side"),
                 " could be wall or open, at ", places,
                 scan.undecided.size() > max_places_listed ? " and more" : "", "; ",
                 how_to_clarify(scan), shown_by_explain("them"));
}

Message too_fine() {
  return Message(Code::no_maze,
                 "the corridors in this picture are too narrow to hold a path of its pixels; save "
                 "it at a larger size");
}

}  // namespace hedgerow::picture
