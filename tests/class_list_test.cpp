#include "book/class_list.hpp"

#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using ClassListFiles = Program;

/// Returns the names in a class list, each with its heading in brackets if that differs.
std::string pupils_in(std::string_view list, std::string_view encoding = {}) {
  std::string all;
  for (const auto& [name, heading] : read_class_list(list, encoding))
    all += concat(all.empty() ? "" : "|", name, heading == name ? "" : " [" + heading + ']');
  return all;
}

std::string refusal_of(std::string_view list) {
  return error_from([&] { std::ignore = read_class_list(list, {}); });
}

TEST(ClassLists, GiveTheSameNamesHoweverTheyWereSaved) {
  for (const std::string_view list : {
           "Al\nZoë\n",
           "\uFEFF1. Al\r\n\r\n2. Zoë",
           "7,Al\n8,Zoë\n",
           "```\n1.Al\n2 Zoë\n```\n",
           "Al,\n\u00A0Zoë\u200B,\n",
           "Class 3B\n-----\nAl\nZoë\nTotal: 2\n",
           "Mrs Hale\n- Al\n- Zoë\n",
           "Class 3B;;\nLast name;First Name;Age\nX;\"Al\";7\n;;\nY; Zoë ;8\n",
           "NOM;PRÉNOM\r\nDate;Al\r\nMartin;Zoë\r\n",
           "Name;Vorname;Note\nX;Al;1,5\nY;Zoë;2,0\n",
           "Name,Notes\r\nAl,\"line one\nline, \"\"two\"\"\"\r\nZoë,\r\n",
           "First Name,Preferred Name,Last Name\nAlexander,Al,Johnson\nZoë,,Diaz\n",
           "First name,Last name,Score\nAl,Reyes,12\nZoë,Okafor,10\nTotal,,22\n",
           "Last Name,First Name,Essay\nDate,,Sep 1\nPoints,,100\nDoe,Al,88\nLee,Zoë,70\n",
           R"(Student,ID,Essay
,,Manual Posting
    Points Possible,,10
"Johnson, Al",1,9
"Diaz, Zoë",2,8
"Student, Test",3,
)",
           "Parent Name,Child Name\nJo,Al\nSam,Zoë\n",
           "Student\tID\nJohnson, Al\t1\nDiaz, Zoë\t2\n",
           // These bytes do not decode, but nothing is printed from them.
           "Ann\351e 3\nFirst name,Last name\nAl,M\xFCller\nZoë,X\n",
       }) {
    EXPECT_EQ(pupils_in(list), "Al|Zoë") << list;
  }
  EXPECT_EQ(pupils_in("Imi\xEA\r\n\xA3ukasz\r\nMicha\xB3\r\n", "cp1250"), "Łukasz|Michał");
  // The encoding may have been named for another file of the same book.
  EXPECT_EQ(pupils_in("Zoë\nJosé\n", "cp1252"), "Zoë|José");
}

TEST(ClassLists, DistinguishPupilsWithTheSameName) {
  EXPECT_EQ(pupils_in("First name,Last name\nOlivia,Reyes\nOlivia,Okafor\nBen,Lind\n"),
            "Olivia [Olivia Reyes]|Olivia [Olivia Okafor]|Ben");
  EXPECT_EQ(pupils_in("Name\n\"Reyes, Olivia\"\n\"Okafor, Olivia\"\n"),
            "Olivia [Olivia Reyes]|Olivia [Olivia Okafor]");
  EXPECT_EQ(pupils_in("Olivia\nBen\nOlivia\n"), "Olivia|Ben|Olivia [Olivia (2)]");
}

TEST(ClassLists, AskWhereALineCouldBeOnePupilOrSeveral) {
  for (const std::string_view list :
       {"Smith, John\nLee, Sam\n", "Al, Bo, Cy\n", "Al; Bo\n", "Al Bo Cy\n",
        "Name\nSmith, John\nLee, Sam\n", "Name\n\"Al, Bo, Cy\"\n"})
    EXPECT_TRUE(contains(refusal_of(list), "could be one pupil or several")) << list;
  EXPECT_TRUE(contains(refusal_of("Mrs Hale\n\nAl\nBo\n"), "could be a title or a name"));
  // The fixes that the messages suggest must work.
  EXPECT_EQ(pupils_in("Last name, First name\nSmith, John\nLee, Sam\n"), "John|Sam");
  EXPECT_EQ(pupils_in("Name\nMary Jane Lee\n"), "Mary Jane Lee");
  EXPECT_TRUE(contains(refusal_of("Name\n\"King, Jr., Martin\"\n"), "King Jr., Martin"));
  EXPECT_EQ(pupils_in("Name\n\"King Jr., Martin\"\n"), "Martin");
  EXPECT_EQ(pupils_in("# Mrs Hale\n\nAl\nBo\n"), "Al|Bo");
}

TEST(ClassLists, NameTheLineOfAFault) {
  EXPECT_TRUE(
      contains(refusal_of("First name,Last name\nAl,X\n,Y\n"), "line 3: this row has no name"));
  EXPECT_TRUE(contains(refusal_of("Al\nBo \"B\nCy\nDi \"D\n"), "line 2: a quote"));
  EXPECT_TRUE(contains(refusal_of("Name\nAl\nZo\xEB\n"), "line 3: some characters"));
  EXPECT_TRUE(contains(refusal_of("Nom;Pr\xE9nom\nX;Al\n"), "line 1: some characters"));
}

TEST_F(ClassListFiles, PutSurnamesInTheHeadingsAndTheKey) {
  put("class.csv", "First name,Last name\nOlivia,Reyes\nOlivia,Okafor\n");
  EXPECT_EQ(
      ok("hedgerow book --worksheet --names class.csv --cells 60 --seed 1 -o - | pdftotext - - "
         "| grep -o 'Olivia [A-Za-z]*' | sort | uniq -c | tr -s ' '"),
      " 2 Olivia Okafor\n 2 Olivia Reyes\n");
}

TEST_F(ClassListFiles, AreDecodedAsTheOptionSays) {
  put("class.csv", "\xA3ukasz\r\n");
  put("plan.toml", "title = 'Zażółć'\nnames = 'class.csv'\ncells = 60");
  for (const std::string book :
       {"hedgerow book --seed 1 --cells 60 --names class.csv", "hedgerow book plan.toml"}) {
    EXPECT_TRUE(refuses(book + " -o a.pdf", {"class.csv: line 1", "as UTF-8", "--encoding"}));
    EXPECT_TRUE(contains(ok(book + " --encoding cp1250 -o a.pdf; pdftotext a.pdf -"), "Łukasz"));
  }
  EXPECT_TRUE(contains(ok("pdftotext a.pdf -"), "Zażółć"));

  put("plan.toml", "count = 1\ntitle = 'Za\xBF\xF3\xB3\xE6'");
  EXPECT_TRUE(refuses("hedgerow book plan.toml -o a.pdf", {"line 2", "as UTF-8", "--encoding"}));
  EXPECT_TRUE(
      contains(ok("hedgerow book plan.toml --encoding cp1250 -o - | pdftotext - -"), "Zażółć"));
}

}  // namespace
}  // namespace hedgerow::testing
