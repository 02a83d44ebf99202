#include "read/text/interpret/verdict.hpp"

#include <algorithm>

#include "read/text/ends.hpp"

namespace hedgerow {
namespace {

Solution answer_of(const Puzzle& puzzle) {
  return has_both_ends(puzzle.ends()) ? solve(puzzle) : Solution();
}

struct Ranked : Proposal {
  Solution answer{};

  [[nodiscard]] const Ends& ends() const { return reading.puzzle.ends(); }
  [[nodiscard]] const std::string& wall() const { return reading.read_as.wall; }

  /// Whether the other reading's answer is right in this one too, in either direction.
  [[nodiscard]] bool agrees_with(const Ranked& other) const {
    const Path& path = other.answer.path;
    if (path.empty() || answer.path.empty()) return path.empty() == answer.path.empty();
    const Grid* grid = std::get_if<Grid>(&reading.puzzle.board);
    const auto is_open = [&](Cell tile) { return grid->floor.at(grid->point(tile)); };
    return answer.cost == other.answer.cost &&
           std::ranges::is_permutation(std::array{path.front(), path.back()},
                                       std::array{answer.path.front(), answer.path.back()}) &&
           (grid != nullptr ? std::ranges::all_of(path, is_open) : wall() == other.wall());
  }
};

/// Returns the readings with the best first. It solves only those that could be close to the best.
std::vector<Ranked> rank(std::vector<Proposal> proposals, const ReadOptions& options) {
  std::vector<Ranked> all;
  for (Proposal& proposal : proposals) {
    try {
      apply_given_ends(proposal.reading.puzzle, proposal.reading.read_as, options);
    } catch (const Error& error) {
      if (!proposal.fault) proposal.fault = error;
      proposal.points += weight::given_end_in_a_wall;
    }
    if (!proposal.unexplained.empty()) proposal.points += weight::unexplained;
    all.push_back({std::move(proposal)});
  }
  std::ranges::stable_sort(all, std::greater{}, &Proposal::points);
  const bool is_in_doubt = !all[0].unexplained.empty() || all[0].needs_a_path;
  const double reach = doubt_margin_points + no_way_margin_points + all[0].solvable_points;
  const double min_points = all[0].points - (is_in_doubt ? max_lead_points : reach);
  std::erase_if(all, [&](const Ranked& each) { return each.points <= min_points; });
  if (all.size() == 1 && !is_in_doubt) return all;
  for (Ranked& each : all) {
    if (!each.fault) each.answer = answer_of(each.reading.puzzle);
    // A reading with a fault cannot be solved, so it is assumed to have a path.
    if (each.fault || !each.answer.path.empty()) {
      each.points += each.solvable_points;
    } else if (each.needs_a_path && has_both_ends(each.ends()) && each.unexplained.empty()) {
      each.unexplained = Message("the maze has no way through, but it may have been misread");
      each.points += weight::unexplained;
    }
  }
  std::ranges::stable_sort(all, std::greater{}, &Proposal::points);
  return all;
}

/// Adds the options that set the ends of a reading, unless the user has given them.
void add_ends(const Puzzle& puzzle, const Ends& ends, const ReadOptions& given,
              ReadOptions& added) {
  const Grid* grid = std::get_if<Grid>(&puzzle.board);
  const Size size = grid != nullptr ? grid->size() : std::get<Maze>(puzzle.board).layout().size;
  if (!given.start && ends.start) added.start = point_of(size, *ends.start);
  if (!given.goals.empty()) return;
  for (const Cell goal : ends.goals) added.goals.emplace_back(point_of(size, goal));
}

/// Returns the options that tell one reading from the others that are listed.
Alternative alternative_for(const Ranked& one, std::span<const Ranked* const> listed,
                            const ReadOptions& given) {
  Alternative alternative;
  if (!one.answer.path.empty()) alternative.steps = one.answer.path.steps();
  const auto has_other_walls = [&](const Ranked* other) { return other->wall() != one.wall(); };
  if (given.guess ? has_other_walls(listed[0]) : std::ranges::any_of(listed, has_other_walls))
    alternative.options.wall = one.wall();
  if (std::ranges::count(listed, one.wall(), &Ranked::wall) > 1)
    add_ends(one.reading.puzzle, one.ends(), given, alternative.options);
  const ReadOptions& added = alternative.options;
  alternative.options.guess = added.wall.empty() && !added.start && added.goals.empty();
  return alternative;
}

}  // namespace

Reading choose_reading(std::vector<Proposal> proposals, const ReadOptions& options,
                       TextPosition where) {
  std::vector<Ranked> ranked = rank(std::move(proposals), options);
  Ranked& best = ranked[0];
  if (best.fault) throw Error(*best.fault);
  std::vector<const Ranked*> listed{&best};
  // If the best reading is itself doubtful, a question also offers distant rivals that have a path.
  const bool offers_distant_rivals = !options.guess && !best.unexplained.empty();
  const double margin = doubt_margin_points + (best.answer.path.empty() ? no_way_margin_points : 0);
  for (const Ranked& rival : std::span(ranked).subspan(1)) {
    if (rival.points <= best.points - margin &&
        (!offers_distant_rivals || rival.answer.path.steps() < 2))
      continue;
    // No option can say that there are no walls.
    if (rival.fault || !has_both_ends(rival.ends()) ||
        (rival.wall().empty() && !best.wall().empty()) ||
        listed.size() == max_alternatives + (options.guess ? 1 : 0))
      continue;
    if (std::ranges::none_of(listed, [&](const Ranked* each) { return rival.agrees_with(*each); }))
      listed.push_back(&rival);
  }
  std::vector<Alternative> alternatives;
  alternatives.reserve(listed.size());
  for (const Ranked* each : listed) alternatives.push_back(alternative_for(*each, listed, options));

  if (!options.guess && (listed.size() > 1 || !best.unexplained.empty())) {
    const bool walls_differ = listed.size() > 1 && listed[1]->wall() != best.wall();
    const Message rivalry("the ", walls_differ ? "walls" : "ends",
                          " can be read in more than one way");
    throw question_error(
        where, {best.unexplained.empty() ? rivalry : best.unexplained, std::move(alternatives)});
  }
  ReadAs& as = best.reading.read_as;
  as.alternatives.assign(alternatives.begin() + 1, alternatives.end());
  if (best.order_is_a_guess && best.ends().start && best.ends().goals.size() == 1 &&
      !options.start && options.goals.empty() && as.alternatives.size() < max_alternatives) {
    Alternative& reverse = as.alternatives.emplace_back();
    add_ends(best.reading.puzzle, {best.ends().goals[0], {best.ends().start.value_or(0)}}, options,
             reverse.options);
    reverse.steps = steps_in(best.reading.puzzle);
  }
  return std::move(best.reading);
}

std::optional<std::size_t> steps_in(const Puzzle& puzzle) {
  const Path path = answer_of(puzzle).path;
  return path.empty() ? std::nullopt : std::optional(path.steps());
}

}  // namespace hedgerow
