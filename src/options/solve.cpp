#include "options/solve.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "io/formats.hpp"
#include "platform/files.hpp"
#include "recipe/choices.hpp"
#include "solve/search.hpp"

namespace hedgerow {
namespace {

using Report = SolveRequest::Report;
constexpr std::string_view solve_group = "Moves";
constexpr std::string_view views_group = "Other views";

constexpr std::array<Choice<CutCorners>, 3> corner_rules{
    {{CutCorners::never, "never"}, {CutCorners::one, "one"}, {CutCorners::always, "always"}}};

constexpr OptionInfo algorithm_option{"algorithm", name_from<solvers>, "NAME",
                                      "auto by default; the list command shows all"};

constexpr auto move_rows = std::to_array<Option<SolveOptions>>({
    {flag("diagonal", "move in 8 directions", solve_group), set_flag<&SolveOptions::diagonal>},
    {{"cut-corners", name_in<corner_rules>, "RULE",
      "move in 8 directions; a diagonal step may touch a wall's corner: {}", solve_group},
     [](SolveOptions& r, OptionValue value) {
       r.cut_corners = id_named(corner_rules, "rule for corners", value.text);
       r.diagonal = true;
     }},
    {{"turn-cost", OptionInfo::Decimal{0, max_turn_cost}, "C",
      "add this cost for each quarter turn", solve_group},
     [](SolveOptions& r, OptionValue value) { r.turn_cost = value.decimal(); }},
});

constexpr auto traveller_rows = std::to_array<Option<SolveOptions>>({
    {flag("nearest", "if no goal can be reached, go as close as possible; a goal may be a wall",
          solve_group),
     set_flag<&SolveOptions::nearest>},
    {{"unit-size", OptionInfo::Whole{1, max_unit_size}, "N",
      "the traveller covers NxN tiles, and its position is the top left one", solve_group},
     [](SolveOptions& r, OptionValue value) { r.unit_size = static_cast<int>(value.whole()); }},
    {{"max-cost", OptionInfo::Decimal{0, 1e15}, "C",
      "explore no place that costs more than C to reach", solve_group},
     [](SolveOptions& r, OptionValue value) { r.max_cost = value.decimal(); }},
    {flag("smooth", "straighten the path into waypoints, for the JSON and for drawings",
          solve_group),
     set_flag<&SolveOptions::smooth>},
});

constexpr OptionInfo source_option =
    OptionInfo{"source",    OptionInfo::Text{},
               "X,Y",       "measure distances from here; if it is repeated, the nearest is used",
               views_group, true}
        .needing("distances");

constexpr auto solve_rows = std::to_array<Option<SolveRequest>>({
    {flag("summary", "leave out the drawing, and the path in the JSON"),
     set_flag<&SolveRequest::summary>},
    {flag("json", "print one JSON object"),
     [](SolveRequest& r, OptionValue) { r.report = Report::json; }},
    {flag("moves", "print the path as UDLR", views_group)
         .excluding("side-by-side explored animate"),
     set_flag<&SolveRequest::moves>},
    {flag("turn-by-turn", "print the path as directions", views_group)
         .excluding("side-by-side explored animate"),
     set_flag<&SolveRequest::turn_by_turn>},
    {flag("explored", "shade what the search visited, in order", views_group)
         .excluding("side-by-side distances animate json"),
     [](SolveRequest& r, OptionValue) { r.report = Report::explored; }},
    {flag("side-by-side", "show the maze beside its solution", views_group)
         .excluding("json summary"),
     set_flag<&SolveRequest::side_by_side>},
    {flag("distances", "show each place's distance from the start", views_group)
         .excluding("turn-cost"),
     set_flag<&SolveRequest::distances>},
    {source_option,
     [](SolveRequest& r, OptionValue value) { r.sources.push_back(parse_position(value)); }},
    {file_option("explain", "for a picture: write a PNG of the walls, outline and ends seen",
                 views_group),
     [](SolveRequest& r, OptionValue value) {
       if (format_for(platform::path_named(value.text)).value_or(Format::png) != Format::png)
         throw usage_error(OptionName{"explain"}, " writes a PNG; name the file with .png");
       r.explain_file = value.text;
     }},
});

void add_solvers(CompareRequest& request, OptionValue value) {
  std::string names(value.text);
  std::ranges::replace(names, ',', ' ');
  for (const std::string_view name : split_words(names))
    request.solvers.push_back(solver_named(name));
}

constexpr auto compare_rows = std::to_array<Option<CompareRequest>>({
    {{"algorithm", name_from<solvers>, "NAME", "the solvers, separated by commas; all by default",
      "", true},
     add_solvers},
    {flag("summary", "leave out the paths in the JSON"), set_flag<&CompareRequest::summary>},
    {flag("json", "print an array of the objects that solve prints"),
     set_flag<&CompareRequest::json>},
});

}  // namespace

OptionList move_table() { return list_of(move_rows); }

SolveOptions parse_solve_options(const Arguments& arguments) {
  SolveOptions options;
  if (const auto name = arguments.value(algorithm_option))
    options.algorithm = solver_named(name->text);
  arguments.apply(move_rows, options);
  arguments.apply(traveller_rows, options);
  return options;
}

std::vector<Position> parse_sources(const Arguments& arguments) {
  std::vector<Position> sources;
  for (const std::string& text : arguments.all(source_option.name))
    sources.push_back(parse_position({&source_option, text}));
  return sources;
}

OptionList solve_table() {
  return input_table() + OptionList{algorithm_option} + move_table() + list_of(traveller_rows) +
         list_of(solve_rows) + output_table() + animation_table();
}

SolveRequest solve_request(const Arguments& arguments) {
  SolveRequest request{.input = input_request(arguments),
                       .search = parse_solve_options(arguments),
                       .output = output_request(arguments),
                       .animation = animation_request(arguments)};
  arguments.apply(solve_rows, request);
  request.input.options.goals_in_walls = request.search.nearest;
  if (request.report == Report::maze && (request.moves || request.turn_by_turn))
    request.report = Report::directions;

  // Only JSON has room for both directions and distances.
  if (request.report == Report::directions)
    arguments.forbid_together("distances", "moves turn-by-turn");
  // With no output file, the maze and a report would both go to standard output.
  if (request.output.file.empty()) {
    for (const char* report : {"moves", "turn-by-turn", "json"})
      arguments.forbid_together(report, "output format");
    arguments.forbid_together("explored", "summary");
  }
  return request;
}

OptionList compare_table() {
  return input_table() + list_of(compare_rows) + move_table() +
         drawing_table("draw the searches side by side: svg, png, pdf, or gif to race them");
}

CompareRequest compare_request(const Arguments& arguments) {
  CompareRequest request{.input = input_request(arguments)};
  arguments.apply(compare_rows, request);
  if (arguments.has("algorithm") && request.solvers.empty())
    throw usage_error(OptionName{"algorithm"}, " needs one name or several, as in bfs,dfs,astar");
  arguments.apply(move_rows, request.search);
  const OutputRequest output = output_request(arguments);
  if (!output.is_explicit && output.given.empty()) return request;
  const WriteOptions drawing = output.resolve(Format::text);
  if (output.file.empty() || !format_row(drawing).is_drawing) {
    throw usage_error("compare needs a file for its drawing; use ",
                      Setting{"output", "searches.svg"}, ", or .png, .pdf or .gif");
  }
  request.drawing = drawing;
  request.file = output.file;
  return request;
}

}  // namespace hedgerow
