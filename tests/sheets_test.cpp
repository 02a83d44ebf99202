// Levels of difficulty in books, name mazes, and sheets of sums.

#include <algorithm>
#include <set>

#include "book/book.hpp"
#include "book/name_shape.hpp"
#include "book/puzzle_box.hpp"
#include "book/read_plan.hpp"
#include "model/mesh.hpp"
#include "recipe/levels.hpp"
#include "recipe/sums.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using Sheets = Program;

Plan plan_of_text(std::string_view text) { return read_plan(text, {}, {}); }

TEST(Levels, ABeginnersMazeHasOneOrTwoChoices) {
  for (const Generator algorithm : {Generator::puzzle, Generator::backtracker}) {
    for (const Shape shape : {Shape::square, Shape::hex, Shape::circle}) {
      for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const Recipe kind{.shape = shape,
                          .size = size_for(shape, Difficulty::beginner),
                          .seed = seed,
                          .algorithm = algorithm};
        const int choices = count_choices(generate(with_difficulty(kind, Difficulty::beginner)));
        EXPECT_TRUE(choices == 1 || choices == 2) << info(shape).name << ' ' << choices;
      }
    }
  }
}

TEST_F(Sheets, NoPuzzleIsAPlainCorridor) {
  for (const char* keys : {"difficulty = 'easy'", "algorithm = 'backtracker'"}) {
    const Book book(plan_of_text(concat("count = 12\nsize = '3x4'\n", keys)));
    for (const BookPuzzle& puzzle : book.puzzles()) {
      const Maze maze = puzzle.maze();
      EXPECT_LT(solve(maze).path.steps() + 1, 12U) << keys;
      EXPECT_GT(count_choices(maze), 0) << keys;
    }
  }
  EXPECT_TRUE(refuses("hedgerow book --size 1x6 -o a.pdf", {"corridor", "larger --size"}));
}

TEST_F(Sheets, ARisingBookGetsHarderAcrossChaptersAndItsStarsFollow) {
  const std::string chapters =
      "count = 3\ndifficulty = 'easy'\n[[chapter]]\n[[chapter]]\nshape = 'hex'";
  const Book book(plan_of_text("rising = true\n" + chapters));
  std::vector<double> measured;
  for (const BookPuzzle& puzzle : book.puzzles())
    measured.push_back(analyze(puzzle.maze()).difficulty.value_or(0));
  EXPECT_TRUE(std::ranges::is_sorted(measured)) << ::testing::PrintToString(measured);
  EXPECT_TRUE(std::ranges::is_sorted(book.puzzles(), {}, &BookPuzzle::half_stars));
  EXPECT_EQ(book.puzzles().front().half_stars, 2);
  EXPECT_EQ(book.puzzles().back().half_stars, 3);
  put("plan.toml", "count = 1\ndifficulty = 'easy'\n[[chapter]]\nsize = 12\n[[chapter]]\nsize = 6");
  EXPECT_TRUE(contains(sh("hedgerow book plan.toml -o a.pdf").err,
                       "line 5: warning: this chapter measures easier"));
}

TEST_F(Sheets, CellsKeepTheirMinimumSize) {
  const Book book(
      plan_of_text("page = 'a5'\nmin-cell-size = 10\ncount = 4\ndifficulty = 'expert'\n"
                   "start-art = '🐭'\n[[chapter]]\n[[chapter]]\noutline = ['fish', 'star']"));
  for (const BookPuzzle& puzzle : book.puzzles()) {
    const double cell = puzzle_box(book.plan(), puzzle, 1).grain * grains_per_cell / points_per_mm;
    EXPECT_GE(cell, 10);
    EXPECT_LT(cell, 20);
  }
  EXPECT_TRUE(contains(sh("hedgerow book --count 1 --size 30 --min-cell-size 10 -o a.pdf").err,
                       "less than --min-cell-size"));
  const std::string large_print = "hedgerow book --count 1 --min-cell-size 15 -o a.pdf --seed 1";
  EXPECT_TRUE(contains(sh(large_print + " --difficulty expert").err, "no room for expert mazes"));
  EXPECT_EQ(sh(large_print + " --difficulty easy").err, "");
  put("class.txt", "Olivia\n");
  const std::string advice = sh("hedgerow book --names class.txt --min-cell-size 14 -o a.pdf").err;
  EXPECT_TRUE(contains(advice, "a smaller --min-cell-size"));
  EXPECT_FALSE(contains(advice, "--cells"));
}

TEST(LargePrint, HoldsAboveTheBoxesForAWordAndReachesItsLevel) {
  const Book words(plan_of_text("min-cell-size = 10\ncount = 6\nspell = ['cat', 'dog']"));
  for (const BookPuzzle& puzzle : words.puzzles())
    EXPECT_GE(printed_cell(words.plan(), puzzle), 10 * points_per_mm);
  const Book medium(plan_of_text("min-cell-size = 12\ncount = 2\ndifficulty = 'medium'"));
  for (const BookPuzzle& puzzle : medium.puzzles()) EXPECT_GE(puzzle.cells, 140U);
}

