#include "formats/solids/solids.hpp"

#include "solid/sheets.hpp"

namespace hedgerow {

Notes write_outlines(const FormatRow& format, const Puzzle& puzzle, const Path& path,
                     const WriteOptions& options, BlockWriter& out) {
  const solid::Sheets sheets = sheets_of(solid::model_of(puzzle, path, options));
  Scene scene = to_scene(sheets);
  // In a vector file, a cutter would treat the background as one more shape to cut.
  if (options.format == Format::png) scene.background = options.draw.background;
  format.write_scene(scene, options.draw, out);
  return sheets.notes;
}

void put_millimetres(double length, BlockWriter& out) {
  const long long thousandths = std::llround(std::abs(length) * 1000);
  out.put(length < 0 && thousandths != 0 ? "-" : "", thousandths / 1000);
  if (thousandths % 1000 != 0)
    out.put('.', thousandths / 100 % 10, thousandths / 10 % 10, thousandths % 10);
}

}  // namespace hedgerow
