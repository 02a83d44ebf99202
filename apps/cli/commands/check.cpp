// `hedgerow check`: prints the verdict on one answer, or the score for a set.

#include "jobs/check.hpp"

#include <fmt/format.h>

#include <ostream>
#include <sstream>
#include <string>

#include "destination.hpp"
#include "io/overlays.hpp"
#include "jobs/json_reports.hpp"
#include "jobs/summaries.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

ExitCode check_one(const CheckRequest& request) {
  Destination destination(request.file, request.output);
  const CheckedAnswer checked = run_job(check_job, request);

  if (request.draws) {
    destination.fill(request.output, [&](std::ostream& stream) {
      write_attempt(checked.board, checked.result, request.output, stream);
    });
  }
  if (request.json) {
    write_check_json(checked.board, checked.result, out());
    out() << '\n';
  } else {
    destination.print_summary(request.output,
                              summary_of(checked.board, checked.result).words(vocabulary()));
  }
  print_notes(checked.hints);
  return checked.result.correct() ? done : no_way;
}

ExitCode check_set(const CheckRequest& request) {
  // The lines are held back, so that an error in a later maze leaves no partial output.
  std::ostringstream lines;
  const auto add_line = [&](std::size_t number, const CheckedAnswer& checked) {
    if (request.json) {
      write_check_json(checked.board, checked.result, lines);
    } else {
      lines << number << ": " << summary_of(checked.board, checked.result).words(vocabulary());
    }
    lines << '\n';
  };
  ConsoleListener listener;
  const Score score = score_job(request, listener, add_line);

  const double percent =
      100.0 * static_cast<double>(score.correct) / static_cast<double>(score.mazes);
  const std::string total =
      fmt::format("{} of {} right ({:.1f}%); {} optimal; {} unreadable.", score.correct,
                  score.mazes, percent, score.optimal, score.unreadable);
  out() << lines.view();
  if (request.json) {
    note(total);
  } else {
    out() << total << '\n';
  }
  print_notes(score.hints);
  return score.correct == score.mazes ? done : no_way;
}

ExitCode run_check(const Arguments& arguments) {
  const CheckRequest request = check_request(arguments);
  const bool is_set = request.answer_kind == CheckRequest::AnswerKind::file_for_set;
  return is_set ? check_set(request) : check_one(request);
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Check an answer, or score a benchmark",
          .options = check_table(),
          .main_options = {"answer", "path", "answers", "unit", "row-first", "diagonal", "json",
                           "output"},
          .examples = {"hedgerow check maze.txt --path solved.txt",
                       "hedgerow solve maze.txt --moves | hedgerow check maze.txt --path -"},
          .run = run_check};
}

}  // namespace hedgerow::cli