TEST_F(Sheets, ChooseASizeThatSuitsTheirWords) {
  for (const std::string options : {"--per-page 6", "--difficulty beginner"}) {
    EXPECT_EQ(
        sh("hedgerow book --worksheet --seed 1 -o a.pdf --spell beautiful,because,cat " + options)
            .err,
        "")
        << options;
  }
}

TEST(Signs, AreClearOfTheCaptionOfAFloor) {
  const Book book(plan_of_text(
      "worksheet = true\ncount = 3\nfloors = 2\nsize = ['9x5', '15x9', '27x17']\ngoal = 'bottom'"));
  for (int number = 1; number <= 3; ++number) {
    const Scene page = book.page(number);
    const auto label_with = [&](std::string_view text) {
      for (const Group& group : page.groups) {
        const auto found = std::ranges::find(group.labels, text, &Label::text);
        if (found != group.labels.end()) return *found;
      }
      ADD_FAILURE() << text;
      return Label{};
    };
    const Label caption = label_with("Floor 2");
    const Vec apart = caption.at - label_with("FINISH").at;
    EXPECT_TRUE(std::abs(apart.x) > 4 * caption.size || std::abs(apart.y) > 1.2 * caption.size)
        << number;
  }
}

TEST(Answers, FillTheirPages) {
  for (const int count : {5, 13, 25}) {
    const Book book(
        plan_of_text(concat("size = 6\nalgorithm = 'prim'\nworksheet = true\ncount = ", count)));
    for (int number = count + 1; number <= book.page_count(); ++number)
      EXPECT_GE(std::ranges::count(book.page(number).groups, "solution", &Group::name), 4) << count;
  }
}

TEST(Names, AreChainsOfLettersWithTheirDots) {
  const auto shape_of = [](const std::string& name) {
    return name_shape(name, "", {650, 380}, 11, 20);
  };
  const auto box_of = [](const NameShape& shape, int letter) {
    Rect box{{INT32_MAX, INT32_MAX}, {}};
    for_each_in(shape.letters.size, [&](Point p) {
      if (shape.letters[p] == letter) box = box.joined({p, p});
    });
    return box;
  };
  const NameShape li = shape_of("Li");
  EXPECT_EQ(Blobs(mask_where(li.letters, [](int letter) { return letter == 2; }), true).list.size(),
            3U);
  EXPECT_EQ(Blobs(mask_where(li.letters, [](int letter) { return letter != 0; }), true).list.size(),
            2U);

  const NameShape hyphenated = shape_of("Christopher-James");
  EXPECT_EQ(hyphenated.count, 16);
  EXPECT_LT(box_of(hyphenated, 11).low.y, box_of(hyphenated, 1).high.y);
  EXPECT_GT(box_of(hyphenated, 12).low.y, box_of(hyphenated, 11).high.y);
  const NameShape long_word = shape_of("Oluwadamilola");
  EXPECT_GT(box_of(long_word, 13).low.y, box_of(long_word, 1).high.y);
  EXPECT_GT(long_word.stroke_points, 2.3 * long_word.cell_points);
  const NameShape hebrew = shape_of("שרה");
  EXPECT_GT(box_of(hebrew, 1).low.x, box_of(hebrew, 3).high.x);
}

TEST(Names, TheSolutionCrossesEachLineFromLeftToRight) {
  const Book book(
      plan_of_text("page = 'a4-landscape'\nnames = ['Mary Jane']\ndifficulty = 'easy'"));
  EXPECT_TRUE(book.warnings().empty());
  const Maze maze = book.puzzles().front().maze();
  const FixedPoint extent = book.puzzles().front().extent;
  std::string quarters;
  for (const Cell cell : solve(maze).path) {
    const FixedPoint at = center_of(maze, cell);
    const char quarter =
        static_cast<char>('a' + (at.y > 0.6 * extent.y ? 2 : 0) + (2 * at.x > extent.x ? 1 : 0));
    if (!quarters.ends_with(quarter)) quarters += quarter;
  }
  EXPECT_TRUE(quarters.starts_with("ab") && quarters.ends_with("cd")) << quarters;
}

TEST_F(Sheets, SayWhichNameMakesAPoorMaze) {
  put("class.txt", "Al\nWolfeschlegelsteinhausen\n");
  const std::string warnings =
      sh("hedgerow book --worksheet --names class.txt --page a5 --seed 1 -o a.pdf").err;
  EXPECT_TRUE(contains(warnings, "'Wolfeschlegelsteinhausen' does not make a good maze"));
  EXPECT_FALSE(contains(warnings, "'Al'"));
}

