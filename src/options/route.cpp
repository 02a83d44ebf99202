#include "options/route.hpp"

#include <array>
#include <string_view>
#include <vector>

#include "options/input.hpp"

namespace hedgerow {
namespace {

std::vector<std::string_view> direction_counts() { return {"4", "8"}; }

constexpr auto route_rows = std::to_array<Option<RouteRequest>>({
    {operand("MAP", "a map of tiles, such as a Moving AI .map", OptionInfo::IfMissing::error),
     [](RouteRequest& r, OptionValue value) { r.map_file = value.text; }},
    {operand("SCEN", "a Moving AI .scen file of queries", OptionInfo::IfMissing::standard_input),
     [](RouteRequest& r, OptionValue value) { r.scenario_file = value.text; }},
    {flag("check", "compare with the file's lengths, and exit 1 on a difference"),
     set_flag<&RouteRequest::checks>},
    {{"directions", OptionInfo::OneOf{direction_counts}, "N",
      "the directions of movement: 8 (default) or 4"},
     [](RouteRequest& r, OptionValue value) {
       if (value.text != "4" && value.text != "8") throw value.refusal("use 4 or 8");
       r.router.directions = value.text == "4" ? 4 : 8;
     }},
    {guess_option, set_flag<&RouteRequest::guesses>},
});

}  // namespace

OptionList route_table() { return list_of(route_rows); }

RouteRequest route_request(const Arguments& arguments) {
  RouteRequest request{.threads = thread_count(arguments)};
  arguments.apply(route_rows, request);
  return request;
}

}  // namespace hedgerow
