#include "drawing_options.hpp"

#include "draw/drawing.hpp"
#include "model/names.hpp"

namespace hedgerow::cli {

Options style_options() {
  return {{"look", "LOOK", "lines (default) or corridors", names_in(looks)},
          {"wall-width", "MM", "by default it suits the look"},
          {"wall-color", "COLOR", "a name, or hex digits as in '#1b5e20'"},
          {"path-color", "COLOR", "of the solution; red by default"},
          {"background", "COLOR", "white by default; none leaves it clear"}};
}

Options scale_options() {
  return {{"cell-size", "MM", "from one square cell to the next; 6 by default"},
          {"page", "SIZE", "fill a page instead: " + listed(names_in(page_sizes())),
           names_in(page_sizes())},
          {"dpi", "N", "pixels to the inch in a PNG; 150 by default"}};
}

}  // namespace hedgerow::cli
