// Parses an answer in words or numbers, as people, programs and language models write it.

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "answers/answer.hpp"
#include "base/text.hpp"
#include "encoding/lines.hpp"
#include "formats/json/document.hpp"
#include "model/compass.hpp"
#include "read/text/characters.hpp"

namespace hedgerow {
namespace {

struct Token {
  enum class Kind : std::uint8_t { word, number, arrow, wall };
  Kind kind;
  std::string text;
  int side = 0;  ///< An arrow's direction, as an index into `compass`.
};

std::optional<int> arrow_side(char32_t c) {
  if (const std::size_t corner = std::u32string_view(U"↗↘↙↖").find(c); corner != npos)
    return 4 + static_cast<int>(corner);
  return c == 'v' || c == 'V' ? std::nullopt : arrow_direction(c);
}

std::vector<Token> tokens_in(std::string_view bytes) {
  const std::u32string text = to_code_points(bytes);
  const auto at = [&](std::size_t i) { return i < text.size() ? text[i] : U' '; };
  std::vector<Token> tokens;
  for (std::size_t i = 0; i < text.size();) {
    const auto take = [&](Token::Kind kind, auto continues) {
      Token& token = tokens.emplace_back(Token{kind, to_utf8(text[i++])});
      while (continues(at(i))) append_utf8(token.text, text[i++]);
    };
    const char32_t c = text[i];
    if (is_digit(c) || (c == '-' && is_digit(at(i + 1)) && is_among(at(i - 1), U" ,(["))) {
      // A number may have a point or an exponent, because some programs write integers that way.
      take(Token::Kind::number, [&](char32_t next) {
        const bool is_exponent =
            is_among(next, U"eE") && is_among(at(i + 1), U"+-") && is_digit(at(i + 2));
        return is_digit(next) || is_exponent || (next == '.' && is_digit(at(i + 1))) ||
               (is_among(next, U"+-") && is_among(at(i - 1), U"eE"));
      });
    } else if (is_letter(c) || c == U'\uFFFD') {
      // Bytes that could not be decoded may have been a move, so they are not skipped.
      take(Token::Kind::word, is_letter);
    } else if ((c == at(i + 1) && is_among(c, U"#█─")) || (c == '+' && at(i + 1) == '-')) {
      take(Token::Kind::wall, [&](char32_t next) { return next == c; });
    } else if (const auto side = arrow_side(text[i++])) {
      tokens.push_back({Token::Kind::arrow, to_utf8(c), *side});
    }
  }
  return tokens;
}

/// Turns each "v" into an arrow. Then, if the only arrows are "<" or point right, and there are
/// other tokens too, it removes them as separators.
void resolve_arrows(std::vector<Token>& tokens) {
  std::vector<Token> resolved;
  for (Token& token : tokens) {
    if (token.kind == Token::Kind::word && token.text.find_first_not_of("vV") == npos) {
      resolved.insert(resolved.end(), token.text.size(), {Token::Kind::arrow, "v", south});
    } else {
      resolved.push_back(std::move(token));
    }
  }
  const auto is_arrow = [](const Token& token) { return token.kind == Token::Kind::arrow; };
  const auto is_separator = [&](const Token& token) {
    return is_arrow(token) && (token.side == east || token.text == "<");
  };
  if (!std::ranges::all_of(resolved, is_arrow) &&
      std::ranges::count_if(resolved, is_arrow) == std::ranges::count_if(resolved, is_separator))
    std::erase_if(resolved, is_separator);
  tokens = std::move(resolved);
}

/// Returns the steps that a word stands for, or none. If diagonals are allowed, "UL" is one step.
std::vector<Point> steps_of(std::string_view word, bool diagonal) {
  constexpr std::array<std::array<std::string_view, 4>, 4> spellings{
      {{"up", "right", "down", "left"},
       {"north", "east", "south", "west"},
       {"u", "r", "d", "l"},
       {"n", "e", "s", "w"}}};
  for (const auto& names : spellings) {
    std::vector<Point> steps;
    std::string_view rest = word;
    for (;;) {
      const auto* name =
          std::ranges::find_if(names, [&](auto one) { return rest.starts_with(one); });
      if (name == names.end()) break;
      steps.push_back(compass[name - names.begin()]);
      rest.remove_prefix(name->size());
    }
    if (!rest.empty()) continue;
    const bool is_corner =
        steps.size() == 2 && steps[0].x * steps[1].x + steps[0].y * steps[1].y == 0;
    return diagonal && is_corner ? std::vector{steps[0] + steps[1]} : steps;
  }
  return {};
}

Answer moves_in(const std::vector<Token>& tokens, bool diagonal) {
  Answer answer;
  for (const Token& token : tokens) {
    const std::vector<Point> steps = token.kind == Token::Kind::arrow
                                         ? std::vector{compass[token.side]}
                                         : steps_of(lower_case(token.text), diagonal);
    if (steps.empty()) {
      answer.unreadable = token.text;
      break;
    }
    answer.items.insert(answer.items.end(), steps.begin(), steps.end());
  }
  return answer;
}

Answer positions_in(const std::vector<Token>& tokens, bool has_points, bool row_first) {
  Answer answer{Answer::Kind::places};
  std::optional<int> pending;
  for (const Token& token : tokens) {
    const auto value = token.kind == Token::Kind::number ? to_decimal(token.text) : std::nullopt;
    if (!value || *value != std::floor(*value)) {
      answer.unreadable = token.text;
      return answer;
    }
    // Any number that is too large is off the board.
    const auto number = static_cast<int>(std::clamp<double>(*value, -1, INT32_MAX));
    if (!has_points) {
      answer.items.push_back({number, 0});
    } else if (const auto first =
                   std::exchange(pending, pending ? std::nullopt : std::optional(number))) {
      answer.items.push_back(row_first ? Point{number, *first} : Point{*first, number});
    }
  }
  if (pending) answer.unreadable = tokens.back().text;
  return answer;
}

/// Returns the answer in a JSON object, as `solve` writes it or under a usual key. Returns nothing
/// if there is none.
std::optional<std::string> answer_in_json(std::string_view text) {
  const Json root = Json::parse(text, [](int depth, auto, auto&) { return depth < 5; }, false);
  if (!root.is_object()) return std::nullopt;
  const Json& object =
      root.contains("solution") && root["solution"].is_object() ? root["solution"] : root;
  for (const char* key : {"answer", "path", "moves", "solution"}) {
    if (!object.contains(key) || object[key].is_null()) continue;
    return as_text(object[key]);
  }
  // A null path alone may mean that no answer was given, so "solved" must be false too.
  return object.contains("solved") && object["solved"] == false ? std::optional("no way")
                                                                : std::nullopt;
}

/// Removes Markdown's code fences, and the numbers of a numbered list.
std::string without_markup(std::string_view text) {
  std::string plain;
  std::size_t item = 1;
  for (const Line& line : split_lines(text)) {
    std::string_view rest = trimmed(line.text);
    if (rest.starts_with("```") && rest.find_first_of(" `", 3) == npos &&
        is_in(rest.substr(3), " json text txt csv python "))
      continue;
    if (rest.starts_with(concat(item, ". ")) || rest.starts_with(concat(item, ") ")))
      rest.remove_prefix(concat(item++).size() + 1);
    if (rest != "```") plain.append(rest) += '\n';
  }
  return plain;
}

/// Removes the labels x and y, or row and col, that head a table or precede each number. Returns
/// whether the row came first, or nothing if there were no labels.
std::optional<bool> remove_axis_labels(std::vector<Token>& tokens) {
  const auto is_row = [](const Token& token) { return is_in(lower_case(token.text), " y row "); };
  const auto is_axis = [&](const Token& token) {
    return is_row(token) || is_in(lower_case(token.text), " x col column ");
  };
  if (tokens.size() < 3 || !is_axis(tokens[0])) return std::nullopt;
  const bool row_first = is_row(tokens[0]);
  // The labels must alternate in the same order throughout.
  bool is_first = true;
  for (const Token& token : tokens) {
    if (is_axis(token) && is_row(token) != (std::exchange(is_first, !is_first) == row_first))
      return std::nullopt;
  }
  std::erase_if(tokens, is_axis);
  return row_first;
}

/// Removes the S and E of an answer such as "S D R R E", where they mean the start and the end, and
/// not south and east.
void remove_end_letters(std::vector<Token>& tokens) {
  if (tokens.size() < 3 || tokens.front().text != "S" || tokens.back().text != "E") return;
  const auto is_by_compass = [](const Token& token) {
    return is_among(to_upper(token.text[0]), U"NSEW");
  };
  if (std::any_of(tokens.begin() + 1, tokens.end() - 1, is_by_compass)) return;
  tokens = {tokens.begin() + 1, tokens.end() - 1};
}

/// If the words begin with `phrase`, removes it and returns true. `phrase` has no spaces.
bool take_phrase(std::span<const Token>& words, std::string_view phrase) {
  std::string joined;
  std::size_t count = 0;
  while (count < words.size() && joined.size() < phrase.size())
    joined += lower_case(words[count++].text);
  if (joined == phrase) words = words.subspan(count);
  return joined == phrase;
}

/// Whether the words claim that there is no path. The claim must stand alone, or continue as in "no
/// way from S to E". So "none of the walls block RRDD" does not count.
bool says_no_way(std::span<const Token> words) {
  const auto take_one_of = [&](std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](auto phrase) { return take_phrase(words, phrase); });
  };
  take_one_of({"thereis", "theres", "themazeis", "thismazeis", "itis"});
  if (!take_one_of({"noway", "nopath", "nopaths", "noroute", "nosolution", "nosolutions",
                    "novalidpath", "none", "unsolvable", "notsolvable", "impossible",
                    "unreachable"}))
    return false;
  const auto is_a_run_of_moves = [](const Token& token) {
    return token.kind == Token::Kind::word && token.text.size() > 1 &&
           token.text.find_first_not_of("UDLR") == npos;
  };
  if (std::ranges::any_of(words, is_a_run_of_moves)) return false;
  return words.empty() ||
         take_one_of({"from",     "through",   "between", "out",   "in",       "for",
                      "here",     "exists",    "exist",   "found", "wasfound", "ispossible",
                      "possible", "available", "because", "since", "as",       "the",
                      "there",    "it",        "all",     "every", "tothe",    "toe",
                      "toreach",  "toget",     "tosolve"});
}

}  // namespace

