#include "picture/sight.hpp"

#include <algorithm>
#include <cmath>

#include "model/compass.hpp"
#include "model/errors.hpp"
#include "picture/passable.hpp"

namespace hedgerow {
namespace {

constexpr std::string_view no_maze =
    "no maze found in this picture; it needs walls that stand out, five or more cells across, and "
    "corridors at least 4 pixels wide";

/// Enlarges narrow corridors, so that their geometry is sound, and shrinks broad ones, for speed.
double working_scale(double wall, double corridor, Size size) {
  if (corridor < 10) return size.area() <= 4'000'000 ? 2 : 1;
  const double shrink = std::floor(std::min(corridor / 12, wall / 2.5));
  return shrink >= 2 && std::min(size.width, size.height) > 40 * shrink ? 1 / shrink : 1;
}

/// One reading of a picture, for one kind of wall.
class Attempt {
 public:
  Attempt(const Image& original, const Image& working, Walls walls)
      : size_(original.size),
        working_size_(working.size),
        ink_(working, walls),
        region_(find_maze(ink_.likely).value_or(MazeRegion{})) {
    as_.wall = walls == Walls::dark ? "dark" : "light";
    as_.floor = walls == Walls::dark ? "light" : "dark";
  }

  Sight finish(const ReadOptions& options) && {
    if (region_.corridor == 0) return {.picture = {}, .refusal = std::string(no_maze)};
    const Passable passable(region_);
    constexpr std::size_t most_patches =
        300;  // More than this is a pattern, or a picture of something else.
    if (!passable.has_corridors() ||
        ink_.colored_marks.size() + passable.openings().size() > most_patches)
      return {.picture = {}, .refusal = std::string(no_maze)};
    Sight sight{.picture = {.image = {},
                            .seen = {},
                            .corridor = region_.corridor * size_.width / working_size_.width,
                            .candidates = {},
                            .ends = {}}};
    Grid grid = lay_out(passable, sight.picture.seen);

    const std::vector<Point> marks = marks_inside(passable);
    for (const auto* places : {&marks, &passable.openings()}) {
      for (const Point p : *places) sight.picture.candidates.push_back(on_floor(grid, p));
    }
    const std::vector<Point> ends = choose_ends(passable, marks, options);
    if (ends.empty()) {
      sight.refusal = unclear_ends(sight.picture.candidates);
      return sight;
    }
    for (const Point end : ends) sight.picture.ends.push_back(on_floor(grid, end));
    grid.ends.start = grid.cell(sight.picture.ends[0]);
    for (const Point goal : std::span(sight.picture.ends).subspan(1))
      grid.ends.goals.push_back(grid.cell(goal));
    if (is_blocked_only_by_doubt(grid, ends)) {
      sight.refusal =
          "the way is blocked only by something faint, coloured or very narrow, which may not be a "
          "wall; "
          "use a sharper or cleaner picture, or see what was found with --explain seen.png";
      return sight;
    }
    sight.grid = std::move(grid);
    sight.as = std::move(as_);
    return sight;
  }

 private:
  [[nodiscard]] Point to_region(Point p) const {
    const auto along = [&](int at, int from, int to) {
      return static_cast<int>((2 * std::int64_t{at} + 1) * to / (2 * from)) + region_.margin;
    };
    return {along(p.x, size_.width, working_size_.width),
            along(p.y, size_.height, working_size_.height)};
  }

  /// The floor pixel of the original that is nearest to a passable one of the region.
  [[nodiscard]] Point on_floor(const Grid& grid, Point p) const {
    const auto along = [&](int at, int from, int to) {
      return static_cast<int>(std::clamp<std::int64_t>(
          (2 * std::int64_t{at - region_.margin} + 1) * to / (2 * from), 0, to - 1));
    };
    const Point near{along(p.x, working_size_.width, size_.width),
                     along(p.y, working_size_.height, size_.height)};
    for (int reach = 0; reach < 8; ++reach) {
      for (const Point step : compass) {
        const Point next{near.x + step.x * reach, near.y + step.y * reach};
        if (grid.is_floor(next) && grid.is_floor(next + step)) return next;
      }
    }
    return near;
  }

