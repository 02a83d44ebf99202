// This is the only file that includes toml++, which is slow to compile.

#include "book/toml.hpp"

#define TOML_ENABLE_FORMATTERS 0
// Bad input such as "[!]" fails toml++'s assertions, although toml++ then reports the error
// correctly. With NDEBUG the assertions would become assumptions for the optimiser, so both forms
// are turned off.
#define TOML_ASSERT(condition) static_assert(true)
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "base/names.hpp"
#include "encoding/lines.hpp"
#include "encoding/unicode.hpp"

namespace hedgerow {
namespace {

TextPosition position_of(const toml::source_region& source) { return {source.begin.line}; }

std::string text_of(const toml::node& node, const std::string& key) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* integer = node.as_integer()) return concat(integer->get());
  if (const auto* decimal = node.as_floating_point()) return concat(decimal->get());
  if (const auto* boolean = node.as_boolean()) return boolean->get() ? "true" : "false";
  if (key == "chapter" || key == "extra-page")
    throw input_error(position_of(node.source()), "this table needs double brackets; write [[", key,
                      "]]");
  throw input_error(
      position_of(node.source()), quote(key),
      " cannot have a value of this type; use text in quotes, a number, true, false or a list of "
      "those. The only tables are [[chapter]], [[extra-page]] and [words]");
}

constexpr std::string_view advice_on_syntax =
    R"(write key = "text" with straight quotes, and / for \ in a file's name)";

/// Rewords the parser's message, which speaks of TOML's types.
std::string explained(std::string_view problem) {
  const auto says = [&](std::string_view words) { return problem.find(words) != npos; };
  if (says("redefine")) return "this is set twice; take one out";
  if (says("parsing array")) return R"(this list cannot be read; write it as ["one", "two"])";
  if (says("table header")) return "this heading cannot be read; write it as [[chapter]]";
  return concat("this cannot be read as a setting; ", advice_on_syntax);
}

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

/// Returns the character that begins at byte `at`.
char32_t character_at(std::string_view text, std::size_t at) {
  return to_code_points(text.substr(at, 4)).front();
}

Error unexpected_character(std::string_view text, std::size_t at) {
  const char32_t c = character_at(text, at);
  return input_error({position_in(text, at).line}, "a plan cannot have ",
                     c == U'\u00A0' ? "a no-break space" : quote(to_utf8(c)), " here; ",
                     advice_on_syntax);
}

/// Copies the string that begins at `at`, and returns the index just past it.
std::size_t copy_string(std::string_view text, std::size_t at, std::string& copy) {
  const char delimiter = text[at];
  const std::string triple(3, delimiter);
  const std::string closing = triple.substr(0, text.substr(at, 3) == triple ? 3 : 1);
  std::size_t copied = at;
  for (at += closing.size(); at < text.size() && !text.substr(at).starts_with(closing); ++at) {
    if (text[at] != '\\' || delimiter != '"') continue;
    const std::size_t next = text.find_first_not_of(" \t\n", ++at);
    if (next == npos || is_ascii(text[next])) continue;
    if (next == at) throw unexpected_character(text, at);
    // If a continued line begins with a non-ASCII character, that character is written as an
    // escape.
    const char32_t c = character_at(text, next);
    copy += text.substr(copied, next - copied);
    std::ostringstream escape;
    escape << "\\U" << std::hex << std::setw(8) << std::setfill('0')
           << static_cast<std::uint32_t>(c);
    copy += escape.view();
    copied = next + to_utf8(c).size();
  }
  // A multi-line string may end with extra quotes, which belong to its text.
  const std::size_t end = closing.size() == 3 ? text.find_first_not_of(delimiter, at) : at + 1;
  copy += text.substr(copied, end - copied);
  return end;
}

/// Returns the same TOML in a form that is safe for toml++, or throws. toml++ recurses once for
/// each part of a dotted key, and its test for whitespace has undefined behaviour for many
/// non-ASCII letters.
std::string safe_to_parse(std::string_view text) {
  constexpr int max_dots = 8;
  std::string copy;
  int dots = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    if (!is_ascii(c)) throw unexpected_character(text, at);
    if (c == '.' && ++dots > max_dots) {
      throw input_error({position_in(text, at).line},
                        "no key of a plan has dots in it; remove them, or if ",
                        "this is text, put it in quotes");
    }
    if (c == ',' || c == '=' || c == '\n') dots = 0;
    if (c == '"' || c == '\'') {
      // The space stops toml++ from reading into the string when a bad value comes just before it.
      if (at > 0 && text[at - 1] > ' ') copy += ' ';
      at = copy_string(text, at, copy);
    } else {
      const std::size_t end = c == '#' ? text.find('\n', at) : at + 1;
      copy += text.substr(at, end - at);
      at = end;
    }
  }
  return copy;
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
  toml::table root;
  try {
    root = toml::parse(safe_to_parse(text));
  } catch (const toml::parse_error& error) {
    throw input_error({error.source().begin.line, error.source().begin.column},
                      explained(error.description()));
  }
  PlanTables tables;
  for (const auto& [name, list] : {std::pair{"chapter", &tables.chapters},
                                   {"extra-page", &tables.extra_pages},
                                   {"extra_page", &tables.extra_pages}}) {
    const toml::array* found = root[name].as_array();
    if (found == nullptr || !found->is_array_of_tables()) continue;
    for (const toml::node& table : *found) list->push_back(table_of(*table.as_table()));
    root.erase(name);
  }
  if (const toml::table* words = root["words"].as_table()) {
    tables.words = table_of(*words);
    root.erase("words");
  }
  tables.top = table_of(root);
  return tables;
}

}  // namespace hedgerow
