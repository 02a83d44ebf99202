#include "formats/json/json_reader.hpp"

#include <algorithm>

#include "formats/detect/characters.hpp"
#include "formats/detect/decode.hpp"
#include "formats/json/document.hpp"
#include "model/errors.hpp"
#include "model/limits.hpp"
#include "model/utf8.hpp"

namespace hedgerow {
namespace {

bool is_maze_file(const Json& root) {
  return root.contains("format") && root["format"] == "hedgerow-maze";
}

bool is_matrix(const Json& value) {
  const auto is_row = [](const Json& row) {
    return row.is_string() || (row.is_array() && row.size() > 2);
  };
  return value.is_array() && value.size() > 1 && std::all_of(value.begin(), value.end(), is_row);
}

/// 'S' or 'E' for a key such as "start" or "end_pos"; or else 0.
char end_named(std::string_view key) {
  const std::u32string name = to_code_points(key);
  const auto is_lower = [](char32_t c) { return c >= 'a' && c <= 'z'; };
  const auto end =
      name.empty() ? name.end() : std::find_if_not(name.begin() + 1, name.end(), is_lower);
  return label_meaning({name.begin(), end});
}

/// A bare pair could be x, y or row, column, so it counts only where both mean the same.
Point position_in(const std::string& key, const Json& value) {
  const auto number = [&](const Json& part) {
    return static_cast<int>(whole_below(part, max_side, key));
  };
  if (value.is_object()) {
    for (const auto& [across, down] : {std::pair{"x", "y"}, {"col", "row"}, {"column", "row"}}) {
      if (value.contains(across) && value.contains(down))
        return {number(value[across]), number(value[down])};
    }
  }
  if (value.is_array() && value.size() == 2 && value[0] == value[1])
    return {number(value[0]), number(value[1])};
  throw input_error({}, quote(key), " is ", quote(value.dump()),
                    ", which could be column, row or row, column; ",
                    "give --start and --goal as X,Y");
}

Reading read_matrix_object(const Json& root, ReadOptions options, const ListReader& read_list) {
  if (std::count_if(root.begin(), root.end(), is_matrix) != 1) {
    const bool is_graph = root.contains("nodes") && root.contains("edges");
    throw input_error(
        {}, is_graph
                ? "a graph has no walls to read; use --format json to keep a maze"
                : "this JSON is in no layout that Hedgerow knows; it reads its own files, Tiled "
                  "maps, and a list of rows, alone or in an object");
  }
  const ReadOptions given = options;
  for (const auto& [key, value] : root.items()) {
    if (end_named(key) == 'S' && !given.start && value.is_structured())
      options.start = position_in(key, value);
    if (end_named(key) == 'E' && given.goals.empty() && value.is_structured())
      options.goals = {position_in(key, value)};
  }
  options.index = 0;
  Reading reading = read_list(std::find_if(root.begin(), root.end(), is_matrix)->dump(), options);
  if (options.start && !given.start) reading.read_as.start = EndSource::marks;
  if (options.goals != given.goals) reading.read_as.goal = EndSource::marks;
  return reading;
}

}  // namespace

std::optional<Reading> read_json(std::string_view text, const ReadOptions& options,
                                 const ListReader& read_list) {
  const std::string_view body = trimmed(text);
  if (!body.starts_with('{')) return std::nullopt;
  // A C initialiser begins with a brace too.
  const std::string_view inside = trimmed(body.substr(1));
  const std::size_t key_end = inside.find('"', 1);
  const bool has_key =
      inside.starts_with('"') &&
      (key_end == std::string_view::npos || trimmed(inside.substr(key_end + 1)).starts_with(':'));
  if (!has_key && inside != "}") return std::nullopt;

  const Document document = parse_document(text, options.index);
  if (document.root.contains("layers") && document.root.contains("tilesets"))
    return read_tiled(document.root);
  if (!is_maze_file(document.root)) return read_matrix_object(document.root, options, read_list);
  Puzzle puzzle = read_maze_file(document);
  const Ends& ends = puzzle.ends();
  ReadAs as{.format = document.is_one_of_many ? Format::jsonl : Format::json,
            .start = ends.start ? EndSource::marks : EndSource::none,
            .goal = ends.goals.empty() ? EndSource::none : EndSource::marks};
  return Reading{std::move(puzzle), std::move(as)};
}

Recipe read_recipe(std::string_view text, std::size_t index) {
  const Document document = parse_document(text, index);
  if (document.root.contains("recipe")) return recipe_from(document.root["recipe"]);
  if (document.root.contains("seed")) return recipe_from(document.root);
  throw input_error(
      {}, "this JSON has no recipe; use a file that `hedgerow generate` wrote as json or jsonl");
}

}  // namespace hedgerow
