#include "formats/images/gif.hpp"

#include <cgif.h>

#include <algorithm>
#include <future>
#include <unordered_map>

#include "base/errors.hpp"
#include "base/ordered_work.hpp"
#include "draw/cairo/render.hpp"
#include "draw/changes.hpp"
#include "draw/heat.hpp"
#include "draw/page.hpp"
#include "formats/format.hpp"
#include "model/shapes.hpp"
#include "read/picture/image.hpp"

namespace hedgerow {
namespace {

constexpr double default_frame_dpi = 150;
constexpr Vec default_max_frame_size{1280, 800};
constexpr double min_frame_pixels_per_cell = 5;
constexpr double max_frame_pixels = 4e6;
/// Delays are in hundredths of a second.
constexpr int frame_delay = 7;
constexpr int last_frame_delay = 300;

/// This index follows all those of the palette.
constexpr std::uint8_t unchanged = 255;

/// The colours of a drawing, and the blends that appear at its antialiased edges.
class GifPalette {
 public:
  explicit GifPalette(const DrawOptions& options) {
    constexpr int edge_shades = 12;
    const Color paper = options.background.value_or(0xFFFFFF);
    const Color path = options.path_color.value_or(default_path_color);
    for (int shade = 0; shade <= edge_shades; ++shade) {
      for (const Color color : {options.wall_color, path, mud_color})
        colors.push_back(Rgb::from(mixed(paper, color, static_cast<double>(shade) / edge_shades)));
    }
    for (int step = 0; step < heat_steps; ++step) {
      for (const double share : {0.0, 1.0 / 3, 2.0 / 3})
        colors.push_back(Rgb::from(mixed(heat_color(step), options.wall_color, share)));
      if (step % 4 == 0) colors.push_back(Rgb::from(mixed(heat_color(step), path, 0.5)));
    }
  }

  std::uint8_t nearest(Rgb color) {
    if (color.packed() == last_color_) return last_index_;
    const auto [found, is_new] = known_.try_emplace(last_color_ = color.packed());
    if (is_new) {
      found->second = std::ranges::min_element(
                          colors, {}, [&](Rgb own) { return squared_difference(own, color); }) -
                      colors.begin();
    }
    return last_index_ = found->second;
  }

  std::vector<Rgb> colors;

 private:
  std::unordered_map<Color, std::uint8_t> known_;
  Color last_color_ = UINT32_MAX;
  std::uint8_t last_index_ = 0;
};

double pixels_per_point(const Scene& scene, std::optional<double> dpi) {
  const double scale = dpi ? *dpi / points_per_inch
                           : std::max(std::min(default_frame_dpi / points_per_inch,
                                               scale_to_fit(scene.size, default_max_frame_size)),
                                      min_frame_pixels_per_cell / (grains_per_cell * scene.grain));
  const Vec size = scene.size * scale;
  if (size.x * size.y <= max_frame_pixels && std::max(size.x, size.y) < UINT16_MAX) return scale;
  throw limit_error("a GIF of ", std::llround(size.x), 'x', std::llround(size.y),
                    " pixels is past the limit of ", max_frame_pixels / 1e6,
                    " million; use a lower ", OptionName{"dpi"});
}

void check_gif(const Layout& layout, const WriteOptions& options) {
  if (options.page || options.draw.distances) {
    throw usage_error(Code::conflict, OptionName{options.page ? "page" : "distances"},
                      " does not go with gif; leave it out, or write png");
  }
  require_animatable(checked_floor_cells(layout) * layout.floors);
}

bool has_diagonal_step(const Puzzle& puzzle, const Path& path) {
  const Grid* grid = std::get_if<Grid>(&puzzle.board);
  return grid != nullptr && std::adjacent_find(path.begin(), path.end(), [&](Cell from, Cell to) {
                              return grid->point(from).x != grid->point(to).x &&
                                     grid->point(from).y != grid->point(to).y;
                            }) != path.end();
}

void write_animation(const Puzzle& puzzle, const Solution* solution, const WriteOptions& options,
                     BlockWriter& out) {
  check_gif({}, options);
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  if (solution != nullptr) {
    require_animatable(place_count(puzzle));
    Exploration search =
        explore(puzzle, {.algorithm = solution->algorithm,
                         .diagonal = has_diagonal_step(puzzle, solution->path),
                         .nearest = solution->outcome == Solution::Outcome::nearest});
    // The solution may have been found under rules that it does not record.
    search.solution = *solution;
    write_gif(animate_searches(puzzle, {&search, 1}, options.draw), options.draw, out);
  } else if (maze != nullptr && puzzle.recipe) {
    write_gif(animate_generation(*maze, *puzzle.recipe, options.draw), options.draw, out);
  } else {
    throw usage_error(
        Code::cannot_hold,
        "gif shows how a maze is generated or solved, and this maze has no recipe; add ",
        OptionName{"solution"}, ", or write png");
  }
}

/// Paints the squares of each frame that differ from the frame before. Threads can share it, if the
/// frames are started in order.
class FramePainter {
 public:
  FramePainter(const Frames& frames, std::optional<double> dpi)
      : frames_(&frames), hashes_(frames.size()) {
    const Scene first = frames.front()();
    scale_ = pixels_per_point(first, dpi);
    size = {static_cast<int>(std::ceil(first.size.x * scale_)),
            static_cast<int>(std::ceil(first.size.y * scale_))};
  }

