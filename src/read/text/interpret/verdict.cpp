#include "read/text/interpret/verdict.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "read/text/ends.hpp"
#include "read/text/interpret/walls.hpp"

namespace hedgerow {
namespace {

/// This is limited because each rival is read again, to check that its options select it.
constexpr std::size_t max_rivals = 8;

/// The result of solving a reading. Two readings with the same answer are treated as one.
struct Answer {
  std::optional<std::size_t> steps{};
  double cost = 0;
  std::pair<Cell, Cell> ends{};  ///< Sorted, because a path is equally long in reverse.

  bool operator==(const Answer&) const = default;
};

Answer answer_of(const Puzzle& puzzle) {
  if (!has_both_ends(puzzle.ends())) return {};
  const Solution solution = solve(puzzle);
  if (!solution.solved()) return {};
  const Cell start = puzzle.ends().start.value_or(0);
  const Cell goal = solution.path.back();
  return {solution.path.steps(), solution.cost, {std::min(start, goal), std::max(start, goal)}};
}

struct RankedProposal {
  Proposal proposal;
  Answer answer{};

  [[nodiscard]] double points() const { return proposal.points; }
  [[nodiscard]] const Puzzle& puzzle() const { return proposal.reading.puzzle; }
  [[nodiscard]] const std::string& wall() const { return proposal.reading.read_as.wall; }
};

void take_given_ends(Proposal& proposal, const ReadOptions& options) {
  try {
    std::visit([&](auto& board) { apply_given_ends(board, proposal.reading.read_as, options); },
               proposal.reading.puzzle.board);
  } catch (const Error& error) {
    if (!proposal.fault) proposal.fault = error;
    proposal.points += weight::given_end_in_a_wall;
  }
}

/// Returns the plausible readings, the best first. It solves only those that could be close to the
/// best.
std::vector<RankedProposal> rank(const Proposer& propose, const ReadOptions& options) {
  std::vector<RankedProposal> all;
  for (Proposal& proposal : propose(options)) {
    take_given_ends(proposal, options);
    all.push_back({std::move(proposal)});
  }
  const auto keep_within = [&](double margin) {
    std::ranges::stable_sort(all, std::greater{}, &RankedProposal::points);
    std::erase_if(all, [min_points = all[0].points() - margin](const RankedProposal& each) {
      return each.points() <= min_points;
    });
  };
  keep_within(doubt_margin_points + weight::solvable);
  if (all.size() == 1) return all;
  for (RankedProposal& each : all) {
    Proposal& proposal = each.proposal;
    if (!proposal.fault) each.answer = answer_of(each.puzzle());
    // A reading with a fault cannot be solved, so it is assumed to have a path.
    if (proposal.fault) proposal.points += proposal.solvable_points;
    if (const auto steps = each.answer.steps)
      proposal.points += proposal.solvable_points * path_confidence(proposal.reading, *steps);
  }
  keep_within(doubt_margin_points);
  return all;
}

Position position_of(const Puzzle& puzzle, Cell cell) {
  const Grid* grid = std::get_if<Grid>(&puzzle.board);
  return point_of(grid != nullptr ? grid->size() : std::get<Maze>(puzzle.board).layout().size,
                  cell);
}

/// Finds the fewest options that select the rival instead of the best reading. Returns them with
/// the answer that they give.
std::optional<std::pair<ReadOptions, Answer>> select(const RankedProposal& rival,
                                                     const RankedProposal& best,
                                                     const Proposer& propose, ReadOptions options) {
  ReadOptions added;
  if (rival.wall() != best.wall()) {
    if (rival.wall().empty()) return std::nullopt;
    options.wall = added.wall = rival.wall();
  }
  const Ends& ends = rival.puzzle().ends();
  const Ends by_default =
      added.wall.empty() ? best.puzzle().ends() : rank(propose, options)[0].puzzle().ends();
  if (ends != by_default && !options.start)
    options.start = added.start = position_of(rival.puzzle(), ends.start.value_or(0));
  if (ends != by_default && options.goals.empty()) {
    for (const Cell goal : ends.goals) added.goals.push_back(position_of(rival.puzzle(), goal));
    options.goals = added.goals;
  }
  const RankedProposal again = std::move(rank(propose, options)[0]);
  if (again.proposal.fault || !has_both_ends(again.puzzle().ends())) return std::nullopt;
  return std::pair{std::move(added), answer_of(again.puzzle())};
}

Error tied_walls_error(TextPosition where, const RankedProposal& one, const RankedProposal& other) {
  const auto gives = [](const RankedProposal& each) {
    return Message(Message::if_offered("wall", Message(Setting{"wall", each.wall()}),
                                       Message(quote(each.wall()), " as wall")),
                   " gives ",
                   each.answer.steps ? counted(*each.answer.steps, "step") : "no way through");
  };
  return input_error(where, Code::ambiguous, "the walls could be read in two ways: ", gives(one),
                     ", and ", gives(other), "; ",
                     wall_remedy(Message("add the one that you mean")));
}

}  // namespace

Reading choose_reading(const Proposer& propose, const ReadOptions& options, TextPosition where) {
  std::vector<RankedProposal> ranked = rank(propose, options);
  RankedProposal& best = ranked[0];
  if (best.proposal.fault) throw Error(*best.proposal.fault);
  std::vector<Alternative>& alternatives = best.proposal.reading.read_as.alternatives;
  std::vector<Answer> answers{best.answer};
  std::size_t tried = 0;
  for (const RankedProposal& rival : std::span(ranked).subspan(1)) {
    if (rival.proposal.fault || !has_both_ends(rival.puzzle().ends()) ||
        std::ranges::count(answers, rival.answer) != 0)
      continue;
    if (alternatives.size() == max_alternatives || ++tried > max_rivals) break;
    auto selected = select(rival, best, propose, options);
    if (!selected || std::ranges::count(answers, selected->second) != 0) continue;
    if (rival.wall() != best.wall() && !best.wall().empty() &&
        best.points() - rival.points() < tie_margin_points)
      throw tied_walls_error(where, best, rival);
    answers.push_back(selected->second);
    alternatives.push_back({std::move(selected->first), selected->second.steps});
  }
  return std::move(best.proposal.reading);
}

void prune(std::vector<Proposal>& proposals) {
  const double min_points = std::ranges::max_element(proposals, {}, &Proposal::points)->points +
                            weight::given_end_in_a_wall - weight::solvable - doubt_margin_points;
  std::erase_if(proposals, [&](const Proposal& each) { return each.points < min_points; });
}

std::optional<std::size_t> steps_in(const Puzzle& puzzle) { return answer_of(puzzle).steps; }

}  // namespace hedgerow
