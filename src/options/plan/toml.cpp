// The only file that includes toml++, which is slow to compile.

#include "options/plan/toml.hpp"

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <algorithm>

#include "base/names.hpp"

namespace hedgerow {
namespace {

TextPosition place_of(const toml::source_region& source) { return {source.begin.line}; }

std::string text_of(const toml::node& node, const std::string& key) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return concat(whole->get());
  if (const auto* decimal = node.as_floating_point()) return concat(decimal->get());
  if (const auto* truth = node.as_boolean()) return truth->get() ? "true" : "false";
  if (key == "chapter")
    throw input_error(place_of(node.source()),
                      "a chapter needs double brackets; write [[chapter]]");
  throw input_error(place_of(node.source()), quote(key),
                    " cannot hold that; use text in quotes, a number, true, false or a list of "
                    "those. The only tables are [[chapter]] and [words]");
}

/// Returns the index just past the string that begins at `at`.
std::size_t end_of_string(std::string_view text, std::size_t at) {
  const char mark = text[at];
  const std::string triple(3, mark);
  const std::string_view closing =
      std::string_view(triple).substr(0, text.substr(at, 3) == triple ? 3 : 1);
  for (at += closing.size(); at < text.size() && !text.substr(at).starts_with(closing); ++at) {
    if (text[at] == '\\' && mark == '"') ++at;
  }
  // A string of several lines may end in quotes of its own.
  return closing.size() == 3 ? text.find_first_not_of(mark, at) : at + 1;
}

/// toml++ makes a table for each part of a dotted key, and then visits them by recursion.
void refuse_deep_keys(std::string_view text) {
  constexpr int max_dots = 8;
  int dots = 0;
  for (std::size_t at = 0; (at = text.find_first_of("\"'#.,=\n", at)) != npos;) {
    const char c = text[at];
    if (c == '"' || c == '\'') {
      at = end_of_string(text, at);
    } else if (c == '#') {
      at = text.find('\n', at);
    } else if (dots = c == '.' ? dots + 1 : 0; dots > max_dots) {
      const auto line = static_cast<std::size_t>(std::ranges::count(text.substr(0, at), '\n')) + 1;
      throw input_error({line},
                        "no key of a plan has dots in it; remove them, or if this is text, ",
                        "put it in quotes");
    } else {
      ++at;
    }
  }
}

PlanTable table_of(const toml::table& table) {
  PlanTable found{table.source().begin.line};
  for (const auto& [name, node] : table) {
    PlanKey key{std::string(name.str()), name.source().begin.line, {}, node.is_array()};
    std::ranges::replace(key.name, '_', '-');
    if (found.find(key.name) != nullptr)
      throw input_error({key.line}, quote(key.name), " is set twice; take one out");
    if (const toml::array* list = node.as_array()) {
      for (const toml::node& item : *list) key.values.push_back(text_of(item, key.name));
    } else {
      key.values = {text_of(node, key.name)};
    }
    if (key.values.empty())
      throw input_error({key.line}, "the list of ", quote(key.name),
                        " is empty; fill it, or take it out");
    found.keys.push_back(std::move(key));
  }
  std::ranges::sort(found.keys, {}, &PlanKey::line);
  return found;
}

}  // namespace

const PlanKey* PlanTable::find(std::string_view name) const {
  const auto found = std::ranges::find(keys, name, &PlanKey::name);
  return found != keys.end() ? &*found : nullptr;
}

PlanTables parse_plan(std::string_view text) {
  refuse_deep_keys(text);
  toml::table root;
  try {
    root = toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw input_error(
        {error.source().begin.line, error.source().begin.column}, "this is not TOML (",
        error.description(),
        R"(); write key = "text" with straight quotes, and / for \ in a file's name)");
  }
  PlanTables tables;
  if (const toml::array* chapters = root["chapter"].as_array();
      chapters != nullptr && chapters->is_array_of_tables()) {
    for (const toml::node& chapter : *chapters)
      tables.chapters.push_back(table_of(*chapter.as_table()));
    root.erase("chapter");
  }
  if (const toml::table* words = root["words"].as_table()) {
    tables.words = table_of(*words);
    root.erase("words");
  }
  tables.top = table_of(root);
  return tables;
}

}  // namespace hedgerow
