// Pictures under mazes, covers, the author's own pages, and the rules of print shops.

#include <algorithm>

#include "book/book.hpp"
#include "book/read_plan.hpp"
#include "draw/artwork.hpp"
#include "draw/symbols.hpp"
#include "formats/images/decode.hpp"
#include "options/generate_files.hpp"
#include "outline/path_data.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

class Illustration : public Program {
 protected:
  /// A red left half and a black right half, with a speck beside them.
  void put_picture() const {
    put("art.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="260" height="140">
      <path d="M20 20h100v100H20z" fill="red"/><path d="M120 20h100v100H120z"/>
      <circle cx="245" cy="15" r="10" fill="blue"/></svg>)");
  }

  [[nodiscard]] Image page_of(const std::string& pdf, int number, int dpi) const {
    return decode_picture(
        ok(concat("pdftoppm -png -r ", dpi, " -f ", number, " -l ", number, ' ', pdf)));
  }
};

template <class Test>
Rect box_of(const Image& image, Test test) {
  Rect box{{image.size.width, image.size.height}, {}};
  for_each_in(image.size, [&](Point p) {
    if (test(image[p])) box = box.joined({p, p});
  });
  return box;
}

bool is_reddish(Rgb color) { return color.red > color.green + 40; }

TEST_F(Illustration, ArtLiesExactlyUnderItsMazeAndLeavesOutSpecks) {
  put_picture();
  const std::string command = "hedgerow generate --outline art.svg --cells 50 --seed 1 --dpi 100";
  const Image image = decode_picture(ok(command + " --art --format png"));
  // With 50 cells of 6 mm, each half is 30 mm square, which is 118 pixels.
  const Rect red = box_of(image, is_reddish);
  EXPECT_NEAR(red.width(), 116, 4);
  EXPECT_NEAR(red.height(), 116, 4);
  EXPECT_NEAR(red.high.x, image.size.width / 2.0, 2);
  EXPECT_NEAR(red.low.y + red.high.y, image.size.height, 4);
  const auto is_bluish = [](Rgb color) { return color.blue > color.red + 20; };
  EXPECT_TRUE(std::ranges::none_of(image.values, is_bluish));
  EXPECT_TRUE(
      std::ranges::none_of(decode_picture(ok(command + " --format png")).values, is_reddish));
  EXPECT_FALSE(contains(ok(command + " --art --format svg"), "<image"));
  EXPECT_TRUE(refuses(command + " --art --format stl", {"--dpi"}));
  EXPECT_TRUE(refuses("hedgerow generate --outline art.svg --art -o a.json", {"--art", "svg"}));
  EXPECT_TRUE(refuses("hedgerow generate --outline heart --art -o a.svg", {"--art", "emoji"}));
}

TEST(Artwork, StaysLighterThanTheWallsAndItsLinesLighterStill) {
  const auto contrast = [](double width, Color art, const DrawOptions& look) {
    const Artwork one{{1, 1}, {{{.figure = {}, .color = art}, width}}};
    const double paper = luma(look.background.value_or(0));
    return std::abs(luma(faded_marks_of(one, 1, {}, look).front().color) - paper) /
           std::abs(luma(look.wall_color) - paper);
  };
  for (const DrawOptions& look : {DrawOptions{}, DrawOptions{.wall_color = 0xE65100},
                                  DrawOptions{.wall_color = 0xFFFFFF, .background = 0x000080}}) {
    for (const Color art : {0x000000U, 0xFFFFFFU, 0x0000FFU, 0xFFFF00U}) {
      EXPECT_LE(contrast(1, art, look), 0.43);
      EXPECT_LE(contrast(0.1, art, look), 0.23);
    }
  }
  EXPECT_GT(contrast(1, 0x000000, {}), 0.3);
}

