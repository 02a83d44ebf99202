// Tests that what Hedgerow writes reads back the same, or comes with a warning.

#include <nlohmann/json.hpp>
#include <png.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "formats/input.hpp"
#include "io/formats.hpp"
#include "model/compass.hpp"
#include "read/text/shortcuts/plain_maze.hpp"
#include "read/text/shortcuts/streaming.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

std::vector<std::string> losses_in(const Puzzle& puzzle, Format format,
                                   const Solution* solution = nullptr) {
  std::ostringstream out;
  return write(puzzle, out, {.format = format, .solution = solution});
}

Grid as_tiles(const Puzzle& puzzle) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  return maze != nullptr ? to_grid(*maze) : std::get<Grid>(puzzle.board);
}

TEST(RoundTrip, EveryFormatReadsBackTheSameMazeOrSaysWhatItLost) {
  Random random(1);
  for (int trial = 0; trial < 150; ++trial) {
    Recipe recipe{.size = {between(random, 1, trial % 10 == 0 ? 70 : 9), between(random, 1, 9)},
                  .seed = random.next(),
                  .algorithm = generators()[random.below(11)].id,
                  .braid = trial % 3 == 0 ? 1.0 : 0,
                  .mud = trial % 2 * 0.4,
                  .ends = static_cast<EndPlacement>(random.below(5))};
    if (recipe.size.area() == 1) recipe.size = {16, 16};
    const Maze maze = generate(recipe);
    const Solution solution = solve(maze);
    const Grid tiles = to_grid(maze);
    for (const FormatInfo& format : formats()) {
      if (!format.reads || !format.writes) continue;
      const std::string text = written({maze}, format.id, trial % 4 < 2 ? &solution : nullptr);
      SCOPED_TRACE(concat(format.name, describe(recipe), '\n',
                          format.id == Format::pixels || format.id == Format::npy ? "" : text));
      const Reading reading = read(text);
      const Grid again = as_tiles(reading.puzzle);
      ASSERT_EQ(std::holds_alternative<Grid>(reading.puzzle.board),
                format.holds == FormatInfo::Holds::tiles);
      ASSERT_EQ(again.floor, tiles.floor);
      const bool lacks_ends = format.id == Format::movingai || format.id == Format::npy;
      ASSERT_TRUE(again.ends == tiles.ends ||
                  (lacks_ends && (format.id != Format::npy || trial % 4 >= 2)));
      ASSERT_EQ(again == tiles && !lacks_ends, losses_in({maze}, format.id).empty());
    }
  }
}

TEST(RoundTrip, AnyGridReadsBackTheSameWithNoDoubtOrComesWithAWarning) {
  Random random(2);
  int warned = 0;
  for (int trial = 0; trial < 900; ++trial) {
    // Small and sparse grids are the most likely to be mistaken for another format.
    const bool is_usual = trial < 200;
    Grid grid = is_usual ? random_grid(random, {between(random, 6, 20), between(random, 6, 12)},
                                       between(random, 20, 50), between(random, 1, 2))
                         : random_grid(random, {between(random, 2, 7), between(random, 2, 7)},
                                       between(random, 0, 60));
    std::ranges::sort(grid.ends.goals);
    if (grid.ends.goals.size() == 2 && grid.ends.goals[0] == grid.ends.goals[1]) continue;
    if (trial % 2 == 0) scatter_costs(grid, random);
    const Solution solution = solve(grid);
    for (const Format format : {Format::text, Format::spaced, Format::blocks, Format::csv,
                                Format::pixels, Format::tiled, Format::json}) {
      const Solution* drawn = trial % 3 == 0 ? &solution : nullptr;
      const std::string text = written({grid}, format, drawn);
      if (losses_in({grid}, format, drawn).empty()) {
        const Reading reading = read(text);
        ASSERT_EQ(std::get<Grid>(reading.puzzle.board), grid) << info(format).name << '\n' << text;
        ASSERT_TRUE(reading.read_as.alternatives.empty()) << text;
      } else if (format == Format::text && is_usual) {
        ++warned;
      }
    }
  }
  EXPECT_LT(warned, 20);
}

