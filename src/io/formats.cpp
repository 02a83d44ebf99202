#include "io/formats.hpp"

#include "base/names.hpp"

namespace hedgerow {

extern const FormatRow text_format, spaced_format, blocks_format, csv_format, list_format,
    ascii_format, box_format, underscores_format, micromouse_format, maz_format, num_format,
    hex_digits_format, movingai_format, tiled_format, pixels_format, json_format, jsonl_format,
    graph_format, svg_format, png_format, pdf_format, picture_format, npy_format, pyamaze_format,
    gif_format, adjacency_format, dxf_format, stl_format, three_mf_format, glb_format,
    wall_list_format;

namespace {

const FormatRow* find_row(Format format) {
  switch (format) {
    case Format::text: return &text_format;
    case Format::spaced: return &spaced_format;
    case Format::blocks: return &blocks_format;
    case Format::csv: return &csv_format;
    case Format::list: return &list_format;
    case Format::ascii: return &ascii_format;
    case Format::box: return &box_format;
    case Format::underscores: return &underscores_format;
    case Format::micromouse: return &micromouse_format;
    case Format::maz: return &maz_format;
    case Format::num: return &num_format;
    case Format::hex_digits: return &hex_digits_format;
    case Format::movingai: return &movingai_format;
    case Format::tiled: return &tiled_format;
    case Format::pixels: return &pixels_format;
    case Format::json: return &json_format;
    case Format::jsonl: return &jsonl_format;
    case Format::graph: return &graph_format;
    case Format::svg: return &svg_format;
    case Format::png: return &png_format;
    case Format::pdf: return &pdf_format;
    case Format::picture: return &picture_format;
    case Format::npy: return &npy_format;
    case Format::pyamaze: return &pyamaze_format;
    case Format::gif: return &gif_format;
    case Format::adjacency: return &adjacency_format;
    case Format::dxf: return &dxf_format;
    case Format::stl: return &stl_format;
    case Format::three_mf: return &three_mf_format;
    case Format::glb: return &glb_format;
    case Format::wall_list: return &wall_list_format;
  }
  return nullptr;
}

bool can_suggest(const FormatInfo& row) { return row.writes && !format_row(row.id).is_left_out; }

}  // namespace

std::span<const FormatInfo> formats() {
  static const auto table = table_of(find_row, [](Format id, const FormatRow& row) {
    return FormatInfo{id, row.name, row.summary, row.holds, row.read != nullptr, row.writes()};
  });
  return table;
}

const FormatInfo& info(Format format) { return row_of(formats(), format); }

Format format_named(std::string_view name) { return id_named(formats(), "format", name); }

const FormatRow& format_row(Format format) { return *find_row(info(format).id); }

std::optional<Format> format_for(const std::filesystem::path& file) {
  std::string extension = lower_case(file.extension().string());
  if (extension.size() <= 1) return std::nullopt;
  extension.erase(0, 1);
  std::string others;
  for (const FormatInfo& format : formats()) {
    if (format.name == extension) return format.id;
    for (const std::string_view known : format_row(format.id).extensions) {
      if (known == extension) return format.id;
      if (!known.empty()) others += concat(others.empty() ? "." : ", .", known);
    }
  }
  throw usage_error(Code::unknown_name, quote("." + extension),
                    " is not the extension of a format; use ", others, " or one of ",
                    listed(names_in(formats(), can_suggest)), ", or give ", OptionName{"format"})
      .in_file(file.string());
}

Format display_format(Format input_format) {
  const FormatRow& row = format_row(input_format);
  if (row.is_art && row.writes()) return input_format;
  return row.shown_as.value_or(row.holds == FormatInfo::Holds::cells ? Format::ascii
                                                                     : Format::text);
}

void check_can_hold(Format format, const Layout& layout) {
  const auto can_hold = [&](const FormatInfo& row) {
    return row.writes && (row.holds == FormatInfo::Holds::anything || layout.is_flat());
  };
  if (can_hold(info(format))) return;
  const std::string others = listed(names_in(
      formats(), [&](const FormatInfo& row) { return can_hold(row) && can_suggest(row); }));
  if (!info(format).writes)
    throw usage_error(info(format).name, " can be read but not written; use ", others);
  const std::string what = layout.geometry.pointer ? "a maze in an outline"
                           : layout.shape != Shape::square
                               ? concat(info(layout.shape).name.starts_with('o') ? "an " : "a ",
                                        info(layout.shape).name, " maze")
                           : layout.floors > 1 ? "several floors"
                                               : "crossings";
  throw usage_error(
      Code::cannot_hold, info(format).name, " cannot show ", what,
      Message::if_offered("format", Message("; use ", OptionName{"format"}, ' ', others)));
}

}  // namespace hedgerow
