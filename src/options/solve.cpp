#include "options/solve.hpp"

#include <algorithm>
#include <array>

#include "draw/drawing.hpp"
#include "draw/puzzle_scene.hpp"
#include "io/formats.hpp"
#include "options/input.hpp"
#include "read/text/given_ends.hpp"
#include "solve/applies.hpp"

namespace hedgerow {
namespace {

constexpr std::string_view solve_group = "Moves";

constexpr std::array<Choice<CutCorners>, 3> corner_rules{
    {{CutCorners::never, "never"}, {CutCorners::one, "one"}, {CutCorners::always, "always"}}};

constexpr auto solve_rows = std::to_array<Option<SolveOptions>>({
    {{"algorithm", name_from<solvers>, "NAME", "auto by default; the list command shows all"},
     [](SolveOptions& r, OptionValue value) { r.algorithm = solver_named(value.text); }},
    {{"nearest", OptionInfo::Flag{}, "", "with no way through, go as close as can be", solve_group},
     [](SolveOptions& r, OptionValue) { r.nearest = true; }},
});

constexpr auto move_rows = std::to_array<Option<SolveOptions>>({
    {{"diagonal", OptionInfo::Flag{}, "", "move in 8 directions", solve_group},
     [](SolveOptions& r, OptionValue) { r.diagonal = true; }},
    {{"cut-corners", name_in<corner_rules>, "RULE", "the same, brushing walls: {}", solve_group},
     [](SolveOptions& r, OptionValue value) {
       r.cut_corners = id_named(corner_rules, "rule for corners", value.text);
       r.diagonal = true;
     }},
    {{"turn-cost", OptionInfo::Decimal{0, max_turn_cost}, "C", "add this for each quarter turn",
      solve_group},
     [](SolveOptions& r, OptionValue value) { r.turn_cost = value.decimal(); }},
});

}  // namespace

OptionList solve_options() {
  return list_of(std::span(solve_rows).first(1)) + move_options() +
         list_of(std::span(solve_rows).subspan(1));
}

OptionList move_options() { return list_of(move_rows); }

SolveOptions solve_request(const Arguments& arguments) {
  SolveOptions request;
  arguments.apply(solve_rows, request);
  arguments.apply(move_rows, request);
  return request;
}

std::vector<SolveOptions> searches_for(const Puzzle& puzzle, std::span<const std::string> names,
                                       SolveOptions options) {
  std::vector<Solver> wanted;
  for (std::string list : names) {
    std::ranges::replace(list, ',', ' ');
    for (const std::string_view name : split_words(list)) wanted.push_back(solver_named(name));
  }
  if (!names.empty() && wanted.empty())
    throw usage_error(OptionName{"algorithm"}, " needs a name or several, as in bfs,dfs,astar");
  if (wanted.empty()) wanted = solvers_for(puzzle, options);
  // So that options that suit no solver get their message.
  if (wanted.empty()) wanted.push_back(Solver::automatic);
  std::vector<SolveOptions> searches(wanted.size(), options);
  for (std::size_t i = 0; i < wanted.size(); ++i) searches[i].algorithm = wanted[i];
  return searches;
}

std::vector<Solver> solvers_for(const Puzzle& puzzle, SolveOptions options) {
  std::vector<Solver> found;
  for (const SolverInfo& solver : solvers()) {
    options.algorithm = solver.id;
    const auto fits = [&](const auto& board) { return applies(board, options); };
    if (solver.id != Solver::automatic && std::visit(fits, puzzle.board))
      found.push_back(solver.id);
  }
  return found;
}

std::vector<double> distances_for(const Puzzle& puzzle, const Arguments& arguments) {
  const SolveOptions moves = solve_request(arguments);
  const DistanceOptions options{moves.diagonal, moves.cut_corners};
  if (!arguments.has(source_option.name) || puzzle.picture) return distances(puzzle, options);
  return std::visit(
      [&](const auto& board) {
        std::vector<Cell> sources;
        for (const std::string& text : arguments.all(source_option.name))
          sources.push_back(
              given_place(board, {source_option.name}, given_position({&source_option, text})));
        return distances_from(board, sources, options);
      },
      puzzle.board);
}

void write_heat_map(const Puzzle& puzzle, std::vector<double> distances, const Path& path,
                    const WriteRequest& request, std::ostream& out) {
  const auto write_scene = format_row(request.format()).write_scene;
  if (write_scene == nullptr) {
    throw usage_error(Code::cannot_hold, info(request.format()).name,
                      " cannot show these distances; write svg, png or pdf");
  }
  const WriteOptions& options = request.options();
  const Heat heat = heat_of_distances(std::move(distances), "a source");
  const auto drawn = [&](const DrawOptions& look) {
    return std::visit([&](const auto& board) { return draw(board, path, heat, look); },
                      puzzle.board);
  };
  BlockWriter writer(out);
  write_scene(draw_on_page(drawn, options, false), options.draw, writer);
  writer.flush();
}

}  // namespace hedgerow