  /// Returns the index of each pixel in the palette, or `unchanged`.
  std::vector<std::uint8_t> paint(std::size_t frame, GifPalette& palette) {
    const double blur = 1 / scale_;
    Scene scene;
    SquareHashes changed;
    try {
      scene = (*frames_)[frame]();
      changed = hash_squares(scene, square_pixels / scale_, blur);
      hashes_[frame].set_value(changed);
    } catch (...) {
      hashes_[frame].set_exception(std::current_exception());
      throw;
    }
    std::vector<std::uint64_t>& own = changed.values.values;
    if (frame == 0) {
      std::ranges::fill(own, 1);
    } else {
      std::ranges::transform(own, hashes_[frame - 1].get_future().get().values.values, own.begin(),
                             std::bit_xor{});
    }

    scene.background = scene.background.value_or(0xFFFFFF);
    std::vector<std::uint8_t> indexes(size.area(), unchanged);
    int y = 0;
    render_rows(only_within(std::move(scene), changed, blur), {}, scale_, size,
                [&](const std::uint8_t* rgba) {
                  for (int left = 0; left < size.width; left += square_pixels) {
                    if (changed.values[Point{left / square_pixels, y / square_pixels}] == 0)
                      continue;
                    for (int x = left; x < std::min(left + square_pixels, size.width); ++x)
                      indexes[cell_at(size, {x, y})] =
                          palette.nearest({rgba[4 * x], rgba[4 * x + 1], rgba[4 * x + 2]});
                  }
                  ++y;
                });
    return indexes;
  }

  Size size;

 private:
  static constexpr int square_pixels = 12;

  const Frames* frames_;
  double scale_;
  std::vector<std::promise<SquareHashes>> hashes_;
};

}  // namespace

void write_gif(const Frames& frames, const DrawOptions& options, BlockWriter& out) {
  std::vector<Rgb> colors = GifPalette(options).colors;
  colors.resize(unchanged + 1);
  FramePainter painter(frames, options.dpi);
  // An exception must not pass through cgif, so its output is collected in a string first.
  std::string bytes;
  const auto gather = [](void* into, const std::uint8_t* data, std::size_t size) {
    try {
      static_cast<std::string*>(into)->append(reinterpret_cast<const char*>(data), size);
      return 0;
    } catch (const std::bad_alloc&) {
      return -1;
    }
  };
  CGIF_Config config{};
  config.pGlobalPalette = &colors.front().red;
  config.numGlobalPaletteEntries = colors.size();
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.width = painter.size.width;
  config.height = painter.size.height;
  config.pWriteFn = gather;
  config.pContext = &bytes;
  std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);

  const auto make_worker = [&] {
    return [&, own = GifPalette(options)](std::uint64_t frame) mutable {
      return painter.paint(frame, own);
    };
  };
  std::vector<std::uint8_t> shown(painter.size.area(), unchanged);
  std::size_t count = 0;
  const auto is_painted = [](std::uint8_t index) { return index != unchanged; };
  const auto add_frame = [&](std::vector<std::uint8_t>& indexes) {
    // A pixel that stays the same is transparent. cgif can find those too, but far more slowly.
    for (auto at = indexes.begin();
         (at = std::find_if(at, indexes.end(), is_painted)) != indexes.end(); ++at) {
      if (std::exchange(shown[at - indexes.begin()], *at) == *at) *at = unchanged;
    }
    CGIF_FrameConfig frame{};
    frame.pImageData = indexes.data();
    frame.attrFlags = count == 0 ? 0 : CGIF_FRAME_ATTR_HAS_SET_TRANS;
    frame.transIndex = unchanged;
    frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay = ++count == frames.size() ? last_frame_delay : frame_delay;
    if (!gif || cgif_addframe(gif.get(), &frame) != CGIF_OK) throw std::bad_alloc();
    return true;
  };
  OrderedWork<std::vector<std::uint8_t>>(frames.size(), usable_threads())
      .run(make_worker, add_frame);
  if (cgif_close(gif.release()) != CGIF_OK) throw std::bad_alloc();
  out.put(bytes);
}

extern const FormatRow gif_format{.name = "gif",
                                  .summary = "an animation of the carving, or of the search",
                                  .holds = FormatInfo::Holds::anything,
                                  .syntax = Syntax::binary,
                                  .write = write_animation,
                                  .check = check_gif,
                                  .is_drawing = true};

}  // namespace hedgerow
