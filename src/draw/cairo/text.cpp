// Finds fonts and lays out text with Pango.

#include <algorithm>
#include <filesystem>
#include <set>
#include <system_error>
#include <thread>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "draw/cairo/render.hpp"
#include "draw/cairo/wrappers.hpp"
#include "encoding/unicode.hpp"
#include "platform/files.hpp"

namespace hedgerow {
namespace {

/// Returns the font for a family name, in the given style, or for a name that includes its own
/// style. Throws if the family is not installed, because Pango would silently use another font.
FontDescription installed_font(PangoFontMap* fonts, const std::string& name,
                               std::string_view style) {
  PangoFontFamily** list = nullptr;
  int count = 0;
  pango_font_map_list_families(fonts, &list, &count);
  std::vector<std::string_view> families(count);
  std::transform(list, list + count, families.begin(), pango_font_family_get_name);
  g_free(static_cast<void*>(list));
  const auto is_family = [&](const char* family) {
    return family != nullptr && std::ranges::any_of(families, [&](std::string_view known) {
             return g_ascii_strcasecmp(std::string(known).c_str(), family) == 0;
           });
  };
  const std::string styled = is_family(name.c_str()) ? concat(name, ", ", style) : name;
  FontDescription font(pango_font_description_from_string(styled.c_str()));
  if (is_family(pango_font_description_get_family(font.get()))) return font;
  const std::string_view nearest = nearest_name(name, families);
  throw usage_error(Code::missing_font, Typed{name}, " is not an installed font or a file; ",
                    nearest.empty() ? "give the name of its .ttf or .otf file instead"
                                    : "did you mean " + quote(nearest) + "?");
}

/// Adds the font in a file to `config`, and returns it.
FontDescription font_in_file(FcConfig* config, const std::string& file) {
  const FcFontSet* before = FcConfigGetFonts(config, FcSetApplication);
  const int first = before != nullptr ? before->nfont : 0;
  if (FcConfigAppFontAddFile(config, reinterpret_cast<const FcChar8*>(file.c_str())) == 0)
    throw input_error({}, "this is not a font; use a .ttf or .otf file").in_file(file);
  FcPattern* font = FcConfigGetFonts(config, FcSetApplication)->fonts[first];
  return FontDescription(pango_fc_font_description_from_pattern(font, FALSE));
}

/// Pango and Fontconfig crash if they cannot allocate memory or start a thread, so this tries both
/// first. It is not a guarantee, because they start several threads.
void check_room_for_fonts() {
  [[maybe_unused]] static const bool has_room = [] {
    constexpr std::size_t needed_bytes = std::size_t{100} << 20;
    void* volatile untouched = ::operator new(needed_bytes);
    ::operator delete(untouched);
    try {
      std::thread([] {}).join();
    } catch (const std::system_error&) {
      throw limit_error(
          "a thread for laying out text could not start; raise the limit on processes or memory");
    }
    return true;
  }();
}

}  // namespace

Typefaces::Typefaces(const Fonts& fonts) {
  check_room_for_fonts();
  const auto is_file = [](const std::string& name) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(platform::path_named(name), ignored);
  };
  std::unique_ptr<FcConfig, void (*)(FcConfig*)> config(nullptr, FcConfigDestroy);
  if (is_file(fonts.plain) || is_file(fonts.bold)) {
    config.reset(FcInitLoadConfigAndFonts());
    if (is_file(fonts.plain)) plain_ = font_in_file(config.get(), fonts.plain);
    if (is_file(fonts.bold)) bold_ = font_in_file(config.get(), fonts.bold);
    map_.reset(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
    pango_fc_font_map_set_config(reinterpret_cast<PangoFcFontMap*>(map_.get()), config.get());
  } else {
    map_.reset(static_cast<PangoFontMap*>(g_object_ref(pango_cairo_font_map_get_default())));
  }
  const auto named = [&](const std::string& name, std::string_view style) {
    if (!name.empty()) return installed_font(map_.get(), name, style);
    // Quicksand's regular weight is too thin to print at small sizes.
    const std::string_view first = !fonts.for_books  ? ""
                                   : style == "Bold" ? "Quicksand,"
                                                     : "Quicksand Medium,Quicksand,";
    const std::string defaults = concat(first, "DejaVu Sans, ", style);
    return FontDescription(pango_font_description_from_string(defaults.c_str()));
  };
  if (!plain_) plain_ = named(fonts.plain, "Regular");
  if (!bold_) bold_ = named(fonts.bold, "Bold");
}

TextLayout Typefaces::new_layout(Label::Font font, double size) const {
  const std::unique_ptr<PangoContext, Release> context(pango_font_map_create_context(map_.get()));
  // Hinting would make the layout depend on the device and the user's settings.
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context.get(), options);
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  cairo_font_options_destroy(options);
  TextLayout layout(pango_layout_new(context.get()));
  set_font(layout.get(), font, size);
  return layout;
}