TEST(Artwork, TheRaysAroundAnEmojiAreNotPartOfItsOutline) {
  for (const char* emoji : {"🚀", "🛸"}) {
    Arguments arguments;
    arguments.add("outline", {emoji});
    EXPECT_GT(loops_of(outline_of(text_silhouette(emoji))).size(), 2U);
    EXPECT_EQ(loops_of(load_generate_inputs(arguments, nullptr).outline).size(), 1U);
  }
}

TEST_F(Illustration, AFewClearPixelsAreNotTheBackground) {
  put("a.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200">
    <path d="M2 0H200V200H0V2z" fill="white"/><path d="M100 20L180 180H20z"/></svg>)");
  const std::string outline =
      ok("hedgerow generate --outline a.svg --cells 30 --seed 1 --format json");
  const Loops loops = loops_of(read(outline).puzzle.recipe.value_or(Recipe{}).outline);
  const Bounds bounds = bounds_of(loops);
  for (const FixedPoint point : loops.at(0))
    EXPECT_GT(point.x + point.y, bounds.low.x + bounds.low.y + bounds.extent().x / 3);
}

TEST(Artwork, IsInABookUnlessThePlanSaysOtherwise) {
  const auto has_art = [](const std::string& keys) {
    const Book book(read_plan("count = 1\ncells = 30\noutline = '🐢'\n" + keys, {}, {}));
    return std::ranges::count(book.page(2).groups, "art", &Group::name) == 1;
  };
  EXPECT_TRUE(has_art(""));
  EXPECT_FALSE(has_art("art = false"));
}

TEST_F(Illustration, AnEmojiInTextIsDrawnAsShapes) {
  put("plan.toml", "title = 'A 🍎 b'\ncaption = '🐭🧀'\ncount = 1\nsize = 4");
  ok("hedgerow book plan.toml -o a.pdf");
  EXPECT_EQ(ok("pdfimages -list a.pdf | wc -l"), "2\n");
  const Rect apple = box_of(page_of("a.pdf", 1, 72), is_reddish);
  EXPECT_GT(apple.width(), 35);
  EXPECT_LT(apple.width(), 70);
  EXPECT_TRUE(contains(ok("pdftotext -l 1 a.pdf - | tr -d ' \\n'"), "Ab"));
}

TEST_F(Illustration, TheInkOnTheSpineIsCentredAndClearOfTheFolds) {
  for (const char* title : {"Énigmes, jeux (gypj)", "MAZES", "gypsy"}) {
    put("plan.toml", concat("title = '", title, "'\npage = '6x9'\ncover-color = 'black'\n",
                            "count = 52\nsingle-sided = true\nsize = 5\nalgorithm = 'prim'"));
    const int pages =
        std::stoi(ok("hedgerow book plan.toml -o a.pdf --cover c.pdf && pdfinfo a.pdf | awk "
                     "'/^Pages/ {print $2}'"));
    const int width = static_cast<int>(std::lround(600 * 0.002252 * pages));
    const Image spine = decode_picture(
        ok(concat("pdftoppm -png -r 600 -x 3675 -W ", width, " -y 1500 -H 2500 c.pdf")));
    const Rect ink = box_of(spine, [](Rgb color) { return color.luma() > 128; });
    EXPECT_GT(ink.height(), 100) << title;
    EXPECT_GE(std::min(ink.low.x, width - 1 - ink.high.x), 0.0625 * 600) << title;
    EXPECT_NEAR(ink.low.x, width - 1 - ink.high.x, 3) << title;
  }
}

TEST_F(Illustration, AnSvgIsDrawnFinelyEnoughWhereverItIsUsed) {
  put_picture();
  for (const char* key : {"cover-art", "cover-front", "cover-wrap", "goal-art"}) {
    put("plan.toml", concat("page = '4x6'\ncount = 1\nsize = 4\n", key, " = 'art.svg'"));
    const std::string warnings = sh("hedgerow book plan.toml -o a.pdf --cover c.pdf").err;
    EXPECT_FALSE(contains(warnings, "dpi")) << warnings;
    EXPECT_EQ(contains(warnings, "4.125 by 6.250 in"), key == std::string("cover-front"));
    const std::string lowest =
        ok("(pdfimages -list a.pdf; pdfimages -list c.pdf) | awk '$3 == \"image\" {print $13}' | "
           "sort -n | head -n 1");
    EXPECT_GE(std::stoi(lowest), 300) << key;
  }
}

