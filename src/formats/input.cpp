#include "formats/input.hpp"

#include <utility>

#include "base/errors.hpp"
#include "encoding/decode.hpp"
#include "formats/json/json_reader.hpp"
#include "formats/tiled/map.hpp"

namespace hedgerow {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t zip_name_length_at_byte = 26;
constexpr std::size_t zip_name_at_byte = 30;
constexpr std::size_t max_xml_opening_bytes = 4096;

bool has(std::string_view bytes, std::string_view part) {
  return bytes.find(part) != std::string_view::npos;
}

/// The second signature is that of an empty archive.
bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

std::string_view first_name_in_zip(std::string_view bytes) {
  if (bytes.size() < zip_name_at_byte) return {};
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  return bytes.substr(zip_name_at_byte,
                      byte(zip_name_length_at_byte) + 256 * byte(zip_name_length_at_byte + 1));
}

/// This can search the raw bytes, because the names of a container's parts are never compressed.
bool is_spreadsheet(std::string_view bytes) {
  constexpr std::string_view ods_type = "application/vnd.oasis.opendocument.spreadsheet";
  if (is_zip(bytes)) return has(bytes, "xl/workbook.") || has(bytes, ods_type);
  if (bytes.starts_with("\xD0\xCF\x11\xE0"))
    return has(bytes, "W\0o\0r\0k\0b\0o\0o\0k\0"sv) || has(bytes, "B\0o\0o\0k\0\0\0"sv);
  const std::string_view opening = bytes.substr(0, max_xml_opening_bytes);
  return opening.starts_with("<?xml") &&
         (has(opening, "schemas-microsoft-com:office:spreadsheet") || has(opening, ods_type));
}

bool is_solid(std::string_view bytes) {
  constexpr std::size_t dxf_opening_bytes = 40;
  constexpr std::size_t stl_header_bytes = 84;
  constexpr std::size_t stl_triangle_bytes = 50;
  const std::string_view opening = bytes.substr(0, dxf_opening_bytes);
  if (is_zip(bytes)) return has(bytes, "3D/3dmodel.model");
  if (bytes.starts_with("glTF\2") || (has(opening, "SECTION") && has(opening, "HEADER")))
    return true;
  if (bytes.size() <= stl_header_bytes) return false;
  std::uint64_t triangles = 0;
  for (std::size_t i = 1; i <= 4; ++i)
    triangles = triangles << 8 | static_cast<unsigned char>(bytes[stl_header_bytes - i]);
  return bytes.size() == stl_header_bytes + triangles * stl_triangle_bytes;
}

}  // namespace

void refuse_containers(std::string_view bytes) {
  if (is_spreadsheet(bytes)) {
    throw input_error({}, Code::no_maze,
                      "this is a spreadsheet, which cannot be read; save the sheet as CSV, with 1 "
                      "for wall and 0 for floor");
  }
  if (is_solid(bytes)) {
    throw input_error({}, Code::no_maze,
                      "this is a CAD or 3D file, which can be written but not read; keep the maze "
                      "as json too, and convert that");
  }
  if (!is_zip(bytes)) return;
  if (first_name_in_zip(bytes).ends_with(".npy")) {
    throw input_error({}, Code::no_maze,
                      "this is a NumPy npz archive; unzip it and give one of its npy files, or "
                      "save the array with numpy.save");
  }
  throw input_error({}, Code::no_maze,
                    "this is a zip archive, or a document that is kept as one; unpack it and give "
                    "the maze's own file, or export the maze as text or a PNG");
}

std::string_view Input::text() const {
  if (text_) return *text_;
  refuse_containers(bytes_);
  const bool is_clean = options_->encoding.empty() && is_plain_ascii(bytes_);
  if (!is_clean) decoded_ = decode_text(bytes_, options_->encoding);
  const std::string_view text = is_clean ? bytes_ : decoded_;
  if (trimmed(text).empty())
    throw input_error({}, Code::no_maze, "the file is empty; give it a maze");
  for (const std::string_view opening : {"<?xml", "<svg", "%PDF"}) {
    if (!trimmed(text).starts_with(opening) || tiled::is_xml(text)) continue;
    throw input_error({}, Code::no_maze,
                      "this XML or PDF cannot be read as a maze here; export the maze as a PNG, "
                      "or keep it as json");
  }
  return text_.emplace(text);
}

std::span<const Line> Input::lines() const {
  if (lines_.empty()) lines_ = split_lines(text());
  return lines_;
}

const Document* Input::json() const {
  if (!json_) json_ = parse_if_object(text(), options_->index);
  return json_->get();
}

Reading find_maze(const Input& input, Syntaxes syntaxes) {
  ReadOptions options = input.options();
  const Document* json = syntaxes.in_json_object ? input.json() : nullptr;
  if (json != nullptr && is_one_of_many(*json)) options.index = 0;
  try {
    std::optional<Reading> reading =
        json != nullptr ? read_maze_in_text(matrices_as_text(*json), options, syntaxes)
                        : read_maze_in_text(input.text(), options, syntaxes);
    if (!reading) throw no_maze_found(options);
    return std::move(*reading);
  } catch (const Error& error) {
    // Undecodable bytes are the likeliest cause if no maze was found, or if they are on the error's
    // line.
    const std::size_t line = error.position().line;
    if (error.code() == Code::no_maze) {
      require_decoded(input.text());
    } else if (line > 0 && line <= input.lines().size() &&
               input.lines()[line - 1].text.find(replacement_character) != npos) {
      throw decoding_error({line});
    }
    throw;
  }
}

Error no_maze_found(const ReadOptions& options) {
  return input_error(
      {}, Code::no_maze, "no maze found",
      options.from ? concat(" in the format ", info(*options.from).name) : "",
      "; a maze is rows of # for wall and space for floor, or one of the formats that ",
      Term::format_list, " shows");
}

}  // namespace hedgerow
