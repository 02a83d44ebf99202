#include "draw/animation.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "model/passages.hpp"

namespace hedgerow {
namespace {

constexpr std::uint64_t max_frames = 120;

std::uint64_t steps_per_frame(std::uint64_t steps) { return steps / max_frames + 1; }

/// The state of a maze during its generation. Cells that are waiting have the first colour of the
/// heat map, and carved cells have the later colours in the order of carving.
class Carving {
 public:
  explicit Carving(const Maze& finished)
      : maze(finished.layout()),
        heat{std::vector<double>(maze.id_count(), -1), maze.id_count() * 1.5},
        carved_heat_(heat.values) {}

  /// Applies an event, and returns whether it counts as a step of the animation.
  bool apply(const Event& event) {
    switch (event.kind) {
      case Event::Kind::clear:
        for_each_pair(maze, [&](Cell cell, int side, Cell) { maze.set_open(cell, side, true); });
        return true;
      case Event::Kind::frontier:
      case Event::Kind::visit:
        return std::exchange(heat.values[event.cell], std::max(carved_heat_[event.cell], 0.0)) < 0;
      case Event::Kind::discard: heat.values[event.cell] = carved_heat_[event.cell]; return false;
      case Event::Kind::carve:
      case Event::Kind::wall: break;
    }
    if (const auto side = maze.side_towards(event.from, event.cell))
      maze.set_open(event.from, *side, event.kind == Event::Kind::carve);
    for (const Cell cell : {event.from, event.cell}) {
      if (carved_heat_[cell] < 0) carved_heat_[cell] = heat.max_value / 3 + carved_count_++;
      heat.values[cell] = carved_heat_[cell];
    }
    return true;
  }

  Maze maze;
  Heat heat;

 private:
  std::vector<double> carved_heat_;
  int carved_count_ = 0;
};

}  // namespace

void require_animatable(std::uint64_t places) {
  if (places <= max_animated_places) return;
  throw limit_error(places, " cells or tiles are too many to animate: the limit is ",
                    max_animated_places, "; use a smaller maze, or png");
}

Frames animate_generation(const Maze& maze, const Recipe& recipe, const DrawOptions& options) {
  require_animatable(maze.id_count());
  std::uint64_t steps = 0;
  Carving trial(maze);
  if (generate(recipe) != maze) {
    throw usage_error(
        Code::cannot_hold,
        "this maze is not the one that its recipe makes, so its carving cannot be shown; add ",
        OptionName{"solution"}, " to show a search");
  }
  std::ignore = generate(recipe, [&](const Event& event) { steps += trial.apply(event) ? 1 : 0; });
  Carving carving(maze);
  Frames frames;
  const auto show = [&] {
    frames.emplace_back([&options, walls = carving.maze, heat = carving.heat] {
      return draw(walls, {}, heat, options);
    });
  };
  show();
  std::uint64_t step = 0;
  std::ignore = generate(recipe, [&](const Event& event) {
    if (carving.apply(event) && ++step % steps_per_frame(steps) == 0) show();
  });
  frames.emplace_back([&] { return draw(maze, {}, {}, options); });
  return frames;
}

Frames animate_searches(const Puzzle& puzzle, std::span<const Exploration> searches,
                        const DrawOptions& options) {
  require_animatable(place_count(puzzle) * searches.size());
  std::size_t steps = 0;
  for (const Exploration& search : searches) steps = std::max(steps, search.order.size());
  Frames frames;
  const auto show = [&](std::size_t shown) {
    frames.emplace_back(
        [&, searches, shown] { return draw_explorations(puzzle, searches, shown, options); });
  };
  for (std::size_t shown = 0; shown < steps; shown += steps_per_frame(steps)) show(shown);
  show(steps);
  return frames;
}

}  // namespace hedgerow
