#include "io/drawings.hpp"

#include "draw/book/book.hpp"
#include "draw/book/page_layout.hpp"
#include "draw/cairo/render.hpp"
#include "draw/drawing.hpp"
#include "draw/svg.hpp"
#include "formats/sheet.hpp"

namespace hedgerow {
namespace {

Scene filling_a_page(Scene drawing, PageSize page) {
  constexpr double margin = 36;
  check_page(page, 30);
  const Vec size = in_points(page);
  const double scale = scale_to_fit(drawing.size, size - Vec{2 * margin, 2 * margin});
  Scene scene{.size = size, .background = drawing.background, .grain = drawing.grain * scale};
  const Vec corner = (size - drawing.size * scale) * 0.5;
  scene.place(std::move(drawing), scale, corner, false);
  return scene;
}

}  // namespace

void write_drawing(const Puzzle& puzzle, const Path& path, const WriteOptions& options,
                   std::ostream& out) {
  Scene scene =
      std::visit([&](const auto& board) { return draw(board, path, options.draw); }, puzzle.board);
  if (options.page) scene = filling_a_page(std::move(scene), *options.page);
  if (options.format == Format::png) return write_png(scene, options.draw.dpi, out);
  if (options.format == Format::pdf)
    return write_pdf(1, [&](int) { return std::move(scene); }, {}, out);
  BlockWriter writer(out);
  writer.put(to_svg(scene));
  writer.flush();
}

std::vector<std::string> write_book(const BookOptions& options, std::ostream& out) {
  const Book book(options);
  std::vector<std::string> warnings = book.warnings();
  if (const std::string missing = missing_characters(options.title); !missing.empty()) {
    warnings.push_back(
        concat("warning: no font has ", quote(missing),
               ", so the title shows boxes; install a font that does, or change it"));
  }
  write_pdf(book.page_count(), [&](int number) { return book.page(number); }, options.title, out);
  return warnings;
}

}  // namespace hedgerow
