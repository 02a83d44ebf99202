// A plan that a release accepted must keep its meaning. Add plans; never change one.

#include <fstream>

#include "book/read_plan.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

class StoredPlans : public Program {
 protected:
  static inline const std::filesystem::path folder = HEDGEROW_SOURCE "/tests/data/stored/1.2";

  static Plan plan_named(const std::string& name) {
    std::ifstream file(folder / name);
    return read_plan(std::string(std::istreambuf_iterator<char>(file), {}), folder, {});
  }
};

TEST_F(StoredPlans, KeepTheKeysOfTheBook) {
  const Plan plan = plan_named("plan.toml");
  EXPECT_TRUE(plan.contents && plan.single_sided && plan.bleed && plan.rising);
  EXPECT_EQ(plan.page.name, "6x9");
  EXPECT_EQ(plan.paper, Paper::cream);
  EXPECT_EQ(plan.cover_design, CoverDesign::parade);
  EXPECT_EQ(plan.back_text, "A blurb");
  EXPECT_FALSE(plan.cover_art.is_empty());
  EXPECT_FALSE(plan.extra_pages.at(0).picture.is_empty());

  EXPECT_EQ(read_plan("cover-design = 'spotlight'", {}, {}).cover_design, CoverDesign::spotlight);
  EXPECT_EQ(read_plan("cover-design = 'tiles'", {}, {}).cover_design, CoverDesign::tiles);
  EXPECT_FALSE(plan_named("cover-front.toml").cover_front.is_empty());
  EXPECT_FALSE(plan_named("cover-wrap.toml").cover_wrap.is_empty());
}

TEST_F(StoredPlans, KeepTheKeysOfTheirChapters) {
  const Plan plan = plan_named("plan.toml");
  const std::vector<Entry>& apples = plan.chapters.at(0).entries;
  EXPECT_EQ(apples.at(0).difficulty, Difficulty::beginner);
  EXPECT_TRUE(apples.at(0).draw.art);
  EXPECT_FALSE(apples.at(1).draw.art);
  EXPECT_EQ(plan.chapters.at(1).min_cell_mm, 12);
  EXPECT_EQ(plan.chapters.at(1).entries.at(0).kind.sums, "7x");
  EXPECT_EQ(plan.chapters.at(2).entries.at(1).kind.trail,
            (std::vector<std::string>{"d", "o", "g"}));
}

TEST_F(StoredPlans, PrintTheirPagesInOrderAndExportEachMaze) {
  ok(concat("hedgerow book '", (folder / "plan.toml").string(),
            "' -o a.pdf --cover cover.pdf --export pictures"));
  const std::string text = ok("pdftotext a.pdf - | tr -s ' \\n' ' '");
  std::size_t place = 0;
  for (const char* part :
       {"Stored Mazes", "A subtitle", "An author", "A copyright", "Owner", "Write your name.",
        "Some instructions", "Two apples.", "Labyrinth 2", "A caption", "Halfway", "Labyrinth 3",
        "Rechne.", "Schreibe.", "Answers", "Farewell"}) {
    place = text.find(part, place);
    ASSERT_NE(place, std::string::npos) << part << " is missing or out of order in " << text;
  }
  ok("cd pictures && ls puzzle-1.svg puzzle-1.png answer-5.svg answer-5.png");
}

TEST_F(StoredPlans, AreSavedByTheLibraryWithAnEncodingAndPictures) {
  put("plan.toml", "title = 'Caf\xE9'\npage = '4x6'\ncount = 1\nsize = 4\n");
  std::string here = ok("pwd");
  here.back() = '/';
  std::ignore =
      save_book(here + "plan.toml",
                {.book = here + "a.pdf", .encoding = "cp1252", .export_folder = here + "pictures"});
  EXPECT_TRUE(contains(ok("pdftotext a.pdf -"), "Café"));
  EXPECT_TRUE(contains(get("pictures/puzzle-1.svg"), "<svg"));
}

}  // namespace
}  // namespace hedgerow::testing
