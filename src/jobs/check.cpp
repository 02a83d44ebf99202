#include "jobs/check.hpp"

#include <optional>
#include <sstream>
#include <utility>
#include <variant>
#include <vector>

#include "answers/answer.hpp"
#include "encoding/decode.hpp"
#include "formats/json/json_text.hpp"
#include "formats/sets.hpp"
#include "io/sets.hpp"
#include "io/source.hpp"

namespace hedgerow {
namespace {

using Unit = AnswerRules::Unit;

Puzzle board_in_unit(const Puzzle& puzzle, std::optional<Unit> unit) {
  if (unit == Unit::tiles) return {to_tiles(puzzle)};
  Puzzle board = to_cells(puzzle);
  const Grid* grid = std::get_if<Grid>(&board.board);
  if (unit != Unit::cells || grid == nullptr) return board;
  if (auto maze = to_maze(*grid)) return {std::move(*maze)};
  throw usage_error(Code::conflict,
                    "these tiles are not a regular maze, so they have no cells; leave out ",
                    OptionName{"unit"});
}

bool reaches_goal(const Puzzle& puzzle, std::string_view answer, const AnswerRules& rules) {
  try {
    return judge(puzzle, answer, rules).result.reached;
  } catch (const Error&) {
    return false;
  }
}

std::string load_answer_text(const std::string& file) {
  const std::string bytes = file_or_input_bytes(file);
  return with_file_context(display_name(file), [&] { return answer_text(bytes); });
}

/// Returns one answer for each maze. A blank line counts, so that later answers keep their places.
std::vector<std::string> load_answers(const std::string& file, std::size_t mazes) {
  std::istringstream text(load_answer_text(file));
  std::vector<std::string> answers;
  for (std::string line; std::getline(text, line);) answers.push_back(line);
  while (answers.size() > mazes && trimmed(answers.back()).empty()) answers.pop_back();
  if (answers.size() == mazes) return answers;
  throw input_error({}, "it has ", counted(answers.size(), "line"), " for ", counted(mazes, "maze"),
                    "; give one for each maze, blank where there is no answer")
      .in_file(display_name(file));
}

}  // namespace

void CheckedAnswer::require_readable() const {
  if (!result.fault || !is_unreadable()) return;
  throw input_error(
      {}, "step ", result.fault->step, " cannot be read at ", quote(result.fault->text), "; give ",
      Units(board).plane
          ? "moves such as UDLR, positions in pairs, or this same maze with a path drawn"
          : "the ids of the cells");
}

CheckedAnswer check_job(const CheckRequest& request, JobListener& listener) {
  const bool is_file = request.answer_kind == CheckRequest::AnswerKind::file;
  const std::string answer =
      is_file ? load_answer_text(request.answer) : answer_text(request.answer);
  if (answer.starts_with("[[") && answer.find("]]\n[[") != npos)
    throw usage_error("this file holds several arrays; to check a whole set, use ",
                      OptionName{"answers"});

  const Puzzle puzzle = read_and_report(request.input, listener).puzzle;
  listener.begin_stage("checking", 0);
  CheckedAnswer checked = with_file_context(display_name(request.input.file),
                                            [&] { return judge(puzzle, answer, request.rules); });
  with_file_context(is_file ? display_name(request.answer) : "the answer",
                    [&] { checked.require_readable(); });
  if (!checked.result.correct()) checked.hints = hints_for(puzzle, answer, request.rules);
  return checked;
}

Score score_job(const CheckRequest& request, JobListener& listener,
                const std::function<void(std::size_t, const CheckedAnswer&)>& take) {
  // A mistake that spoils a whole benchmark shows in its first few mazes.
  constexpr std::size_t max_mazes_for_hints = 20;
  const std::string& file = request.input.file;
  const MazeSet set(file_or_input_bytes(file), request.input.options, display_name(file));
  // Reading a maze first gives the better error for a file that is not a set.
  report_reading(file, set.at(0).read_as, listener);
  const std::vector<std::string> answers = load_answers(request.answer, set.size());

  Score score{set.size()};
  for (std::size_t i = 0; i < set.size(); ++i) {
    const Puzzle puzzle = set.at(i).puzzle;
    const CheckedAnswer checked =
        with_file_context(concat(display_name(file), ": maze ", i + 1),
                          [&] { return judge(puzzle, answers[i], request.rules); });
    if (!checked.result.correct() && score.hints.empty() && i < max_mazes_for_hints) {
      for (const Message& hint : hints_for(puzzle, answers[i], request.rules))
        score.hints.emplace_back("maze ", i + 1, ": ", hint);
    }
    score.correct += checked.result.correct() ? 1 : 0;
    score.optimal += checked.result.optimal ? 1 : 0;
    score.unreadable += checked.is_unreadable() ? 1 : 0;
    take(i + 1, checked);
  }
  return score;
}

std::string answer_text(std::string_view bytes) {
  if (is_npy_file(bytes)) return npy_as_lists(bytes);
  try {
    return decode_text(bytes);
  } catch (const Error&) {
    // That error suggests the `encoding` option, which applies only to the maze.
    throw input_error({},
                      "an answer must be text or an npy array; if this is text, save it as UTF-8");
  }
}

CheckedAnswer judge(const Puzzle& puzzle, std::string_view answer, const AnswerRules& rules) {
  Puzzle board = board_in_unit(puzzle, rules.unit);
  CheckResult result = check_answer(board, answer, rules.options);
  return {std::move(board), std::move(result)};
}

Notes hints_for(const Puzzle& puzzle, std::string_view answer, const AnswerRules& rules) {
  const auto drawn = find_drawn_path(extract_answer(answer), board_in_unit(puzzle, rules.unit),
                                     rules.options.rules);
  if (drawn && drawn->is_hidden)
    return {Message("a drawing must show which digits it crosses; draw over them, or give moves")};

  for (const bool row_first : {rules.options.row_first, true}) {
    for (const std::optional<Unit> unit : {rules.unit, {Unit::cells}, {Unit::tiles}}) {
      if (!reaches_goal(puzzle, answer, {{rules.options.rules, row_first}, unit})) continue;
      Message hint("the answer would be right with");
      if (unit != rules.unit)
        hint = Message(hint, ' ', Setting{"unit", unit == Unit::cells ? "cells" : "tiles"});
      if (row_first != rules.options.row_first) hint = Message(hint, ' ', OptionName{"row-first"});
      return {hint};
    }
  }
  return {};
}

}  // namespace hedgerow