TEST(RoundTrip, ANamedFormatNeedsNoOuterWall) {
  Random random(3);
  for (int trial = 0; trial < 1000; ++trial) {
    Grid grid = random_grid(random, {between(random, 2, 8), between(random, 1, 6)}, 20);
    // Blanks at the left of every row would be an indent.
    grid.floor.set({0, 0}, true);
    grid.ends.start = 0;
    if (grid.ends.goals[0] == 0) continue;
    const Format format = trial % 2 == 0 ? Format::blocks : Format::spaced;
    if (format == Format::spaced) scatter_costs(grid, random);
    const std::string text = written({grid}, format);
    ASSERT_EQ(grid_from(text, {.from = format}), grid) << text;
  }
}

TEST(RoundTrip, ANamedFormatIsObeyedUnderATitle) {
  EXPECT_EQ(grid_from("My maze\n# S     ~   E #\n", {.from = Format::spaced}),
            Grid::from_rows({"#S  ~ E#"}));
  EXPECT_EQ(grid_from("My maze\nS ~  \n# #  \nE #  \n", {.from = Format::spaced}),
            Grid::from_rows({"S~ ", "## ", "E# "}));
  EXPECT_EQ(grid_from("My maze\n  ~  \n  ~ E\n#    \nS   ~\n", {.from = Format::spaced}),
            Grid::from_rows({" ~ ", " ~E", "#  ", "S ~"}));
}

TEST(RoundTrip, ABlocksMazeUnderATitleNeedsNoWalls) {
  EXPECT_EQ(grid_from("My maze\nS   E \n      \n", {.from = Format::blocks}),
            Grid::from_rows({"S E", "   "}));
}

TEST(RoundTrip, ATitleTakesNoRowFromAnOpenMaze) {
  // Each of these has a row that could be taken for a margin or a size.
  for (const std::vector<std::string>& rows : std::vector<std::vector<std::string>>{
           {"      ", " # ## ", "S# #E#"},
           {"S# #E#", " # ## ", "      "},
           {"       ", "S# ### ", " #   #E", " ### # "},
           {"    3 ", " E  3~", " #~   ", "##   ~", " 3    ", "S~~   "},
           {"   5 ", "S###E", "#  # "},
           {"3  ", "S#E", " # "}}) {
    std::string text = "My maze\n";
    for (const std::string& row : rows) text += row + '\n';
    EXPECT_EQ(grid_from(text), Grid::from_rows(rows)) << text;
  }
  Random random(3);
  for (int trial = 0; trial < 1000; ++trial) {
    const Grid grid = random_grid(random, {between(random, 5, 12), between(random, 5, 8)}, 30);
    if (!is_plain_maze(grid)) continue;
    const std::string text = written({grid}, Format::text);
    ASSERT_EQ(grid_from("My maze\n" + text), grid_from(text)) << text;
  }
}

TEST(RoundTrip, RowNumbersAndARulerAreNotPartOfAMaze) {
  EXPECT_EQ(grid_from("  0123456\n0 S..#..E\n1 ##.#.##\n2 .......\n"),
            Grid::from_rows({"S..#..E", "##.#.##", "......."}));
  Random random(3);
  for (std::size_t trial = 0; trial < 600; ++trial) {
    Grid grid = random_grid(random, {between(random, 5, 10), between(random, 5, 14)}, 30);
    // Blanks at the left of every row would be part of the margin.
    grid.floor.set({0, 0}, true);
    grid.ends.start = 0;
    if (!is_plain_maze(grid)) continue;
    const std::string plain = written({grid}, Format::text);
    std::string text;
    std::size_t number = trial % 2;
    for (const Line& line : split_lines(plain)) {
      const std::string_view padding = number < 10 ? " " : "";
      const std::array margins{concat(padding, number, ' '),
                               concat(number, padding, ' '),
                               concat(number, ' '),
                               concat(number, ": "),
                               concat(number, '|'),
                               concat(number, ". "),
                               concat(number < 10 ? "0" : "", number, ' ')};
      text += concat(margins[trial % margins.size()], line.text, '\n');
      ++number;
    }
    ASSERT_EQ(grid_from(text), grid_from(plain)) << text;
  }
}

