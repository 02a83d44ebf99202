#include "formats/images/picture.hpp"

#include <algorithm>
#include <functional>

#include "formats/format.hpp"
#include "formats/images/decode.hpp"
#include "formats/images/netpbm.hpp"
#include "formats/images/occupancy.hpp"
#include "formats/images/png.hpp"
#include "read/picture/overlay.hpp"
#include "read/picture/recognize.hpp"

namespace hedgerow {
namespace {

Reading reading_of(Recognition result) {
  return {{.board = std::move(result.grid),
           .picture = std::make_shared<const Picture>(std::move(result.picture))},
          std::move(result.as)};
}

Reading read_page(PicturePage page, const Input& input) {
  const ReadOptions& options = input.options();
  const PixelRuns rows = rows_of(page.image);
  // Robots keep their maps as PGM and PBM, and those have wide rooms.
  if (!options.from && !page.is_vector &&
      (looks_like_tiles(page.image.size, rows) ||
       (is_netpbm(input.bytes()) && is_black_and_white(rows))))
    return read_pixels(page.image.size, rows, options);

  Recognition result = recognize_maze(std::move(page.image), options, page.finer);
  if (options.explain) options.explain(encode_png(explained(*result.picture.scan)));
  if (!result.refusal.empty()) {
    const Message other_pages(". That is page 1 of ", page.count, "; choose another with ",
                              OptionName{"index"});
    throw input_error({}, result.refusal,
                      page.count > 1 && options.index == 0 ? other_pages : Message());
  }
  return reading_of(std::move(result));
}

Reading read_picture(const Input& input) {
  check_picture(input);
  check_wall_shade(input.options());
  PicturePage page = decode_page(input.bytes(), input.options().index);
  const int pages = page.count;
  Reading reading = read_page(std::move(page), input);
  if (pages > 1 && input.options().index == 0)
    reading.read_as.notes.push_back(concat("this is page 1 of ", pages));
  return reading;
}

}  // namespace

Reading guess_picture(std::string_view bytes, const ReadOptions& options) {
  PicturePage page = decode_page(bytes, options.index);
  return reading_of(recognize_maze(std::move(page.image), options, page.finer));
}

void check_picture(const Input& input) {
  if (!is_picture(input.bytes())) {
    throw input_error({}, Code::no_maze,
                      "this is not a PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF, PBM, PGM, PPM, "
                      "PDF or SVG picture; leave out ",
                      OptionName{"from"});
  }
}

void check_wall_shade(const ReadOptions& options) {
  if (const std::string wall = lower_case(options.wall);
      !wall.empty() && wall != "dark" && wall != "light")
    throw usage_error("for a picture, ", OptionName{"wall"}, " is dark or light, not ",
                      quote(options.wall));
}

PixelRuns rows_of(const Image& image) {
  return [&image](const RunVisitor& visit) {
    std::vector<std::uint32_t> row(image.size.width);
    for (int y = 0; y < image.size.height; ++y) {
      std::transform(&image[Point{0, y}], &image[Point{0, y}] + row.size(), row.begin(),
                     std::mem_fn(&Rgb::packed));
      if (!visit({0, y}, 1, row)) return;
    }
  };
}

extern const FormatRow picture_format{
    .name = "picture",
    .summary = "a flat maze in a photo, a scan, a screenshot, a PDF or an SVG",
    .holds = FormatInfo::Holds::anything,
    .syntax = Syntax::picture,
    .probe = [](const Input& input) { return is_picture(input.bytes()); },
    .read = read_picture,
    .is_image = true,
    .shown_as = Format::png};

}  // namespace hedgerow
