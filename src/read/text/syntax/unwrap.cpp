#include "read/text/syntax/unwrap.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "encoding/json_string.hpp"
#include "encoding/unicode.hpp"
#include "read/text/characters.hpp"

namespace hedgerow {
namespace {

constexpr int min_prefixed_lines = 3;

bool is_comment(std::string_view text) {
  return trimmed(text).starts_with('#') || trimmed(text).starts_with("//");
}

class BracketScanner {
 public:
  explicit BracketScanner(std::string_view text)
      : text_(text), line_is_comment_(is_comment(text.substr(0, text.find('\n')))) {}

  Unwrapped run() && {
    for (std::size_t at = 0; at < text_.size(); ++at) {
      const char c = text_[at];
      if (c == '\n') {
        ++line_;
        line_start_ = at + 1;
        line_is_comment_ =
            is_comment(text_.substr(line_start_, text_.find('\n', line_start_) - line_start_));
      } else if (begins_a_comment(at)) {
        at = std::min(text_.find('\n', at), text_.size()) - 1;
      } else if (c == '[' || c == '{' || c == '(') {
        open(at);
      } else if ((c == ']' || c == '}' || c == ')') && !open_.empty()) {
        close(at);
      }
    }
    for (const Group& group : open_) {
      if (group.rows < 2 || text_[group.start] == '(') continue;
      throw input_error(group.where, "the list that opens here never closes, so the file may be ",
                        "cut off; add the rest, or the closing bracket");
    }
    return std::move(rows_);
  }

 private:
  struct Group {
    std::size_t start;
    TextPosition where;
    std::size_t rows = 0;
    bool innermost = true;
    bool is_commented_out = false;
  };

  /// Whether a comment begins here between the rows of a list. It does not if the whole list is
  /// commented out.
  [[nodiscard]] bool begins_a_comment(std::size_t at) const {
    if (open_.empty() || !is_comment(text_.substr(at, 2))) return false;
    const Group& list = open_.back();
    return !list.is_commented_out &&
           (!list.innermost ||
            (list.start < line_start_ && text_.find_first_not_of(" \t\n", list.start + 1) == at));
  }

  void open(std::size_t at) {
    const TextPosition where{line_, at - line_start_ + 1};
    if (open_.size() == max_nesting) {
      throw Error(Error::Kind::limit,
                  concat("brackets nest more than ", max_nesting, " deep; a maze needs two levels"),
                  where);
    }
    if (!open_.empty()) open_.back().innermost = false;
    open_.push_back({.start = at, .where = where, .is_commented_out = line_is_comment_});
  }

  void close(std::size_t at) {
    const Group group = open_.back();
    open_.pop_back();
    const std::string_view inside = text_.substr(group.start + 1, at - group.start - 1);
    if (!group.innermost) {
      if (group.rows > 1) rows_.add_break();
    } else if (open_.empty() && inside.find(';') != npos) {
      add_matlab_rows(inside, group.where);
    } else if (trimmed(inside).find_first_of(", ") != npos) {
      std::string row(inside);
      std::ranges::replace(row, '\n', ' ');
      rows_.add(std::move(row), group.where.line, group.where.column + 1);
      if (!open_.empty()) ++open_.back().rows;
    }
  }

  void add_matlab_rows(std::string_view inside, TextPosition where) {
    rows_.add_break();
    for (std::size_t at = 0; at < inside.size();) {
      const std::size_t end = std::min(inside.find_first_of(";\n", at), inside.size());
      const std::string_view row = trimmed(inside.substr(at, end - at));
      if (!row.empty() && row != "...") rows_.add(std::string(row), where.line, 1);
      where.line += end < inside.size() && inside[end] == '\n' ? 1 : 0;
      at = end + 1;
    }
    rows_.add_break();
  }