  Grid lay_out(const Passable& passable, Raster<Picture::Seen>& seen) const {
    Grid grid(size_);
    seen = Raster<Picture::Seen>(size_);
    std::vector<int> columns(size_.width);
    for (int x = 0; x < size_.width; ++x) columns[x] = to_region({x, 0}).x;
    std::vector<int> cost_at(static_cast<std::size_t>(fifths * (region_.corridor / 2 + 0.5)) + 1);
    for (std::size_t i = 0; i < cost_at.size(); ++i) {
      cost_at[i] = std::min(
          9, 1 + static_cast<int>(std::lround(
                     12 * (1 - static_cast<double>(i + 1) / static_cast<double>(cost_at.size())))));
    }
    // From the far end, so that the costs are allocated once.
    for (int y = size_.height - 1; y >= 0; --y) {
      const int row = to_region({0, y}).y;
      for (int x = size_.width - 1; x >= 0; --x) {
        const Point p{columns[x], row};
        if (region_.inside[p] == 0) continue;
        seen[Point{x, y}] = region_.walls[p] != 0 ? Picture::Seen::wall : Picture::Seen::floor;
        if (!passable.at(p)) continue;
        grid.floor.set({x, y}, true);
        const int cost =
            region_.specks[p] != 0
                ? 9
                : cost_at[std::min<std::size_t>(region_.clearance[p], cost_at.size() - 1)];
        if (cost > 1) grid.costs.set(grid.cell({x, y}), cost);
      }
    }
    return grid;
  }

  /// The likelier start comes first: green before any other colour, and red last.
  [[nodiscard]] std::vector<Point> marks_inside(const Passable& passable) const {
    std::vector<Spotting> marks = ink_.colored_marks;
    for (Spotting& mark : marks) mark.center = mark.center + Point{region_.margin, region_.margin};
    std::erase_if(marks, [&](const Spotting& mark) { return region_.inside[mark.center] == 0; });
    std::ranges::stable_sort(
        marks, {}, [](const Spotting& mark) { return (mark.color.red - mark.color.green) / 64; });
    const bool is_decoration = marks.size() > 2 && !region_.plain_marks.empty();
    if ((marks.empty() || is_decoration) &&
        passable.openings().size() + region_.plain_marks.size() == 2)
      marks = region_.plain_marks;
    std::vector<Point> places(marks.size());
    std::ranges::transform(marks, places.begin(),
                           [&](const Spotting& mark) { return passable.nearest(mark.center); });
    return places;
  }

  [[nodiscard]] Point given(const Passable& passable, std::string_view option,
                            const Position& position) const {
    const Point* p = std::get_if<Point>(&position);
    if (p == nullptr || !size_.contains(*p)) {
      throw usage_error(option, " is off the picture; use X,Y from 0,0 to ",
                        Point{size_.width - 1, size_.height - 1});
    }
    return passable.nearest(to_region(*p));
  }

  /// The start and then the goals; empty if they are unclear.
  std::vector<Point> choose_ends(const Passable& passable, const std::vector<Point>& marks,
                                 const ReadOptions& options) {
    const std::vector<Point>& openings = passable.openings();
    std::vector<std::pair<Point, EndSource>> found;
    if (marks.size() == 2) {
      found = {{marks[0], EndSource::marks}, {marks[1], EndSource::marks}};
    } else if (openings.size() == 2) {
      found = {{openings[0], EndSource::openings}, {openings[1], EndSource::openings}};
      if (!marks.empty())
        as_.notes.push_back(counted(marks.size(), "coloured mark") + " not taken for an end");
    } else if (openings.size() == 1 && marks.size() <= 1) {
      found = {{openings[0], EndSource::openings},
               marks.empty() ? std::pair{passable.middle(), EndSource::center}
                             : std::pair{marks[0], EndSource::marks}};
    }
    if (found.empty() && (!options.start || options.goals.empty())) return {};

    std::vector<Point> ends{options.start ? given(passable, "--start", *options.start) : Point{}};
    for (const Position& goal : options.goals) ends.push_back(given(passable, "--goal", goal));
    as_.start = as_.goal = EndSource::options;
    // With one end given, the other is whichever of the picture's two is farther from it.
    const auto farther_from = [&](Point p) {
      return std::ranges::max(found, {}, [&](const auto& end) {
        return std::hypot(end.first.x - p.x, end.first.y - p.y);
      });
    };
    if (!options.start)
      std::tie(ends[0], as_.start) = options.goals.empty() ? found[0] : farther_from(ends[1]);
    if (options.goals.empty())
      std::tie(ends.emplace_back(), as_.goal) = options.start ? farther_from(ends[0]) : found[1];
    return ends;
  }

