// The format `dxf`. It writes release 12, which the software of every cutter can read.

#include "formats/solids/solids.hpp"
#include "solid/sheets.hpp"

namespace hedgerow {
namespace {

/// Returns AutoCAD's number for red, yellow, green, cyan, blue or magenta.
int color_number(Color color) {
  constexpr std::array<Color, 6> colors{0xFF0000, 0xFFFF00, 0x00FF00, 0x00FFFF, 0x0000FF, 0xFF00FF};
  return static_cast<int>(std::ranges::find(colors, color) - colors.begin()) + 1;
}

void put_point(Vec point, BlockWriter& out) {
  out.put("10\n");
  put_millimetres(point.x, out);
  out.put("\n20\n");
  put_millimetres(point.y, out);
  out.put('\n');
}

void put_tables(const solid::Sheets& sheets, BlockWriter& out) {
  // Unit 4 is the millimetre, and measurement 1 is metric. Some programs read only one of the two.
  out.put("0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n",
          "9\n$MEASUREMENT\n70\n1\n9\n$EXTMIN\n");
  put_point({0, 0}, out);
  out.put("9\n$EXTMAX\n");
  put_point(sheets.size, out);
  out.put("0\nENDSEC\n0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLTYPE\n70\n1\n",
          "0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid line\n72\n65\n73\n0\n40\n0\n0\nENDTAB\n",
          "0\nTABLE\n2\nLAYER\n70\n", sheets.layers.size(), '\n');
  for (const solid::Layer& layer : sheets.layers)
    out.put("0\nLAYER\n2\n", layer.name, "\n70\n0\n62\n", color_number(layer.color),
            "\n6\nCONTINUOUS\n");
  out.put("0\nENDTAB\n0\nENDSEC\n");
}

Notes write_dxf(const Puzzle& puzzle, const Path& path, const WriteOptions& options,
                BlockWriter& out) {
  const solid::Sheets sheets = sheets_of(solid::model_of(puzzle, path, options));
  put_tables(sheets, out);
  out.put("0\nSECTION\n2\nENTITIES\n");
  for (const solid::Layer& layer : sheets.layers) {
    const int closed = layer.is_closed ? 1 : 0;
    for (const solid::LineString& line : layer.lines) {
      out.put("0\nPOLYLINE\n8\n", layer.name, "\n66\n1\n70\n", closed, "\n10\n0\n20\n0\n30\n0\n");
      for (const Vec point : std::span(line).first(line.size() - closed)) {
        out.put("0\nVERTEX\n8\n", layer.name, '\n');
        put_point({point.x, sheets.size.y - point.y}, out);
      }
      out.put("0\nSEQEND\n8\n", layer.name, '\n');
    }
  }
  out.put("0\nENDSEC\n0\nEOF\n");
  return sheets.notes;
}

}  // namespace

extern const FormatRow dxf_format{.name = "dxf",
                                  .summary = "outlines for a laser cutter or a mill",
                                  .holds = FormatInfo::Holds::anything,
                                  .write = write_dxf,
                                  .check = solid::check_can_model};

}  // namespace hedgerow
