#include "io/pictures.hpp"

#include <algorithm>

#include "formats/detect/tile_ends.hpp"
#include "formats/pixels/pixels.hpp"
#include "picture/overlay.hpp"

namespace hedgerow {
namespace {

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

Reading as_tiles(Reading reading, const ReadOptions& options) {
  apply_given_ends(std::get<Grid>(reading.puzzle.board), reading.read_as, options);
  if (options.wall == "light") std::swap(reading.read_as.wall, reading.read_as.floor);
  if (options.explain)
    reading.read_as.notes.emplace_back("each pixel is a tile, so there is nothing to explain");
  return reading;
}

}  // namespace

Reading read_picture(std::string_view bytes, const ReadOptions& options) {
  if (!is_picture(bytes))
    throw input_error({},
                      "this is not a PNG, JPEG, BMP, GIF, WebP or TIFF picture; leave out --from");
  if (!options.wall.empty() && options.wall != "dark" && options.wall != "light") {
    throw usage_error("for a picture, --wall is dark or light, not ", quote(options.wall));
  }
  const bool must_be_tiles = options.from == Format::pixels;
  if (is_png(bytes) && (must_be_tiles || (!options.from && png_is_tiles(bytes))))
    return as_tiles(read_pixels(bytes, options), options);
  Image image = decode_picture(bytes);
  if (must_be_tiles ||
      (!options.from && !is_png(bytes) && looks_like_tiles(image.size, rows_of(image)))) {
    return as_tiles(read_pixels(image.size, rows_of(image), options), options);
  }

  Sight sight = look_at(std::move(image), options);
  if (options.explain) options.explain(encode_png(explained(sight.picture)));
  if (!sight.grid) throw input_error({}, sight.refusal);
  return {{.board = std::move(*sight.grid),
           .picture = std::make_shared<const Picture>(std::move(sight.picture))},
          std::move(sight.as)};
}

void write_picture(const Puzzle& puzzle, const Path& path, const WriteOptions& options,
                   std::ostream& out) {
  if (options.format != Format::png || options.draw.distances) {
    throw usage_error(
        "a maze in a picture can be written only as that picture with its path; use -o solved.png",
        options.draw.distances ? " without --distances" : "");
  }
  BlockWriter writer(out);
  writer.put(encode_png(with_path(*puzzle.picture, path, options.draw.path_color)));
  writer.flush();
}

BitRows read_dark_area(std::string_view bytes) {
  const Image image = decode_picture(bytes);
  BitRows dark(image.size);
  for (Cell pixel = 0; pixel < image.count(); ++pixel)
    dark.set(point_of(image.size, pixel), image[pixel].luma() < 128);
  return dark;
}

}  // namespace hedgerow
