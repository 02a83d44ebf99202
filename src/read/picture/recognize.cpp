#include "read/picture/recognize.hpp"

#include "base/errors.hpp"
#include "read/picture/cells.hpp"
#include "read/picture/messages.hpp"
#include "read/picture/pixel_grid.hpp"
#include "read/picture/search.hpp"

namespace hedgerow {
namespace {

using picture::End;
using picture::Verdict;

picture::GivenEnds given_ends(const ReadOptions& options, Size size) {
  const auto checked = [&](std::string_view option, const Position& position) {
    const Point* p = std::get_if<Point>(&position);
    if (p != nullptr && size.contains(*p)) return to_vec(*p);
    throw usage_error(Code::bad_position, OptionName{option}, " is off the picture; use ",
                      Term::position_form, " from ", Place{}, " to ",
                      Place{{size.width - 1, size.height - 1}});
  };
  picture::GivenEnds given;
  if (options.start) given.start = checked("start", *options.start);
  for (const Position& goal : options.goals) given.goals.push_back(checked("goal", goal));
  return given;
}

Ends ends_at(const Grid& grid, std::span<const Point> places) {
  Ends ends{grid.cell(places[0])};
  for (const Point goal : places.subspan(1)) ends.goals.push_back(grid.cell(goal));
  return ends;
}

/// Where the plan is finer than the picture, a passage may fall between the picture's pixels.
bool holds_the_route(const Grid& grid) {
  Grid level(grid.floor);
  level.ends = grid.ends;
  const auto stands = [&](Cell end) { return grid.floor.at(grid.point(end)); };
  return stands(grid.ends.start.value_or(0)) && std::ranges::all_of(grid.ends.goals, stands) &&
         solve(level).solved();
}

ReadAs read_as_of(const picture::Reading& reading, const Scan& scan,
                  const picture::GivenEnds& given) {
  const bool is_dark = reading.plan->kind.walls == picture::Walls::dark;
  ReadAs as{.format = Format::picture,
            .wall = is_dark ? "dark" : "light",
            .floor = is_dark ? "light" : "dark"};
  if (reading.ends.empty()) return as;
  as.start = reading.ends[0].source;
  as.goal = reading.ends[1].source;
  for (std::size_t i = 0; i < reading.ends.size(); ++i) {
    if (!reading.ends[i].is_moved) continue;
    const Vec asked = i == 0 ? given.start.value_or(Vec{}) : given.goals[i - 1];
    as.notes.push_back(concat(
        i == 0                     ? "the start"
        : reading.ends.size() == 2 ? "the goal"
                                   : concat("goal ", i),
        " was moved ", counted(std::lround((to_vec(scan.ends[i]) - asked).length()), "pixel"),
        ", to the nearest corridor of the maze"));
  }
  if (reading.found.marks_passed_over > 0 && !given.start && given.goals.empty())
    as.notes.push_back(counted(reading.found.marks_passed_over, "mark") + " not taken for an end");
  return as;
}

Alternative alternative_for(const picture::Reading& reading, Grid grid) {
  const Point start = pixel_for(reading, grid, reading.found.runner_up[0].at);
  const Point goal = pixel_for(reading, grid, reading.found.runner_up[1].at);
  grid.ends = ends_at(grid, std::array{start, goal});
  const Solution solution = solve(grid, {.diagonal = true});
  return {{.start = start, .goals = {goal}},
          solution.solved() ? std::optional(solution.path.steps()) : std::nullopt};
}

std::optional<picture::Walls> named_walls(const ReadOptions& options) {
  if (options.wall.empty()) return std::nullopt;
  return lower_case(options.wall) == "light" ? picture::Walls::light : picture::Walls::dark;
}

}  // namespace

Recognition recognize_maze(Image image, const ReadOptions& options,
                           const std::optional<Image>& finer) {
  const Size size = image.size;
  const picture::GivenEnds given = given_ends(options, size);
  const Image& clearest = finer ? *finer : image;
  const std::vector<picture::Reading> readings = weigh_readings(
      clearest, static_cast<double>(size.width) / clearest.size.width, named_walls(options), given);
  const Verdict verdict = judge(readings);
  const auto scan = std::make_shared<Scan>(Scan{std::move(image)});
  if (readings.empty()) {
    const Message refusal = refusal_for(verdict, *scan);
    return {{.scan = scan, .why_no_cells = refusal, .why_no_ends = refusal},
            Grid(size),
            {.format = Format::picture},
            refusal};
  }

  const picture::Reading& best = readings[0];
  Recognition result{{scan}, pixel_grid(best, size)};
  Grid& grid = result.grid;
  picture::Cells cells = recover_cells(readings);
  scan->seen = seen_pixels(best, size);
  scan->corridor = best.corridor();
  for (const Point place : best.found.candidates)
    scan->candidates.push_back(pixel_for(best, grid, place));
  for (const End& end : best.ends) scan->ends.push_back(pixel_for(best, grid, end.at));
  std::ranges::transform(cells.undecided, std::back_inserter(scan->undecided), to_pixel);

  result.as = read_as_of(best, *scan, given);
  result.picture.cells = std::move(cells.board);
  if (const auto& board = result.picture.cells) {
    const Maze* maze = std::get_if<Maze>(&*board);
    result.as.cells = maze != nullptr ? maze->layout().size : std::get<Grid>(*board).size();
  } else {
    result.picture.why_no_cells = picture::why_no_cells(*scan);
  }

  result.refusal = refusal_for(verdict, *scan);
  if (verdict == Verdict::answer || best.is_solved()) {
    grid.ends = ends_at(grid, scan->ends);
    if (best.plan->placement.block < 1 && !best.route.empty() && !holds_the_route(grid))
      result.refusal = result.picture.why_no_ends = picture::too_fine();
  } else {
    result.picture.why_no_ends = result.refusal;
  }
  if (given.start || !given.goals.empty()) return result;
  if (verdict == Verdict::unclear_ends && result.picture.cells) {
    result.refusal = {};
    result.as.notes.emplace_back("the ends are unclear, so the cells have none");
  }
  if (result.refusal.empty() && !best.found.runner_up.empty())
    result.as.alternatives.push_back(alternative_for(best, grid));
  return result;
}

}  // namespace hedgerow
