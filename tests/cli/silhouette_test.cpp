// Tests outlines, masks and hidden pictures that are made from the user's artwork and words.

#include <cmath>

#include "draw/paper_layout.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

class Silhouettes : public Program {
 protected:
  /// Writes a teardrop shape in the given style to NAME.svg and NAME.png.
  void paint(const std::string& name, std::string_view style, std::string_view ground = "none",
             int margin = 10) const {
    const int side = 200 + 2 * margin;
    put(name + ".svg",
        concat("<svg xmlns='http://www.w3.org/2000/svg' width='", side, "' height='", side, "'>",
               "<radialGradient id='shade'><stop stop-color='#fcc'/><stop offset='0.6' "
               "stop-color='#f88'/><stop offset='1' stop-color='#800'/></radialGradient>",
               "<rect width='100%' height='100%' fill='", ground, "'/><path transform='translate(",
               margin, ' ', margin, ")' d='M100,0C260,200 130,200 100,200C70,200 -60,200 100,0Z' ",
               style, "/></svg>"));
    ok(concat("rsvg-convert ", name, ".svg -o ", name, ".png"));
  }

  [[nodiscard]] Puzzle made(const std::string& options) const {
    return read(ok("hedgerow generate --seed 1 --format json " + options)).puzzle;
  }
  [[nodiscard]] Maze maze_of(const std::string& options) const {
    return std::get<Maze>(made(options).board);
  }
};

TEST_F(Silhouettes, AreTheSameInAnyColourOnAnyGround) {
  paint("black", "", "white");
  paint("gold", "fill='gold'");
  paint("pale", "fill='#ffd8e0'", "white");
  paint("white", "fill='white'", "black");
  paint("shaded", "fill='url(#shade)'", "white");
  paint("line", "fill='none' stroke='black' stroke-width='2'", "white");
  paint("margins", "", "white", 400);
  const Maze black = maze_of("--outline black.png");
  const Vec extent = PaperLayout(black).extent();
  for (const char* file : {"black.svg", "gold.png", "gold.svg", "pale.png", "white.png",
                           "shaded.png", "line.png", "margins.png"}) {
    const Maze maze = maze_of(concat("--outline ", file));
    EXPECT_LT((PaperLayout(maze).extent() - extent).length(), 0.5) << file;
    EXPECT_NEAR(maze.id_count(), black.id_count(), 10) << file;
  }

  const auto kept = [&](const std::string& file) {
    return static_cast<double>(analyze(made("--size 30 --mask " + file)).cells);
  };
  for (const char* file : {"black.svg", "gold.png", "pale.png", "shaded.png"})
    EXPECT_NEAR(kept(file), kept("black.png"), 8) << file;
}

TEST_F(Silhouettes, AreKeptInTheRecipeSoTheFileIsNotNeededAgain) {
  paint("drop", "");
  for (const char* option : {"--outline", "--solution-image"}) {
    ok(concat("cp drop.png a.png && hedgerow generate -o a.json ", option, " a.png && rm a.png"));
    EXPECT_EQ(ok("hedgerow generate --recipe a.json --format json"), get("a.json"));
  }
}

TEST_F(Silhouettes, OfAFiveLetterNameFillALandscapePageWithWideCorridors) {
  constexpr double printed_width_mm = 297 - 25.4;
  for (const char* name : {"Emily", "WANDA", "Emmam"}) {
    const Maze maze = maze_of(concat("--outline-text ", name));
    EXPECT_TRUE(is_spanning_tree(maze));
    EXPECT_GE(0.9 * printed_width_mm / PaperLayout(maze).size().x, 4) << name;
  }
  ok("hedgerow generate --outline-text Emily --page a4 -o a.pdf");
  EXPECT_TRUE(contains(ok("pdfinfo a.pdf"), "841.89 x 595.276"));
}

TEST_F(Silhouettes, ComeFromEmojiAndFromAFontsFamilyOrFile) {
  EXPECT_TRUE(is_spanning_tree(maze_of("--outline-text 🐘")));
  const Maze serif = maze_of("--outline-text T --font 'DejaVu Serif'");
  EXPECT_NE(serif, maze_of("--outline-text T"));
  EXPECT_EQ(serif,
            maze_of("--outline-text T --font \"$(fc-match -f '%{file}' 'DejaVu Serif:bold')\""));
  EXPECT_TRUE(is_spanning_tree(maze_of("--solution-text Hi")));
}

TEST_F(Silhouettes, ThatCannotBeMadeGetAMessage) {
  paint("blank", "fill='none'", "white");
  EXPECT_TRUE(refuses("hedgerow generate -o a.svg --outline blank.png", {"blank.png", "blank"}));
  EXPECT_TRUE(refuses("hedgerow generate -o a.svg --outline hart", {"heart"}));
  EXPECT_TRUE(refuses("hedgerow generate -o a.svg --outline lost.png", {"lost.png"}));
  EXPECT_TRUE(refuses("hedgerow generate -o a.svg --outline star --size 9", {"--cells"}));
  EXPECT_TRUE(refuses("hedgerow generate -o a.txt --outline star", {"svg"}));
  EXPECT_TRUE(refuses("hedgerow generate -o a.svg --outline-text ' '", {"one letter"}));
  EXPECT_TRUE(
      refuses("hedgerow generate -o a.svg --outline-text A --font 'DejaVu Sams'", {"DejaVu Sans"}));
  EXPECT_TRUE(
      refuses("hedgerow generate -o a.svg --outline-text A --font blank.png", {"not a font"}));
}

}  // namespace
}  // namespace hedgerow::testing