std::string extract_answer(std::string_view reply) {
  const std::string plain = without_markup(reply);
  const auto inner = trimmed(plain).starts_with('{') ? answer_in_json(plain) : std::nullopt;
  const std::string_view text = inner ? std::string_view(*inner) : reply;
  constexpr std::string_view opening = "<answer>";
  const std::string lower = lower_case(text);
  const auto is_only_mentioned = [&](std::size_t at) {
    const std::size_t next = lower.find_first_not_of("`'\" ", at + opening.size());
    return next != npos && lower.compare(next, 3, "tag") == 0;
  };
  std::size_t tag = lower.rfind(opening);
  while (tag != npos && is_only_mentioned(tag))
    tag = tag == 0 ? npos : lower.rfind(opening, tag - 1);
  if (tag == npos) return std::string(text);
  const std::size_t first = tag + opening.size();
  // The tag may itself hold a JSON object.
  const std::string_view tagged = text.substr(first, lower.find("</answer>", first) - first);
  return answer_in_json(without_markup(tagged)).value_or(std::string(tagged));
}

Answer parse_answer(std::string_view text, bool has_points, const CheckOptions& options) {
  const std::string plain = without_markup(text);
  text = plain;
  bool row_first = options.row_first;
  // The maze-dataset package puts these tokens around a path, and writes the row first.
  constexpr std::string_view opening = "<PATH_START>";
  const std::size_t start = text.find(opening);
  const std::size_t end = text.find("<PATH_END>");
  row_first = row_first || start != npos || end != npos;
  if (start < end) text = text.substr(0, end).substr(start + opening.size());
  if (start == npos) text = text.substr(0, end);

  std::vector<Token> tokens = tokens_in(text);
  // Walls mean that this is a drawing of another maze, whose S and E must not be read as moves.
  if (const auto wall = std::ranges::find(tokens, Token::Kind::wall, &Token::kind);
      wall != tokens.end())
    return {.unreadable = wall->text};
  const auto drop = [&](std::string_view words) {
    std::erase_if(tokens, [&](const Token& token) { return is_in(lower_case(token.text), words); });
  };
  const bool is_blank = tokens.empty();
  drop(" final answer boxed text ");
  if (says_no_way(tokens)) return {Answer::Kind::no_way};
  drop(" and then go move moves the path solution is ");
  if (tokens.empty() && !is_blank) return {.unreadable = std::string(trimmed(text))};
  resolve_arrows(tokens);
  remove_end_letters(tokens);
  row_first = remove_axis_labels(tokens).value_or(row_first);
  if (!tokens.empty() && tokens[0].kind == Token::Kind::number)
    return positions_in(tokens, has_points, row_first);
  if (!has_points && !tokens.empty()) return {.unreadable = tokens[0].text};
  return moves_in(tokens, options.rules.diagonal);
}

}  // namespace hedgerow