TEST(RoundTrip, WallsInPairsReadBackOrWarnAtAnySize) {
  for (const int side : {8, 600}) {
    Grid field({side, side});
    for (Cell tile = 0; tile < field.size().area(); ++tile) {
      const Point p = field.point(tile);
      field.floor.set(p, p.y % 4 != 2 || p.x / 2 % 3 != 1);
    }
    field.ends = {0, {field.cell({side - 1, side - 1})}};
    EXPECT_TRUE(losses_in({field}, Format::text).empty());
    EXPECT_EQ(grid_from(written({field}, Format::text)), field);
    // With an outer wall, this looks exactly like two columns for each tile.
    field.ends.start = 2;
    for (int y = 0; y < side; ++y) {
      for (const int x : {0, 1}) field.floor.set({x, y}, false);
    }
    EXPECT_TRUE(losses_in({field}, Format::text).empty());
    EXPECT_EQ(grid_from(written({field}, Format::text)), field);
    // Only a plain maze, which has one goal, is always read tile for tile.
    field.ends.goals.insert(field.ends.goals.begin(), 4);
    EXPECT_TRUE(contains(losses_in({field}, Format::text).at(0), "may read back differently"));
    EXPECT_EQ(grid_from(written({field}, Format::text), {.from = Format::text}), field);
  }
}

TEST(RoundTrip, JsonKeepsEveryMazeAndItsRecipe) {
  Random random(3);
  for (int trial = 0; trial < 150; ++trial) {
    const Recipe recipe = random_recipe(random);
    const Maze maze = generate(recipe);
    const Puzzle again =
        read(written({maze, recipe}, trial % 2 == 0 ? Format::json : Format::jsonl)).puzzle;
    ASSERT_EQ(std::get<Maze>(again.board), maze) << describe(recipe);
    ASSERT_EQ(again.recipe, recipe);
  }
}

TEST(RoundTrip, JsonSurvivesBeingSavedAgainByAnotherProgram) {
  const Maze maze = generate({.shape = Shape::hex, .floors = 2, .mud = 0.2});
  const std::string sorted_and_indented =
      nlohmann::json::parse(written({maze}, Format::json)).dump(4);
  EXPECT_EQ(std::get<Maze>(read(sorted_and_indented).puzzle.board), maze);
}

TEST(RoundTrip, AMaskedMazeKeepsItsAnswerInEveryFormat) {
  Random random(4);
  for (int trial = 0; trial < 40; ++trial) {
    Recipe recipe{.size = {12, 12}, .seed = random.next()};
    recipe = with_mask(recipe, random_grid(random, {4, 4}, 30).floor);
    const Maze maze = generate(recipe);
    for (const Format format : {Format::text, Format::ascii, Format::box, Format::hex_digits}) {
      const std::string text = written({maze}, format);
      ASSERT_EQ(steps_through(read(text).puzzle),
                steps_through({maze}) * (format == Format::text ? 2 : 1))
          << text;
    }
  }
}

TEST(Graph, HasANodeForEachCellAndAnEdgeForEachPassage) {
  const Maze maze = generate({.shape = Shape::octagon, .size = {5, 4}, .loops = 3, .mud = 1});
  const auto graph = nlohmann::json::parse(written({maze}, Format::graph));
  EXPECT_EQ(graph["directed"], false);
  EXPECT_EQ(graph["multigraph"], false);
  EXPECT_EQ(graph["nodes"].size(), 20U);
  EXPECT_EQ(graph["edges"].size(), 22U);
  EXPECT_EQ(graph["nodes"][1]["cost"], 3);
  EXPECT_EQ(graph["graph"], nlohmann::json::parse(R"({"start": 0, "goals": [19]})"));
  for (const auto& edge : graph["edges"]) {
    EXPECT_TRUE(maze.is_open(edge["source"],
                             maze.side_towards(edge["source"], edge["target"]).value_or(0)));
  }
}

TEST(OwnText, TheFastReaderAgreesWithTheGeneralOne) {
  Random random(5);
  for (int trial = 0; trial < 120; ++trial) {
    const Maze maze = generate({.size = {between(random, 2, 100), between(random, 2, 6)},
                                .seed = random.next(),
                                .mud = trial % 2 * 0.2});
    Grid grid = to_grid(maze);
    if (trial % 6 == 0) {
      grid.ends = {};
      grid.floor.set({0, 1}, true);
      grid.floor.set({grid.size().width - 1, 3}, true);
    }
    std::string text = trial % 5 == 0 ? "\xEF\xBB\xBFMy maze\n\n" : "";
    for (const char c : written({grid}, trial % 3 == 0 ? Format::spaced : Format::text)) {
      if (c == '\n' && trial % 4 == 0)
        text.replace(text.find_last_not_of(' ') + 1, std::string::npos, "\r");
      text += c;
    }
    if (trial % 7 == 0) text += "Shortest path: 9 steps.";

    std::string_view rest = text;
    const ByteSource dribble = [&](char* buffer, std::size_t size) {
      const std::size_t got = rest.copy(buffer, std::min<std::size_t>(size, 97));
      rest.remove_prefix(got);
      return got;
    };
    LineReader lines(dribble);
    const Reading fast =
        stream_own_text(lines, trial % 2 * text.size()).value_or(Reading{{Grid({1, 1})}});
    const Reading general = find_maze(Input(text, {}), all_syntaxes);
    ASSERT_EQ(fast.puzzle.board, general.puzzle.board) << text;
    ASSERT_EQ(fast.read_as.describe(), general.read_as.describe());
  }
}

