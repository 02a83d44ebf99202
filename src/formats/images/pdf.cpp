// The format `pdf`: a drawing on one page.

#include "draw/cairo/render.hpp"
#include "draw/page.hpp"
#include "formats/format.hpp"

namespace hedgerow {
namespace {

void write_scene(const Scene& scene, const DrawOptions& /*options*/, BlockWriter& out) {
  render_pdf(
      1, [&](int) { return scene; }, {}, {}, [&](std::string_view bytes) { out.put(bytes); });
}

void write_one_page(const Puzzle& puzzle, const Solution* solution, const WriteOptions& options,
                    BlockWriter& out) {
  render_pdf(
      1, [&](int) { return scene_of(puzzle, solution, options); }, {}, {},
      [&](std::string_view bytes) { out.put(bytes); });
}

void check_pdf(const Layout& layout, const WriteOptions& options) {
  check_pdf_page(blank_scene(layout, options));
}

}  // namespace

extern const FormatRow pdf_format{.name = "pdf",
                                  .summary = "a drawing for printing",
                                  .holds = FormatInfo::Holds::anything,
                                  .syntax = Syntax::binary,
                                  .write = write_one_page,
                                  .write_scene = write_scene,
                                  .check = check_pdf,
                                  .is_drawing = true};

}  // namespace hedgerow
