#pragma once

// Draws one puzzle or one answer to fit its box on a page. All sizes are in points.

#include "book/page_layout.hpp"
#include "book/puzzles.hpp"
#include "hedgerow/path.hpp"

namespace hedgerow {

inline constexpr double answer_heading_points = 14;

/// The text and the picture that mark a start or a goal.
struct Sign {
  std::string text{};
  Art art{};
};

struct Signs {
  Sign start{};
  Sign goal{};
  double text_points = 9;
  double art_points = 0;
};

/// Returns the signs of an entry, sized in proportion to `room`.
[[nodiscard]] Signs signs_for(const Plan& plan, const Entry& entry, Vec room);

/// Draws a maze as large as `room` allows, in a scene that has no margin. The signs go beside the
/// openings, clear of the maze. A start or a goal with no opening gets no text. It gets its picture
/// if that fits in the cell, in a group named "start" or "goal".
[[nodiscard]] Scene fit_maze(const Maze& maze, const Path& path, DrawOptions look, Vec room,
                             const Signs& signs = {});

/// Estimates the space that is left for the maze itself in a puzzle box of that size.
[[nodiscard]] Vec maze_room(Vec size, const Chapter& chapter);

/// Draws a puzzle with its heading, difficulty, caption and legend. A wide puzzle that is alone on
/// its page may be turned sideways.
[[nodiscard]] Scene puzzle_box(const Plan& plan, const BookPuzzle& puzzle, int number, Vec size,
                               bool is_alone);
[[nodiscard]] Scene answer_box(const Plan& plan, const BookPuzzle& puzzle, int number, Vec size);

/// A wall width in millimetres is meant for the puzzles. Other mazes in the book have cells of
/// another size, so they use the default width.
[[nodiscard]] DrawOptions without_wall_width(DrawOptions look);

/// Returns the look of an answer. Unless a path colour was chosen, the path is dark and the walls
/// are pale, which is clear in black and white.
[[nodiscard]] DrawOptions answer_look(DrawOptions look);

/// Adds four stars across the box. One is filled for `easy`, and all four for `expert`.
void add_difficulty_stars(Difficulty level, const Box& box, Color ink, Scene& scene);

}  // namespace hedgerow
