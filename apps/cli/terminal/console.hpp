#pragma once

// Standard output, messages on standard error, colour, and restoring the terminal.

#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "hedgerow/grid.hpp"
#include "jobs/job.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {

/// Returns standard output, which is unbuffered. A failed write throws.
std::ostream& out();
/// Prints a line on standard error.
void note(std::string_view message);
void print_notes(const Notes& notes);
/// Spells options as flags, and positions as X,Y.
[[nodiscard]] const Vocabulary& vocabulary();
/// Replaces the line of progress on standard error. An empty status clears it, and so does a note.
void show_status(std::string_view status);

[[nodiscard]] bool out_is_terminal();
/// Whether standard output can show colours and animations.
[[nodiscard]] bool out_accepts_escape_codes();
[[nodiscard]] bool notes_go_to_terminal();
/// Returns the number of columns and rows.
[[nodiscard]] Size terminal_size();

inline constexpr OptionInfo color_option{
    "color",
    OptionInfo::OneOf{[] { return std::vector<std::string_view>{"auto", "always", "never"}; }},
    "WHEN", "{}", "In every command"};

/// Takes the value of --color. An empty value means auto.
void choose_color(std::string_view typed);
[[nodiscard]] bool uses_color();
/// If colour is on, colours the ends, the path and the mud of a maze in text.
[[nodiscard]] std::string colored(std::string_view maze);

/// Removes unfinished files and restores the terminal. It is safe to call in a signal handler.
void clean_up();

/// Shows a job's notes and progress on standard error.
class ConsoleListener final : public JobListener {
 public:
  /// A stage with a total shows a bar, and produces output as it goes. Set `hides_bars` if that
  /// output is printed on the terminal, where the bar would be mixed into it.
  explicit ConsoleListener(bool hides_bars = false) : hides_bars_(hides_bars) {}

  void note(const Message& message) override { print_notes({message}); }
  void begin_stage(const std::string& name, std::uint64_t total) override {
    progress_.emplace(hides_bars_ && total != 0 ? "" : name, total);
  }
  void advance(std::uint64_t items) override {
    if (progress_) progress_->advance(items);
  }
  std::optional<std::size_t> choose_reading(const Error& question,
                                            bool was_standard_input) override;

 private:
  bool hides_bars_;
  std::optional<Progress> progress_;
};

/// Calls `job(inputs..., listener)`, and clears the line of progress before it returns.
template <class Job, class... Inputs>
auto run_job(Job job, Inputs&... inputs) {
  ConsoleListener listener;
  return job(inputs..., listener);
}

/// Switches to the terminal's alternate screen until it is destroyed.
class FullScreen {
 public:
  FullScreen();
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen();
};

}  // namespace hedgerow::cli
