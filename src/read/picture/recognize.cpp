#include "read/picture/recognize.hpp"

#include "base/errors.hpp"
#include "read/picture/cells.hpp"
#include "read/picture/messages.hpp"
#include "read/picture/pixel_grid.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow {
namespace {

using picture::MazeReading;
using picture::PictureScale;
using picture::Shade;
using picture::Verdict;

picture::GivenEnds given_ends(const ReadOptions& options, const PictureScale& scale) {
  const auto checked = [&](std::string_view option, const Position& position) {
    const Point* p = std::get_if<Point>(&position);
    if (p != nullptr && scale.size.contains(*p)) return scale.to_rendering(to_vec(*p));
    throw usage_error(Code::bad_position, OptionName{option}, " is off the picture; use ",
                      Term::position_form, " from ", Place{}, " to ",
                      Place{Rect::of(scale.size).high});
  };
  picture::GivenEnds given;
  if (options.start) given.start = checked("start", *options.start);
  for (const Position& goal : options.goals) given.goals.push_back(checked("goal", goal));
  return given;
}

std::optional<Shade> given_shade(const ReadOptions& options) {
  if (options.wall.empty()) return std::nullopt;
  return lower_case(options.wall) == "light" ? Shade::light : Shade::dark;
}

std::vector<Point> pixels_for(std::span<const picture::End> ends, const Grid& grid,
                              const PictureScale& scale) {
  std::vector<Point> pixels;
  for (const picture::End& end : ends) pixels.push_back(pixel_for(grid, scale, end.at));
  return pixels;
}

/// A message suggests the first two candidates as the start and the goal, so they follow the signs.
std::vector<picture::End> to_offer(std::vector<picture::End> candidates) {
  if (candidates.size() >= 2 && candidates[1].direction > candidates[0].direction)
    std::swap(candidates[0], candidates[1]);
  return candidates;
}

Ends ends_at(const Grid& grid, std::span<const Point> places) {
  Ends ends{grid.cell(places[0])};
  for (const Point goal : places.subspan(1)) ends.goals.push_back(grid.cell(goal));
  return ends;
}

/// Where the view is finer than the picture, a passage may fall between the picture's pixels.
bool holds_the_route(const MazeReading& reading, const Grid& grid, const PictureScale& scale) {
  Grid level(grid.floor);
  level.ends = ends_at(grid, pixels_for(reading.ends, grid, scale));
  const auto is_floor = [&](Cell end) { return grid.floor.at(grid.point(end)); };
  if (!is_floor(level.ends.start.value_or(0)) || !std::ranges::all_of(level.ends.goals, is_floor))
    return false;
  // The way may also have become longer, or have found a gap in a wall.
  const Solution solution = solve(level);
  const double ratio =
      static_cast<double>(solution.path.steps()) * scale.zoom() / (reading.steps + 1);
  return solution.solved() && (reading.steps < reading.seen.pitch ||
                               std::max(ratio, 1 / ratio) < picture::closer_look_ratio);
}

ReadAs read_as_of(const MazeReading& reading, const Scan& scan, const ReadOptions& options) {
  const bool is_dark = reading.seen.walls == Shade::dark;
  ReadAs as{.format = Format::picture,
            .wall = is_dark ? "dark" : "light",
            .floor = is_dark ? "light" : "dark"};
  if (reading.ends.empty()) return as;
  as.start = reading.ends[0].source;
  as.goal = reading.ends[1].source;
  const auto note_move = [&](const std::string& name, const Position& given, Point end) {
    const double moved = apart(std::get<Point>(given), end);
    if (moved > scan.corridor)
      as.notes.push_back(concat(name, " was moved ", counted(std::lround(moved), "pixel"),
                                ", to the nearest corridor of the maze"));
  };
  if (options.start) note_move("the start", *options.start, scan.ends[0]);
  for (std::size_t i = 0; i < options.goals.size(); ++i)
    note_move(options.goals.size() == 1 ? "the goal" : concat("goal ", i + 1), options.goals[i],
              scan.ends[i + 1]);
  return as;
}

Alternative alternative_for(std::span<const picture::End> ends, Grid grid,
                            const PictureScale& scale) {
  const Point start = pixel_for(grid, scale, ends[0].at);
  const Point goal = pixel_for(grid, scale, ends[1].at);
  grid.ends = ends_at(grid, std::array{start, goal});
  const Solution solution = solve(grid, {.diagonal = true});
  return {{.start = start, .goals = {goal}},
          solution.solved() ? std::optional(solution.path.steps()) : std::nullopt};
}

void add_cells(const MazeReading& reading, const PictureScale& scale, Scan& scan,
               Recognition& result) {
  picture::Cells cells = recover_cells(reading);
  for (const Point place : cells.undecided)
    scan.undecided.push_back(to_pixel(scale.to_picture(place)));
  if (cells.board) {
    const Maze* maze = std::get_if<Maze>(&*cells.board);
    result.as.cells = maze != nullptr ? maze->layout().size : std::get<Grid>(*cells.board).size();
  } else {
    result.picture.why_no_cells = picture::why_no_cells(scan);
  }
  result.picture.cells = std::move(cells.board);
}

}  // namespace

Recognition recognize_maze(Image image, const ReadOptions& options,
                           const std::optional<Image>& finer) {
  const Image& clearest = finer ? *finer : image;
  PictureScale scale{image.size, static_cast<double>(clearest.size.width) / image.size.width};
  const MazeReading reading = read_maze(clearest, given_shade(options), given_ends(options, scale));
  scale.view = reading.seen.view;
  const Point place = to_pixel(scale.from_rendering(reading.place));
  const auto scan = std::make_shared<Scan>(Scan{std::move(image)});
  if (reading.verdict >= Verdict::too_large) {
    const Message refusal = refusal_for(reading.verdict, place, *scan, options);
    return {{.scan = scan, .why_no_cells = refusal, .why_no_ends = refusal},
            Grid(scale.size),
            {.format = Format::picture},
            refusal};
  }

  Recognition result{{scan}, pixel_grid(reading, scale)};
  Grid& grid = result.grid;
  bool is_too_fine = false;
  if (reading.verdict == Verdict::path && scale.zoom() > 1 &&
      !holds_the_route(reading, grid, scale)) {
    grid = path_grid(reading, scale);
    is_too_fine = !holds_the_route(reading, grid, scale);
  }
  scan->seen = seen_pixels(reading.seen, scale);
  scan->corridor = reading.seen.corridor / scale.zoom();
  scan->candidates = pixels_for(to_offer(reading.found.candidates), grid, scale);
  scan->ends = pixels_for(reading.ends, grid, scale);
  result.as = read_as_of(reading, *scan, options);
  add_cells(reading, scale, *scan, result);
  if (reading.verdict == Verdict::doubtful_wall || reading.verdict == Verdict::incomplete)
    scan->undecided = {place};

  result.refusal = refusal_for(reading.verdict, place, *scan, options);
  if (!scan->ends.empty()) grid.ends = ends_at(grid, scan->ends);
  if (is_too_fine) result.refusal = picture::too_fine();
  result.picture.why_no_ends = result.refusal;
  if (options.start || !options.goals.empty()) return result;
  if (reading.verdict == Verdict::unclear_ends && result.picture.cells) {
    result.refusal = {};
    result.as.notes.emplace_back("the ends are unclear, so the cells have none");
  } else if (result.refusal.empty() && !reading.found.runner_up.empty()) {
    result.as.alternatives.push_back(alternative_for(reading.found.runner_up, grid, scale));
  }
  return result;
}

}  // namespace hedgerow
