#pragma once

// The strip under a maze of sums or letters, which tells the pupil what to do.

#include <string>

#include "draw/scene.hpp"

namespace hedgerow {

struct TaskWords {
  std::string sums = "Work out each sum, and follow the right answer.";
  std::string spell = "Write the letters that you pass on the way.";
};

/// Draws the instruction, and a box for each letter of a word to spell. If `is_solved` is true, the
/// boxes are filled in. For any other kind of maze, the strip has no height.
[[nodiscard]] Scene task_strip(const Recipe& recipe, const TaskWords& words, double width,
                               double font_size, Color ink, bool is_solved);

}  // namespace hedgerow
