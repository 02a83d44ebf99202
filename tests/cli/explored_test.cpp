#include "draw/animation.hpp"
#include "draw/cairo/render.hpp"
#include "draw/changes.hpp"
#include "draw/svg.hpp"
#include "formats/images/decode.hpp"
#include "model/compass.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using Explored = Program;

TEST(Exploration, HasEachPlaceThatTheSearchCounted) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Maze maze = generate({.seed = seed, .braid = 0.5, .mud = 0.1});
    for (const Puzzle& puzzle : {Puzzle{maze}, Puzzle{to_grid(maze)}}) {
      for (const Solver solver : {Solver::bfs, Solver::dfs, Solver::dijkstra, Solver::astar,
                                  Solver::greedy, Solver::bidirectional}) {
        const Exploration search = explore(puzzle, {solver});
        EXPECT_EQ(search.order.size(), search.solution.explored) << info(solver).name;
        EXPECT_EQ(search.order.front(), puzzle.ends().start) << info(solver).name;
      }
    }
  }
}

TEST_F(Explored, IsLetteredInOrderInText) {
  put("maze.txt", "########\n#  S E #\n########\n");
  EXPECT_TRUE(
      ok("hedgerow solve maze.txt --explored --algorithm bfs").starts_with("########\n#pfS.E #\n"));
  EXPECT_TRUE(refuses("hedgerow solve maze.txt --explored -o a.csv", {"csv cannot show", "svg"}));
}

TEST_F(Explored, CompareDrawsTheNamedSearchesWithTheirCounts) {
  put("maze.txt", example);
  const std::string table =
      ok("hedgerow compare maze.txt --algorithm dfs,bfs -o a.pdf | cut -d ' ' -f 1");
  EXPECT_EQ(table, "algorithm\ndfs\nbfs\n");
  const std::string text = ok("pdftotext a.pdf -");
  for (const char* part :
       {"dfs", "46 tiles explored, 42 steps", "bfs", "50 tiles explored, 18 steps"})
    EXPECT_TRUE(contains(text, part));
  EXPECT_TRUE(refuses("hedgerow compare maze.txt --algorithm bsf", {"'bfs'"}));
  EXPECT_TRUE(refuses("hedgerow compare maze.txt -o a.txt", {"svg"}));
}

TEST_F(Explored, TheLibraryDrawsWhatTheCommandDoes) {
  ok("hedgerow generate --size 4 --seed 1 --loops 3 -o maze.txt");
  for (const char* name : {"text", "svg", "png", "pdf", "gif"}) {
    ok(concat("hedgerow solve maze.txt --explored --algorithm astar --diagonal -o out --format ",
              name));
    std::ostringstream out;
    write(read(get("maze.txt")).puzzle, out,
          {.format = format_named(name),
           .explored = SolveOptions{.algorithm = Solver::astar, .diagonal = true}});
    EXPECT_TRUE(out.str() == get("out")) << name;
  }
}

TEST_F(Explored, ViewsThatNeedCellsAreRefusedForAPicture) {
  ok("hedgerow generate --size 6 --seed 1 -o a.png");
  for (const char* words : {"solve a.png --distances", "solve a.png --side-by-side",
                            "solve a.png --animate", "convert a.png --distances -o b.svg"})
    EXPECT_TRUE(refuses(concat("hedgerow ", words), {"not for a maze in a picture"})) << words;
}

TEST_F(Explored, IsRefusedForAPictureWithNoSquareCells) {
  ok("hedgerow generate --shape circle --size 5 --seed 1 -o a.png");
  EXPECT_TRUE(
      refuses("hedgerow solve a.png --explored -o b.png", {"without drawing what was explored"}));
}

TEST(Animation, OfACarvingEndsWithTheMazeInEveryShape) {
  for (const ShapeInfo& shape : shapes()) {
    const Recipe recipe{.shape = shape.id, .size = {3, 3}, .seed = 1};
    const Maze maze = generate(recipe);
    const DrawOptions options;
    const Frames frames = animate_generation(maze, recipe, options);
    EXPECT_GE(frames.size(), maze.id_count()) << shape.name;
    EXPECT_EQ(to_svg(frames.back()()), written({maze}, Format::svg)) << shape.name;
    EXPECT_EQ(frames.front()().size.x, frames.back()().size.x);
  }
}

TEST(Animation, PaintingOnlyWhatChangedGivesTheWholeFrame) {
  constexpr int side = 8;
  std::int64_t squares = 0;
  std::int64_t unchanged = 0;
  const auto greens = [](const Scene& scene) {
    Raster<int> image({static_cast<int>(scene.size.x), static_cast<int>(scene.size.y)});
    Cell pixel = 0;
    render_rows(scene, {}, 1, image.size, [&](const std::uint8_t* rgba) {
      for (int x = 0; x < image.size.width; ++x) image[pixel++] = rgba[4 * x + 1];
    });
    return image;
  };
  for (const Shape shape : {Shape::square, Shape::circle, Shape::hex}) {
    const Recipe recipe{.shape = shape, .size = {4, 4}, .seed = 2, .algorithm = Generator::kruskal};
    const Maze maze = generate(recipe);
    const DrawOptions options{.look = shape == Shape::hex ? Look::corridors : Look::lines};
    const Frames frames = animate_generation(maze, recipe, options);
    for (std::size_t i = 1; i < frames.size(); i += 7) {
      SquareHashes changed = hash_squares(frames[i](), side, 1);
      std::ranges::transform(changed.values.values,
                             hash_squares(frames[i - 1](), side, 1).values.values,
                             changed.values.values.begin(), std::bit_xor{});
      squares += changed.values.count();
      unchanged += std::ranges::count(changed.values.values, 0);
      const Raster<int> before = greens(frames[i - 1]());
      const Raster<int> whole = greens(frames[i]());
      const Raster<int> parts = greens(only_within(frames[i](), changed, 1));
      int worst = 0;
      for_each_point(whole.size, [&](Point p) {
        const bool is_changed = changed.values[Point{p.x / side, p.y / side}] != 0;
        worst = std::max(worst, std::abs(whole[p] - (is_changed ? parts : before)[p]));
      });
      // Antialiasing differs a little where strokes are joined in another order.
      EXPECT_LT(worst, 64) << info(shape).name << i;
    }
  }
  EXPECT_GT(3 * unchanged, squares);
}

TEST_F(Explored, AGifIsOneThatOthersCanRead) {
  ok("hedgerow generate --size 4 --seed 1 -o a.gif && hedgerow generate --size 4 --seed 1 -o "
     "a.png");
  const Image first = decode_picture(get("a.gif"));
  EXPECT_EQ(first.size, decode_picture(get("a.png")).size);
  EXPECT_EQ(first[Point{}].luma(), 255);
  put("maze.txt", example);
  ok("hedgerow solve maze.txt -o b.gif");
  EXPECT_TRUE(get("b.gif").starts_with("GIF89a"));
  EXPECT_TRUE(refuses("hedgerow convert maze.txt -o c.gif", {"no recipe", "--solution"}));
  EXPECT_TRUE(refuses("hedgerow generate --size 300 -o c.gif", {"too many to animate"}));
}

}  // namespace
}  // namespace hedgerow::testing
