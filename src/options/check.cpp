#include "options/check.hpp"

#include <array>
#include <filesystem>
#include <system_error>

#include "options/solve.hpp"
#include "platform/files.hpp"
#include "recipe/choices.hpp"

namespace hedgerow {
namespace {

using AnswerKind = CheckRequest::AnswerKind;

constexpr std::array<Choice<AnswerRules::Unit>, 2> units{
    {{AnswerRules::Unit::cells, "cells"}, {AnswerRules::Unit::tiles, "tiles"}}};

constexpr auto answer_rule_rows = std::to_array<Option<AnswerRules>>({
    {{"unit", name_in<units>, "UNIT", "what a step is: {}; by default the unit of the file"},
     [](AnswerRules& r, OptionValue value) { r.unit = id_named(units, "unit", value.text); }},
    {flag("row-first", "positions are row,column and not X,Y"),
     [](AnswerRules& r, OptionValue) { r.options.row_first = true; }},
});

template <AnswerKind Kind>
void set_answer(CheckRequest& request, OptionValue value) {
  request.answer_kind = Kind;
  request.answer = value.text;
}

constexpr auto check_rows = std::to_array<Option<CheckRequest>>({
    {OptionInfo{"answer", OptionInfo::Text{}, "TEXT", "moves, as in DDRR, or positions"}.excluding(
         "path answers"),
     set_answer<AnswerKind::text>},
    {file_option("path", "a file with the answer, or the maze with a path drawn")
         .excluding("answers"),
     set_answer<AnswerKind::file>},
    {file_option("answers", "score a set of mazes; this file has a line for each answer")
         .excluding("output format"),
     set_answer<AnswerKind::file_for_set>},
    {flag("json", "print a JSON object for each maze"), set_flag<&CheckRequest::json>},
});

void require_answer(const CheckRequest& request) {
  if (request.answer_kind == AnswerKind::none) {
    throw usage_error("check needs something to check; add ", OptionName{"answer"}, " DDRR, ",
                      OptionName{"path"}, " FILE or ", OptionName{"answers"}, " FILE");
  }
  const bool is_text = request.answer_kind == AnswerKind::text;
  std::error_code ignored;
  if (is_text && request.answer.find('.') != npos &&
      std::filesystem::is_regular_file(platform::path_named(request.answer), ignored)) {
    throw usage_error(OptionName{"answer"}, " takes the answer itself; for a file use ",
                      OptionName{"path"}, ", or ", OptionName{"answers"}, " for a set");
  }
  if (!is_text && request.answer == "-" && request.input.file == "-") {
    throw usage_error(Code::conflict,
                      "the maze and the answer cannot both come from standard input; name a file");
  }
}

}  // namespace

AnswerRules parse_answer_rules(const Arguments& arguments) {
  AnswerRules rules{.options = {parse_solve_options(arguments)}};
  arguments.apply(answer_rule_rows, rules);
  return rules;
}

OptionList check_table() {
  return input_table() + list_of(check_rows) + list_of(answer_rule_rows) + move_table() +
         drawing_table("draw the attempt: text, svg, png or pdf");
}

CheckRequest check_request(const Arguments& arguments) {
  CheckRequest request{.input = input_request(arguments), .rules = parse_answer_rules(arguments)};
  arguments.apply(check_rows, request);
  require_answer(request);
  if (request.answer_kind == AnswerKind::file_for_set) return request;
  const OutputRequest output = output_request(arguments);
  // With no output file, the drawing and the JSON would both go to standard output.
  if (output.file.empty()) arguments.forbid_together("json", "output format");
  request.draws = output.is_explicit;
  request.file = output.file;
  request.output = output.resolve(Format::text);
  return request;
}

}  // namespace hedgerow
