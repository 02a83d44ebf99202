#include "read/picture/search.hpp"

#include <algorithm>
#include <cmath>

#include "read/picture/evidence.hpp"
#include "read/picture/filters.hpp"
#include "read/picture/mosaic.hpp"
#include "read/picture/thresholds.hpp"
#include "read/picture/verdict.hpp"

namespace hedgerow::picture {
namespace {

struct Search {
  std::optional<Walls> walls;
  GivenEnds given;
  double picture_area = 0;
  std::vector<Reading> readings{};
  /// Pixels gone over, by a rough count. A budget of time would make the answer vary.
  double work = 0;
  bool is_settled = false;
  bool is_mosaic = false;
  /// While a second look is taken at this reading, only one with its ends counts.
  std::optional<Reading> blocked{};
};

void keep(Search& search, Reading reading) {
  if (search.blocked && !has_ends_of(*search.blocked, reading)) return;
  std::vector<Reading>& readings = search.readings;
  if (std::ranges::any_of(readings,
                          [&](const Reading& other) { return takes_a_short_cut(reading, other); }))
    return;
  const auto disputes = [&](const Reading& other) {
    return other.is_solved() && !agrees(reading, other);
  };
  search.is_settled = is_flawless(reading) && std::ranges::none_of(readings, disputes);
  const Plan* const plan = reading.plan.get();
  readings.insert(
      std::ranges::upper_bound(readings, reading.points, std::greater{}, &Reading::points),
      std::move(reading));
  int of_its_plan = 0;
  std::erase_if(readings, [&](const Reading& other) {
    return other.plan.get() == plan && ++of_its_plan > max_rivals_of_a_plan;
  });
  while (readings.back().points < readings[0].points - rival_margin_points ||
         std::ssize(readings) > max_rivals)
    readings.pop_back();
}

/// A good answer that another kind of ink gives too.
bool is_confirmed(const std::vector<Reading>& readings) {
  if (readings.empty()) return false;
  const Reading& best = readings[0];
  const auto confirms = [&](const Reading& other) {
    return other.plan->kind.rule != best.plan->kind.rule && other.is_solved() &&
           agrees(best, other);
  };
  return best.is_solved() && best.found.is_plain && best.likeness > min_confirmed_points &&
         std::ranges::any_of(readings, confirms);
}

bool has_own_outer_wall(const std::vector<Reading>& readings) {
  if (readings.empty()) return false;
  const Reading& best = readings[0];
  return !best.plan->kind.has_edge_walls && best.is_solved() && best.found.is_plain &&
         best.likeness > min_likely_points;
}

void read_plan(Search& search, const std::shared_ptr<const Plan>& plan) {
  bool is_promising = false;
  propose_sketches(*plan, [&](Sketch sketch) {
    search.work += sketch_work_ratio * sketch.walls.count();
    const auto clearance = std::make_shared<const Distances>(distances_to(sketch.walls));
    Reading bare{plan, std::make_shared<const Sketch>(std::move(sketch)), clearance};
    std::optional<Reading> reading = read_sketch(bare, search.given, search.picture_area);
    const bool is_whole =
        reading && !reading->route.empty() && reading->network.piece_areas.size() == 2;
    is_promising = is_promising || reading;
    if (reading) keep(search, std::move(*reading));
    bare.squeezes = true;
    if (!is_whole && !bare.sketch->lattice && reading) {
      search.work += sketch_work_ratio * clearance->count() / 2.0;
      if (auto squeezed = read_sketch(bare, search.given, search.picture_area))
        keep(search, std::move(*squeezed));
    }
    return !search.is_settled && (is_promising || bare.sketch->outline != Sketch::Outline::rolled);
  });
}

/// With no answer yet, the plainest inks of both shades are tried whatever they cost.
bool is_first_choice(const InkKind& kind, const std::vector<Reading>& readings) {
  return kind.rule == InkKind::Rule::usual_tone && !kind.is_smoothed && !kind.has_edge_walls &&
         !has_own_outer_wall(readings);
}

/// Scaling down thickens walls, which may shut a narrow gap in a drawing.
bool may_hide_a_gap(const Reading& reading, double scale) {
  return !reading.ends.empty() && reading.route.empty() && !reading.sketch->lattice &&
         reading.plan->placement.block > min_hiding_block_pixels * scale;
}

void read_image(Search& search, const Image& image, double scale, GapRange gaps = {}) {
  const double budget = search.work + std::max<double>(work_pixels, min_work_ratio * image.count());
  propose_inks(image, search.walls, [&](Ink ink) {
    ink.kind.is_mosaic = search.is_mosaic;
    if (ink.kind.has_edge_walls && has_own_outer_wall(search.readings)) return true;
    // Beside a likely maze, far finer gaps are grain, carpet or print.
    const bool has_maze =
        !search.readings.empty() && search.readings[0].likeness > min_likely_points;
    const double least =
        has_maze ? min_rival_corridor_share * search.readings[0].corridor() / scale : 0;
    const GapRange range{std::max(gaps.least, least), gaps.most};
    const auto read_at = [&](int corridor_pixels) {
      std::optional<Plan> found = find_plan(image, scale, ink, range, corridor_pixels);
      search.work += image.count() + (found ? plan_work_ratio * found->ink.count() : 0);
      if (!found) return false;
      const auto plan = std::make_shared<const Plan>(std::move(*found));
      read_plan(search, plan);
      return !search.readings.empty() && search.readings[0].plan == plan;
    };
    if (read_at(plan_corridor_pixels) && may_hide_a_gap(search.readings[0], scale)) {
      search.blocked = search.readings[0];
      read_at(fine_plan_corridor_pixels);
      search.blocked.reset();
    }
    return !search.is_settled && !is_confirmed(search.readings) &&
           (search.work < budget || is_first_choice(ink.kind, search.readings));
  });
}

/// Across its typical stripe of the wider kind; 0 if it has none.
double stripe_width(const Image& image) {
  const Stripes stripes = measure_stripes(with_dark_walls(image, Walls::dark));
  return std::max(stripes.dark, stripes.light);
}

/// Narrow corridors need more pixels for their geometry to be sound: those that shrinking took
/// away, or else made-up ones.
void read_finer(Search& search, const Image& image, double scale, int block) {
  const double wanted = min_working_corridor_pixels;
  const double width = stripe_width(image);
  if (width == 0) return;
  const auto factor = static_cast<int>(
      std::min({std::ceil(wanted / width), std::sqrt(max_enlarged_pixels / image.count()),
                max_enlargement_ratio}));
  if (factor > 1)
    return read_image(search, enlarged(image, factor), scale / factor,
                      {.most = 2 * wanted * factor});
  const int finer = std::clamp(static_cast<int>(width / wanted), 1, block);
  const GapRange gaps{.most =
                          finer == block ? min_first_gap_pixels - 1 : 2 * wanted * block / finer};
  finer == 1 ? read_image(search, image, scale, gaps)
             : read_image(search, shrunk(image, finer), scale * finer, gaps);
}

}  // namespace

std::vector<Reading> weigh_readings(const Image& image, double scale, std::optional<Walls> walls,
                                    const GivenEnds& given) {
  Search search{walls, given, image.count() * scale * scale};
  // Large photos are shrunk, for speed and against noise.
  const auto block = static_cast<int>(std::ceil(std::sqrt(image.count() / usual_working_pixels)));
  const Image usual = shrunk(image, block);
  read_image(search, usual, scale * block, {.least = min_first_gap_pixels});
  if (const auto mosaic = search.readings.empty() || search.readings[0].likeness < min_likely_points
                              ? as_mosaic(usual)
                              : std::nullopt) {
    search.is_mosaic = true;
    read_image(search, *mosaic, scale * block);
    search.is_mosaic = false;
  }
  const bool is_seen_well =
      !search.readings.empty() && search.readings[0].likeness >= min_answer_points &&
      search.readings[0].corridor() >= min_working_corridor_pixels * scale * block;
  if (!is_seen_well && !search.is_settled) read_finer(search, image, scale, block);
  return std::move(search.readings);
}

}  // namespace hedgerow::picture
