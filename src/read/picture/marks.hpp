#pragma once

#include "read/picture/plan.hpp"

namespace hedgerow::picture {

/// Lists the plan's marks, and takes them out of its ink. `image` has the plan's colours, and
/// `shown` is the part that lies in the picture.
void lift_marks(const Image& image, const Rect& shown, Plan& plan);

/// Makes one of those that are within `reach` of each other, such as the letters of a word.
void join_marks(std::vector<Mark>& marks, int reach);

}  // namespace hedgerow::picture
