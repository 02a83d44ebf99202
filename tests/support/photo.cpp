#include "support/photo.hpp"

#include <leptonica/allheaders.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <set>
#include <sstream>

#include "draw/cairo/render.hpp"
#include "draw/drawing.hpp"
#include "model/errors.hpp"

namespace hedgerow::testing {
namespace {

double uniform(Random& random, double least, double most) {
  return least + (most - least) * random.below(1'000'001) / 1e6;
}

Vec rotated(Vec v, double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return v * std::cos(angle) + v.turned() * std::sin(angle);
}

/// A weighted sum of colours.
struct Mix {
  void add(Rgb c, double weight) {
    red += c.red * weight;
    green += c.green * weight;
    blue += c.blue * weight;
  }
  [[nodiscard]] Rgb times(double factor) const {
    const auto level = [&](double value) {
      return static_cast<std::uint8_t>(std::lround(value * factor));
    };
    return {level(red), level(green), level(blue)};
  }
  double red = 0;
  double green = 0;
  double blue = 0;
};

Image blurred(Image image, double sigma) {
  const int reach = static_cast<int>(std::ceil(2.5 * sigma));
  std::vector<double> weights;
  for (int i = -reach; i <= reach; ++i) weights.push_back(std::exp(-i * i / (2 * sigma * sigma)));
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (const Point step : {Point{1, 0}, Point{0, 1}}) {
    const Image before = image;
    for (Cell pixel = 0; pixel < image.count(); ++pixel) {
      const Point p = point_of(image.size, pixel);
      Mix mix;
      for (int i = -reach; i <= reach; ++i) {
        mix.add(before[Point{std::clamp(p.x + i * step.x, 0, image.size.width - 1),
                             std::clamp(p.y + i * step.y, 0, image.size.height - 1)}],
                weights[i + reach]);
      }
      image[pixel] = mix.times(1 / total);
    }
  }
  return image;
}

bool holds(const Plan& plan, Cell cell, Vec place) {
  bool inside = false;
  const std::vector<Edge> sides = plan.sides(cell);
  for (int side = 0; side < std::ssize(sides); ++side) {
    for (const std::uint32_t corner : {sides[side].first, sides[side].second}) {
      const Vec a = plan.point(corner);
      const Vec b = plan.port(cell, side);
      inside ^= (a.y > place.y) != (b.y > place.y) &&
                place.x < a.x + (place.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
  }
  return inside;
}

}  // namespace

std::string PhotoPlan::describe() const {
  return concat(info(recipe.shape).name, look == Look::lines ? " lines, " : " corridors, ",
                std::lround(corridor), " px", turns != 0 ? ", turned" : "",
                corner_shifts[0].x != 0 ? ", tilted" : "", dims ? ", dim" : "",
                blur > 0 ? concat(", blur ", std::lround(100 * blur), '%') : "",
                jpeg_quality > 0 ? concat(", JPEG ", jpeg_quality) : "", caption ? ", caption" : "",
                colored_marks ? ", marks" : "");
}

PhotoPlan random_photo_plan(Random& random) {
  const auto side = [&] { return 8 + static_cast<int>(random.below(9)); };
  PhotoPlan plan{.recipe = {.shape = shapes()[random.below(5)].id,
                            .size = {side(), side()},
                            .seed = random.next(),
                            .algorithm = generators()[random.below(7)].id},
                 .look = random.below(2) == 0 ? Look::lines : Look::corridors,
                 .corridor = 6 * std::pow(10, uniform(random, 0, 1))};
  if (plan.recipe.shape == Shape::circle)
    plan.recipe.size.height = plan.recipe.size.width = side() / 2 + 1;
  std::vector<int> troubles{0, 1, 2, 3, 4, 5, 6};
  random.shuffle(troubles);
  troubles.resize(3 + random.below(5));
  const auto has = [&](int trouble) { return std::ranges::count(troubles, trouble) != 0; };
  if (has(0)) plan.turns = uniform(random, 0, 1);
  for (Vec& shift : plan.corner_shifts)
    shift = rotated({has(1) ? uniform(random, 0.01, 0.12) : 0, 0}, uniform(random, 0, 1));
  plan.dims = has(2);
  if (has(3)) plan.blur = uniform(random, 0.1, 0.5);
  if (has(4)) plan.jpeg_quality = 40 + static_cast<int>(random.below(51));
  plan.caption = has(5);
  plan.colored_marks = has(6);
  if (plan.colored_marks) plan.recipe.ends = EndPlacement::farthest;
  return plan;
}

Photo::Photo(const PhotoPlan& plan) : maze_(generate(plan.recipe)) {
  Maze drawn = maze_;
  if (plan.colored_marks) drawn.ends = {};
  const Plan layout(drawn);
  const double wall = std::max(1.5, plan.corridor * (plan.look == Look::lines ? 0.12 : 0.5));
  pixels_per_cell_ = (plan.corridor + wall) / layout.narrowest();
  Scene sketch = sketch_maze(
      layout, {}, {}, {.look = plan.look, .cell_size = pixels_per_cell_, .wall_width = wall});
  for (const auto& [cell, color] :
       {std::pair{maze_.ends.start.value_or(0), 0x18A030}, {maze_.ends.goals[0], 0xDC1E1E}}) {
    Figure disc;
    disc.add_disc(layout.center(cell), 0.38 * plan.corridor / pixels_per_cell_);
    if (plan.colored_marks)
      sketch.groups.push_back(
          {"mark", {{.figure = disc, .color = static_cast<Color>(color), .filled = true}}});
  }
  origin_ = plan.caption ? Vec{2, 3} * pixels_per_cell_ : Vec{};
  Scene page{.size = layout.size() * pixels_per_cell_ + origin_ * 2, .background = 0xFFFFFF};
  page.place(std::move(sketch), pixels_per_cell_, origin_, false);
  if (plan.caption) {
    const double size = std::max(11.0, 0.9 * pixels_per_cell_);
    page.groups.push_back({.name = "caption",
                           .labels = {{.text = "Find the way out!",
                                       .at = {page.size.x / 2, origin_.y - 1.4 * size},
                                       .size = size,
                                       .font = Label::Font::bold},
                                      {.text = "Puzzle 12, page 4",
                                       .at = {page.size.x / 2, page.size.y - origin_.y},
                                       .size = 0.8 * size}}});
  }
  std::ostringstream png;
  write_png(page, 72, png);
  Image image = photograph(decode_picture(png.str()), plan);
  if (plan.blur > 0) image = blurred(std::move(image), plan.blur * wall);
  bytes_ =
      plan.jpeg_quality > 0 ? encoded(image, IFF_JFIF_JPEG, plan.jpeg_quality) : encode_png(image);
}

Image Photo::photograph(const Image& page, const PhotoPlan& plan) {
  const Vec extent{static_cast<double>(page.size.width), static_cast<double>(page.size.height)};
  const std::array<Vec, 4> flat{{{0, 0}, {extent.x, 0}, extent, {0, extent.y}}};
  std::array<Vec, 4> corners;
  for (std::size_t i = 0; i < 4; ++i)
    corners[i] = rotated(
        flat[i] + Vec{plan.corner_shifts[i].x * extent.x, plan.corner_shifts[i].y * extent.y},
        plan.turns);
  const auto [left, right] = std::ranges::minmax(corners, {}, &Vec::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec::y);
  size_ = {static_cast<int>(right.x - left.x), static_cast<int>(bottom.y - top.y)};
  PTA* from = ptaCreate(4);
  PTA* to = ptaCreate(4);
  for (std::size_t i = 0; i < 4; ++i) {
    ptaAddPt(from, static_cast<float>(corners[i].x - left.x),
             static_cast<float>(corners[i].y - top.y));
    ptaAddPt(to, static_cast<float>(flat[i].x), static_cast<float>(flat[i].y));
  }
  float* coefficients = nullptr;
  getProjectiveXformCoeffs(from, to, &coefficients);
  std::copy_n(coefficients, 8, projection_.begin());
  lept_free(coefficients);
  ptaDestroy(&from);
  ptaDestroy(&to);

  // A page with a margin lies on a table; a bare drawing is on more white.
  const Rgb beyond = plan.caption ? Rgb{120, 100, 84} : Rgb{255, 255, 255};
  Image image(size_);
  for (Cell pixel = 0; pixel < image.count(); ++pixel) {
    const Point p = point_of(size_, pixel);
    const Vec at = to_page({p.x + 0.0, p.y + 0.0});
    Mix mix;
    for (int i = 0; i < 4; ++i) {
      const Point near{static_cast<int>(std::floor(at.x)) + i % 2,
                       static_cast<int>(std::floor(at.y)) + i / 2};
      mix.add(page.size.contains(near) ? page[near] : beyond,
              (1 - std::abs(at.x - near.x)) * (1 - std::abs(at.y - near.y)));
    }
    image[pixel] = mix.times(
        plan.dims
            ? 1 - 0.5 * std::clamp((0.7 * at.x / extent.x) + (0.3 * at.y / extent.y), 0.0, 1.0)
            : 1);
  }
  return image;
}

Vec Photo::to_page(Vec p) const {
  const auto& c = projection_;
  return Vec{c[0] * p.x + c[1] * p.y + c[2], c[3] * p.x + c[4] * p.y + c[5]} *
         (1 / (c[6] * p.x + c[7] * p.y + 1));
}

std::set<Cell> Photo::true_cells() const {
  const Path path = solve(maze_).path;
  return {path.begin(), path.end()};
}

std::set<Cell> Photo::cells_under(const Path& path) const {
  const Plan plan(maze_);
  std::set<Cell> cells;
  Cell cell = 0;
  for (const Cell pixel : path) {
    const Point p = point_of(size_, pixel);
    const Vec place =
        (to_page({p.x + 0.0, p.y + 0.0}) + Vec{0.5, 0.5} - origin_) * (1 / pixels_per_cell_);
    for (Cell tried = 0; tried < maze_.id_count() && !holds(plan, cell, place); ++tried) {
      if ((plan.center(tried) - place).length() < 1.3) cell = tried;
    }
    if (holds(plan, cell, place)) cells.insert(cell);
  }
  return cells;
}

std::string encoded(const Image& image, int format, int quality) {
  const std::string png = encode_png(image);
  PIX* pix = pixReadMem(reinterpret_cast<const l_uint8*>(png.data()), png.size());
  l_uint8* data = nullptr;
  std::size_t size = 0;
  format == IFF_JFIF_JPEG ? pixWriteMemJpeg(&data, &size, pix, quality, 0)
                          : pixWriteMem(&data, &size, pix, format);
  std::string bytes(data, data + size);
  lept_free(data);
  pixDestroy(&pix);
  return bytes;
}

}  // namespace hedgerow::testing
