// Tests text encodings, Unicode and CSV fields.

#include "encoding/decode.hpp"
#include "encoding/unicode.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using namespace std::string_view_literals;
using EncodingFlag = Program;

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

TEST_F(EncodingFlag, IsNamedForBytesInTheMazeThatDoNotDecode) {
  const std::initializer_list<std::string_view> remedy{"UTF-8", "--encoding"};
  ok("hedgerow generate --size 6x4 --seed 1 --spell été -o maze.json");
  const std::string expected = ok("hedgerow convert maze.json 2>/dev/null");
  for (const auto& [format, encoding] : {std::pair{"blocks", "cp437"},
                                         {"box", "utf-16le"},
                                         {"text", "utf-16be"},
                                         {"json", "cp1252"}}) {
    ok(concat("hedgerow convert maze.json --format ", format, " | iconv -t ", encoding, " >saved"));
    EXPECT_TRUE(refuses("hedgerow convert saved", remedy)) << format;
    EXPECT_EQ(ok(concat("hedgerow convert saved --encoding ", encoding)), expected) << format;
  }
  EXPECT_TRUE(refuses("hedgerow solve", {"line 2", "--encoding"}, "#####\n#S\xB7\xB7#\n###E#\n"));
  EXPECT_TRUE(refuses("hedgerow solve", {"line 2", "--encoding"},
                      "+--+--+--+\n|S  \xB7  E |\n+--+--+--+\n"));
  put("stencil.txt", "\xB7##\n###\n");
  EXPECT_TRUE(refuses("hedgerow generate --mask stencil.txt", {"stencil.txt: line 1", "UTF-8"}));
}

TEST(Encodings, ClassAndWidthDoNotDependOnTheLocale) {
  for (const char32_t c : U"aZÀжλ迷あ"sv) EXPECT_TRUE(is_letter(c)) << to_utf8(c);
  for (const char32_t c : U"@[1÷█─🧱"sv) EXPECT_FALSE(is_letter(c)) << to_utf8(c);
  for (const char32_t c : U"迷⬛🧱"sv) EXPECT_EQ(columns_of(c), 2) << to_utf8(c);
  for (const char32_t c : U"#█ж"sv) EXPECT_EQ(columns_of(c), 1) << to_utf8(c);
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

TEST_F(EncodingFlag, ReadsTextThatIsNotUtf8) {
  // In Shift JIS, a black square is two bytes.
  const std::string wall = "\x81\xA1";
  const std::string row = wall + wall + wall + wall + wall + "\r\n";
  put("jis.txt", row + wall + "S E" + wall + "\r\n" + row);
  EXPECT_TRUE(contains(ok("hedgerow solve jis.txt --encoding shift_jis --json"), R"("wall": "■")"));
  EXPECT_EQ(ok("hedgerow convert - --encoding shift_jis <jis.txt"), "#####\n#S E#\n#####\n");

  put("mixed.txt",
      "#####\n#S\xFF"
      "E#\n");
  EXPECT_TRUE(refuses("hedgerow solve mixed.txt --encoding utf-8",
                      {"mixed.txt: line 2", "UTF-8", "--encoding"}));
  EXPECT_TRUE(refuses("hedgerow solve mixed.txt --encoding utf-8//IGNORE", {"cannot be"}));
  EXPECT_TRUE(refuses("hedgerow solve jis.txt --encoding klingon", {"'klingon'", "such as"}));
  EXPECT_TRUE(refuses("hedgerow solve jis.txt --encoding utf-8 --from pixels", {"does not apply"}));
}

}  // namespace
}  // namespace hedgerow::testing
