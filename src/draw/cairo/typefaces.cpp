#include "draw/cairo/typefaces.hpp"

#include <algorithm>
#include <filesystem>

#include "base/names.hpp"
#include "encoding/unicode.hpp"

namespace hedgerow {
namespace {

using Description = Typefaces::Description;

/// A family, in the given style, or a family and a style. Pango would take any other font without a
/// word.
Description installed_font(PangoFontMap* fonts, const std::string& name, std::string_view style) {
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
  Description font(pango_font_description_from_string(styled.c_str()));
  if (is_family(pango_font_description_get_family(font.get()))) return font;
  const std::string_view nearest = nearest_name(name, families);
  throw usage_error(Code::missing_font, Typed{name}, " is no installed font and no file; ",
                    nearest.empty() ? "give the name of its .ttf or .otf file instead"
                                    : "did you mean " + quote(nearest) + "?");
}

/// Adds a file's font to the set, and returns it.
Description font_in_file(FcConfig* config, const std::string& file) {
  const FcFontSet* before = FcConfigGetFonts(config, FcSetApplication);
  const int first = before != nullptr ? before->nfont : 0;
  if (FcConfigAppFontAddFile(config, reinterpret_cast<const FcChar8*>(file.c_str())) == 0)
    throw input_error({}, "this is not a font; use a .ttf or .otf file").in_file(file);
  FcPattern* font = FcConfigGetFonts(config, FcSetApplication)->fonts[first];
  return Description(pango_fc_font_description_from_pattern(font, FALSE));
}

}  // namespace

Typefaces::Typefaces(const Fonts& fonts) {
  check_room_for_fonts();
  const auto is_file = [](const std::string& name) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(name, ignored);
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
    // Quicksand's regular weight is too thin to print small.
    const std::string_view first = !fonts.are_for_books ? ""
                                   : style == "Bold"    ? "Quicksand,"
                                                        : "Quicksand Medium,Quicksand,";
    const std::string usual = concat(first, "DejaVu Sans, ", style);
    return Description(pango_font_description_from_string(usual.c_str()));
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
  const Description sized(
      pango_font_description_copy((font == Label::Font::bold ? bold_ : plain_).get()));
  pango_font_description_set_absolute_size(sized.get(), size * PANGO_SCALE);
  pango_layout_set_font_description(layout, sized.get());
}

TextLayout Typefaces::lay_out(const Label& label) const {
  TextLayout layout = new_layout(label.font, label.size);
  const std::string text = without_noncharacters(label.text);
  pango_layout_set_text(layout.get(), text.data(), static_cast<int>(text.size()));
  const bool is_flush_left = label.align == Label::Align::left;
  pango_layout_set_alignment(layout.get(), is_flush_left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
  if (!label.box) return layout;

  // A word is broken only if it is too long at the smallest size.
  pango_layout_set_width(layout.get(), pango_units_from_double(label.box->x));
  for (double size = label.size; size > smallest_text;) {
    int width = 0;
    int height = 0;
    pango_layout_get_size(layout.get(), &width, &height);
    if (pango_units_to_double(width) <= label.box->x &&
        pango_units_to_double(height) <= label.box->y)
      break;
    size = std::max(0.94 * size, smallest_text);
    set_font(layout.get(), label.font, size);
  }
  pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
  pango_layout_set_height(layout.get(), pango_units_from_double(label.box->y));
  pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
  return layout;
}

}  // namespace hedgerow
