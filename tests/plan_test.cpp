#include "book/book.hpp"
#include "book/read_plan.hpp"
#include "formats/images/decode.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

class Plans : public Program {
 protected:
  [[nodiscard]] AssertionResult is_refused(const std::string& plan,
                                           std::initializer_list<std::string_view> parts) const {
    put("plan.toml", plan);
    return refuses("hedgerow book plan.toml -o a.pdf", parts);
  }
};

Plan plan_in(std::string_view text) { return read_plan(text, {}, {}); }

TEST_F(Plans, MakeTheSameBookFromFilesBesideThem) {
  ok("mkdir in && hedgerow generate --size 2 --seed 1 -o in/cheese.svg && printf '##\\n##\\n' > "
     "in/block.txt && "
     "cp \"$(fc-match -f '%{file}' 'DejaVu Serif')\" in/own.ttf");
  put("in/plan.toml",
      "\xEF\xBB\xBF"
      R"(title = "<b>Tom & Jerry</b>"
title_font = "own.ttf"
page = "150x130mm"
contents = true
single-sided = true
[words]
start = "DÉPART"
[[chapter]]
title = "Un"
count = 2
cells = 30
outline = ["block.txt", "🐘"]
start-art = "🐭"
goal-art = "cheese.svg"
)");
  EXPECT_EQ(sh("hedgerow book in/plan.toml -o a.pdf").err, "");
  ok("cd in && hedgerow book plan.toml --threads 1 -o ../b.pdf");
  EXPECT_EQ(get("a.pdf"), get("b.pdf"));
  EXPECT_TRUE(contains(ok("pdftotext -l 1 a.pdf - | tr '\\n' ' '"), "<b>Tom & Jerry</b>"));
  EXPECT_TRUE(contains(ok("pdffonts a.pdf"), "DejaVuSerif"));
  EXPECT_TRUE(
      contains(ok("pdftotext -layout -f 3 -l 3 a.pdf - | tr -s ' \\n' ' '"), "Un 5 Answers 11"));
  EXPECT_TRUE(contains(ok("pdftotext -f 7 -l 7 a.pdf -"), "DÉPART"));
  EXPECT_EQ(ok("pdftotext -f 8 -l 8 a.pdf -"), "\f");
  EXPECT_EQ(ok("pdfimages -list -f 9 -l 9 a.pdf | grep -c ' image '"), "1\n");
}

TEST_F(Plans, NameTheLineOfAMistakeAndLeaveOldFilesWhole) {
  put("a.pdf", "precious");
  EXPECT_TRUE(is_refused("seed = 1\n[[chapter]]\ndificulty = 'easy'",
                         {"plan.toml", "line 3", "'difficulty'"}));
  EXPECT_TRUE(is_refused("[[chapter]]\ncount = 2\nshape = ['hex', 'hexx']", {"line 3", "'hex'"}));
  EXPECT_TRUE(is_refused("[[chapter]]\ncount = 1\nmud = 7", {"line 3", "`mud`"}));
  EXPECT_TRUE(is_refused("[[chapter]]\ncount = 1\ngoal-art = 'gone.png'", {"line 3", "gone.png"}));
  EXPECT_TRUE(is_refused("[[chapter]]\ncount = 1\npage = 'a5'", {"line 3", "move it above"}));
  EXPECT_TRUE(is_refused("\n[[chapter]]\nsize = 2\nspell = 'TOOLONG'", {"line 2", "room for"}));
  EXPECT_TRUE(is_refused("\ntitle = Mazes", {"line 2", "quotes"}));
  EXPECT_TRUE(is_refused("\n[chapter]\ncount = 1", {"line 2", "[[chapter]]"}));
  EXPECT_TRUE(is_refused("\ntitle-font = 'DejaVu Sanz'", {"line 2", "'DejaVu Sans'"}));
  EXPECT_TRUE(is_refused("[[chapter]]\nrows = 5", {"line 2", "did you mean 'size'"}));
  EXPECT_TRUE(is_refused("", {"empty"}));
  EXPECT_TRUE(refuses("hedgerow book plan.toml --count 3 -o a.pdf", {"--count", "set it there"}));
  EXPECT_TRUE(refuses("hedgerow book --seed 1 -o a.pdf --cover ./a.pdf", {"two outputs"}));
  EXPECT_EQ(get("a.pdf"), "precious");
}

