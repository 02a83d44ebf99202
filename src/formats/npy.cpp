// The file of numpy.save: a signature, a version, a Python dictionary and then the values.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <map>

#include "base/bits.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/format.hpp"
#include "formats/input.hpp"
#include "formats/sets.hpp"
#include "hedgerow/solve.hpp"
#include "model/compass.hpp"
#include "model/lattice.hpp"
#include "read/text/floor_shape.hpp"
#include "read/text/interpret/read_symbols.hpp"
#include "read/text/read_text.hpp"

namespace hedgerow {
namespace {

constexpr std::string_view signature = "\x93NUMPY";
constexpr int newest_version = 3;
/// An npy header cannot hold a comment. So if the tiles alone might not show that 1 is wall,
/// Hedgerow starts the header with this text, which every reader accepts and NumPy never writes.
constexpr std::string_view own_mark = "{  ";
constexpr std::uint64_t max_color_channels = 4;

struct ValueType {
  char kind;  ///< NumPy's letter: b, i, u or f.
  std::size_t bytes;
  bool is_big_endian;
};

/// A parsed file. It holds one maze if it has two dimensions, and several if it has three.
struct Array {
  ValueType type;
  bool is_fortran_order;
  std::uint64_t count;  ///< The number of mazes.
  Size size;            ///< The size of each maze.
  std::string_view values;
  bool has_own_mark;
};

Error bad_header(std::string_view key) {
  return input_error({}, "the header of this npy file has no valid ", quote(key),
                     "; save the array again with numpy.save");
}

std::uint64_t bits_of(std::string_view bytes, bool is_big_endian) {
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    bits = bits << 8 | static_cast<unsigned char>(bytes[is_big_endian ? i : bytes.size() - 1 - i]);
  return bits;
}

/// Returns the rest of the header, starting at the value of `key`.
std::string_view after_key(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', header.find(key));
  if (colon == npos) throw bad_header(key);
  return trimmed(header.substr(colon + 1));
}

ValueType type_in(std::string_view header) {
  const auto refuse = [](std::string_view what) {
    return input_error({}, Code::no_maze, "this NumPy array holds ", what,
                       ", which cannot be read; save an array of booleans, or of integers or "
                       "floats of up to 64 bits");
  };
  const std::string_view value = after_key(header, "descr");
  if (value.starts_with('[')) throw refuse("records");
  const std::size_t end = value.find_first_of("'\"", 1);
  if (end == npos || end < 3) throw bad_header("descr");
  const std::string_view name = value.substr(1, end - 1);
  if (std::string_view("<>|=").find(name[0]) == npos) throw bad_header("descr");

  const char kind = name[1];
  if (kind == 'O') throw refuse("Python objects");
  if (kind == 'U' || kind == 'S') throw refuse("strings");
  const std::uint64_t bytes = to_whole(name.substr(2)).value_or(0);
  const bool is_known =
      kind == 'b' ? bytes == 1 : kind == 'i' || kind == 'u' || (kind == 'f' && bytes > 1);
  if (!is_known || !std::has_single_bit(bytes) || bytes > sizeof(std::uint64_t))
    throw refuse("values of type " + quote(name));
  return {kind, static_cast<std::size_t>(bytes), name[0] == '>'};
}

std::vector<std::uint64_t> shape_in(std::string_view header) {
  const std::string_view value = after_key(header, "shape");
  if (!value.starts_with('(') || value.find(')') == npos) throw bad_header("shape");
  std::string sides(value.substr(1, value.find(')') - 1));
  std::ranges::replace(sides, ',', ' ');
  std::vector<std::uint64_t> shape;
  for (std::string_view word : split_words(sides)) {
    if (word.ends_with('L')) word.remove_suffix(1);  // Python 2 wrote this suffix.
    const auto side = to_whole(word);
    if (!side) throw bad_header("shape");
    shape.push_back(*side);
  }
  return shape;
}

/// Throws unless the file is an array of mazes, with all the values that its shape promises.
Array parse_array(std::string_view bytes) {
  const auto take = [&](std::uint64_t count) {
    if (count > bytes.size())
      throw input_error({}, "this npy file is cut off in its header; get the whole file");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
  };
  take(signature.size());
  const int version = static_cast<unsigned char>(take(2)[0]);
  if (version == 0 || version > newest_version) {
    throw input_error({}, "this is version ", version, " of npy, and Hedgerow reads 1 to ",
                      newest_version, "; save the array as CSV with numpy.savetxt");
  }
  const std::string_view header = take(bits_of(take(version == 1 ? 2 : 4), false));
  const ValueType type = type_in(header);
  const std::string_view order = after_key(header, "fortran_order");
  if (!order.starts_with("True") && !order.starts_with("False")) throw bad_header("fortran_order");

  const std::vector<std::uint64_t> shape = shape_in(header);
  if (shape.size() != 2 && shape.size() != 3) {
    throw input_error({}, Code::no_maze, "this NumPy array has ",
                      counted(shape.size(), "dimension"),
                      "; reshape it to (rows, columns), or to (mazes, rows, columns)");
  }
  if (std::ranges::count(shape, 0) != 0)
    throw input_error({}, Code::no_maze, "this NumPy array is empty; save one that holds a maze");
  const std::uint64_t count = shape.size() == 3 ? shape[0] : 1;
  const Size size = checked_grid_size(shape.back(), shape[shape.size() - 2]);
  const std::uint64_t held = bytes.size() / type.bytes;
  if (held / size.area() < count) {
    throw input_error({}, "the header promises ", counted(count, "maze"), " of ", size,
                      " tiles but the file holds ", counted(held, "value"), "; get the whole file");
  }
  return {type, order.starts_with("True"), count, size, bytes, header.starts_with(own_mark)};
}

/// Decodes an IEEE 754 binary16 number, for which C++20 has no type.
double half_float(std::uint64_t bits) {
  const auto exponent = static_cast<int>(bits >> 10 & 31);
  const auto fraction = static_cast<double>(bits & 1023);
  if (exponent == 31 && fraction != 0) return std::numeric_limits<double>::quiet_NaN();
  const double size = exponent == 31  ? std::numeric_limits<double>::infinity()
                      : exponent == 0 ? std::ldexp(fraction, -24)
                                      : std::ldexp(fraction + 1024, exponent - 25);
  return bits >> 15 != 0 ? -size : size;
}

std::string float_symbol(std::uint64_t bits, std::size_t bytes) {
  const double value = bytes == 2   ? half_float(bits)
                       : bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                    : std::bit_cast<double>(bits);
  if (std::isnan(value)) return "nan";
  if (std::isinf(value)) return value < 0 ? "-inf" : "inf";
  if (value == std::floor(value) && std::abs(value) <= INT32_MAX)
    return concat(static_cast<int>(value));
  // Prefer what the user would type: 0.1, and not the 0.10000000149 that a short float holds.
  const double precision = std::ldexp(std::abs(value), bytes == 2 ? -11 : -24);
  for (int decimals = 1; bytes < 8 && decimals <= std::numeric_limits<float>::max_digits10;
       ++decimals) {
    const double scale = std::pow(10, decimals);
    const double rounded = std::round(value * scale) / scale;
    if (std::abs(rounded - value) <= precision) return concat(rounded);
  }
  return concat(value);
}

std::string symbol_of(std::uint64_t bits, ValueType type) {
  if (type.kind == 'b') return bits != 0 ? "1" : "0";
  if (type.kind == 'u') return concat(bits);
  if (type.kind == 'f') return float_symbol(bits, type.bytes);
  const std::size_t spare_bits = 64 - 8 * type.bytes;
  return concat(static_cast<std::int64_t>(bits << spare_bits) >> spare_bits);
}

Error array_needs_index(std::uint64_t count, Size size) {
  const bool may_be_picture = static_cast<std::uint64_t>(size.width) <= max_color_channels;
  return input_error({}, Code::ambiguous, "the array holds ", count, " mazes of ", size, " tiles; ",
                     Message::if_offered(
                         "index", Message("choose one with ", OptionName{"index"}, " 1 to ", count),
                         Message("save only one")),
                     may_be_picture ? ", or if the last axis is colour, save one channel" : "");
}

/// `maze` counts from 0.
std::uint64_t bits_at(const Array& array, std::uint64_t maze, Point tile) {
  const Size size = array.size;
  const std::uint64_t at =
      array.is_fortran_order
          ? maze + array.count * (tile.y + static_cast<std::uint64_t>(size.height) * tile.x)
          : maze * size.area() + cell_at(size, tile);
  return bits_of(array.values.substr(at * array.type.bytes, array.type.bytes),
                 array.type.is_big_endian);
}

SymbolGrid symbols_of(const Array& array, std::uint64_t maze, const ReadOptions& options) {
  const Size size = array.size;
  SymbolGrid symbols(size.width, size.height, [](Point) { return TextPosition{}; });
  if (options.weights) symbols.take_numbers_as_weights(options.wall);
  std::map<std::uint64_t, std::string> symbol_cache;
  for_each_point(size, [&](Point tile) {
    const std::uint64_t bits = bits_at(array, maze, tile);
    const auto [entry, is_new] = symbol_cache.try_emplace(bits);
    if (is_new) entry->second = symbol_of(bits, array.type);
    symbols.set(tile, entry->second);
  });
  return symbols;
}

/// Returns whether an array has the layout that Hedgerow writes: 0 and 1, with a border of 1. If
/// the maze has no solution, the scoring alone would often mistake that border for a path.
bool is_walled_by_ones(const SymbolGrid& symbols, const Array& array) {
  const std::optional<SymbolId> one = symbols.find("1");
  const std::size_t kinds = symbols.symbols().size() - 1;
  if (!one || !symbols.find("0") || kinds != 2) return false;
  const Grid grid(symbols.tiles_without({*one}));
  // In an array of another type, the ring may be the white margin of a picture.
  const bool is_own_type = array.type.kind == 'u' && array.type.bytes == 1;
  return is_closed(border_wall_share(grid.floor)) && (is_own_type || is_lattice(grid));
}

/// Reverses write_tile_values() and mark_tile_values(). Returns nothing unless there is one start
/// and a goal, and any path marks connect them.
std::optional<Grid> grid_of_marked_values(Size size, std::string_view values) {
  if (std::ranges::count(values, 3) != 1 || values.find(4) == std::string_view::npos)
    return std::nullopt;
  Grid grid(size);
  Grid marks(size);
  for (Cell tile = 0; tile < values.size(); ++tile) {
    const auto value = static_cast<std::uint8_t>(values[tile]);
    if (value > 4) return std::nullopt;
    grid.floor.set(grid.point(tile), value != 1);
    marks.floor.set(grid.point(tile), value > 1);
    if (value == 3) grid.ends.start = tile;
    if (value == 4) grid.ends.goals.push_back(tile);
  }
  marks.ends = grid.ends;
  const bool has_path = values.find(2) != std::string_view::npos;
  if (has_path && !solve(marks, {.diagonal = true, .cut_corners = CutCorners::always}).solved())
    return std::nullopt;
  return grid;
}

/// `maze` counts from 0. `wall` is the value that means wall, or is empty if that must be inferred
/// from the maze.
Reading read_one(const Array& array, std::uint64_t maze, ReadOptions options,
                 std::string_view wall) {
  const Size size = array.size;
  if (array.type.bytes == 1 && !array.is_fortran_order && options.wall.empty() &&
      !options.weights && (wall.empty() || wall == "1")) {
    if (auto grid =
            grid_of_marked_values(size, array.values.substr(maze * size.area(), size.area())))
      return {{std::move(*grid)},
              {Format::npy, "1", "0", EndSource::marks, EndSource::marks, "3 and 4"}};
  }
  const SymbolGrid symbols = symbols_of(array, maze, options);
  if (options.wall.empty() && !options.weights) {
    if (wall.empty() && (array.has_own_mark || is_walled_by_ones(symbols, array))) wall = "1";
    // One maze of a set may have no walls at all.
    if (symbols.find(wall) || wall.find(',') != npos) options.wall = wall;
  }
  // Naming `text` asks for the literal reading, which keeps any floor outside the outer wall.
  if (array.has_own_mark) options.from = Format::text;
  return read_symbols(symbols, Format::npy, options);
}

/// Returns the value that means wall in every maze of a set. The first few mazes vote on it.
std::string wall_of_set(const Array& array, const ReadOptions& options) {
  constexpr std::uint64_t max_voters = 31;
  constexpr std::uint64_t max_voting_tiles = 1'000'000;
  if (array.count == 1 || !options.wall.empty() || options.weights) return {};
  const std::uint64_t voters =
      std::min({array.count, max_voters, max_voting_tiles / array.size.area() + 1});
  std::map<std::string, int, std::greater<>> votes;
  for (std::uint64_t maze = 0; maze < voters; ++maze) {
    try {
      const std::string wall = read_one(array, maze, {.guess = true}, {}).read_as.wall;
      if (!wall.empty()) ++votes[wall];
    } catch (const Error&) {
      continue;  // A maze that cannot be read does not vote.
    }
  }
  if (votes.empty()) return {};
  return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

bool is_npy(const Input& input) { return is_npy_file(input.bytes()); }

Reading read_npy(const Input& input) {
  const ReadOptions& options = input.options();
  if (!is_npy(input)) {
    refuse_containers(input.bytes());
    throw no_maze_found(options);
  }
  return NpySet(input.bytes(), options).at(options.index);
}

/// Returns a version 1 header for an array of bytes. NumPy wants the values to start at a multiple
/// of 64.
std::string header_for(std::string_view shape, bool has_own_mark) {
  constexpr std::size_t header_bytes = 128;
  std::string header = concat(signature, '\1', '\0', static_cast<char>(header_bytes - 10), '\0',
                              has_own_mark ? own_mark : "{",
                              "'descr': '|u1', 'fortran_order': False, 'shape': (", shape, "), }");
  header.resize(header_bytes - 1, ' ');
  return header + '\n';
}

void write_npy(const Grid& grid, const Path& path, BlockWriter& out) {
  out.put(header_for(concat(grid.size().height, ", ", grid.size().width),
                     border_wall_share(grid.floor) < 1));
  const std::size_t count = grid.size().area();
  const std::span values(reinterpret_cast<std::uint8_t*>(out.reserve(count)), count);
  write_tile_values(grid, values);
  mark_tile_values(grid.ends, path, values);
  out.advance(count);
}

std::string part_of_array(std::string_view file, std::string_view first, std::uint64_t count) {
  const Array array = parse_array(file);
  const bool is_first = first.empty();
  if (!is_first && parse_array(first).size != array.size)
    throw usage_error(Code::cannot_hold,
                      "the mazes of one npy array must all be the same size; write jsonl");
  return concat(is_first
                    ? header_for(concat(count, ", ", array.size.height, ", ", array.size.width),
                                 array.has_own_mark)
                    : "",
                array.values);
}

}  // namespace

void write_tile_values(const Grid& grid, std::span<std::uint8_t> values) {
  const auto [width, height] = grid.size();
  std::uint8_t* out = values.data();
  std::array<std::uint8_t, 64> bytes{};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; x += 64) {
      expand_word(grid.floor.row(y)[x / 64], 1, 0, bytes.data());
      out = std::copy_n(bytes.data(), std::min(width - x, 64), out);
    }
  }
}

