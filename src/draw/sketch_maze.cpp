// Draws a Maze: its walls, corridors, stairs, labels, start and goals.

#include <algorithm>
#include <map>

#include "base/errors.hpp"
#include "draw/artwork.hpp"
#include "draw/drawing.hpp"
#include "draw/maze_lines.hpp"
#include "draw/symbols.hpp"
#include "model/passages.hpp"
#include "model/shapes.hpp"
#include "recipe/sums.hpp"

namespace hedgerow {
namespace {

/// Adds a very short line, because some programs draw nothing for a line of zero length.
void add_dot(Vec at, Figure& figure) { figure.add_line(at - Vec{0.01, 0}, at + Vec{0.01, 0}); }

/// Adds the centre lines from a cell to each of its open sides, except its opening.
void add_corridors_of(const PaperLayout& paper, Cell cell, Figure& figure) {
  const std::size_t steps_before = figure.steps().size();
  for (int side = 0; side < paper.sides(cell); ++side) {
    if (paper.opening(cell) == side) {
      add_dot(paper.center(cell), figure);
    } else if (paper.maze().is_open(cell, side)) {
      const double reach = paper.leads_into_tunnel(cell, side) ? 0.2 : 0;
      figure.add_line(paper.center(cell),
                      paper.port(cell, side) + paper.outward(cell, side) * reach);
    }
  }
  if (figure.steps().size() == steps_before) add_dot(paper.center(cell), figure);
}

/// If a cell has an opening, adds the line from its centre to `reach` beyond that opening.
void add_opening_of(const PaperLayout& paper, Cell cell, double reach, Figure& figure) {
  const auto side = paper.opening(cell);
  if (!side) return;
  figure.add_line(paper.center(cell), paper.port(cell, *side));
  figure.line_to(paper.port(cell, *side) + paper.outward(cell, *side) * reach);
}

/// Returns the centre lines of all the corridors, without the openings.
Figure corridor_lines(const PaperLayout& paper) {
  const Maze& maze = paper.maze();
  std::vector<Edge> passages;
  std::vector<bool> joined(maze.id_count());
  for_each_passage(maze, [&](Cell a, Cell b) {
    if (paper.floor_of(a) != paper.floor_of(b)) return;
    passages.emplace_back(a, b);
    joined[a] = joined[b] = true;
  });
  const Locate center = [&](Cell cell) { return paper.center(cell); };
  Figure figure = trace_strokes(join_edges(passages, center), center);
  for (Cell cell = 0; cell < maze.id_count(); ++cell) {
    if (maze.contains(cell) && !joined[cell]) add_corridors_of(paper, cell, figure);
  }
  return figure;
}

/// Returns A to Z, then AA, AB and so on.
std::string letters_for(std::size_t index) {
  std::string letters;
  for (++index; index > 0; index = (index - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>('A' + (index - 1) % 26));
  return letters;
}

struct StairSign {
  std::string letters;
  bool up;
};

/// Adds a triangle that points up or down, and the letters that name the stair at both of its ends.
void add_lettered_sign(const StairSign& sign, Vec center, double width, double room, Color ink,
                       Group& group) {
  const double size =
      std::min(0.58 * room, 1.15 * width / static_cast<double>(sign.letters.size()));
  const double toward = sign.up ? -1 : 1;
  add_stair_sign(center + Vec{0, toward * 0.23 * room}, std::min(0.22 * room, width / 2), sign.up,
                 group.marks.front().figure);
  group.labels.push_back({.text = sign.letters,
                          .at = center - Vec{0, toward * 0.17 * room + 0.56 * size},
                          .size = size,
                          .font = Label::Font::bold,
                          .color = ink});
}

/// Draws a sign at both ends of each stair, and a caption under each floor. `room` is the free
/// space in a cell.
Group stair_signs(const PaperLayout& paper, double room, Color ink) {
  const Maze& maze = paper.maze();
  const int floors = maze.layout().floors;
  const Cell per_floor = maze.id_count() / floors;
  std::map<Cell, std::vector<StairSign>> signs;
  std::size_t count = 0;
  int last_floor = 0;
  for (const Cell foot : maze.layout().stairs) {
    const auto side = maze.side_towards(foot, foot + per_floor);
    if (!side || !maze.is_open(foot, *side)) continue;
    // The letters restart at A on a new floor if the alphabet is nearly used up.
    if (paper.floor_of(foot) != last_floor && count > 20) count = 0;
    last_floor = paper.floor_of(foot);
    signs[foot].push_back({letters_for(count), true});
    signs[foot + per_floor].push_back({letters_for(count++), false});
  }

  Group group{"stairs", {{.figure = {}, .color = ink, .filled = true}}};
  for (const auto& [cell, cell_signs] : signs) {
    // The symbol of a start or a goal takes the left part of its cell.
    const std::size_t places = cell_signs.size() + (paper.is_marked_inside(cell) ? 1 : 0);
    const double width = room / static_cast<double>(places);
    for (std::size_t i = 0; i < cell_signs.size(); ++i) {
      const double from_right = (static_cast<double>(i) + 0.5) * width;
      add_lettered_sign(cell_signs[i], paper.center(cell) + Vec{room / 2 - from_right, 0}, width,
                        room, ink, group);
    }
  }
  for (int floor = 0; floors > 1 && floor < floors; ++floor) {
    const Vec below =
        paper.origin(floor) + Vec{paper.extent().x / 2, paper.extent().y + paper.margin() - 0.1};
    group.labels.push_back(
        {.text = concat("Floor ", floor + 1), .at = below, .size = 0.75, .color = ink});
  }
  return group;
}

/// The gap between the walls of two tubes that run side by side.
constexpr double tube_gap = 0.18;

class MazeSketch {
 public:
  MazeSketch(const PaperLayout& paper, const DrawOptions& options)
      : paper_(&paper),
        maze_(&paper.maze()),
        options_(&options),
        has_thick_walls_(options.look == Look::corridors),
        has_tubes_(has_thick_walls_ && !maze_->layout().crossings.empty()) {
    const bool is_woven = !maze_->layout().crossings.empty();
    const double default_wall = is_woven           ? (has_thick_walls_ ? 0.09 : 0.075)
                                : has_thick_walls_ ? 0.2 * std::max(paper.narrowest(), 0.9)
                                                   : 0.1;
    wall_width_ = options.wall_width ? *options.wall_width / options.cell_size : default_wall;
    const double gap = !is_woven ? 0 : has_tubes_ ? wall_width_ + tube_gap : 2 * weave_inset;
    corridor_width_ = std::max(paper.narrowest() - wall_width_ - gap, 0.1);
  }

  [[nodiscard]] Scene draw(const Path& path, const Heat& heat) const {
    Scene scene{paper_->size()};
    auto& groups = scene.groups;
    if (has_tubes_) {
      groups.push_back({"walls", tubes(ink(), corridor_width_ + 2 * wall_width_, 0)});
      // At an opening, the corridor extends a little past its walls. Otherwise a hairline would
      // close it.
      groups.push_back(
          {.name = "corridors",
           .marks = tubes(options_->background.value_or(0xFFFFFF), corridor_width_, 0.02),
           .erases = !options_->background});
    }
    if (!heat.values.empty()) groups.push_back(colors(heat));
    if (options_->art && heat.values.empty()) groups.push_back(art());
    groups.push_back(cost_group(
        maze_->costs, nullptr, [&](Cell cell) { return paper_->center(cell); }, corridor_width_));
    groups.push_back(has_tubes_ ? rails() : walls());
    groups.push_back(
        {"solution",
         {{solution_line(*paper_, path), options_->path_color.value_or(default_path_color),
           has_thick_walls_ ? 0.36 * corridor_width_ : 0.27 * corridor_width_}}});
    groups.push_back(stair_signs(*paper_, corridor_width_, ink()));
    groups.push_back(labels(path));
    groups.push_back(ends());
    add_heat_legend(heat, ink(), scene);
    return scene;
  }

 private:
  [[nodiscard]] Color ink() const { return options_->wall_color; }

  /// Draws every corridor as a thick line. An opening has a flat end, `overshoot` past its cell.
  [[nodiscard]] std::vector<Mark> tubes(Color color, double width, double overshoot) const {
    Mark openings{.figure = {}, .color = color, .stroke_width = width, .cap = Mark::Cap::flat};
    if (maze_->ends.start) add_opening_of(*paper_, *maze_->ends.start, overshoot, openings.figure);
    for (const Cell goal : maze_->ends.goals)
      add_opening_of(*paper_, goal, overshoot, openings.figure);
    return {{corridor_lines(*paper_), color, width}, std::move(openings)};
  }

  [[nodiscard]] Group art() const {
    Group group{"art"};
    for (int floor = 0; floor < maze_->layout().floors; ++floor) {
      const auto [corner, size] = paper_->outline_box(floor);
      const double scale = size.length() / options_->art->size.length();
      if (scale == 0) break;
      std::ranges::move(faded_marks_of(*options_->art, scale, corner, *options_),
                        std::back_inserter(group.marks));
    }
    return group;
  }

  [[nodiscard]] Group walls() const {
    constexpr double outline_extra = 0.07;
    // Square caps make right angles sharp, but would stick out at any other angle.
    const bool has_square_caps = has_square_cells(maze_->layout()) && !has_thick_walls_;
    WallLines lines = wall_lines(*paper_, has_thick_walls_ ? wall_width_ : 0);
    return {"walls",
            {{.figure = std::move(lines.inner),
              .color = ink(),
              .stroke_width = wall_width_,
              .cap = has_square_caps ? Mark::Cap::square : Mark::Cap::round},
             {std::move(lines.outline), ink(),
              wall_width_ + (options_->wall_width ? 0 : outline_extra)},
             {.figure = std::move(lines.fillets), .color = ink(), .filled = true}}};
  }

  /// Draws the two edges of each bridge, in line with the walls of its tube.
  [[nodiscard]] Group rails() const {
    Mark mark{.figure = {}, .color = ink(), .stroke_width = wall_width_, .cap = Mark::Cap::flat};
    const double spacing = corridor_width_ + wall_width_;
    for (const auto [cell, tunnel_is_horizontal] : maze_->layout().crossings) {
      const Vec along = tunnel_is_horizontal ? Vec{0, 0.5} : Vec{0.5, 0};
      for (const double side : {-spacing, spacing}) {
        const Vec middle = paper_->center(cell) + along.turned() * side;
        mark.figure.add_line(middle - along, middle + along);
      }
    }
    return {"bridges", {std::move(mark)}};
  }

  /// Filled cells get a hairline of their own colour, which hides the seams between them.
  [[nodiscard]] Group colors(const Heat& heat) const {
    const CellPainter paint = [&](Cell cell, Figure& figure) {
      if (!has_tubes_) return paper_->trace_outline(cell, figure);
      add_corridors_of(*paper_, cell, figure);
      add_opening_of(*paper_, cell, 0, figure);
    };
    return heat_group(
        heat, paint,
        {.figure = {}, .stroke_width = has_tubes_ ? corridor_width_ : 0.04, .filled = !has_tubes_});
  }

  /// A label on the path gets a disc behind it, so that the solution line does not cross it out.
  [[nodiscard]] Group labels(const Path& path) const {
    if (maze_->labels.empty()) return {};
    Mark discs{.figure = {}, .color = options_->background.value_or(0xFFFFFF), .filled = true};
    for (const Cell cell : path) {
      if (maze_->labels.contains(cell))
        discs.figure.add_disc(paper_->center(cell), 0.46 * corridor_width_);
    }
    // A question has a tinted disc, which sets it apart from the answers around it.
    Mark questions{.figure = {}, .color = mixed(discs.color, ink(), 0.16), .filled = true};
    for (const auto& [cell, text] : maze_->labels) {
      if (is_question(text)) questions.figure.add_disc(paper_->center(cell), 0.5 * corridor_width_);
    }
    const double max_size = questions.figure.steps().empty() ? 0.72 : 0.42;
    Group group{"labels", {std::move(discs), std::move(questions)}};
    for (const auto& [cell, text] : maze_->labels) {
      const double size = corridor_width_ * std::min(max_size, 0.9 / width_in_ems(text));
      group.labels.push_back({.text = text,
                              .at = paper_->center(cell) - Vec{0, 0.58 * size},
                              .size = size,
                              .font = Label::Font::bold,
                              .color = ink()});
    }
    return group;
  }

  /// The first mark has the symbols inside cells, and the second has the arrows at openings.
  [[nodiscard]] Group ends() const {
    Mark signs{.figure = {}, .color = ink(), .filled = true};
    Mark arrows = signs;
    const auto add_end = [&](Cell cell, bool is_start) {
      if (const auto opening = paper_->opening(cell)) {
        const Vec way = paper_->outward(cell, *opening);
        const Vec near = paper_->port(cell, *opening) + way * 0.22;
        const Vec far = paper_->port(cell, *opening) + way * (arrow_reach_share * paper_->margin());
        add_arrow(is_start ? far : near, is_start ? near : far, arrows.figure);
      } else {
        // The symbol shrinks and moves left if the cell also has a stair sign.
        const bool is_shared = maze_->sides(cell) > paper_->sides(cell);
        const double size = is_shared ? 0.45 * corridor_width_ : corridor_width_;
        const Vec at = paper_->center(cell) - Vec{(corridor_width_ - size) / 2, 0};
        is_start ? signs.figure.add_disc(at, 0.3 * size) : add_star(at, 0.46 * size, signs.figure);
      }
    };
    if (maze_->ends.start) add_end(*maze_->ends.start, true);
    for (const Cell goal : maze_->ends.goals) add_end(goal, false);
    return {"ends", {std::move(signs), std::move(arrows)}};
  }

  const PaperLayout* paper_;
  const Maze* maze_;
  const DrawOptions* options_;
  bool has_thick_walls_;
  bool has_tubes_;  ///< True for the `corridors` look in a maze with crossings.
  double wall_width_;
  double corridor_width_;  ///< The space between the walls of the narrowest corridor.
};

}  // namespace

Scene sketch_maze(const PaperLayout& paper, const Path& path, const Heat& heat,
                  const DrawOptions& options) {
  refuse_outlines(options);
  return MazeSketch(paper, options).draw(path, heat);
}

}  // namespace hedgerow
