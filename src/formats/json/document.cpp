#include "formats/json/document.hpp"

#include <algorithm>
#include <istream>
#include <streambuf>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "encoding/lines.hpp"
#include "formats/json/json_reader.hpp"
#include "read/text/read_text.hpp"
#include "read/text/syntax/unwrap.hpp"

namespace hedgerow {
namespace {

Error bad_passages() {
  return input_error({},
                     R"("passages" must be a list of pairs of cell ids, as in [[0, 1], [1, 2]])");
}

/// Builds one JSON value from the parser's events. Unlike the library's own builder, it limits
/// nesting, keeps passages out of the tree, and reports where the value ended.
class DocumentBuilder final : public nlohmann::json_sax<Json>, private std::streambuf {
 public:
  /// `rest` is the part of `text` from where the value begins.
  DocumentBuilder(std::string_view text, std::string_view rest) : text_(text) {
    char* const begin = const_cast<char*>(rest.data());
    setg(begin, begin, begin + rest.size());
    std::istream in(this);
    Json::sax_parse(in, this, Json::input_format_t::json, false);
  }

  [[nodiscard]] std::string_view rest() const { return {gptr(), egptr()}; }
  Document finish() && { return std::move(document_); }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*digits*/) override {
    return add(value);
  }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool number_unsigned(number_unsigned_t value) override {
    if (!in_pair_ || value >= no_cell) return add(value);
    document_.passage_ends.push_back(static_cast<Cell>(value));
    return true;
  }

  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool key(string_t& name) override {
    key_ = std::move(name);
    return true;
  }
  bool end_object() override { return close(); }

  bool start_array(std::size_t /*size*/) override {
    if (in_passages_ && !in_pair_) {
      pair_start_ = document_.passage_ends.size();
      return in_pair_ = true;
    }
    const bool is_passages =
        open_.size() == 1 && key_ == "passages" && is_maze_file(document_.root);
    open(Json::array());
    in_passages_ = is_passages;
    if (is_passages) take_plain_pairs();
    return true;
  }
  bool end_array() override {
    if (!std::exchange(in_pair_, false)) return close();
    if (document_.passage_ends.size() != pair_start_ + 2) throw bad_passages();
    return true;
  }

  bool parse_error(std::size_t read, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::size_t offset =
        eback() - text_.data() + skipped_ + std::max<std::size_t>(read, 1) - 1;
    const bool is_cut_off = text_.data() + offset >= egptr();
    const bool overflows = dynamic_cast<const Json::out_of_range*>(&error) != nullptr;
    throw input_error(position_in(text_, offset),
                      overflows    ? "this JSON has a number that is too large; correct it"
                      : is_cut_off ? "this JSON is cut off; get the whole file"
                                   : "this is not valid JSON; correct the text here");
  }

 private:
  /// Reads pairs directly from the buffer, because the parser is many times slower. It stops before
  /// the last pair, and before any pair that is not written exactly as Hedgerow writes it.
  void take_plain_pairs() {
    constexpr std::ptrdiff_t max_digits = 9;
    constexpr std::ptrdiff_t max_pair_bytes = 2 * max_digits + 6;
    char* at = gptr();
    const auto take = [&](char wanted) { return *at++ == wanted; };
    const auto number = [&](char after, Cell& value) {
      const char* const first = at;
      for (value = 0; at - first < max_digits && *at >= '0' && *at <= '9'; ++at)
        value = 10 * value + (*at - '0');
      return at != first && (*first != '0' || at == first + 1) && take(after);
    };
    std::vector<Cell>& ends = document_.passage_ends;
    // A long list uses more bytes than this for each id. Reserved memory that is not used is never
    // touched, so it costs nothing.
    constexpr std::size_t usual_id_bytes = 6;
    const std::string_view rest(at, egptr());
    ends.reserve(ends.size() + std::min(rest.find('\n'), rest.size()) / usual_id_bytes);
    char* taken = at;
    for (Cell from = 0, to = 0; egptr() - at > max_pair_bytes && take('[') && number(',', from) &&
                                number(']', to) && take(',') && *at == '[';
         taken = at) {
      ends.push_back(from);
      ends.push_back(to);
    }
    skipped_ += taken - gptr();
    setg(eback(), taken, egptr());
  }

  Json& next_value() {
    if (in_passages_) throw bad_passages();
    if (open_.empty()) return document_.root;
    return open_.back()->is_array() ? open_.back()->emplace_back() : (*open_.back())[key_];
  }

  bool add(Json value) {
    next_value() = std::move(value);
    return true;
  }

  bool open(Json container) {
    if (open_.size() == max_nesting) {
      throw ErrorDetails::make(
          Error::Kind::limit,
          Message("this JSON nests more than ", max_nesting, " deep; a maze needs three levels"),
          position_in(text_, gptr() - 1 - text_.data()));
    }
    open_.push_back(&(next_value() = std::move(container)));
    return true;
  }