void Typefaces::set_font(PangoLayout* layout, Label::Font font, double size) const {
  const FontDescription sized(
      pango_font_description_copy((font == Label::Font::bold ? bold_ : plain_).get()));
  pango_font_description_set_absolute_size(sized.get(), size * PANGO_SCALE);
  pango_layout_set_font_description(layout, sized.get());
}

PangoRectangle extent_of(PangoLayout* layout, const Label& label) {
  PangoRectangle ink{};
  PangoRectangle lines{};
  pango_layout_get_extents(layout, &ink, &lines);
  return label.is_measured_by_ink ? ink : lines;
}

TextLayout Typefaces::lay_out(const Label& label) const {
  TextLayout layout = new_layout(label.font, label.size);
  const std::string text = without_noncharacters(label.text);
  pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
  const bool is_flush_left = label.align == Label::Align::left;
  pango_layout_set_alignment(layout.get(), is_flush_left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
  if (!label.box) return layout;

  // The text shrinks first, so a word is broken only if it is too long at the smallest size.
  pango_layout_set_width(layout.get(), pango_units_from_double(label.box->x));
  for (double size = label.size; size > min_text_points;) {
    const PangoRectangle extent = extent_of(layout.get(), label);
    if (pango_units_to_double(extent.width) <= label.box->x &&
        pango_units_to_double(extent.height) <= label.box->y)
      break;
    size = std::max(0.94 * size, min_text_points);
    set_font(layout.get(), label.font, size);
  }
  pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
  pango_layout_set_height(layout.get(), pango_units_from_double(label.box->y));
  pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
  return layout;
}

Context blank_context(Size size) {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_A8, size.width, size.height));
  return Context(cairo_create(surface.get()));
}

BitRows inked_pixels(cairo_t* context, const Message& role) {
  cairo_surface_t* surface = cairo_get_target(context);
  cairo_surface_flush(surface);
  if (cairo_status(context) != CAIRO_STATUS_SUCCESS)
    throw limit_error(role, " is too long to draw; use fewer words");
  BitRows inked({cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)});
  for (int y = 0; y < inked.size().height; ++y) {
    const unsigned char* row =
        cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface);
    for (int x = 0; x < inked.size().width; ++x) inked.set({x, y}, row[x] >= 128);
  }
  return inked;
}

std::string missing_characters(std::string_view text, const Fonts& fonts) {
  const Typefaces faces(fonts);
  std::string missing;
  std::set<char32_t> tried;
  for (const char32_t c : to_code_points(text)) {
    if (c <= ' ' || !tried.insert(c).second) continue;
    const TextLayout layout =
        faces.lay_out({.text = to_utf8(c), .at = {}, .font = Label::Font::bold});
    if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0) append_utf8(missing, c);
  }
  return missing;
}

BitRows text_stencil(std::string_view words) {
  constexpr std::size_t max_bytes = 120;
  const Message role =
      Message::if_offered("mask-text", Message(OptionName{"mask-text"}), Message("the text"));
  check_plain_text(role, words, max_bytes);
  if (const std::string missing = missing_characters(words); !missing.empty()) {
    throw usage_error(Code::missing_font, "no font has ", quote(missing),
                      "; install one that does, or change ", role);
  }
  // The letters are thickened, so that each stroke is several cells wide.
  constexpr int thickening = 3;
  const Label label{.text = std::string(words), .at = {}, .size = 150, .font = Label::Font::bold};
  const TextLayout layout = Typefaces().lay_out(label);
  PangoRectangle ink{};
  pango_layout_get_pixel_extents(layout.get(), &ink, nullptr);
  if (ink.width == 0 || ink.height == 0) throw usage_error(role, " needs at least one letter");

  const Context context = blank_context({ink.width + 2 * thickening, ink.height + 2 * thickening});
  cairo_move_to(context.get(), thickening - ink.x, thickening - ink.y);
  pango_cairo_layout_path(context.get(), layout.get());
  cairo_set_line_width(context.get(), 2 * thickening);
  cairo_stroke_preserve(context.get());
  cairo_fill(context.get());
  return inked_pixels(context.get(), role);
}

}  // namespace hedgerow
