#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using namespace std::string_view_literals;
using ForeignFile = Program;

/// Returns the first bytes of a zip file.
std::string zip_of(std::string_view first_name, std::string_view rest = {}) {
  return concat("PK\3\4", std::string(22, '\0'), static_cast<char>(first_name.size()), "\0\0\0"sv,
                first_name, rest);
}

TEST_F(ForeignFile, ASpreadsheetIsToBeSavedAsCsv) {
  for (const std::string& file :
       {zip_of("[Content_Types].xml", "xl/workbook.xml"),
        zip_of("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        std::string("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0W\0o\0r\0k\0b\0o\0o\0k\0"sv)})
    EXPECT_TRUE(refuses("hedgerow solve -", {"spreadsheet", "as CSV"}, file));
}

TEST_F(ForeignFile, AnArchiveIsToBeUnpacked) {
  EXPECT_TRUE(refuses("hedgerow solve -", {"npz", "numpy.save"}, zip_of("arr_0.npy")));
  EXPECT_TRUE(refuses("hedgerow solve - --from npy", {"npz"}, zip_of("arr_0.npy")));
  EXPECT_TRUE(refuses("hedgerow solve -", {"zip", "unpack"}, zip_of("maze.txt")));
}

TEST_F(ForeignFile, AMazeOpensWithoutARecipeThatHasAnUnknownKey) {
  const std::string plain = ok("hedgerow generate --size 5 --seed 3 --format json");
  std::string edited = plain;
  edited.insert(edited.find("\"shape\""), R"("twist": 2, )");
  const Reading reading = read(edited);
  EXPECT_EQ(reading.puzzle.board, read(plain).puzzle.board);
  EXPECT_FALSE(reading.puzzle.recipe);
  EXPECT_TRUE(contains(reading.read_as.describe(), "'twist' is unknown"));

  put("a.json", edited);
  EXPECT_TRUE(refuses("hedgerow generate --recipe a.json", {"a.json", "'twist'"}));
  ok("hedgerow convert a.json -o b.json");
  EXPECT_TRUE(refuses("hedgerow generate --recipe b.json", {"no recipe"}));
}

}  // namespace
}  // namespace hedgerow::testing
