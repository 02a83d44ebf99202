// Tests text encodings, Unicode and CSV fields.

#include "encoding/unicode.hpp"

#include "encoding/decode.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

using namespace std::string_view_literals;

TEST(Encodings, AByteOrderMarkDecidesAndNothingIsGuessed) {
  for (const auto& [bytes, text] : {
           std::pair{"#S\r\n"sv, "#S\n"sv},
           {"\xEF\xBB\xBF█ \n", "█ \n"},
           {"\xFF\xFE#\0\x88\x25"sv, "#█"},
           {"\xFE\xFF\0#\xD8\x3E\xDD\xF1"sv, "#🧱"},
           {"\xFF\xFE\0\0\xF1\xF9\x01\0"sv, "🧱"},
           {"\0\0\xFE\xFF\0\0\0#"sv, "#"},
           // Invalid or truncated bytes do not affect the rest of the text.
           {"caf\xE9 \xDB#", "caf\uFFFD \uFFFD#"},
           {"\xFF\xFE\x00\xDC#\0S"sv, "\uFFFD#"},
       }) {
    EXPECT_EQ(decode_text(bytes), text);
  }
  EXPECT_EQ(decode_text("\xEF\xBB\xBFé", "cp1250"), "é");
}

TEST(Encodings, ANamedEncodingIsConverted) {
  EXPECT_EQ(decode_text("#\0 \0\x88\x25\n\0"sv, "utf-16le"), "# █\n");
  EXPECT_EQ(decode_text("\xDB\xDB\xC4\xB3\xFA", "cp437"), "██─│·");
  EXPECT_EQ(decode_text("caf\xE9 \x96 \xB7\xB7", "cp1252"), "café – ··");
  EXPECT_EQ(decode_text(std::string(100'000, '\xDB'), "cp437").size(), 300'000U);
}

TEST(Encodings, BytesThatDoNotDecodeAreHarmlessInALineThatIsSkipped) {
  const std::string list =
      "[[1,1,1,1,1],\n# l'entr\xE9"
      "e est ici\n[1,0,0,0,1],\n[1,1,1,1,1]]\n";
  EXPECT_EQ(grid_from(list).size(), (Size{5, 3}));
  for (const std::string title : {"Labyrinthe num\xE9ro 1\n", "\xCB\xE0\xE1\xE8\xF0\xE8\xED\xF2\n",
                                  "\xCB\xE0\xE1\xE8\xF0\xE8\xED\xF2 \xED\xEE\xEC\xE5\xF0 1\n\n"}) {
    EXPECT_EQ(grid_from(title + example), grid_from(example)) << printable(title);
    EXPECT_EQ(grid_from(example + title), grid_from(example)) << printable(title);
  }
}

TEST(Encodings, ClassAndWidthDoNotDependOnTheLocale) {
  for (const char32_t c : U"aZÀжλ迷あ"sv) EXPECT_TRUE(is_letter(c)) << to_utf8(c);
  for (const char32_t c : U"@[1÷█─🧱"sv) EXPECT_FALSE(is_letter(c)) << to_utf8(c);
  for (const char32_t c : U"迷⬛🧱"sv) EXPECT_EQ(columns_of(c), 2) << to_utf8(c);
  for (const char32_t c : U"#█ж"sv) EXPECT_EQ(columns_of(c), 1) << to_utf8(c);
  EXPECT_EQ(columns_of(U'\u0301'), 0);
  EXPECT_EQ(fold_case("PRÉNOM Имя"), "prénom имя");
}

TEST(Csv, FieldsAreReadAsSpreadsheetsAndNumPyWriteThem) {
  const Grid plain = grid_from("1,1,1,1,1\n1,S,0,E,1\n1,1,1,1,1\n");
  const auto with = [](const std::string& wall, const std::string& floor) {
    const std::string row = concat(wall, ',', wall, ',', wall, ',', wall, ',', wall, '\n');
    return grid_from(concat(row, wall, ",\"S\",", floor, ",E,", wall, '\n', row));
  };
  EXPECT_EQ(with("\"1\"", "\" 0 \""), plain);
  EXPECT_EQ(with("\"1,00\"", "\"0,00\""), plain);
  EXPECT_EQ(with("1.000000000000000000e+00", "0.000000000000000000e+00"), plain);
  for (const char* wall : {R"(",")", R"("""")"}) EXPECT_EQ(with(wall, "."), plain);
}

}  // namespace
}  // namespace hedgerow::testing
