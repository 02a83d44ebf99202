#include "formats/json/document.hpp"

#include <algorithm>

#include "formats/detect/decode.hpp"
#include "formats/detect/unwrap.hpp"
#include "model/errors.hpp"

namespace hedgerow {
namespace {

TextPosition position_of(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
          before.size() - before.rfind('\n')};
}

/// The top-level values of a text. It checks their nesting before anything is built.
std::vector<std::string_view> split_values(std::string_view text) {
  std::vector<std::string_view> values;
  std::size_t depth = 0;
  std::size_t start = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (in_string) {
      at += c == '\\' ? 1 : 0;
      in_string = c != '"';
    } else if (c == '"') {
      in_string = true;
    } else if (c == '[' || c == '{') {
      if (++depth <= max_nesting) continue;
      throw Error(
          Error::Kind::limit,
          concat("this JSON nests more than ", max_nesting, " deep; a maze needs three levels"),
          position_of(text, at));
    } else if ((c == ']' || c == '}') && depth > 0) {
      if (--depth > 0) continue;
      values.push_back(text.substr(start, at + 1 - start));
      start = at + 1;
    }
  }
  if (!trimmed(text.substr(start)).empty()) values.push_back(text.substr(start));
  return values;
}

Error bad_passages() {
  return input_error({},
                     R"("passages" must be a list of pairs of cell ids, as in [[0, 1], [1, 2]])");
}

Document parse_value(std::string_view value) {
  Document document;
  bool in_passages = false;
  std::size_t pair_start = 0;
  const auto divert_passages = [&](int depth, Json::parse_event_t event, Json& parsed) {
    using Event = Json::parse_event_t;
    if (depth == 1 && event == Event::key) in_passages = parsed == "passages";
    if (!in_passages || depth < 2) return true;
    std::vector<Cell>& ends = document.passage_ends;
    if (depth == 2 && event == Event::array_start) {
      pair_start = ends.size();
      return true;
    }
    if (depth == 3 && parsed.is_number_unsigned() && parsed.get<std::uint64_t>() < no_cell) {
      ends.push_back(parsed.get<Cell>());
    } else if (depth != 2 || event != Event::array_end || ends.size() != pair_start + 2) {
      throw bad_passages();
    }
    return false;
  };
  // The library's pruning parser is quadratic in long lists of objects, which only other files
  // have.
  const bool is_own = value.substr(0, 200).find("hedgerow-maze") != std::string_view::npos &&
                      std::ranges::count(value, '{') < 100;
  document.root = is_own ? Json::parse(value, divert_passages) : Json::parse(value);
  if (is_own || !document.root.contains("passages") ||
      document.root.value("format", Json()) != "hedgerow-maze") {
    return document;
  }
  for (const Json& pair : list_member(document.root, "passages")) {
    if (!pair.is_array() || pair.size() != 2) throw bad_passages();
    for (const Json& end : pair)
      document.passage_ends.push_back(whole_below(end, no_cell, "passages"));
  }
  return document;
}

}  // namespace

Document parse_document(std::string_view text, std::size_t index) {
  const std::vector<std::string_view> values = split_values(text);
  if (values.empty()) throw input_error({}, "the file is empty; give it a maze in JSON");
  const bool many = values.size() > 1 && trimmed(values[1]).starts_with('{');
  if (many && index == 0) {
    throw input_error({}, "the file holds ", values.size(), " mazes; choose one with --index 1 to ",
                      values.size());
  }
  if (index > (many ? values.size() : 1)) {
    throw input_error({}, "there is no maze ", index, ": the file holds ", many ? values.size() : 1,
                      "; use a lower --index");
  }
  const std::string_view value = many ? values[index - 1] : text;
  try {
    Document document = parse_value(value);
    document.is_one_of_many = many;
    return document;
  } catch (const Json::parse_error& error) {
    const std::size_t offset =
        value.data() - text.data() + std::max<std::size_t>(error.byte, 1) - 1;
    throw input_error(position_of(text, offset),
                      offset >= text.size() ? "this JSON is cut off; get the whole file"
                                            : "this is not valid JSON; mend the text here");
  } catch (const Json::exception&) {
    throw input_error({}, "this JSON has a number that is too large; mend it");
  }
}

const Json& member(const Json& object, const char* key) {
  if (!object.is_object() || !object.contains(key)) {
    throw input_error({}, "the key \"", key, "\" is missing; docs/formats.md lists the keys");
  }
  return object[key];
}

const Json& list_member(const Json& object, const char* key) {
  static const Json empty = Json::array();
  const Json& value = object.is_object() && object.contains(key) ? object[key] : empty;
  if (!value.is_array())
    throw input_error({}, '"', key, "\" must be a list, not ", quote(value.dump()));
  return value;
}

std::uint32_t whole_below(const Json& value, std::uint64_t limit, std::string_view key) {
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() >= limit) {
    throw input_error({}, '"', key, "\" cannot hold ", quote(value.dump()),
                      "; use a whole number below ", limit);
  }
  return value.get<std::uint32_t>();
}

}  // namespace hedgerow
