// The format `svg`. The text itself is made in draw/svg.cpp.

#include "draw/svg.hpp"

#include <tuple>

#include "draw/page.hpp"
#include "formats/format.hpp"

namespace hedgerow {
namespace {

void write_svg(const Puzzle& puzzle, const Solution* solution, const WriteOptions& options,
               BlockWriter& out) {
  out.put(to_svg(scene_of(puzzle, solution, options)));
}

void check_svg(const Layout& layout, const WriteOptions& options) {
  std::ignore = blank_scene(layout, options);
}

}  // namespace

extern const FormatRow svg_format{.name = "svg",
                                  .summary = "a drawing for editors, plotters and the web",
                                  .holds = FormatInfo::Holds::anything,
                                  .write = write_svg,
                                  .write_scene = [](const Scene& scene, const DrawOptions&,
                                                    BlockWriter& out) { out.put(to_svg(scene)); },
                                  .check = check_svg,
                                  .is_drawing = true};

}  // namespace hedgerow