TEST(OwnText, ALargeFileThatTurnsOutOddGoesToTheGeneralReader) {
  const Grid grid = to_grid(generate({.size = {200, 200}}));
  std::string text = written({grid}, Format::text);
  text[text.find('E')] = 'g';
  std::istringstream stream(text);
  EXPECT_EQ(std::get<Grid>(read(stream).puzzle.board), grid);
}

TEST(OwnText, StreamedRowsAreTheSameText) {
  for (const Generator algorithm :
       {Generator::eller, Generator::sidewinder, Generator::binary_tree}) {
    for (const Size tiles : {Size{3, 5}, Size{128, 6}, Size{129, 9}, Size{131, 3}}) {
      const Recipe recipe{.size = {(tiles.width - 1) / 2, (tiles.height - 1) / 2},
                          .algorithm = algorithm,
                          .tiles = tiles};
      std::ostringstream streamed;
      BlockWriter writer(streamed);
      format_row(tiles.width == 129 ? Format::spaced : Format::text).stream(recipe, writer);
      writer.flush();
      ASSERT_EQ(streamed.str(), written({generate(recipe), recipe},
                                        tiles.width == 129 ? Format::spaced : Format::text));
    }
  }
}

std::string png_of(const Grid& grid, int color_type, int depth, int interlace) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop png_info = png_create_info_struct(png);
  png_set_write_fn(
      png, &bytes,
      [](png_structp p, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(p))->append(data, data + size);
      },
      nullptr);
  png_set_IHDR(png, png_info, grid.size().width, grid.size().height, depth, color_type, interlace,
               0, 0);
  const std::array<png_color, 2> white_then_black{{{250, 250, 240}, {20, 20, 30}}};
  if (color_type == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, png_info, white_then_black.data(), 2);
  png_write_info(png, png_info);
  png_set_packing(png);
  const int sample_bytes = depth == 16 ? 2 : 1;
  const int pixel_bytes = png_get_channels(png, png_info) * sample_bytes;
  for (int y = 0, rows = png_set_interlace_handling(png) * grid.size().height; y < rows; ++y) {
    std::vector<png_byte> row;
    for (int x = 0; x < grid.size().width; ++x) {
      const bool floor = grid.floor.at({x, y % grid.size().height});
      if ((color_type & PNG_COLOR_MASK_ALPHA) !=
          0) {  // Every pixel is black, and floor is transparent.
        row.insert(row.end(), pixel_bytes - sample_bytes, 0);
        row.insert(row.end(), sample_bytes, floor ? 0 : 255);
      } else {
        const int lit = floor ? (1 << std::min(depth, 8)) - 1 : 0;
        row.insert(row.end(), pixel_bytes, color_type == PNG_COLOR_TYPE_PALETTE ? !floor : lit);
      }
    }
    png_write_row(png, row.data());
  }
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &png_info);
  return bytes;
}

TEST(Pixels, ReadAtEveryBitDepthAndColorType) {
  Grid grid = to_grid(generate({.size = {33, 4}}));
  grid.floor.set({1, 0}, true);
  grid.floor.set({65, 8}, true);
  grid.ends = {1, {grid.cell({65, 8})}};
  for (const auto& [type, depths] :
       std::vector<std::pair<int, std::vector<int>>>{{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                                     {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                                     {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                     {PNG_COLOR_TYPE_GA, {8, 16}},
                                                     {PNG_COLOR_TYPE_RGBA, {8, 16}}}) {
    for (const int depth : depths) {
      for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
        EXPECT_EQ(grid_from(png_of(grid, type, depth, interlace)), grid)
            << type << ' ' << depth << ' ' << interlace;
      }
    }
  }
}

}  // namespace
}  // namespace hedgerow::testing
