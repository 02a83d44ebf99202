#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "hedgerow/grid.hpp"
#include "options/arguments.hpp"

namespace hedgerow::cli {

/// Standard output, unbuffered. A failed write throws.
std::ostream& out();
/// A line on standard error.
void note(std::string_view message);
/// A line for each, in the command's words.
void tell(const Notes& notes);
/// Replaces the line of progress on standard error; empty to clear it. Notes clear it too.
void show_status(std::string_view status);

[[nodiscard]] bool in_is_terminal();
[[nodiscard]] bool out_is_terminal();
[[nodiscard]] bool notes_go_to_terminal();
/// Columns and rows.
[[nodiscard]] Size terminal_size();

inline constexpr OptionInfo color_option{
    "color",
    OptionInfo::OneOf{[] { return std::vector<std::string_view>{"auto", "always", "never"}; }},
    "WHEN", "{}", "In every command"};

/// Takes the value of --color; empty means auto.
void choose_color(std::string_view typed);
[[nodiscard]] bool uses_color();
/// A maze in text with its ends, path and mud in colour, if colour is on.
[[nodiscard]] std::string colored(std::string_view maze);

/// On Ctrl-C, a crash and the like, removes unfinished files and restores the terminal before
/// dying.
void clean_up_on_signals();

/// Draws on a screen of its own, and gives the terminal back as it was.
class FullScreen {
 public:
  FullScreen();
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen();
};

}  // namespace hedgerow::cli
