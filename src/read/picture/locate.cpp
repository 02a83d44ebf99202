#include "read/picture/locate.hpp"

#include "read/picture/filters.hpp"
#include "read/picture/thresholds.hpp"

namespace hedgerow::picture {
namespace {

/// Returns the middle of a view that is too large to search whole.
View search_window(const View& view) {
  const auto trim = [&](int length, int scaled) {
    return std::max(0, static_cast<int>(length * (1 - 1.0 * search_window_pixels / scaled) / 2));
  };
  const Point cut{trim(view.box.width(), view.size.width),
                  trim(view.box.height(), view.size.height)};
  return {{view.box.low + cut, view.box.high - cut}, view.zoom()};
}

/// Measures the maze in `scaled`, which is the search window of a view. The score is 0 if there is
/// no maze.
Location measure(const Image& scaled, const View& view, Shade walls, Size picture) {
  // A blank picture is searched at every size, and the network would take half a minute on it.
  const auto is_blank = [&](Rgb pixel) { return pixel.packed() == scaled.values[0].packed(); };
  if (std::ranges::all_of(scaled.values, is_blank)) return {walls};
  const View window = search_window(view);
  const Planes planes = run_network(scaled, walls);
  const Mask region = maze_region(planes.floor, planes.wall);
  Rect box{{scaled.size.width, scaled.size.height}, {}};
  double area = 0;
  double pitch = 0;
  double certainty = 0;
  double floor = 0;
  double edges = 1;
  for_each_in(region.size, [&](Point p) {
    if (region[p] == 0) return;
    const Point coarse{p.x / Planes::coarse_step, p.y / Planes::coarse_step};
    const int here = planes.floor[p];
    box = box.joined({p, p});
    area += 1;
    pitch += planes.pitch[coarse];
    certainty += std::max<int>(here, planes.wall[p]) * (1 - planes.inverted[coarse] / 255.0);
    floor += here;
    edges +=
        to_vec({here - planes.floor.at({p.x + 1, p.y}), here - planes.floor.at({p.x, p.y + 1})})
            .length();
  });
  if (area == 0) return {walls};
  pitch = pitch_in_pixels(pitch / area);
  if (area < min_maze_area_square_pitches * pitch * pitch) return {walls};

  certainty /= 255 * area;
  const double zoom = window.zoom();
  const Rect found{to_pixel(window.to_picture(to_vec(box.low))),
                   to_pixel(window.to_picture(to_vec(box.high)))};
  const double coverage = area / scaled.count() * view.box.width() * view.box.height() /
                          static_cast<double>(picture.area());
  // Certainty counts for most. Of two equally certain sightings, the better is the larger, or the
  // one nearer to the scale at which the network was trained.
  const double octaves_off = std::log2(pitch / working_pitch_pixels);
  return {.walls = walls,
          .box = window.box == view.box ? found : view.box,
          .pitch = pitch / zoom,
          .corridor = 2 * floor / edges / zoom,
          .floor_share = floor / 255 / area,
          .measured_in = view,
          .score = std::pow(certainty, 3) * std::pow(coverage, 0.25) /
                   (1 + octaves_off * octaves_off / 8)};
}

Image window_pixels(const Image& image, const View& view) {
  const View window = search_window(view);
  return resampled(image, window.box, window.size);
}

void sort_by_score(std::vector<Location>& locations) {
  std::ranges::stable_sort(locations, std::greater{}, &Location::score);
}

/// Looks at the whole picture at ever larger sizes. Returns what each shade gave at the best size,
/// with the better first.
std::vector<Location> search_sizes(const Image& image, std::vector<Location> best) {
  const Rect whole = Rect::of(image.size);
  // A maze has a pitch of at least two of the picture's own pixels.
  const double max_side =
      std::max(first_search_side_pixels, whole.longer_side() * min_legible_pitch_pixels / 2);
  for (int step = 0;; ++step) {
    const double side = first_search_side_pixels * std::pow(search_step_ratio, step);
    if (side > max_side) break;
    const View view(whole, side / whole.longer_side());
    const Image scaled = window_pixels(image, view);
    std::vector<Location> here;
    for (const Location& each : best) {
      const bool is_settled = !here.empty() && here[0].score > convincing_score_share;
      here.push_back(is_settled ? Location{each.walls}
                                : measure(scaled, view, each.walls, image.size));
    }
    sort_by_score(here);
    if (here[0].score > best[0].score) best = here;
    const bool is_legible = best[0].pitch * view.zoom() > min_legible_pitch_pixels;
    const bool is_last_whole_view = side * search_step_ratio > search_window_pixels;
    if (is_legible && (best[0].score > convincing_score_share || is_last_whole_view)) break;
  }
  return best;
}

/// Measures a maze again, until it has been seen whole at about the scale that suits the network.
Location refined(const Image& image, Location location) {
  constexpr int max_rounds = 3;
  for (int round = 0; round < max_rounds && location.score > 0; ++round) {
    const View view = location.view(image.size);
    const View& last = location.measured_in;
    const Rect needed = location.box.grown(static_cast<int>(location.pitch)).within(image.size);
    const double change = std::max(view.zoom() / last.zoom(), last.zoom() / view.zoom());
    if (last.box.joined(needed) == last.box && change < closer_look_ratio) break;
    const Rect box = location.box;
    location = measure(window_pixels(image, view), view, location.walls, image.size);
    if (search_window(view).box != view.box) location.box = box;
  }
  return location;
}

}  // namespace

View Location::view(Size picture, double enlargement) const {
  const Rect part = box.grown(static_cast<int>(margin_pitches * pitch)).within(picture);
  const double best = std::clamp(min_working_corridor_pixels / corridor,
                                 working_pitch_pixels / pitch, 2 * working_pitch_pixels / pitch);
  const double affordable = std::sqrt(comfortable_area_pixels / part.width() / part.height());
  const double legible = best * min_legible_pitch_pixels * second_size_ratio / working_pitch_pixels;
  return {part, enlargement * std::max(std::min(best, affordable), legible)};
}

std::vector<Location> locate_maze(const Image& image, std::optional<Shade> walls) {
  std::vector<Location> found{{walls.value_or(Shade::dark)}};
  if (!walls) found.push_back({Shade::light});
  found = search_sizes(image, found);
  const double least = rival_shade_score_share * found[0].score;
  std::erase_if(found, [&](const Location& each) { return each.score <= least; });
  for (Location& location : found) location = refined(image, location);
  std::erase_if(found, [](const Location& each) { return each.score == 0; });
  sort_by_score(found);
  if (walls || found.size() != 1) return found;
  // Thick walls look like corridors, and light walls are rare, so the other shade may be right.
  const Location best = found[0];
  if (best.walls == Shade::dark && best.floor_share > max_block_floor_share) return found;
  const View view = best.view(image.size);
  Location rival = measure(window_pixels(image, view), view,
                           best.walls == Shade::dark ? Shade::light : Shade::dark, image.size);
  if (rival.score == 0) return found;
  rival.box = best.box;
  rival.score = std::max(rival.score, rival_shade_score_share * best.score);
  found.push_back(rival);
  return found;
}

Mask maze_region(const Grey& floor, const Grey& wall) {
  const Blobs regions(mask_where(floor, wall, [](int a, int b) { return is_likely(a + b); }),
                      false);
  const auto largest =
      std::ranges::max_element(regions.list, {}, &Blob::area) - regions.list.begin();
  return mask_where(regions.labels,
                    [&](std::uint32_t label) { return label != 0 && label == largest; });
}

}  // namespace hedgerow::picture
