#include "recipe/trail.hpp"

#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "hedgerow/solve.hpp"
#include "model/contents.hpp"
#include "recipe/recipe.hpp"

namespace hedgerow {
namespace {

using Labels = std::vector<std::string>;

constexpr std::size_t max_labels = 1000;
/// These two are in cells. A false branch with no label would be easy to recognise.
constexpr std::size_t max_decoy_gap = 6;
constexpr std::uint32_t max_cells_to_first_decoy = 2;

/// Returns numbers or letters that look like the trail's labels but are not among them.
Labels lookalikes(const Labels& trail) {
  const auto all_within = [&](char first, char last) {
    return std::ranges::all_of(trail, [&](const std::string& label) {
      // The first label is exempt, because a name begins with a capital.
      return (&label == trail.data() && trail.size() > 1) || label.size() > 1 ||
             (label[0] >= first && label[0] <= last);
    });
  };
  std::set<std::string> found;
  if (std::ranges::all_of(trail, [](const auto& label) { return to_whole(label).has_value(); })) {
    for (const std::string& label : trail) {
      const std::uint64_t number = to_whole(label).value_or(0);
      if (number > 1) found.insert(concat(number - 1));
    }
  } else if (std::ranges::any_of(trail, [](const auto& label) { return label.size() == 1; }) &&
             std::ranges::all_of(trail,
                                 [](const auto& one) { return letters_of(one).size() == 1; })) {
    const char first = all_within('A', 'Z') ? 'A' : all_within('a', 'z') ? 'a' : '\0';
    for (int i = 0; first != '\0' && i < 26; ++i)
      found.insert(concat(static_cast<char>(first + i)));
  }
  for (const std::string& label : trail) found.erase(label);
  return {found.begin(), found.end()};
}

/// Returns the labels for false branches. As a last resort they are the trail's own labels.
Labels decoys_for(const Recipe& recipe) {
  if (!recipe.decoy_labels.empty()) return recipe.decoy_labels;
  const Labels others = lookalikes(recipe.trail);
  return others.size() > 1 ? others : recipe.trail;
}

/// Returns which cells are free for a label: those with no cost, stairs, crossing or end.
std::vector<bool> clear_cells(const Maze& maze) {
  std::vector<bool> clear(maze.id_count());
  for (Cell cell = 0; cell < maze.id_count(); ++cell) clear[cell] = maze.costs.at(cell) == 1;
  for (const Cell foot : maze.layout().stairs)
    clear[foot] = clear[foot + maze.id_count() / maze.layout().floors] = false;
  for (const Crossing& crossing : maze.layout().crossings) clear[crossing.cell] = false;
  for (const Cell goal : maze.ends.goals) clear[goal] = false;
  clear[maze.ends.start.value_or(0)] = false;
  return clear;
}

/// Places wrong labels along the false branches, `gap` cells apart. A branch never gets the label
/// that comes next on the solution. The trail must be in place already.
void lay_decoys(Maze& maze, const Recipe& recipe, const Path& solution,
                const std::vector<bool>& clear, std::size_t gap) {
  std::vector<bool> seen(maze.id_count());
  for (const Cell cell : solution) seen[cell] = true;
  // Each entry is a cell and the number of cells to pass before the next label.
  std::vector<std::pair<Cell, std::size_t>> waiting;
  const auto queue_neighbors = [&](Cell cell, std::size_t wait) {
    for (int side = 0; side < maze.sides(cell); ++side) {
      if (!maze.is_open(cell, side) || seen[maze.across(cell, side)]) continue;
      seen[maze.across(cell, side)] = true;
      waiting.emplace_back(maze.across(cell, side), wait);
    }
  };

  const Labels decoys = decoys_for(recipe);
  Random random(recipe.seed, Stream::labels);
  std::size_t passed = 0;
  for (const Cell fork : solution) {
    passed += maze.labels.count(fork);
    Labels wrong = decoys;
    if (passed < recipe.trail.size()) std::erase(wrong, recipe.trail[passed]);
    waiting.clear();
    queue_neighbors(fork, random.below(max_cells_to_first_decoy));
    while (!waiting.empty() && !wrong.empty()) {
      const auto [cell, wait] = waiting.back();
      waiting.pop_back();
      const bool is_labelled = wait == 0 && clear[cell];
      if (is_labelled)
        maze.labels[cell] = wrong[random.below(static_cast<std::uint32_t>(wrong.size()))];
      queue_neighbors(cell, is_labelled ? gap - 1 : std::max<std::size_t>(wait, 1) - 1);
    }
  }
}

}  // namespace

Labels labels_in(std::string_view list) {
  Labels labels;
  for (std::size_t at = 0; at <= list.size();) {
    const std::size_t end = std::min(list.find(',', at), list.size());
    labels.emplace_back(trimmed(list.substr(at, end - at)));
    at = end + 1;
  }
  return labels;
}

std::string list_of_labels(const Labels& labels) {
  std::string list;
  for (const std::string& label : labels) list += concat(list.empty() ? "" : ",", label);
  return list;
}

Labels letters_of(std::string_view word) {
  Labels letters;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const auto byte = static_cast<unsigned char>(word[at]);
    // These UTF-8 bytes continue a letter: the rest of a character, a combining accent, or an
    // emoji's variation selector.
    const bool continues =
        (byte & 0xC0) == 0x80 || byte == 0xCC || word.substr(at, 2) == "\xEF\xB8";
    if (byte == ' ') continue;
    if (!continues || letters.empty()) letters.emplace_back();
    letters.back() += word[at];
  }
  return letters;
}

