#include "book/book.hpp"

#include <algorithm>
#include <set>

#include "formats/images/decode.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using BookCommand = Program;

TEST_F(BookCommand, MakesAVectorPdfOfTheTrimSizeWithItsFontsEmbedded) {
  const std::string command =
      "hedgerow book --count 7 --seed 1 --page 6x9 --per-page 2 --shape hex,circle --title "
      "'Δαίδαλος <b>&</b> é' -o ";
  EXPECT_EQ(sh(command + "a.pdf").err, "");
  EXPECT_TRUE(contains(ok("pdfinfo a.pdf"), "432 x 648 pts"));
  EXPECT_TRUE(contains(ok("pdfinfo -isodates a.pdf"), "2000-01-01"));
  EXPECT_EQ(ok("pdfimages -list a.pdf | wc -l"), "2\n");
  EXPECT_EQ(ok("pdffonts a.pdf | tail -n +3 | awk '{print $(NF-4)}' | sort -u"), "yes\n");
  EXPECT_TRUE(contains(ok("pdftotext -l 1 a.pdf - | tr -d ' \\n'"), "Δαίδαλος<b>&</b>é"));
  ok(command + "b.pdf");
  EXPECT_EQ(get("a.pdf"), get("b.pdf"));
}

TEST_F(BookCommand, ShapesTakeTurnsAndEachRisesInDifficulty) {
  ok("hedgerow book --count 9 --seed 2 --per-page 4 --shape square --shape triangle --mud 0.1 -o "
     "a.pdf --recipes a.jsonl");
  std::set<Fingerprint> mazes;
  std::array<std::vector<double>, 2> difficulties;
  for (std::size_t i = 0; i < 9; ++i) {
    const Puzzle puzzle = read(get("a.jsonl"), {.index = i + 1}).puzzle;
    const Maze maze = generate(puzzle.recipe.value_or(Recipe{}));
    EXPECT_EQ(maze.layout().shape, i % 2 == 0 ? Shape::square : Shape::triangle);
    mazes.insert(fingerprint(maze));
    difficulties[i % 2].push_back(analyze(maze).difficulty.value_or(0));
  }
  EXPECT_EQ(mazes.size(), 9U);
  EXPECT_TRUE(std::ranges::all_of(difficulties, std::ranges::is_sorted));
  EXPECT_FALSE(contains(ok("pdftotext a.pdf -"), "--"));
}

TEST_F(BookCommand, TheAdviceForAFineNameKeepsItsProportions) {
  const std::string command = "hedgerow book --count 1 --seed 1 --mask-text Maximilian -o a.pdf";
  const std::string warning = sh(command).err;
  ASSERT_TRUE(contains(warning, "--outline-text"));
  const std::string size(split_words(warning.substr(warning.find("--size")))[1]);
  EXPECT_GT(std::stoi(size), 5 * std::stoi(size.substr(size.find('x') + 1)));
  EXPECT_EQ(sh(command + " --size " + size).err, "");
}

TEST_F(BookCommand, InkKeepsOutOfTheMargins) {
  ok("hedgerow book --count 6 --seed 3 --page a5 --per-page 6 --title \"$(yes Supercalifragilistic "
     "| head -n 30 | tr '\\n' ' ')\" -o a.pdf");
  for (int number = 1; number <= 3; ++number) {
    const Image page =
        decode_picture(ok(concat("pdftoppm -png -r 72 -f ", number, " -l ", number, " a.pdf")));
    for (Cell pixel = 0; pixel < page.count(); ++pixel) {
      const Point p = point_of(page.size, pixel);
      const int from_spine = number % 2 == 1 ? p.x : page.size.width - 1 - p.x;
      const bool in_margin = from_spine < 40 || from_spine >= page.size.width - 18 || p.y < 18 ||
                             p.y >= page.size.height - 18;
      ASSERT_FALSE(in_margin && page[pixel].luma() < 250) << number << ": " << concat(p);
    }
  }
}

TEST_F(BookCommand, WarnsAndRefuses) {
  const std::string warning = sh("hedgerow book --count 1 --size 90 --page a5 -o a.pdf").err;
  ASSERT_TRUE(contains(warning, "too fine for a pencil; --size "));
  const std::string size(split_words(warning.substr(warning.find("--size")))[1]);
  EXPECT_EQ(sh("hedgerow book --count 1 --seed 1 --page a5 -o a.pdf --size " + size).err, "");
  EXPECT_TRUE(
      contains(sh("hedgerow book --count 1 -o a.pdf --title 'A \U0010FFF0'").err, "no font has"));
  EXPECT_TRUE(refuses("hedgerow book --per-page 3 -o a.pdf", {"1, 2, 4 or 6"}));
  EXPECT_TRUE(
      refuses("hedgerow book --size 2 --algorithm wilson --count 9 -o a.pdf", {"different mazes"}));
  EXPECT_TRUE(refuses("hedgerow book -o a.svg", {".pdf"}));
}

TEST_F(BookCommand, AWorksheetHasNoTitlePage) {
  ok("hedgerow book --worksheet --per-page 4 --no-answers --title Homework -o a.pdf");
  EXPECT_EQ(ok("pdfinfo a.pdf | awk '/^Pages/ {print $2}'"), "1\n");
  for (const char* part : {"Homework", "Name:", "Maze 4"})
    EXPECT_TRUE(contains(ok("pdftotext a.pdf -"), part));
}

TEST(Book, TextAndLinesAreThickEnoughToPrintEverywhere) {
  for (const Look look : {Look::lines, Look::corridors}) {
    const Book book(plan_for({.count = 6,
                              .per_page = 6,
                              .page = page_named("a5"),
                              .kinds = {{.size = {30, 30}, .floors = 2, .weave = 0.3, .mud = 0.1}},
                              .fit_sizes = false,
                              .draw = {.look = look}}));
    for (int number = 1; number <= book.page_count(); ++number) {
      for (const Group& group : book.page(number).groups) {
        for (const Mark& mark : group.marks)
          ASSERT_TRUE(mark.stroke_width >= 0.75 || (mark.filled && mark.stroke_width == 0));
        for (const Label& label : group.labels) ASSERT_GE(label.size, 7);
      }
    }
  }
}

TEST(Book, TheInnerMarginGrowsWithItsLengthAndAlternates) {
  const PageSize page = page_named("letter");
  for (const auto& [pages, inches] :
       {std::pair{150, 0.375}, {151, 0.5}, {301, 0.625}, {501, 0.75}, {701, 0.875}}) {
    EXPECT_EQ(min_inner_margin(pages), 72 * inches);
    const Box right = printable_area(page, 3, pages);
    const Box left = printable_area(page, 4, pages);
    EXPECT_GE(right.corner.x, 72 * inches);
    EXPECT_NEAR(8.5 * 72 - left.corner.x - left.size.x, right.corner.x, 1e-9);
  }
}

}  // namespace
}  // namespace hedgerow::testing
