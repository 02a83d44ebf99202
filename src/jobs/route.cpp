#include "jobs/route.hpp"

#include <array>
#include <cmath>

#include "formats/scenario.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t queries_per_job = 64;
/// Published files round their lengths.
constexpr double length_tolerance_tiles = 0.01;

std::vector<std::string_view> direction_counts() { return {"4", "8"}; }

constexpr auto route_rows = std::to_array<Option<RouterOptions>>({
    {{"directions", OptionInfo::OneOf{direction_counts}, "N", "8 by default, or 4"},
     [](RouterOptions& r, OptionValue value) {
       if (value.text != "4" && value.text != "8") throw value.refusal("use 4 or 8");
       r.directions = value.text == "4" ? 4 : 8;
     }},
});

Scenario::Answers answer_each(std::span<const ScenarioQuery> queries, Router::Query& search) {
  Scenario::Answers answers{queries.size()};
  for (const auto& [from, to, claimed, line] : queries) {
    const auto route = search.route(from, to);
    const std::string length = route ? with_decimals(route->length, 6) : "none";
    answers.lines += concat(from.x, '\t', from.y, '\t', to.x, '\t', to.y, '\t', length, '\n');
    if (route ? std::abs(route->length - claimed) <= length_tolerance_tiles : claimed == 0)
      continue;
    answers.differences.emplace_back("line ", line, ": the file has ", claimed,
                                     ", but the length is ", length);
  }
  return answers;
}

}  // namespace

OptionList route_options() { return list_of(route_rows); }

RouterOptions route_request(const Arguments& arguments) {
  RouterOptions request;
  arguments.apply(route_rows, request);
  return request;
}

Scenario::Scenario(std::string_view bytes, Size map) : queries_(read_scenario(bytes, map)) {}

Scenario::~Scenario() = default;

std::size_t Scenario::size() const { return queries_.size(); }

void Scenario::answer(const Router& router, unsigned threads,
                      const std::function<void(const Answers&)>& take) const {
  const auto make_worker = [&] {
    return [&, search = Router::Query(router)](std::uint64_t job) mutable {
      const auto rest = std::span(queries_).subspan(job * queries_per_job);
      return answer_each(rest.first(std::min(rest.size(), queries_per_job)), search);
    };
  };
  OrderedWork<Answers>((size() + queries_per_job - 1) / queries_per_job, threads)
      .run(make_worker, [&](const Answers& answers) {
        take(answers);
        return true;
      });
}

}  // namespace hedgerow