  static std::string unclear_ends(const std::vector<Point>& candidates) {
    if (candidates.empty())
      return "this maze has no opening and no coloured marks; give its ends as --start X,Y --goal "
             "X,Y in pixels";
    std::string choices;
    for (std::size_t i = 0; i < std::min<std::size_t>(candidates.size(), 12); ++i) {
      choices += concat(i == 0 ? " --start " : i == 1 ? " --goal " : " or --goal ", candidates[i]);
    }
    return concat("the ends are unclear: this maze has ", candidates.size(),
                  " openings or marks; give two positions, as in", choices,
                  candidates.size() == 1 ? " --goal X,Y" : "", " (--explain seen.png shows them)");
  }

  /// "No way through" is an answer only if it holds with nothing but the surest walls.
  [[nodiscard]] bool is_blocked_only_by_doubt(const Grid& grid,
                                              const std::vector<Point>& ends) const {
    Grid level(grid.floor);
    level.ends = grid.ends;
    const auto stands = [&](Cell end) { return grid.floor.at(grid.point(end)); };
    if (!stands(grid.ends.start.value_or(0)) || !std::ranges::all_of(grid.ends.goals, stands))
      return true;
    if (solve(level).solved()) return false;
    const Mask certain = ink_.certain.padded(region_.margin);
    const Blobs floors(
        mask_where(certain.size,
                   [&](Cell pixel) { return region_.inside[pixel] != 0 && certain[pixel] == 0; }),
        false);
    return std::any_of(ends.begin() + 1, ends.end(),
                       [&](Point goal) { return floors.labels[goal] == floors.labels[ends[0]]; });
  }

  Size size_;
  Size working_size_;
  Inked ink_;
  MazeRegion region_;
  ReadAs as_{.format = Format::picture};
};

}  // namespace

Sight look_at(Image image, const ReadOptions& options) {
  const Stripes stripes(with_dark_walls(image, Walls::dark));
  // Walls are the narrower stripes. Where the two are alike, dark is tried first, and light only if
  // that finds no ends.
  const double ratio = stripes.found() ? stripes.dark / stripes.light : 0;
  std::vector<Walls> kinds;
  if (ratio > 0 && ratio < 3) kinds.push_back(Walls::dark);
  if (ratio > 0.85) kinds.insert(ratio > 1.9 ? kinds.begin() : kinds.end(), Walls::light);

  if (ratio > 0 && !options.wall.empty())
    kinds = {options.wall == "light" ? Walls::light : Walls::dark};

  Sight sight{.picture = {}, .refusal = std::string(no_maze)};
  for (const Walls walls : kinds) {
    const bool dark = walls == Walls::dark;
    const double scale = working_scale(dark ? stripes.dark : stripes.light,
                                       dark ? stripes.light : stripes.dark, image.size);
    Sight attempt =
        (scale == 1 ? Attempt(image, image, walls) : Attempt(image, resized(image, scale), walls))
            .finish(options);
    if (attempt.grid || sight.picture.corridor == 0) sight = std::move(attempt);
    if (sight.grid) break;
  }
  sight.picture.image = std::move(image);
  return sight;
}

}  // namespace hedgerow