TEST_F(Illustration, TheAuthorsPictureCoversItsPartOfTheCover) {
  put("red.svg",
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="red"/></svg>)");
  for (const auto& [key, left] : {std::pair{"cover-front", 83}, {"cover-wrap", 0}}) {
    put("plan.toml",
        concat("page = '4x6'\ncount = 1\nsize = 4\npath-color = 'blue'\n", key, " = 'red.svg'"));
    ok("hedgerow book plan.toml -o a.pdf --cover c.pdf");
    const Image cover = page_of("c.pdf", 1, 20);
    const Rect red = box_of(cover, is_reddish);
    EXPECT_NEAR(red.low.x, left, 1) << key;
    EXPECT_GE(red.high.x, cover.size.width - 2) << key;
    EXPECT_EQ(red.height(), cover.size.height) << key;
  }
  put("plan.toml", "cover-front = 'red.svg'\ncover-wrap = 'red.svg'\npage = '4x6'");
  EXPECT_TRUE(refuses("hedgerow book plan.toml -o a.pdf", {"line 2", "keep one"}));
}

TEST_F(Illustration, TheThreeCoverDesignsDiffer) {
  std::vector<Image> covers;
  for (const char* design : {"spotlight", "parade", "tiles"}) {
    put("plan.toml", concat("page = '6x9'\ncount = 2\nsize = 5\ncover-design = '", design, "'"));
    ok("hedgerow book plan.toml -o a.pdf --cover c.pdf");
    const Image cover = page_of("c.pdf", 1, 10);
    for (const Image& other : covers) {
      const Mask differs =
          mask_where(cover, other, [](Rgb a, Rgb b) { return squared_difference(a, b) > 900; });
      EXPECT_GT(area_of(differs), 0.5 * cover.count()) << design;
    }
    covers.push_back(cover);
  }
}

TEST_F(Illustration, TheAuthorsPagesGoWhereThePlanPutsThem) {
  const std::string plan = R"(size = 4
count = 2
[[extra-page]]
title = "Front"
[[chapter]]
[[extra-page]]
text = "Between"
[[chapter]]
[[extra-page]]
title = "Last"
after = "answers"
[[extra-page]]
title = "Early"
picture = "🏆"
after = )";
  put("plan.toml", plan + "1");
  EXPECT_EQ(ok("hedgerow book plan.toml -o - | pdftotext - - | tr '\\f' '\\n' | grep -E "
               "'^(Front|Between|Last|Early|Answers|Maze )' | head -n 8 | tr '\\n' ,"),
            "Front,Maze 1,Early,Maze 2,Between,Maze 3,Maze 4,Answers,");
  EXPECT_EQ(ok("hedgerow book plan.toml -o - | pdftotext -f 10 - - | tr -d '\\f\\n'"), "Last");
  put("plan.toml", plan + "5");
  EXPECT_TRUE(refuses("hedgerow book plan.toml -o a.pdf", {"line 15", "at most 4"}));
}

TEST_F(Illustration, APlanWithOnlyAnExtraPageHasTheDefaultMazes) {
  put("plan.toml", "[[extra-page]]\ntitle = 'Front'\n");
  EXPECT_EQ(ok("hedgerow book plan.toml -o - | pdftotext - - | tr '\\f' '\\n' | "
               "grep -E '^(Front|Maze 1)$' | head -n 2 | tr '\\n' ,"),
            "Front,Maze 1,");
}

