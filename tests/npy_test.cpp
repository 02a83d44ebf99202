#include <algorithm>
#include <bit>

#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

/// A grid that is 5 tiles wide and 4 high, in row order.
constexpr std::string_view tiles =
    "11111"
    "00011"
    "11000"
    "11111";
constexpr std::string_view other_tiles =
    "10111"
    "10001"
    "11101"
    "11101";

std::string bytes_of(std::uint64_t bits, std::size_t count, bool is_big_endian = false) {
  std::string bytes;
  for (std::size_t i = 0; i < count; ++i) bytes += static_cast<char>(bits >> (8 * i));
  if (is_big_endian) std::ranges::reverse(bytes);
  return bytes;
}

std::string npy(std::string_view type, std::string_view shape, std::string_view values,
                bool is_fortran_order = false, char version = 1) {
  const std::string header =
      concat("{'descr': ", type, ", 'fortran_order': ", is_fortran_order ? "True" : "False",
             ", 'shape': ", shape, ", }   \n");
  return concat("\x93NUMPY", version, '\0', bytes_of(header.size(), version == 1 ? 2 : 4), header,
                values);
}

std::string values_of(std::string_view digits, std::uint64_t one = 1, std::size_t bytes = 1,
                      bool is_big_endian = false) {
  std::string values;
  for (const char digit : digits) values += bytes_of(digit == '1' ? one : 0, bytes, is_big_endian);
  return values;
}

std::string digits_in(const std::string& file, const ReadOptions& options) {
  const Grid grid = grid_from(file, options);
  std::string digits;
  for (Cell tile = 0; tile < grid.size().area(); ++tile)
    digits += grid.is_floor(grid.point(tile)) ? '0' : '1';
  return digits;
}

std::string npy_refusal(const std::string& file, const ReadOptions& options = {}) {
  return error_from([&] { std::ignore = read(file, options); });
}

TEST(Npy, EveryVersionIsDetected) {
  for (const char version : {'\1', '\2', '\3'}) {
    const Reading reading = read(npy("'<i8'", "(4, 5)", values_of(tiles, 1, 8), false, version));
    EXPECT_EQ(reading.read_as.format, Format::npy);
    EXPECT_EQ(reading.read_as.wall, "1");
    EXPECT_EQ(steps_through(reading.puzzle), 5);
  }
}

TEST(Npy, ValuesAreSpeltAsPeopleTypeThem) {
  struct Case {
    std::string_view type;
    std::uint64_t bits;
    const char* symbol;
  };
  for (const auto& [type, bits, symbol] : {Case{"b1", 1, "1"},
                                           {"u1", 255, "255"},
                                           {"i1", 255, "-1"},
                                           {"i2", 0xFF9C, "-100"},
                                           {"u2", 300, "300"},
                                           {"i4", 1, "1"},
                                           {"i8", UINT64_MAX, "-1"},
                                           {"u8", 7, "7"},
                                           {"f2", 0x3C00, "1"},
                                           {"f2", 0xAE66, "-0.1"},
                                           {"f4", std::bit_cast<std::uint32_t>(0.1F), "0.1"},
                                           {"f4", 0x7F800000, "inf"},
                                           {"f8", std::bit_cast<std::uint64_t>(1.0), "1"},
                                           {"f8", std::bit_cast<std::uint64_t>(0.5), "0.5"}}) {
    for (const char order : {'<', '>'}) {
      const std::string file = npy(concat('\'', order, type, '\''), "(4L, 5L)",
                                   values_of(tiles, bits, type[1] - '0', order == '>'));
      EXPECT_EQ(digits_in(file, {.wall = symbol}), tiles) << order << type;
    }
  }
}

TEST(Npy, ABatchIsChosenByIndexInEitherOrder) {
  std::string by_columns;
  std::string interleaved;
  for (int x = 0; x < 5; ++x) {
    for (int y = 0; y < 4; ++y) {
      by_columns += tiles[5 * y + x];
      interleaved += {tiles[5 * y + x], other_tiles[5 * y + x]};
    }
  }
  EXPECT_EQ(digits_in(npy("'|u1'", "(4, 5)", values_of(by_columns), true), {.wall = "1"}), tiles);
  EXPECT_EQ(digits_in(npy("'|u1'", "(1, 4, 5)", values_of(tiles)), {.wall = "1"}), tiles);
  for (const std::string& batch : {npy("'|u1'", "(2, 4, 5)", values_of(concat(tiles, other_tiles))),
                                   npy("'|u1'", "(2, 4, 5)", values_of(interleaved), true)}) {
    EXPECT_EQ(digits_in(batch, {.wall = "1", .index = 1}), tiles);
    EXPECT_EQ(digits_in(batch, {.wall = "1", .index = 2}), other_tiles);
    EXPECT_TRUE(contains(read(batch, {.index = 2}).read_as.describe(), "maze 2 of 2"));
    EXPECT_TRUE(contains(npy_refusal(batch), "holds 2 mazes of 5x4"));
    EXPECT_TRUE(contains(npy_refusal(batch, {.index = 3}), "no maze 3"));
  }
}

TEST(Npy, FaultsAreNamed) {
  const std::string values = values_of(tiles);
  for (const auto& [file, part] : std::vector<std::pair<std::string, std::string>>{
           {npy("'|O'", "(4, 5)", values), "Python objects"},
           {npy("'<U1'", "(4, 5)", values), "strings"},
           {npy("'<c8'", "(4, 5)", values), "'<c8'"},
           {npy("[('a', '<i4')]", "(4, 5)", values), "records"},
           {npy("'|u1'", "(20,)", values), "1 dimension;"},
           {npy("'|u1'", "()", values), "0 dimensions"},
           {npy("'|u1'", "(1, 1, 4, 5)", values), "4 dimensions"},
           {npy("'|u1'", "(0, 5)", ""), "empty"},
           {npy("'|u1'", "(4, -5)", values), "'shape'"},
           {npy("'|u1'", "(40000, 40000)", values), "holds 20 values"},
           {npy("'|u1'", "(9223372036854775808, 4, 5)", values), "holds 20 values"},
           {npy("'|u1'", "(4294967296, 4294967296)", values), "too large"},
           {npy("'|u1'", "(4, 5)", values, false, 4), "version 4"}})
    EXPECT_TRUE(contains(npy_refusal(file), part));
  const std::string whole = npy("'|u1'", "(4, 5)", values);
  for (std::size_t size = 6; size < whole.size(); ++size)
    EXPECT_TRUE(contains(npy_refusal(whole.substr(0, size)), "get the whole file"));
}

}  // namespace
}  // namespace hedgerow::testing