  std::string_view text_;
  bool line_is_comment_;
  std::size_t line_ = 1;
  std::size_t line_start_ = 0;
  std::vector<Group> open_;
  Unwrapped rows_;
};

/// Decodes the consecutive \u escapes that begin at `at`, and leaves `at` on their last digit.
std::string read_unicode_escapes(std::string_view text, std::size_t& at) {
  constexpr std::size_t escape_bytes = 6;
  const std::size_t first = at;
  while (at < text.size() && text.substr(at).starts_with("\\u")) at += escape_bytes;
  std::u32string characters =
      to_code_points(json_unescaped(text.substr(first, at-- - first)).value_or("\uFFFD"));
  std::erase(characters, U'\uFE0F');
  std::string row;
  for (const char32_t c : characters) append_utf8(row, c == 0 ? U'\uFFFD' : c);
  return row;
}

/// Adds the rows of the literal that opens at `at`, and returns where it closes, or `npos`.
std::size_t read_literal(const Line& line, std::size_t at, std::vector<std::string>& rows) {
  const std::string_view text = line.text;
  const char mark = text[at];
  std::string row;
  for (++at; at < text.size() && text[at] != mark; ++at) {
    const bool is_escape = text[at] == '\\' && at + 1 < text.size();
    at += is_escape ? 1 : 0;
    if (is_escape && text[at] == 'n') {
      rows.push_back(std::exchange(row, {}));
    } else if (is_escape && text[at] == 'u') {
      row += read_unicode_escapes(text, --at);
    } else if (!is_escape || text[at] != 'r') {
      row += text[at];
    }
  }
  if (row.size() > 1) rows.push_back(std::move(row));
  return at < text.size() ? at : npos;
}

void drop_prefix(Line& line, std::size_t length) {
  length = std::min(length, line.text.size());
  line.text.remove_prefix(length);
  line.column += length;
}

void peel_string_ends(std::vector<Line>& lines, std::string_view opener, std::string_view closer) {
  bool inside = false;
  for (Line& line : lines) {
    const std::size_t at = line.text.find(inside ? closer : opener);
    if (at == npos || line.text.find("```") != npos) continue;
    if (inside) {
      line.text = line.text.substr(0, at);
    } else if (line.text.find(closer, at + opener.size()) == npos) {
      drop_prefix(line, at + opener.size());
      if (line.text == "\\") line.text = {};
    } else {
      continue;
    }
    inside = !inside;
  }
}

void peel_prefix(std::vector<Line>& lines, std::string_view prefix) {
  const auto has_prefix = [&](const Line& line) { return trimmed(line.text).starts_with(prefix); };
  for (auto first = lines.begin(); first != lines.end();) {
    first = std::find_if(first, lines.end(), has_prefix);
    const auto last = std::find_if_not(first, lines.end(), has_prefix);
    for (auto line = first; last - first >= min_prefixed_lines && line != last; ++line) {
      drop_prefix(*line, line->text.find(prefix) + prefix.size());
    }
    first = last;
  }
}

/// Returns the length of the row number and its separator, or 0 if the line lacks that number.
std::size_t row_number_end(std::string_view text, std::size_t number) {
  const std::size_t start = text.find_first_not_of(' ');
  if (start == npos || !is_digit(text[start])) return 0;
  const std::size_t end = std::min(text.find_first_of(" \t:.|", start), text.size());
  return to_whole(text.substr(start, end - start)) == number ? end + 1 : 0;
}

void drop_row_numbers(std::span<Line> rows, std::size_t first_number) {
  const auto end_of_number = [&](std::size_t y) {
    return row_number_end(rows[y].text, first_number + y);
  };
  std::size_t margin = npos;
  for (std::size_t y = 0; y < rows.size(); ++y)
    margin = std::min(margin, rows[y].text.find_first_not_of(' ', end_of_number(y)));
  // Numbers that are not padded to one width push their rows to the right.
  const std::string_view first_margin = rows[0].text.substr(0, margin);
  const bool separator_has_a_blank = first_margin.ends_with(": ") || first_margin.ends_with(". ");
  const bool are_aligned =
      margin >= end_of_number(rows.size() - 1) + (separator_has_a_blank ? 1 : 0);
  const std::size_t gap = margin - end_of_number(0);
  for (std::size_t y = 0; y < rows.size(); ++y)
    drop_prefix(rows[y], are_aligned ? margin : end_of_number(y) + gap);
}

}  // namespace

Unwrapped bracketed_rows(std::string_view text) { return BracketScanner(text).run(); }

Unwrapped quoted_rows(std::span<const Line> lines) {
  Unwrapped result;
  std::vector<std::string> rows;
  bool follows_live_rows = false;
  for (const Line& line : lines) {
    if (follows_live_rows && is_comment(line.text)) continue;
    rows.clear();
    const std::size_t first = line.text.find_first_of("\"'");
    for (std::size_t at = first; at != npos; at = line.text.find_first_of("\"'", at + 1)) {
      const std::size_t before = rows.size();
      // Quotes that touch a stroke are posts of line art.
      const bool is_post = line.text[at] == '\'' && at > 0 && line.text[at - 1] == '-';
      at = is_post ? npos : read_literal(line, at, rows);
      const bool is_a_key = at != npos && line.text.substr(at + 1).starts_with(':');
      if (is_a_key) rows.resize(before);
      if (at != npos) continue;
      rows.resize(is_post ? 0 : before);
      break;
    }
    follows_live_rows = !rows.empty() && !is_comment(line.text);
    for (std::string& row : rows) result.add(std::move(row), line.number, line.column + first + 1);
    if (rows.empty() && !line.is_blank()) result.add_break();
  }
  return result;
}

void peel_lines(std::vector<Line>& lines) {
  peel_string_ends(lines, R"(""")", R"(""")");
  peel_string_ends(lines, "'''", "'''");
  peel_string_ends(lines, "R\"(", ")\"");
  peel_string_ends(lines, "`", "`");
  peel_prefix(lines, ">");
  peel_prefix(lines, "//");
}

std::vector<Line> without_row_numbers(std::span<const Line> lines) {
  // If an equally long line beside the group begins with a digit, the digits are a column of tiles.
  const auto continues = [&](std::size_t outside, std::size_t inside) {
    return outside < lines.size() && lines[outside].text.size() == lines[inside].text.size() &&
           is_digit(lines[outside].text[0]);
  };
  std::vector<Line> rows(lines.begin(), lines.end());
  for (std::size_t at = 0, end = 0; at < lines.size(); at = std::max(end, at + 1)) {
    const std::size_t first_number = row_number_end(lines[at].text, 0) != 0 ? 0 : 1;
    end = at;
    while (end < lines.size() && row_number_end(lines[end].text, first_number + end - at) != 0)
      ++end;
    if (end - at < min_prefixed_lines || (at > 0 && continues(at - 1, at)) ||
        continues(end, end - 1))
      continue;
    drop_row_numbers(std::span(rows).subspan(at, end - at), first_number);
  }
  return rows;
}

}  // namespace hedgerow
