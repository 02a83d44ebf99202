#include <regex>

#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

constexpr const char* saved =
    "  cell  ,E,W,N,S\n"
    "\"(1, 1)\",0,0,0,1\n"
    "\"(2, 1)\",1,0,1,0\n"
    "\"(1, 2)\",1,0,0,1\n"
    "\"(2, 2)\",0,1,1,0\n"
    "\"(1, 3)\",0,1,0,1\n"
    "\"(2, 3)\",0,0,1,0\n";

std::string edited(const char* pattern, const char* replacement, const std::string& text = saved) {
  return std::regex_replace(text, std::regex(pattern), replacement);
}

std::string pyamaze_refusal(const std::string& text) {
  return error_from([&] { std::ignore = read(text); });
}

TEST(Pyamaze, GoesFromTheBottomRightToTheTopLeft) {
  const Reading reading = read(saved);
  EXPECT_EQ(written(reading.puzzle, Format::text),
            "#######\n"
            "#E#   #\n"
            "# # # #\n"
            "#   #S#\n"
            "#######\n");
  EXPECT_EQ(reading.read_as.format, Format::pyamaze);
  EXPECT_TRUE(contains(reading.read_as.describe(), "bottom right to its cell (1, 1)"));
  EXPECT_EQ(steps_through(read(saved, {.start = Point{1, 1}}).puzzle), 2);
}

TEST(Pyamaze, SurvivesBeingSavedAgain) {
  const std::string semicolons = edited(",(?! )", ";");
  for (const std::string& text :
       {edited("\n", "\r\n"), edited("\n", "\n\n"), concat("\xEF\xBB\xBF", saved), semicolons,
        edited("\"", "", semicolons), edited("\"", ""), edited(",(?! )", "\t"),
        edited(",([01EWNS])", ",\"$1\""), edited(",([01])", ",$1.0"), edited("(.+)", "7,$1,"),
        edited("(.+)", "\"$1\"", edited("\"", "\"\"")), edited(",(.),(.)\n", ",$2,$1\n"),
        concat("My maze\n,,,,\n", saved, ",,,,\nMade with pyamaze\n")})
    EXPECT_EQ(read(text).puzzle.board, read(saved).puzzle.board) << text;
}

TEST(Pyamaze, FaultsAreNamed) {
  EXPECT_TRUE(
      contains(pyamaze_refusal(edited("1,0,1,0", "1,0,2,0")), "line 3: side N of cell (2, 1)"));
  EXPECT_TRUE(contains(pyamaze_refusal(edited("2, 1", "0, 1")), "line 3: '(0, 1)'"));
  EXPECT_TRUE(
      contains(pyamaze_refusal(edited("2, 1", "1, 1")), "line 3: cell (1, 1) is listed twice"));
  EXPECT_TRUE(contains(pyamaze_refusal(edited("2, 3", "20000, 20000")), "and this has 6"));
  EXPECT_TRUE(contains(pyamaze_refusal("cell,E,W,N,S\n"), "no cells"));
  EXPECT_TRUE(contains(read(edited(".*, 3.*\n", "")).read_as.describe(), "rows may be missing"));
  EXPECT_TRUE(contains(read(edited("1,0,1,0", "1,0,0,0")).read_as.describe(), "1 wall that only"));
}

}  // namespace
}  // namespace hedgerow::testing
