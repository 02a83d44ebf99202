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
  double text_points = 6;
  double art_points = 0;       ///< The art grows from this size into any spare room.
  double min_cell_points = 0;  ///< The art shrinks if that keeps the cells this wide.
};

/// Returns the signs of an entry, sized in proportion to `room`.
[[nodiscard]] Signs signs_for(const Plan& plan, const Entry& entry, Vec room);

/// Draws a maze as large as `room` allows, in a scene that has no margin. The signs go beside the
/// openings, clear of the maze. A start or a goal with no opening gets no text. It gets its picture
/// if that fits in the cell, in a group named "start" or "goal". The scene's grain gives its scale.
[[nodiscard]] Scene fit_maze(const Maze& maze, const Path& path, DrawOptions look, Vec room,
                             const Signs& signs = {});

/// Estimates the space that is left for the maze itself in a puzzle box of that size.
[[nodiscard]] Vec maze_room(Vec size, const Chapter& chapter);

/// Draws a puzzle with its heading, difficulty, caption and legend. A wide puzzle that is alone on
/// its page may be turned sideways. The scene's grain gives the scale of the maze.
[[nodiscard]] Scene puzzle_box(const Plan& plan, const BookPuzzle& puzzle, int number);
/// Returns the width of a puzzle's cells on its page. This takes time, because it draws the puzzle.
[[nodiscard]] double printed_cell(const Plan& plan, const BookPuzzle& puzzle);
/// Draws a puzzle or its answer with no heading and no caption, for another program to lay out.
[[nodiscard]] Scene loose_puzzle(const Plan& plan, const BookPuzzle& puzzle, bool is_answer);
[[nodiscard]] Scene answer_box(const Plan& plan, const BookPuzzle& puzzle, int number, Vec size);

/// A wall width in millimetres is meant for the puzzles. Other mazes in the book have cells of
/// another size, so they use the default width.
[[nodiscard]] DrawOptions without_wall_width(DrawOptions look);

/// Returns the look of an answer. Unless a path colour was chosen, the path is dark and the walls
/// are pale, which is clear in black and white.
[[nodiscard]] DrawOptions answer_look(DrawOptions look);

[[nodiscard]] inline bool is_floor_caption(const Group& group, const Label& label) {
  return group.name == "stairs" && label.font == Label::Font::plain;
}

/// Translates the floor captions and limits their size. A drawing has them in English, and scales
/// them with its cells.
void restyle_floor_captions(const Words& words, Scene& scene);

/// Adds four stars across the box, and fills that many halves. If there are none, it adds nothing.
void add_difficulty_stars(int half_stars, const Box& box, Color ink, Scene& scene);

}  // namespace hedgerow