int answer_to(const std::string& question) {
  std::size_t at = 0;
  const int first = std::stoi(question, &at);
  const int second = std::stoi(question.substr(question.find_first_of("0123456789", at)));
  if (contains(question, "+")) return first + second;
  if (contains(question, "−")) return first - second;
  if (contains(question, "×")) return first * second;
  EXPECT_EQ(first % second, 0) << question;
  return first / second;
}

/// Checks the fork at `cell`, if there is one, and those beyond it. Returns the cell at which a
/// pupil who always gives the right answer ends.
Cell follow_right_answers(const Maze& maze, Cell cell, Cell from) {
  std::vector<Cell> ways;
  for (int side = 0; side < maze.sides(cell); ++side) {
    if (maze.is_open(cell, side) && maze.across(cell, side) != from)
      ways.push_back(maze.across(cell, side));
  }
  EXPECT_EQ(maze.labels.contains(cell) && is_question(maze.labels.at(cell)), ways.size() > 1);
  Cell end = cell;
  std::set<int> answers;
  for (const Cell way : ways) {
    const Cell beyond = follow_right_answers(maze, way, cell);
    if (ways.size() > 1) answers.insert(std::stoi(maze.labels.at(way)));
    if (ways.size() == 1 || maze.labels.at(way) == concat(answer_to(maze.labels.at(cell))))
      end = beyond;
  }
  if (ways.size() > 1) {
    EXPECT_EQ(answers.size(), ways.size());
    EXPECT_GE(*answers.begin(), 0);
    EXPECT_NE(end, cell) << "no branch has the right answer";
  }
  return cell == maze.ends.goals.front() ? cell : end;
}

TEST(Sums, OnlyRightAnswersLeadToTheGoal) {
  std::uint64_t seed = 0;
  for (const char* table :
       {"7x", "1x", "12x", "1+", "9+", "100+", "1-", "8-", "25-", "1/", "6/", "2x,5÷"}) {
    for (const Shape shape : {Shape::square, Shape::hex, Shape::circle}) {
      const Maze maze = generate(
          {.shape = shape, .size = size_for(shape, {1, 1}, 40), .seed = ++seed, .sums = table});
      EXPECT_TRUE(analyze(maze).perfect);
      EXPECT_GE(count_choices(maze), 2) << seed;
      EXPECT_EQ(follow_right_answers(maze, maze.ends.start.value_or(0), no_cell),
                maze.ends.goals.front())
          << seed;
    }
  }
}

TEST(Sums, FitInAnOutline) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const Maze maze = generate({.seed = seed, .outline = "heart", .cells = 55, .sums = "7x"});
    EXPECT_EQ(follow_right_answers(maze, maze.ends.start.value_or(0), no_cell),
              maze.ends.goals.front());
  }
}

TEST_F(Sheets, WarnIfTheirLabelsDoNotFit) {
  for (const std::string kind : {"--sums 12x", "--spell because"}) {
    const std::string command = "hedgerow book --worksheet --page a5 --seed 1 -o a.pdf " + kind;
    EXPECT_TRUE(contains(sh(command + " --per-page 6").err, "fewer to a page")) << kind;
    EXPECT_EQ(sh(command).err, "") << kind;
  }
  const Book largest(plan_of_text("page = 'a5'\ncount = 3\ndifficulty = 'expert'\nspell = 'said'"));
  EXPECT_TRUE(largest.warnings().empty());
}

TEST_F(Sheets, SayWhatToDoAndAreStoredWithTheirRecipe) {
  EXPECT_TRUE(contains(ok("hedgerow book --worksheet --sums 7x --seed 1 -o - | pdftotext - -"),
                       "follow the right answer"));
  ok("hedgerow generate --sums 7x --seed 1 -o a.json");
  EXPECT_EQ(ok("hedgerow generate --recipe a.json --format json"), get("a.json"));
  EXPECT_TRUE(contains(ok("hedgerow convert a.json --format svg"), "follow the right answer"));
  const Book book(plan_of_text("worksheet = true\ncount = 1\nsize = 7\nspell = 'été'"));
  const Scene page = book.page(1);
  const Figure& boxes = std::ranges::find(page.groups, "task", &Group::name)->marks.front().figure;
  EXPECT_EQ(std::ranges::count(boxes.steps(), Figure::Step::Kind::close, &Figure::Step::kind), 3);
  EXPECT_TRUE(refuses("hedgerow generate --sums seven", {"--sums", "7x"}));
  EXPECT_TRUE(refuses("hedgerow generate --sums 7x --loops 2", {"--sums", "--loops"}));
  EXPECT_TRUE(refuses("hedgerow generate --sums 7x --size 2", {"more cells"}));
  EXPECT_TRUE(refuses("hedgerow generate --sums 7x --size 99", {"625"}));
}

}  // namespace
}  // namespace hedgerow::testing