TEST_F(Plans, WarnOfWhatKdpWouldReject) {
  ok("hedgerow generate --size 4 --seed 1 --format pixels -o tiny.png");
  const std::string plan =
      "page = '6x9'\nbackground = 'yellow'\ncount = 1\nsize = 4\nstart-art = 'tiny.png'\n";
  put("plan.toml", plan);
  const std::string warnings = sh("hedgerow book plan.toml -o a.pdf --cover c.pdf").err;
  for (const char* part : {"24 to 828 pages", "no bleed", "'tiny.png' prints at"})
    EXPECT_TRUE(contains(warnings, part));
  // The width is two 6 in covers, two 0.125 in bleeds, and a spine of four 0.002252 in pages.
  EXPECT_TRUE(contains(ok("pdfinfo c.pdf"), "882.649 x 666 pts"));
  put("plan.toml", plan + "bleed = true");
  EXPECT_FALSE(contains(sh("hedgerow book plan.toml -o a.pdf --cover c.pdf").err, "bleed"));
  EXPECT_TRUE(contains(ok("pdfinfo a.pdf"), "441 x 666 pts"));
  EXPECT_TRUE(size_warnings(page_named("8.5x11"), 590, Paper::white).empty());
  EXPECT_FALSE(size_warnings(page_named("8.5x11"), 552, Paper::cream).empty());
  EXPECT_FALSE(size_warnings(page_named("a4-landscape"), 100, Paper::white).empty());
}

TEST_F(Plans, DrawLightWallsOnADarkPageAndNameFloorsInTheirOwnWords) {
  const std::string plan = "background = 'navy'\ncount = 1\nsize = 4\nfloors = 2\n";
  const auto walls = [](const std::string& text) {
    return plan_in(text).chapters[0].entries[0].draw.wall_color;
  };
  EXPECT_EQ(walls(plan), 0xFFFFFFU);
  EXPECT_EQ(walls(plan + "wall-color = '#ff0000'"), 0xFF0000U);
  put("plan.toml", plan + "[words]\nfloor = 'Etage'");
  const std::string text = ok("hedgerow book plan.toml -o - | pdftotext - -");
  EXPECT_TRUE(contains(text, "Etage 2"));
  EXPECT_FALSE(contains(text, "Floor"));
  EXPECT_TRUE(is_refused("page = '148x210'", {"'148x210mm'"}));
  EXPECT_TRUE(is_refused("trail = '1-20'", {"is one label"}));
  put("plan.toml", "page = '4x6'\nper-page = 6\ncount = 1\nsize = 4\nfloors = 6");
  EXPECT_TRUE(contains(sh("hedgerow book plan.toml -o a.pdf").err, "fewer floors"));
}

TEST_F(Plans, UseAListOfWordsToSpellInTurn) {
  const std::string trails =
      R"( -o a.pdf --recipes a.jsonl; grep -o '"trail": "[a-z,]*' a.jsonl | tr -d ,)";
  const std::string expected = "\"trail\": \"because\n\"trail\": \"friend\n\"trail\": \"because\n";
  EXPECT_EQ(ok("hedgerow book --seed 1 --count 3 --size 8 --spell because,friend" + trails),
            expected);
  for (const std::string words : {"'because, friend'", "['because', 'friend']"}) {
    put("plan.toml", "count = 3\nsize = 8\nspell = " + words);
    EXPECT_EQ(ok("hedgerow book plan.toml" + trails), expected);
  }
  EXPECT_TRUE(refuses("hedgerow generate --spell because,friend", {"--spell", "one word"}));
}

TEST_F(Plans, UseEveryValueOfAListUnlessTheyHaveACount) {
  const std::string words = "aa,bb,cc,dd,ee,ff,gg,hh,ii,jj,kk,ll";
  EXPECT_EQ(ok("hedgerow book --worksheet --seed 1 --size 5 -o a.pdf --recipes a.jsonl --spell " +
               words + "; wc -l < a.jsonl"),
            "12\n");
  const auto count_with = [](const std::string& keys) {
    return plan_in(keys).chapters.front().entries.size();
  };
  EXPECT_EQ(count_with("spell = '" + words + "'"), 12U);
  EXPECT_EQ(count_with("count = 3\nspell = '" + words + "'"), 3U);
  EXPECT_EQ(count_with("size = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]"), 11U);
  EXPECT_EQ(count_with("trail = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]"), 10U);
}

