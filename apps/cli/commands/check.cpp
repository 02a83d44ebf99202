#include "jobs/check.hpp"

#include <fmt/format.h>

#include <sstream>

#include "input.hpp"
#include "io/sets.hpp"
#include "destination.hpp"
#include "terminal/console.hpp"
#include "vocabulary.hpp"

namespace hedgerow::cli {
namespace {

std::string text_of(const std::string& file, const Arguments& arguments) {
  if (file == "-" && arguments.text("FILE") == "-")
    throw usage_error("the maze and the answer cannot both come from standard input; name a file");
  const std::string bytes = read_bytes(file);
  return about_file(file, [&] { return answer_text(bytes); });
}

bool is_unreadable(const CheckResult& result) {
  return result.fault && result.fault->reason == Fault::Reason::unreadable;
}

ExitCode check_one(const Arguments& arguments, const CheckRequest& request) {
  const bool draws = arguments.has("output") || arguments.has("format");
  const WriteRequest output = output_request(arguments, Format::text);
  Destination destination(output_name(arguments));
  if (destination.is_stdout()) arguments.forbid_together("json", {"output", "format"});
  const std::string answer = arguments.has("path") ? text_of(arguments.text("path"), arguments)
                                                   : answer_text(arguments.text("answer"));
  if (answer.starts_with("[[") && answer.find("]]\n[[") != std::string::npos)
    throw usage_error("this file holds several arrays; to check a whole set, use --answers");
  const Reading reading = read_input(arguments);
  const std::string file = arguments.text("FILE");
  const Puzzle board = about_file(file, [&] { return request.board_of(reading.puzzle); });
  const CheckResult result =
      about_file(file, [&] { return check_answer(board, answer, request.options()); });
  if (result.fault && is_unreadable(result)) {
    throw input_error({}, unreadable_answer(board, *result.fault))
        .in_file(arguments.has("path") ? display_name(arguments.text("path")) : "--answer");
  }
  if (draws) {
    destination.fill(output.format(),
                     [&](std::ostream& stream) { write_attempt(board, result, output, stream); });
  }
  if (arguments.has("json")) {
    write_check_json(board, result, out());
    out() << '\n';
  } else if (destination.is_stdout() && output.format() != Format::text) {
    note(words(summary_of(board, result)));
  } else {
    out() << words(summary_of(board, result)) << '\n';
  }
  if (!result.correct()) tell(request.hints(reading.puzzle, answer));
  return result.correct() ? done : no_way;
}

/// A blank line is an answer too, so that the others keep their places.
std::vector<std::string> answers_for(std::size_t mazes, const Arguments& arguments) {
  const std::string file = arguments.text("answers");
  std::istringstream text(text_of(file, arguments));
  std::vector<std::string> answers;
  for (std::string line; std::getline(text, line);) answers.push_back(line);
  while (answers.size() > mazes && trimmed(answers.back()).empty()) answers.pop_back();
  if (answers.size() == mazes) return answers;
  throw input_error({}, "it has ", counted(answers.size(), "line"), " for ", counted(mazes, "maze"),
                    "; give one for each maze, blank where there is no answer")
      .in_file(display_name(file));
}

ExitCode check_set(const Arguments& arguments, const CheckRequest& request) {
  arguments.forbid_together("answers", {"output", "format"});
  const std::string file = arguments.text("FILE");
  const MazeSet set(read_bytes(file), read_request(arguments), display_name(file));
  // A file that is no set has its own message, which says more than a count does.
  tell_read_as(file, set.at(0).read_as);
  const std::vector<std::string> answers = answers_for(set.size(), arguments);
  std::size_t correct = 0;
  std::size_t optimal = 0;
  std::size_t unreadable = 0;
  std::ostringstream lines;
  Notes hints;
  for (std::size_t i = 0; i < set.size(); ++i) {
    const Reading reading = set.at(i);
    const std::string name = concat(display_name(file), ": maze ", i + 1);
    const Puzzle board = with_file_context(name, [&] { return request.board_of(reading.puzzle); });
    const CheckResult result =
        with_file_context(name, [&] { return check_answer(board, answers[i], request.options()); });
    // A slip that spoils a whole benchmark shows in its first few mazes.
    constexpr std::size_t mazes_to_hint_from = 20;
    if (!result.correct() && hints.empty() && i < mazes_to_hint_from) {
      for (const Message& hint : request.hints(reading.puzzle, answers[i]))
        hints.emplace_back("maze ", i + 1, ": ", hint);
    }
    correct += result.correct() ? 1 : 0;
    optimal += result.optimal ? 1 : 0;
    unreadable += is_unreadable(result) ? 1 : 0;
    arguments.has("json") ? write_check_json(board, result, lines)
                          : void(lines << i + 1 << ": " << words(summary_of(board, result)));
    lines << '\n';
  }
  out() << lines.view();
  const std::string score = fmt::format(
      "{} of {} right ({:.1f}%); {} optimal; {} unreadable.", correct, set.size(),
      100.0 * static_cast<double>(correct) / static_cast<double>(set.size()), optimal, unreadable);
  arguments.has("json") ? note(score) : void(out() << score << '\n');
  tell(hints);
  return correct == set.size() ? done : no_way;
}

ExitCode run_check(const Arguments& arguments) {
  arguments.forbid_together("answer", {"path", "answers"});
  arguments.forbid_together("path", {"answers"});
  std::error_code ignored;
  if (const std::string text = arguments.text("answer");
      text.find('.') != std::string::npos && std::filesystem::is_regular_file(text, ignored))
    throw usage_error(
        "--answer takes the answer itself; for a file use --path, or --answers for a set");
  const CheckRequest request(arguments);
  if (arguments.has("answers")) return check_set(arguments, request);
  if (arguments.has("answer") || arguments.has("path")) return check_one(arguments, request);
  throw usage_error(
      "check needs something to check; add --answer DDRR, --path FILE or --answers FILE");
}

}  // namespace

Command check_command() {
  const OptionList own{{"answer", OptionInfo::Text{}, "TEXT", "moves, as in DDRR, or positions"},
                       file_option("path", "the same in a file, or the maze with a path drawn"),
                       file_option("answers", "score a set of mazes, with a line for each"),
                       flag("json", "print a JSON object for each maze")};
  const OptionList drawing = drawing_options("draw the attempt: text, svg, png or pdf");
  return {.name = "check",
          .summary = "Check an answer, or score a benchmark",
          .options = input_options() + own + check_options() + drawing,
          .main_options = {"answer", "path", "answers", "unit", "row-first", "diagonal", "json",
                           "output"},
          .examples = {"hedgerow check maze.txt --path solved.txt",
                       "hedgerow solve maze.txt --moves | hedgerow check maze.txt --path -"},
          .run = run_check};
}

}  // namespace hedgerow::cli
