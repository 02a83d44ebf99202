#include "recipe/batch.hpp"

#include <cmath>

#include "base/random.hpp"
#include "generate/carve.hpp"
#include "model/shapes.hpp"
#include "recipe/hashes.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {
namespace {

/// The bounds of a split are rounded to hundredths. Changing this would move mazes between splits.
constexpr std::uint64_t split_parts = 10'000;
constexpr std::uint64_t max_filtered_first = 100'000'000;

std::uint64_t part_at(double percent) {
  return static_cast<std::uint64_t>(std::llround(percent * 100));
}

bool is_split(const BatchOptions& options) {
  return options.split_from != 0 || options.split_to != 100;
}

bool limits_steps(const BatchOptions& options) {
  return options.min_steps != 0 || options.max_steps;
}

/// Picks one maze at random from each run of 1 / `share` mazes, so that every part of a batch has
/// about the right fraction.
bool is_in_share(double share, std::uint64_t seed, std::uint64_t index) {
  const std::uint64_t millionths = share_of(share, million);
  if (millionths == 0) return false;
  const std::uint64_t place = (index - 1) % million;
  const std::uint64_t run = place * millionths / million;
  const auto first_of = [&](std::uint64_t n) {
    return (n * million + millionths - 1) / millionths;
  };
  Random random(batch_seed(seed, index - place + first_of(run)), Stream::candidates);
  return place == first_of(run) +
                      random.below(static_cast<std::uint32_t>(first_of(run + 1) - first_of(run)));
}

std::uint64_t cell_count(const GenerateRequest& kind) {
  return checked_floor_cells(kind.layout()) * kind.base.floors;
}

/// An estimate of the work for one maze, where a cell of a plain maze is 1. A run gives up by this
/// count and not by the clock, so that it ends at the same maze on every machine.
std::uint64_t work_for(const GenerateRequest& kind) {
  constexpr std::uint64_t overhead_cells = 50;
  constexpr std::uint64_t candidates = 32;
  constexpr std::uint64_t work_per_mesh_cell = 4;
  constexpr std::uint64_t work_per_walked_cell = 8;
  const Recipe& recipe = kind.base;
  const std::uint64_t cells = cell_count(kind);
  std::uint64_t work = cells + overhead_cells;
  if (recipe.algorithm == Generator::puzzle) return work * puzzle_drafts(cells);
  if (!kind.layout().is_plain()) work *= work_per_mesh_cell;
  // A random walk takes time in proportion to the square of the longer side.
  if (recipe.algorithm == Generator::wilson || recipe.algorithm == Generator::aldous_broder) {
    const auto [shorter, longer] = std::minmax(recipe.size.width, recipe.size.height);
    work *= longer / shorter * (recipe.algorithm == Generator::wilson ? 1 : work_per_walked_cell);
  }
  return kind.difficulty || places_ends_first(recipe) ? work * candidates : work;
}

void check_batch(const GenerateRequest& kind, const BatchOptions& options) {
  for (const auto& [name, number] : {std::pair{"first", options.first}, {"count", options.count}}) {
    if (number < 1 || number > Batch::max_index)
      throw usage_error(OptionName{name}, " cannot be ", number, " in a batch; use 1 to ",
                        Batch::max_index);
  }
  if (has_filters(options) && options.first > max_filtered_first) {
    throw limit_error("with a filter, ", OptionName{"first"},
                      " makes every earlier maze too, so its ", "limit is ", max_filtered_first,
                      "; give each run its own ", OptionName{"seed"});
  }
  const bool is_a_range = options.split_from >= 0 && options.split_to <= 100 &&
                          options.split_from < options.split_to &&
                          part_at(options.split_from) < part_at(options.split_to);
  if (!is_a_range) {
    throw usage_error(OptionName{"split"}, " cannot be ", options.split_from, ':', options.split_to,
                      "; use a rising range within 0 to 100, as in 0:90 or 90:100");
  }
  if (options.min_steps > options.max_steps.value_or(UINT64_MAX)) {
    throw usage_error(Code::conflict, OptionName{"min-steps"}, " is above ",
                      OptionName{"max-steps"}, "; swap them");
  }
  if (options.min_steps >= cell_count(kind)) {
    throw usage_error("no way through ", cell_count(kind), " cells has ", options.min_steps,
                      " steps; use a lower ", OptionName{"min-steps"}, " or a larger ",
                      OptionName{"size"});
  }
}

}  // namespace

Recipe GenerateRequest::recipe(std::uint64_t index) const {
  Recipe recipe = base;
  recipe.seed = batch_seed(base.seed, index);
  recipe.unsolvable = base.unsolvable || is_in_share(unsolvable, base.seed, index);
  return difficulty ? with_difficulty(std::move(recipe), *difficulty) : recipe;
}

Layout GenerateRequest::layout() const { return layout_before_carving(base); }

bool has_filters(const BatchOptions& options) {
  return is_split(options) || limits_steps(options) || options.unique || options.unique_walls;
}

