// The WebAssembly build has no compiled libraries, so it uses this file in place of the code that
// needs them. The formats keep their names, but cannot be written.

#include "base/errors.hpp"
#include "formats/format.hpp"
#include "formats/images/gif.hpp"
#include "formats/images/png.hpp"
#include "formats/images/vips.hpp"
#include "formats/palette.hpp"
#include "formats/solids/solids.hpp"
#include "formats/tiled/map.hpp"

namespace hedgerow {
namespace {

Error unreadable_tiled(std::string_view what) {
  return input_error({}, Code::cannot_read, "this build cannot read ", what,
                     "; in Tiled, set the map's tile layer format to CSV and save it as JSON");
}

}  // namespace

using enum FormatInfo::Holds;

// Replacements for the parts of images/ that need libpng, Cairo, cgif or libvips. Pictures can
// still be read through the decoder of the front end.

extern const FormatRow pixels_format{"pixels", "", tiles};
extern const FormatRow png_format{"png", "", anything};
extern const FormatRow pdf_format{"pdf", "", anything};
extern const FormatRow gif_format{"gif", "", anything};

std::string encode_png(const Image& /*image*/) {
  throw usage_error(Code::cannot_hold, "this build cannot write a PNG; use svg");
}

std::string data_url(const Pixels& /*pixels*/) { return encode_png({}); }

void write_png(const Scene& /*scene*/, std::optional<double> /*dpi*/, BlockWriter& out,
               const Fonts& /*fonts*/) {
  out.put(encode_png({}));
}

void write_gif(const Frames& /*frames*/, const DrawOptions& /*options*/, BlockWriter& /*out*/) {
  throw usage_error(Code::cannot_hold, "this build cannot write a GIF; use svg");
}

bool vips::is_installed() { return false; }

std::optional<vips::Kind> vips::kind_of(std::string_view /*bytes*/) { return std::nullopt; }

Pixels vips::decode(std::string_view /*bytes*/, Kind /*kind*/, int /*page*/, double /*zoom*/) {
  throw damaged_picture();
}

void write_tileset_picture(BlockWriter& /*out*/) {
  throw usage_error(Code::cannot_hold, "this build cannot write a tileset's picture; use json");
}

// Replacements for solids/, which needs GEOS.

extern const FormatRow dxf_format{"dxf", "", anything};
extern const FormatRow stl_format{"stl", "", anything};
extern const FormatRow three_mf_format{"3mf", "", anything};
extern const FormatRow glb_format{"glb", "", anything};

void solid::check_can_model(const Layout& /*layout*/, const WriteOptions& /*options*/) {}

Notes write_outlines(const FormatRow& /*format*/, const Puzzle& /*puzzle*/, const Path& /*path*/,
                     const WriteOptions& /*options*/, BlockWriter& /*out*/) {
  throw usage_error(Code::cannot_hold, "this build cannot make outlines to cut; use another ",
                    OptionName{"look"});
}

// Replacements for tiled/linked/, which needs pugixml, zlib, zstd and GLib.

tiled::Map tiled::parse_tmx(std::string_view /*text*/) { throw unreadable_tiled("TMX"); }

std::string tiled::from_base64(std::string_view /*text*/) {
  throw unreadable_tiled("base64 layers");
}

bool tiled::inflate_zlib_or_gzip(std::string_view /*packed*/, std::string& /*bytes*/) {
  throw unreadable_tiled("compressed layers");
}

bool tiled::inflate_zstd(std::string_view /*packed*/, std::string& /*bytes*/) {
  throw unreadable_tiled("compressed layers");
}

}  // namespace hedgerow
