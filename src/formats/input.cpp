#include "formats/input.hpp"

#include "encoding/decode.hpp"
#include "formats/containers.hpp"
#include "formats/json/json_reader.hpp"
#include "formats/tiled/map.hpp"

namespace hedgerow {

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

Error no_maze_found(const ReadOptions& options) {
  return input_error(
      {}, Code::no_maze, "no maze found",
      options.from ? concat(" in the format ", info(*options.from).name) : "",
      "; a maze is rows of # for wall and space for floor, or one of the formats that ",
      Term::format_list, " shows");
}

}  // namespace hedgerow