  bool close() {
    in_passages_ = false;
    open_.pop_back();
    return true;
  }

  std::string_view text_;
  Document document_;
  std::vector<Json*> open_;
  std::string key_;
  bool in_passages_ = false;
  bool in_pair_ = false;
  std::size_t pair_start_ = 0;
  std::size_t skipped_ = 0;
};

/// Returns the length of the first line of `rest`, if one of Hedgerow's own rows follows it. That
/// line is then treated as a row too, even if it is damaged.
std::optional<std::size_t> row_length(std::string_view rest) {
  const std::size_t end = rest.find('\n');
  return end != npos && rest.substr(end + 1).starts_with(own_row_opening) ? std::optional(end)
                                                                          : std::nullopt;
}

bool begins_a_row(std::string_view rest) { return rest.starts_with('{') || row_length(rest); }

/// Returns the text after the object that `rest` begins with. A row of JSON Lines is skipped
/// without being parsed.
std::string_view after_object(std::string_view text, std::string_view rest) {
  const std::size_t end = rest.find('\n');
  if (row_length(rest) || (end != npos && trimmed(rest.substr(0, end)).ends_with('}') &&
                           rest.substr(end + 1).starts_with('{')))
    return rest.substr(end + 1);
  return trimmed(DocumentBuilder(text, rest).rest());
}

/// Collects passages that came before the key "format". The builder left those in the tree, since
/// it did not yet know that this was a maze file.
void take_passages_from_tree(Document& document) {
  if (!is_maze_file(document.root)) return;
  for (const Json& pair : list_member(document.root, "passages")) {
    if (!pair.is_array() || pair.size() != 2) throw bad_passages();
    for (const Json& end : pair)
      document.passage_ends.push_back(whole_below(end, no_cell, "passages"));
  }
}

/// Removes any code fence or comment around one of Hedgerow's own files.
std::string_view without_wrapping(std::string_view text) {
  constexpr std::size_t max_wrapping_bytes = 2000;
  const std::size_t name = text.substr(0, max_wrapping_bytes).find("\"hedgerow-maze\"");
  if (name == npos || trimmed(text).starts_with('{')) return text;
  text.remove_prefix(std::min(text.find('{'), name));
  return text.substr(0, text.rfind('}') + 1);
}

}  // namespace

Document parse_document(std::string_view text, std::size_t index) {
  std::string_view rest = trimmed(text);
  if (rest.empty())
    throw input_error({}, Code::no_maze, "the file is empty; give it a maze in JSON");
  for (std::size_t passed = 1; passed < index; ++passed) {
    rest = after_object(text, rest);
    if (!begins_a_row(rest)) throw no_such_maze(index, passed);
  }

  DocumentBuilder builder(text, rest.substr(0, row_length(rest).value_or(npos)));
  const bool is_damaged_row = begins_a_row(rest) && !rest.starts_with('{');
  if (!is_damaged_row) rest = trimmed(text.substr(builder.rest().data() - text.data()));
  if (is_damaged_row || (!rest.empty() && !begins_a_row(rest) && index <= 1)) {
    throw input_error(position_in(text, rest.data() - text.data()),
                      "this is not valid JSON; correct the text here");
  }
  if (!rest.empty() && index == 0) {
    std::size_t count = 1;
    for (; begins_a_row(rest); ++count) rest = after_object(text, rest);
    throw needs_an_index(count);
  }
  Document document = std::move(builder).finish();
  document.is_one_of_many = index > 1 || !rest.empty();
  take_passages_from_tree(document);
  return document;
}

std::shared_ptr<const Document> parse_if_object(std::string_view text, std::size_t index) {
  text = without_wrapping(text);
  const std::string_view body = trimmed(text);
  if (!body.starts_with('{')) return nullptr;
  // A C initialiser begins with a brace too.
  const std::string_view inside = trimmed(body.substr(1));
  const std::size_t key_end = inside.find('"', 1);
  const bool has_key = inside.starts_with('"') &&
                       (key_end == npos || trimmed(inside.substr(key_end + 1)).starts_with(':'));
  if (!has_key && inside != "}") return nullptr;
  // In a single object from another program, the index chooses one of its matrices.
  if (index > 1 && !after_object(text, body).starts_with('{')) {
    Document only = parse_document(text, 1);
    if (!is_maze_file(only.root) && !only.root.contains("tilesets"))
      return std::make_shared<const Document>(std::move(only));
  }
  return std::make_shared<const Document>(parse_document(text, index));
}

bool is_one_of_many(const Document& document) { return document.is_one_of_many; }

bool is_maze_file(const Json& root) {
  return root.contains("format") && root["format"] == "hedgerow-maze";
}

std::string as_text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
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