TEST_F(Plans, RefuseWhatTheyCouldOnlyIgnoreOrMisread) {
  EXPECT_TRUE(is_refused("outline = '🐘,🦒'", {"line 1", "one emoji"}));
  EXPECT_TRUE(is_refused("goal-art = '🐘,🦒'", {"line 1", "one emoji"}));
  EXPECT_TRUE(is_refused("cover-art = '🐘'\ncover-front = 'a.png'", {"`cover-art`", "keep one"}));
  EXPECT_TRUE(is_refused("names = ['Al']\nsums = '7x'", {"`names`", "`sums`"}));
  EXPECT_TRUE(is_refused("title = '" + std::string(201, 'a') + "'", {"shorten it by 1 character"}));
  EXPECT_TRUE(is_refused("title = '" + std::string(199, 'a') + "ééé'", {"by 3 characters"}));
  EXPECT_TRUE(is_refused("title = 'a'\ntitle = 'b'", {"line 2", "set twice"}));
  EXPECT_TRUE(is_refused("title = Rainy Day", {"line 1", "key = \"text\""}));
  EXPECT_TRUE(is_refused("shape = ['hex' 'square']", {"line 1", "this list"}));
  EXPECT_TRUE(is_refused("[[chapter]", {"line 1", "[[chapter]]"}));
  EXPECT_TRUE(refuses("hedgerow book -o plan.toml", {"with .pdf"}));
}