void mark_tile_values(const Ends& ends, const Path& path, std::span<std::uint8_t> values) {
  for (const Cell tile : path) values[tile] = 2;
  for (const Cell goal : ends.goals) values[goal] = 4;
  if (ends.start) values[*ends.start] = 3;
}

bool is_npy_file(std::string_view bytes) { return bytes.starts_with(signature); }

NpySet::NpySet(std::string_view bytes, const ReadOptions& options)
    : bytes_(bytes), options_(options) {
  const Array array = parse_array(bytes);
  count_ = array.count;
  wall_ = wall_of_set(array, options);
}

Reading NpySet::at(std::uint64_t index) const {
  if (index > count_) throw no_such_maze(index, count_);
  const Array array = parse_array(bytes_);
  if (index == 0 && count_ > 1) throw array_needs_index(count_, array.size);
  const std::uint64_t number = std::max<std::uint64_t>(index, 1);
  Reading reading = read_one(array, number - 1, options_, wall_);
  if (count_ > 1) reading.read_as.notes.push_back(concat("this is maze ", number, " of ", count_));
  if (array.values.substr(count_ * array.size.area() * array.type.bytes).starts_with(signature))
    reading.read_as.notes.emplace_back("only the first of the file's arrays is read");
  return reading;
}

std::string npy_as_lists(std::string_view bytes) {
  const Array array = parse_array(bytes);
  const Size size = array.size;
  std::string text;
  for (std::uint64_t maze = 0; maze < array.count; ++maze) {
    for (Cell tile = 0; tile < size.area(); ++tile) {
      const Point at = point_of(size, tile);
      text += tile == 0 ? "[[" : at.x == 0 ? "],[" : ",";
      text += symbol_of(bits_at(array, maze, at), array.type);
    }
    text += "]]\n";
  }
  return text;
}

extern const FormatRow npy_format{.name = "npy",
                                  .summary = "NumPy array, or a batch of them",
                                  .holds = FormatInfo::Holds::tiles,
                                  .syntax = Syntax::binary,
                                  .probe = is_npy,
                                  .read = read_npy,
                                  .write = write_npy,
                                  .part_of_batch = part_of_array,
                                  .keeps = {.goals = Capacity::Goals::with_solution},
                                  .has_numbers = true};

}  // namespace hedgerow