TEST_F(Illustration, ExportWritesEachPuzzleAndAnswerAsSvgAndPng) {
  put_picture();
  put("plan.toml",
      "page = '4x6'\ncount = 2\nsize = 4\ngoal-art = 'art.svg'\npath-color = '#00ff00'");
  ok("hedgerow book plan.toml --export out/new");
  EXPECT_EQ(ok("ls out/new | tr '\\n' ' '"),
            "answer-1.png answer-1.svg answer-2.png answer-2.svg puzzle-1.png puzzle-1.svg "
            "puzzle-2.png puzzle-2.svg ");
  const auto is_green = [](Rgb color) { return color.green > color.red + 100; };
  for (const std::string file : {"puzzle-2.png", "puzzle-2.svg", "answer-2.png", "answer-2.svg"}) {
    const Image image = decode_picture(get("out/new/" + file));
    EXPECT_TRUE(std::ranges::any_of(image.values, is_reddish)) << file;
    EXPECT_EQ(std::ranges::any_of(image.values, is_green), file.starts_with("answer")) << file;
  }
  put("plan.toml", "count = 1\nsize = 4\ngoal-art = 'out/new/puzzle-1.svg'");
  const std::string before = get("out/new/puzzle-1.svg");
  EXPECT_NE(sh("hedgerow book plan.toml --export out/new").exit_code, 0);
  EXPECT_EQ(get("out/new/puzzle-1.svg"), before);
  EXPECT_TRUE(refuses("hedgerow book plan.toml --export art.svg/a", {"folder"}));
}

TEST_F(Illustration, ABookIsTheSameWithAnyNumberOfThreads) {
  put_picture();
  put("plan.toml", R"(page = '4x6'
    difficulty = 'beginner'
    goal-art = '🧀'
    [[chapter]]
    count = 3
    outline = ['art.svg', '🐟', '🐘']
    [[chapter]]
    names = ['Al', 'Jo'])");
  ok("hedgerow book plan.toml --seed 1 --threads 1 --export one");
  ok("hedgerow book plan.toml --seed 1 --threads 3 --export three");
  EXPECT_EQ(ok("ls three | wc -l"), "20\n");
  EXPECT_EQ(sh("diff -r one three").exit_code, 0);
}

TEST_F(Illustration, AHiddenPictureMayBeBuiltInAndItsWarningIsTrue) {
  put("plan.toml", "page = '110x150mm'\ncount = 1\nsolution-image = 'heart'\nwall-color = 'red'");
  const std::string warning = sh("hedgerow book plan.toml -o a.pdf --recipes a.jsonl").err;
  ASSERT_TRUE(contains(warning, "times as large")) << warning;
  const double cell = std::stod(warning.substr(warning.find("have cells ") + 11));
  const int across = read(get("a.jsonl")).puzzle.recipe.value_or(Recipe{}).size.width;
  const Image page = page_of("a.pdf", 2, 254);
  int wall = 0;  // The longest run of red in a row is the top wall.
  for (int y = 0, run = 0; y < page.size.height; ++y) {
    for (int x = 0; x < page.size.width; ++x)
      wall = std::max(wall, run = is_reddish(page[Point{x, y}]) ? run + 1 : 0);
  }
  EXPECT_NEAR(wall / 10.0 / across, cell + 0.05, 0.07);
  const double times = std::stod(warning.substr(warning.find("a page ") + 7));
  EXPECT_EQ(
      sh(concat("hedgerow book plan.toml -o a.pdf --page ", 110 * times, 'x', 150 * times, "mm"))
          .err,
      "");
}

TEST_F(Illustration, SizesOnPaperAreExact) {
  const Image page =
      decode_picture(ok("hedgerow generate --seed 1 --page letter --dpi 300 --format png"));
  EXPECT_EQ(page.size, (Size{2550, 3300}));
  EXPECT_TRUE(
      contains(ok("hedgerow generate --seed 1 --size 3 --format dxf"), "$MEASUREMENT\n70\n1\n"));
}

}  // namespace
}  // namespace hedgerow::testing
