#include "formats/images/gif.hpp"

#include <cgif.h>

#include <algorithm>
#include <unordered_map>

#include "base/errors.hpp"
#include "draw/cairo/render.hpp"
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
    write_gif(
        [&](const FrameSink& take) { animate_searches(puzzle, {&search, 1}, options.draw, take); },
        options.draw, out);
  } else if (maze != nullptr && puzzle.recipe) {
    write_gif([&, recipe = *puzzle.recipe](
                  const FrameSink& take) { animate_generation(*maze, recipe, options.draw, take); },
              options.draw, out);
  } else {
    throw usage_error(
        Code::cannot_hold,
        "gif shows how a maze is generated or solved, and this maze has no recipe; add ",
        OptionName{"solution"}, ", or write png");
  }
}

}  // namespace

void write_gif(const std::function<void(const FrameSink&)>& animate, const DrawOptions& options,
               BlockWriter& out) {
  GifPalette palette(options);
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
  std::unique_ptr<CGIF, decltype(&cgif_close)> gif(nullptr, cgif_close);
  animate([&](Scene frame, bool is_last) {
    frame.background = frame.background.value_or(0xFFFFFF);
    const double scale = pixels_per_point(frame, options.dpi);
    const Size size{static_cast<int>(std::ceil(frame.size.x * scale)),
                    static_cast<int>(std::ceil(frame.size.y * scale))};
    if (!gif) {
      CGIF_Config config{};
      config.pGlobalPalette = &palette.colors.front().red;
      config.numGlobalPaletteEntries = palette.colors.size();
      config.attrFlags = CGIF_ATTR_IS_ANIMATED;
      config.width = size.width;
      config.height = size.height;
      config.pWriteFn = gather;
      config.pContext = &bytes;
      gif.reset(cgif_newgif(&config));
    }
    std::vector<std::uint8_t> indexes;
    render_rows(frame, scale, size, [&](const std::uint8_t* rgba) {
      for (int x = 0; x < size.width; ++x, rgba += 4)
        indexes.push_back(palette.nearest({rgba[0], rgba[1], rgba[2]}));
    });
    CGIF_FrameConfig config{};
    config.pImageData = indexes.data();
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = is_last ? last_frame_delay : frame_delay;
    if (!gif || cgif_addframe(gif.get(), &config) != CGIF_OK) throw std::bad_alloc();
  });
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