Recipe first_recipe(const GenerateRequest& kind, BatchOptions options) {
  if (!has_filters(options)) return kind.recipe(options.first);
  options.count = 1;
  Batch batch(kind, options);
  Recipe found;
  batch.run([](const Maze&, const Recipe& recipe) { return recipe; },
            [&](std::uint64_t, const Recipe& recipe) { found = recipe; });
  if (!batch.is_complete()) throw batch.shortfall("none is made");
  return found;
}

Batch::Batch(const GenerateRequest& kind, const BatchOptions& options)
    : kind_(&kind), options_(options), work_(work_for(kind)) {
  check_batch(kind, options);
  if (options.threads == 0) options_.threads = usable_threads();
  to_skip_ = has_filters(options) ? options.first - 1 : 0;
  split_.expected_tries = split_parts / (part_at(options.split_to) - part_at(options.split_from));
}

bool Batch::has_wanted_steps(const Maze& maze, const Recipe& recipe) const {
  if (!limits_steps(options_)) return true;
  const auto uncut = [&] {
    Recipe whole = recipe;
    whole.unsolvable = false;
    return generate(whole);
  };
  const std::uint64_t steps = (recipe.unsolvable ? solve(uncut()) : solve(maze)).path.steps();
  return steps >= options_.min_steps && steps <= options_.max_steps.value_or(steps);
}

Batch::Trial Batch::trial_of(const Maze& maze, const Recipe& recipe) const {
  Trial trial{.has_wanted_steps = has_wanted_steps(maze, recipe)};
  if (!trial.has_wanted_steps) return trial;
  const std::uint64_t part = is_split(options_) ? canonical_walls_hash(maze) % split_parts : 0;
  trial.passes = part >= part_at(options_.split_from) && part < part_at(options_.split_to);
  if (trial.passes && is_unique())
    trial.hash = options_.unique_walls ? walls_fingerprint(maze) : fingerprint(maze);
  return trial;
}

bool Batch::Filter::record(bool has_passed) {
  ++tried;
  passed += has_passed ? 1 : 0;
  misses = has_passed ? 0 : misses + 1;
  return has_passed;
}

bool Batch::admit(const Trial& trial) {
  const bool is_kept = steps_.record(trial.has_wanted_steps) && split_.record(trial.passes) &&
                       repeats_.record(!is_unique() || seen_.insert(trial.hash));
  idle_tries_ = is_kept ? 0 : idle_tries_ + 1;
  if (!is_kept || to_skip_ == 0) return is_kept;
  --to_skip_;
  return false;
}

/// A filter is exhausted when a few seconds of work have produced no maze, and it has refused far
/// more mazes in a row than it usually does.
bool Batch::is_exhausted(const Filter& filter) const {
  constexpr std::uint64_t patience_work = 30'000'000;
  constexpr std::uint64_t patience_times = 30;
  const std::uint64_t usual_tries =
      filter.passed == 0 ? filter.expected_tries : (filter.tried - filter.misses) / filter.passed;
  return idle_tries_ >= patience_work / work_ && filter.misses >= patience_times * usual_tries;
}

bool Batch::is_exhausted() const {
  constexpr std::uint64_t max_repeats = 10'000;
  return repeats_.misses == max_repeats || is_exhausted(steps_) || is_exhausted(split_) ||
         is_exhausted(repeats_);
}

Error Batch::shortfall(std::string_view outcome) const {
  if (!is_exhausted(steps_) && !is_exhausted(split_)) {
    return usage_error(OptionName{options_.unique_walls ? "unique-walls" : "unique"},
                       " stopped after ", repeats_.misses, " repeats in a row, with ",
                       repeats_.passed, " different mazes of the ", first() - 1 + count(),
                       " asked for; ", outcome, "; use a larger ", OptionName{"size"},
                       " or a smaller ", OptionName{to_skip_ > 0 ? "first" : "count"});
  }
  const OptionName filter{!is_exhausted(steps_)     ? "split"
                          : options_.min_steps != 0 ? "min-steps"
                                                    : "max-steps"};
  return usage_error("no maze passed in ", idle_tries_, " tries in a row, with ", kept_, " of the ",
                     count(), " asked for; ", outcome, "; loosen ", filter, ", or use another ",
                     OptionName{"size"}, " or ", OptionName{"algorithm"});
}

void generate_batch(const Recipe& kind, const BatchOptions& options,
                    const std::function<void(const Puzzle&)>& keep) {
  const bool is_a_share = options.unsolvable >= 0 && options.unsolvable <= 1;
  if (!is_a_share)
    throw usage_error(OptionName{"unsolvable"}, " cannot be ", options.unsolvable,
                      "; use a number from 0 to 1");
  check_recipe(kind);
  const GenerateRequest request{.base = kind, .unsolvable = options.unsolvable};
  Batch batch(request, options);
  batch.run([](Maze maze, const Recipe& recipe) { return Puzzle{std::move(maze), recipe}; },
            [&](std::uint64_t, const Puzzle& puzzle) { keep(puzzle); });
  if (!batch.is_complete()) throw batch.shortfall("those were passed on");
}

}  // namespace hedgerow
