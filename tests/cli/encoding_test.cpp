// Tests the option --encoding.

#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

using EncodingFlag = Program;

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
