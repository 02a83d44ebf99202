// Stands in for the code that needs a library which this build lacks. Every format keeps its name,
// and using it gives a message that says what to install.

#include "base/errors.hpp"
#include "base/pixels.hpp"
#include "draw/cairo/render.hpp"
#include "formats/images/gif.hpp"
#include "formats/images/png.hpp"
#include "formats/images/vips.hpp"
#include "formats/solids/solids.hpp"
#include "formats/tiled/map.hpp"

// NOLINTBEGIN(readability-named-parameter): no parameter of a stand-in is used
namespace hedgerow {
namespace {

/// `packages` are those of every library that the action needs.
[[maybe_unused]] Message lacking(std::string_view action, std::string_view alternative,
                                 [[maybe_unused]] std::string_view packages) {
#ifdef __EMSCRIPTEN__
  return Message("this page cannot ", action, "; ", alternative, ", or use the command");
#else
  return Message("this copy of Hedgerow was built without the libraries to ", action, "; ",
                 alternative, ", or build it from a clean folder after you install these Debian ",
                 "packages or their equivalents: pkgconf ", packages);
#endif
}

struct Output {
  std::string_view name;
  std::string_view packages;
  std::string_view alternative = "write svg, which a browser can show and print";

  [[noreturn]] void refuse() const {
    throw usage_error(Code::cannot_hold, lacking(concat("write ", name), alternative, packages));
  }
};

template <const Output& Missing, class Result, class... Parameters>
Result refusing(Parameters...) {
  Missing.refuse();
}

/// Returns a row that accepts the options of a drawing, and then refuses to write.
template <const Output& Missing>
constexpr FormatRow missing_format() {
  return {.name = Missing.name,
          .summary = "not in this build, which lacks a library",
          .holds = FormatInfo::Holds::anything,
          .write = FormatRow::PuzzleWriter{refusing<Missing>},
          .check = refusing<Missing>,
          .is_drawing = true,
          .is_left_out = true};
}

template <const Output& Missing>
constexpr FormatRow missing_solid() {
  FormatRow row = missing_format<Missing>();
  row.write = decltype(row.write)(FormatRow::SolidWriter{refusing<Missing>});
  row.is_drawing = false;
  row.is_mesh = Missing.name != "dxf";
  return row;
}

}  // namespace

#ifdef __EMSCRIPTEN__
// The browser decodes pictures first, so there is nothing to install, and nothing else to decode.
bool vips::is_installed() { return true; }
std::optional<vips::Kind> vips::kind_of(std::string_view) { return std::nullopt; }
Pixels vips::decode(std::string_view, Kind, int, double) { throw damaged_picture(); }
#endif

#ifdef HEDGEROW_WITHOUT_PNG
constexpr Output png_output{"png", "libpng-dev libcairo2-dev libpango1.0-dev"};
constexpr Output pixels_output{"pixels", "libpng-dev", "write csv or npy"};
extern const FormatRow png_format = missing_format<png_output>();
extern const FormatRow pixels_format = [] {
  FormatRow row = missing_format<pixels_output>();
  row.holds = FormatInfo::Holds::tiles;
  row.read = [](const Input&) -> Reading {
    throw input_error({}, Code::cannot_read,
                      lacking("read pixels", "name no format", pixels_output.packages));
  };
  return row;
}();

std::string encode_png(const Image&) { png_output.refuse(); }
std::string data_url(const Pixels&) { png_output.refuse(); }
void write_png(const Scene&, std::optional<double>, BlockWriter&, const Fonts&) {
  png_output.refuse();
}
#endif

#ifdef HEDGEROW_WITHOUT_GIF
constexpr Output gif_output{"gif", "libcgif-dev libcairo2-dev libpango1.0-dev"};
extern const FormatRow gif_format = missing_format<gif_output>();

void write_gif(const Frames&, const DrawOptions&, BlockWriter&) { gif_output.refuse(); }
#endif

#ifdef HEDGEROW_WITHOUT_CAIRO
constexpr Output pdf_output{"pdf", "libcairo2-dev libpango1.0-dev"};
extern const FormatRow pdf_format = missing_format<pdf_output>();

void render_rows(const Scene&, const Fonts&, double, Size,
                 const std::function<void(const std::uint8_t*)>&) {
  Output{"png or gif", pdf_output.packages}.refuse();
}

// On the web page, the browser does the work of these functions.
#ifndef __EMSCRIPTEN__
void render_pdf(int, const std::function<Scene(int)>&, const std::string&, const Fonts&,
                const std::function<void(std::string_view)>&) {
  pdf_output.refuse();
}

[[noreturn]] static void refuse_letters() {
  throw usage_error(Code::missing_font,
                    lacking("draw letters or make books", "use the web page", pdf_output.packages));
}

std::string missing_characters(std::string_view, const Fonts&) { refuse_letters(); }
BitRows text_stencil(std::string_view) { refuse_letters(); }
BitRows text_silhouette(std::string_view, std::string_view) { refuse_letters(); }
Pixels text_picture(std::string_view, std::string_view) { refuse_letters(); }
#endif
#endif

#ifdef HEDGEROW_WITHOUT_GEOS
constexpr std::string_view geos_packages = "libgeos-dev libminizip-dev";
constexpr std::string_view convert_later = "save json and convert it with a full copy";
constexpr Output dxf_output{"dxf", geos_packages, convert_later};
constexpr Output stl_output{"stl", geos_packages, convert_later};
constexpr Output three_mf_output{"3mf", geos_packages, convert_later};
constexpr Output glb_output{"glb", geos_packages, convert_later};
extern const FormatRow dxf_format = missing_solid<dxf_output>();
extern const FormatRow stl_format = missing_solid<stl_output>();
extern const FormatRow three_mf_format = missing_solid<three_mf_output>();
extern const FormatRow glb_format = missing_solid<glb_output>();

void solid::check_can_model(const Layout&, const WriteOptions&) {}

Notes write_outlines(const FormatRow&, const Puzzle&, const Path&, const WriteOptions&,
                     BlockWriter&) {
  throw usage_error(Code::cannot_hold,
                    lacking("make outlines to cut", "use another look", geos_packages));
}
#endif

#ifdef HEDGEROW_WITHOUT_TMX
constexpr std::string_view tmx_packages = "libpugixml-dev zlib1g-dev libzstd-dev libglib2.0-dev";

[[noreturn]] static void refuse_tiled_map() {
  throw input_error({}, Code::cannot_read,
                    lacking("read TMX or packed layers",
                            "in Tiled, set the map's tile layer format to CSV and save it as JSON",
                            tmx_packages));
}

tiled::Map tiled::parse_tmx(std::string_view) { refuse_tiled_map(); }
std::string tiled::from_base64(std::string_view) { refuse_tiled_map(); }
bool tiled::inflate_zlib_or_gzip(std::string_view, std::string&) { refuse_tiled_map(); }
bool tiled::inflate_zstd(std::string_view, std::string&) { refuse_tiled_map(); }
std::string tiled::to_base64(std::string_view) {
  Output{"pictures inside svg", tmx_packages}.refuse();
}
#endif

}  // namespace hedgerow
// NOLINTEND(readability-named-parameter)