TEST_F(Plans, RefuseAKeyOfVeryManyParts) {
  for (const std::string part : {"a.", "\"a\".", "'#' . "}) {
    std::string key;
    for (int i = 0; i < 250'000; ++i) key += part;
    for (const std::string& line : {key + "b = 1", '[' + key + "b]", "x = {" + key + "b = 1}"})
      EXPECT_TRUE(is_refused("title = '''a'''' # \"\n" + line, {"line 2", "dots"}));
  }
  const std::string dots(20, '.');
  const std::string text = concat(R"(title = "\")", dots, "\" # ", dots, "\nauthor = '''\n", dots,
                                  "'''\nmud = [0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1]");
  EXPECT_EQ(plan_in(text).author, dots);
}

TEST_F(Plans, HaveLettersBeyondAsciiOnlyInStringsAndComments) {
  for (const char* line : {"title = Café", "größe = 5", "size = 5'é'", "size = 5.'é'",
                           "size = -['é']", "title = “A”", R"(title = """\é""")", "[!]"})
    EXPECT_TRUE(is_refused(concat("# é\n", line), {"line 2", "straight quotes"})) << line;
  EXPECT_EQ(plan_in("title = \"\"\"Un \\\n  été \\\n я\"\"\" # é").title, "Un été я");
  EXPECT_EQ(plan_in("count = 1\nwords.'maze' = 'Dédale'").words.maze, "Dédale");
}

TEST_F(Plans, NameOnlyRegularFilesOfALimitedSize) {
  ok("mkfifo pipe.png; truncate -s 129M huge.png; truncate -s 5M long.txt");
  for (const std::string key :
       {"cover-art", "start-art", "outline", "mask", "solution-image", "recipe", "title-font"}) {
    for (const std::string file : {"/dev/zero", "pipe.png"})
      EXPECT_TRUE(is_refused(concat(key, " = '", file, "'"), {"line 1", "ordinary file"})) << key;
    EXPECT_TRUE(is_refused(key + " = 'huge.png'", {"128 MiB"})) << key;
  }
  EXPECT_TRUE(is_refused("names = 'pipe.png'", {"ordinary file"}));
  EXPECT_TRUE(is_refused("names = 'long.txt'", {"4 MiB"}));
  EXPECT_TRUE(refuses("hedgerow book /dev/zero -o a.pdf", {"4 MiB"}));
  EXPECT_TRUE(refuses("hedgerow book --names /dev/zero -o a.pdf", {"4 MiB"}));
}

TEST_F(Plans, KeepTheirListOfNamesInTheirFolder) {
  put("secret.txt", "Secret\n");
  ok("mkdir -p in/lists; ln -s ../secret.txt in/link.txt; ln -s .. in/up; echo Al > "
     "in/lists/a.txt");
  for (const std::string list : {"../secret.txt", "link.txt", "up/secret.txt", "$PWD/secret.txt"}) {
    ok("echo \"names = '" + list + "'\" > in/plan.toml");
    EXPECT_TRUE(refuses("hedgerow book in/plan.toml -o a.pdf", {"outside the plan's folder"}));
    EXPECT_TRUE(refuses("cd in; hedgerow book plan.toml -o a.pdf", {"outside the plan's folder"}));
  }
  put("in/plan.toml", "names = 'lists/a.txt'\ncells = 30");
  EXPECT_TRUE(contains(ok("hedgerow book in/plan.toml -o - | pdftotext - -"), "Al"));
}

TEST(Plan, MazesArePuzzlesThatGrowAndDifferFromTheirNeighbours) {
  for (const std::string outline : {"", "outline = ['heart', 'star']"}) {
    const Book book(plan_in("count = 4\ndifficulty = 'easy'\n" + outline));
    for (std::size_t i = 1; i < 4; ++i) {
      const BookPuzzle& puzzle = book.puzzles()[i];
      EXPECT_EQ(puzzle.recipe.algorithm, Generator::puzzle);
      EXPECT_EQ(puzzle.recipe.level, Difficulty::easy);
      EXPECT_GE(puzzle.cells, book.puzzles()[i - 1].cells) << outline;
      EXPECT_NE(puzzle.recipe.shape, book.puzzles()[i - 1].recipe.shape);
    }
    EXPECT_GT(book.puzzles().back().cells, 1.5 * book.puzzles().front().cells) << outline;
  }
}

/// Returns whether any line of the maze passes through the box.
bool is_crossed(const Box& box, const Scene& scene) {
  for (const Group& group : scene.groups) {
    for (const Mark& mark : group.name == "walls" ? group.marks : std::vector<Mark>{}) {
      Vec from;
      for (const auto& [kind, to, by] : mark.figure.steps()) {
        if (kind == Figure::Step::Kind::close) continue;
        for (int part = 0; kind != Figure::Step::Kind::move && part <= 20; ++part) {
          if (box.overlaps(Box::around(from + (to - from) * (part / 20.0), {1, 1}))) return true;
        }
        from = to;
      }
    }
  }
  return false;
}

Box box_of(const Group& group) {
  Box box{group.marks.front().figure.steps().front().to, {}};
  for (const Mark& mark : group.marks) {
    for (const auto& [kind, to, by] : mark.figure.steps()) {
      if (kind != Figure::Step::Kind::close) box = box.joined({to, {}});
    }
  }
  return box;
}

TEST(Plan, ArtIsInLineWithItsArrowAndKeepsOffTheWallsAndMargins) {
  const Book book(plan_in(R"(page = "a5"
answers = false
start-art = "🐭"
goal-art = "🧀"
algorithm = "prim"
[[chapter]]
count = 6
cells = 50
outline = ["moon", "star", "cat", "fish", "ring", "butterfly"]
[[chapter]]
count = 4
size = 5
floors = [1, 3]
shape = ["square", "hex", "triangle"]
)"));
  for (int number = 2; number <= 11; ++number) {
    const Scene scene = book.page(number);
    const Box area = printable_area(book.plan().page, number, book.page_count());
    int pictures = 0;
    for (auto group = scene.groups.begin(); group != scene.groups.end(); ++group) {
      if (!group->name.ends_with("-sign")) continue;
      const Box box = box_of(*group);
      EXPECT_FALSE(is_crossed(box, scene)) << number;
      EXPECT_LT(area.joined(box).size.length(), area.size.length() + 0.5) << number;
      // The arrow is in the group before. It begins at its tip, between its two barbs.
      const auto& arrow = group[-1].marks.front().figure.steps();
      const Vec heading = (arrow[0].to - midway(arrow[1].to, arrow[6].to)).with_length(1);
      EXPECT_NEAR(heading.cross(box.center() - arrow[0].to), 0, 1.5) << number;
      ++pictures;
    }
    EXPECT_EQ(pictures, 2) << number;
  }
}

TEST_F(Plans, TheCoverLeavesTheBarcodeClear) {
  ok("hedgerow book --count 4 --size 5 --seed 1 --page 6x9 -o a.pdf --cover c.pdf");
  const Image cover = decode_picture(ok("pdftoppm -png -r 72 c.pdf"));
  EXPECT_LT((cover[Point{1, 1}].luma()), 200);
  for (int y = 554; y < 638; ++y) {
    for (int x = 280; x < 422; ++x) ASSERT_EQ((cover[Point{x, y}].luma()), 255) << x << ',' << y;
  }
}

}  // namespace
}  // namespace hedgerow::testing
