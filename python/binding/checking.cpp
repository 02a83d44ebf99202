#include "binding.hpp"
#include "jobs/check.hpp"
#include "jobs/json_reports.hpp"
#include "jobs/summaries.hpp"
#include "vocabulary.hpp"

namespace hedgerow::python {
namespace {

/// Returns the fields of the package's Check.
nb::dict check(const Puzzle& puzzle, const nb::bytes& bytes, const nb::dict& options) {
  const AnswerRules rules = parse_answer_rules(arguments_in(options));
  const std::string answer = answer_text({bytes.c_str(), bytes.size()});
  const auto [board, result, no_hints] = unlocked([&] { return judge(puzzle, answer, rules); });
  nb::dict fields;
  fields["valid"] = result.valid();
  fields["reached"] = result.reached;
  fields["optimal"] = result.optimal;
  fields["steps"] = result.steps;
  fields["cost"] = result.cost;
  fields["best_cost"] = result.best_cost;
  fields["fault"] = nb::none();
  if (result.fault)
    fields["fault"] = nb::make_tuple(result.fault->step, reason_name(result.fault->reason));
  std::string summary = summary_of(board, result).words(PythonVocabulary());
  for (const std::string& hint :
       words(result.correct() ? Notes{} : hints_for(puzzle, answer, rules)))
    summary += " But " + hint + '.';
  fields["summary"] = summary;
  return fields;
}

}  // namespace

void bind_checking(nb::module_& module) { module.def("check", check); }

}  // namespace hedgerow::python