void check_trail(const Recipe& recipe) {
  if (recipe.trail.empty()) {
    if (recipe.decoy_labels.empty()) return;
    throw usage_error(Code::conflict, OptionName{"decoy-labels"}, " needs ", OptionName{"trail"},
                      " or ", OptionName{"spell"}, "; add one");
  }
  if (recipe.trail.size() == 1 && decoys_for(recipe) == recipe.trail) {
    throw usage_error(OptionName{"trail"}, ' ', quote(recipe.trail.front()),
                      " is one label; list each of them with commas, as in 2,4,6,8");
  }
  if (const auto name = option_with_loops(recipe); !name.empty()) {
    throw usage_error(Code::conflict, "labels need a maze with only one way through; leave out ",
                      OptionName{name});
  }
  for (const auto& [name, labels] :
       {std::pair{"trail", &recipe.trail}, {"decoy-labels", &recipe.decoy_labels}}) {
    if (labels->size() > max_labels)
      throw limit_error(OptionName{name}, " has over ", max_labels, " labels; use fewer");
    for (const std::string& label : *labels) {
      check_label(label);
      if (labels_in(label) != Labels{label}) {
        throw usage_error("the label ", quote(label), " in ", OptionName{name},
                          " has a comma, or a space at one end; remove it");
      }
    }
  }
}

void lay_trail(Maze& maze, const Recipe& recipe) {
  const Path solution = solve(maze).path;
  const std::vector<bool> clear = clear_cells(maze);
  std::vector<Cell> places;
  std::ranges::copy_if(solution, std::back_inserter(places), [&](Cell at) { return clear[at]; });
  const std::size_t count = recipe.trail.size();
  if (count == 0) return;
  if (places.size() < count) {
    throw usage_error("the solution has room for ", counted(places.size(), "label"), ", not ",
                      count, " (", quote(list_of_labels(recipe.trail)), "); use a larger ",
                      OptionName{recipe.outline.empty() ? "size" : "cells"}, ", or fewer labels");
  }
  for (std::size_t i = 0; i < count; ++i)
    maze.labels[places[(2 * i + 1) * places.size() / (2 * count)]] = recipe.trail[i];

  lay_decoys(maze, recipe, solution, clear, std::min(places.size() / count, max_decoy_gap));
}

}  // namespace hedgerow
