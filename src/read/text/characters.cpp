#include "read/text/characters.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"

namespace hedgerow {
namespace {

constexpr int min_word_letters = 3;

/// Returns 'S' for a word such as "start" or "in", 'E' for one such as "exit", and otherwise 0.
char label_meaning(std::u32string_view word) {
  if (word.size() < 2) return 0;
  std::string text;
  for (const char32_t c : word) append_utf8(text, c);
  if (is_in(lower_case(text), " start entrance entry enter begin in ")) return 'S';
  return is_in(lower_case(text), " end exit finish goal out ") ? 'E' : 0;
}

}  // namespace

std::optional<int> arrow_direction(char32_t c) {
  constexpr std::array<std::u32string_view, 4> arrows{
      U"^↑▲⬆⇑△▴∧⇧⇡↥⭡⤊🔼👆☝🡅🡑🠉", U">→►▶➡⇒▷▸»›⇨⇢↦⭢⟶⟹➔➙➛➜➝➞➟➠➢➣➤➨⮕↳↪👉☞🡆🡒🠊",
      U"vV↓▼⬇⇓▽▾∨⇩⇣↧⭣⤋↴⤵🔽👇☟🡇🡓🠋", U"<←◄◀⬅⇐◁◂«‹⇦⇠↤⭠⟵⟸↲↩👈☜🡄🡐🠈"};
  if (c < '<' || (c > 'v' && c < U'«')) return std::nullopt;
  for (int side = 0; side < 4; ++side) {
    if (is_among(c, arrows[side])) return side;
  }
  return std::nullopt;
}

bool has_word(std::u32string_view text, std::u32string_view letters) {
  int length = 0;
  bool varied = false;
  char32_t previous = 0;
  for (const char32_t c : text) {
    if (!is_letter(c) || is_among(c, letters)) {
      length = 0;
      continue;
    }
    varied = length > 0 && (varied || c != previous);
    if (++length >= min_word_letters && varied) return true;
    previous = c;
  }
  return false;
}

void shorten_labels(std::u32string& text) {
  const auto is_shaft = [](char32_t c) { return c == '-' || c == '='; };
  for (auto at = text.begin(); at != text.end();) {
    const auto run_end = is_shaft(*at)    ? std::find_if_not(at, text.end(), is_shaft)
                         : is_letter(*at) ? std::find_if_not(at, text.end(), is_letter)
                                          : at + 1;
    if (is_shaft(*at)) {
      const bool has_head =
          (run_end != text.end() && *run_end == '>') || (at != text.begin() && at[-1] == '<');
      if (has_head) std::fill(at, run_end, U' ');
    } else if (const char letter = label_meaning({at, run_end}); letter != 0) {
      std::fill(at, run_end, U' ');
      at[(run_end - at - 1) / 2] = letter;
    }
    at = run_end;
  }
}

}  // namespace hedgerow
