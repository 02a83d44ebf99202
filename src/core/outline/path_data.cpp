#include "outline/path_data.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "hedgerow/generate.hpp"
#include "outline/field.hpp"

namespace hedgerow {
namespace {

struct NamedOutline {
  std::string_view name;
  std::string_view path;
};

// Stored recipes hold these names, so no path may ever change.
constexpr auto named = std::to_array<NamedOutline>({
    {"heart",
     "M500,200C560,70 650,0 755,0C895,0 1000,115 1000,275C1000,540 720,680 500,920"
     "C280,680 0,540 0,275C0,115 105,0 245,0C350,0 440,70 500,200Z"},
    {"star", "M500,0L650,319 1000,363 743,605 809,951 500,781 191,951 257,605 0,363 350,319Z"},
    {"moon",
     "M560,4C260,0 0,210 0,505C0,780 222,1000 500,1000C680,1000 840,905 925,760"
     "C640,850 370,660 370,385C370,225 440,90 560,4Z"},
    {"cloud",
     "M190,620C85,620 0,540 0,440C0,350 65,278 155,262C140,150 265,80 355,140"
     "C395,55 475,0 570,0C710,0 820,115 810,255C920,265 1000,340 1000,440"
     "C1000,540 915,620 810,620Z"},
    {"house",
     "M500,0L700,180 700,60 830,60 830,297 1000,450 870,450 870,930 590,930 590,660 410,660 "
     "410,930 130,930 130,450 0,450Z"},
    {"tree",
     "M420,0L650,290 550,290 750,560 630,560 840,840 510,840 510,1000 330,1000 330,840 0,840 "
     "210,560 90,560 290,290 190,290Z"},
    {"fish",
     "M0,340C80,200 200,120 330,100Q400,10 560,0Q530,70 550,130Q690,180 770,275Q860,140 1000,110"
     "Q910,340 1000,570Q860,540 770,405Q680,510 540,555Q535,610 560,660Q440,650 380,583"
     "C220,580 90,490 0,340Z"
     "M190,255Q232,258 235,300Q232,342 190,345Q148,342 145,300Q148,258 190,255Z"},
    {"cat",
     "M80,0L205,105Q270,88 335,105L460,0C490,130 510,290 410,385C540,480 620,640 600,860"
     "C720,850 740,760 710,640C685,530 710,440 790,420C850,410 875,480 835,520"
     "C800,560 850,660 850,760C850,910 740,1000 580,1000L90,1000C20,1000 15,915 85,895"
     "C20,720 40,520 135,385C30,290 50,130 80,0Z"},
    {"flower",
     "M150,0L275,130 380,0 485,130 610,0C720,240 680,500 445,560L445,800Q540,630 760,620"
     "Q750,900 445,950L445,1050 315,1050 315,950Q10,900 0,620Q220,630 315,800L315,560"
     "C80,500 40,240 150,0Z"},
    {"butterfly",
     "M500,150Q550,152 555,240C640,90 790,0 920,0C1060,0 1000,330 790,410"
     "C950,500 900,780 730,780C640,780 580,690 550,600Q545,700 500,705Q455,700 450,600"
     "C420,690 360,780 270,780C100,780 50,500 210,410C0,330 -60,0 80,0"
     "C210,0 360,90 445,240Q450,152 500,150Z"},
    {"rocket",
     "M320,0C490,140 540,360 505,610Q640,700 640,960L450,830 420,830 440,920 200,920 220,830 "
     "190,830 0,960Q0,700 135,610C100,360 150,140 320,0Z"
     "M320,270C359,270 390,301 390,340C390,379 359,410 320,410C281,410 250,379 250,340"
     "C250,301 281,270 320,270Z"},
    {"ring",
     "M500,0C776,0 1000,224 1000,500C1000,776 776,1000 500,1000C224,1000 0,776 0,500"
     "C0,224 224,0 500,0Z"
     "M500,310C605,310 690,395 690,500C690,605 605,690 500,690C395,690 310,605 310,500"
     "C310,395 395,310 500,310Z"},
});

constexpr std::string_view commands = "MLQCZ";
constexpr std::size_t max_path_length = 200'000;
constexpr std::uint64_t max_coordinate = 100'000;
/// Coordinates are multiplied by this, so that the points of a curve lose little to rounding.
constexpr std::int64_t precision = 64;
constexpr std::int64_t lines_per_curve = 32;

[[noreturn]] void refuse(std::string_view part) {
  throw usage_error("an outline's path cannot have ", quote(part),
                    "; use M, L, Q, C and Z with whole numbers up to ", max_coordinate,
                    ", as in M0,0L90,0L45,70Z");
}

Polyline points_in(std::string_view command) {
  std::vector<std::int64_t> numbers;
  for (std::size_t at = 1; (at = command.find_first_not_of(", ", at)) != command.npos;) {
    const bool is_negative = command[at] == '-';
    at += is_negative ? 1 : 0;
    const std::size_t end = std::min(command.find_first_of(", -", at), command.size());
    const auto number = to_whole(command.substr(at, end - at));
    if (!number || *number > max_coordinate) refuse(command);
    numbers.push_back(static_cast<std::int64_t>(*number) * (is_negative ? -precision : precision));
    at = end;
  }
  if (numbers.size() % 2 != 0) refuse(command);
  Polyline points;
  for (std::size_t i = 0; i < numbers.size(); i += 2)
    points.push_back({numbers[i], numbers[i + 1]});
  return points;
}

/// Adds a Bézier curve that starts at the loop's last point, by de Casteljau's algorithm.
void add_curve(std::span<const FixedPoint> controls, Polyline& loop) {
  const FixedPoint from = loop.back();
  const std::int64_t steps = controls.size() == 1 ? 1 : lines_per_curve;
  for (std::int64_t step = 1; step <= steps; ++step) {
    Polyline between{from};
    between.insert(between.end(), controls.begin(), controls.end());
    for (; between.size() > 1; between.pop_back()) {
      for (std::size_t i = 0; i + 1 < between.size(); ++i)
        between[i] = (between[i] * (steps - step) + between[i + 1] * step) / steps;
    }
    loop.push_back(between.front());
  }
}

bool is_path_data(std::string_view text) {
  return text.starts_with('M') && text.find_first_not_of("MLQCZ0123456789, -.") == text.npos;
}

}  // namespace

std::string to_path_data(const Loops& loops) {
  std::string path;
  for (const Polyline& loop : loops) {
    char command = 'M';
    for (const FixedPoint point : loop)
      path += concat(std::exchange(command, 'L'), point.x, ',', point.y);
    path += 'Z';
  }
  return path;
}

std::vector<std::string_view> outline_names() { return names_in(named); }

bool is_outline(std::string_view text) {
  return is_path_data(text) || std::ranges::count(named, text, &NamedOutline::name) != 0;
}

Loops loops_of(std::string_view outline) {
  if (!is_outline(outline)) throw unknown_name("outline", outline, outline_names());
  const std::string_view path = is_path_data(outline)
                                    ? outline
                                    : std::ranges::find(named, outline, &NamedOutline::name)->path;
  if (path.size() > max_path_length) {
    throw limit_error("the outline's path has ", path.size(), " characters, and the limit is ",
                      max_path_length, "; use a simpler shape");
  }
  Loops loops;
  for (std::size_t at = 0; at < path.size();) {
    const std::string_view command = path.substr(at, path.find_first_of(commands, at + 1) - at);
    at += command.size();
    const Polyline points = points_in(command);
    const std::size_t each = command[0] == 'C' ? 3 : command[0] == 'Q' ? 2 : 1;
    if (points.empty() != (command[0] == 'Z') || points.size() % each != 0) refuse(command);
    if (command[0] == 'M') loops.push_back({points.front()});
    for (std::size_t i = 0; i < points.size(); i += each)
      add_curve(std::span(points).subspan(i, each), loops.back());
  }
  for (Polyline& loop : loops) {
    loop.erase(std::unique(loop.begin(), loop.end()), loop.end());
    if (loop.size() > 1 && loop.back() == loop.front()) loop.pop_back();
  }
  return loops;
}

std::string outline_of(const BitRows& silhouette) {
  // The silhouette is sampled at about this many pixels across, whatever its own size.
  constexpr std::int64_t sampled = 1000;
  // Lettering is long and low, so its longer side needs more samples to keep the detail.
  constexpr std::int64_t max_sampled_side = 4000;
  constexpr int solid = 4096;
  constexpr std::int64_t path_unit = pixel_side / 8;
  const Bounds bounds = bounds_of(silhouette);

  // One pixel of the field covers `own / sampled` pixels of the silhouette.
  const FixedPoint extent = bounds.extent();
  const std::int64_t own = std::max(integer_sqrt(extent.x * extent.y),
                                    std::max(extent.x, extent.y) * sampled / max_sampled_side);
  // Blur just enough to hide the steps between the silhouette's pixels.
  const auto reach = static_cast<int>(std::max<std::int64_t>(sampled / own, 2));
  const int margin = 3 * reach + 2;
  const FixedPoint inner = extent * sampled / own;
  Field field({static_cast<int>(inner.x) + 2 * margin, static_cast<int>(inner.y) + 2 * margin});
  for_each_point({static_cast<int>(inner.x), static_cast<int>(inner.y)}, [&](Point p) {
    const FixedPoint at = bounds.low + FixedPoint{2 * p.x + 1, 2 * p.y + 1} * own / (2 * sampled);
    if (silhouette.at(pixel_at(at, 1))) field[p + Point{margin, margin}] = solid;
  });

  const std::int64_t tolerance = pixel_side * std::min(reach, 6) / 5;
  Loops loops;
  for (Polyline& curve : level_curves(blurred(std::move(field), reach, 2), solid / 2)) {
    curve.push_back(curve.front());
    Polyline loop = simplified(curve, tolerance);
    loop.pop_back();
    for (FixedPoint& point : loop) point = point / path_unit;
    if (loop.size() >= 3) loops.push_back(std::move(loop));
  }
  if (loops.empty()) throw usage_error("the silhouette is all thin lines; use a solid shape");
  return to_path_data(loops);
}

}  // namespace hedgerow
