#include <algorithm>
#include <cstring>
#include <utility>

#include "base/bits.hpp"
#include "base/limits.hpp"
#include "encoding/unicode.hpp"
#include "model/access.hpp"
#include "model/symbols.hpp"
#include "read/text/characters.hpp"
#include "read/text/plain_text.hpp"
#include "read/text/streamed.hpp"
#include "read/text/tile_ends.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t max_caption_bytes = 1000;
constexpr int min_streamed_rows = 3;
constexpr std::size_t min_own_wall_tiles = 5;
constexpr int min_own_wall_percent = 40;

class OwnTextReader {
 public:
  explicit OwnTextReader(std::uint64_t size_hint) : size_hint_(size_hint) {}

  /// False if the file needs the general reader.
  bool take(std::span<char> line) {
    const std::string_view text(line.data(), line.size());
    if (width_ == 0 && is_outer_wall(text)) begin(text);
    if (width_ != 0 && !ended_ && !text.empty() && !is_caption(text)) return add_row(line);
    ended_ = width_ != 0;
    return text.empty() || is_caption(text);
  }

  std::optional<Reading> finish() && {
    if (spare_tile_ != no_cell) costs_.set(spare_tile_, 1);
    const bool marked = ends_.start && !ends_.goals.empty();
    const bool unmarked = !ends_.start && ends_.goals.empty() && !costs_.any();
    const bool is_literal = ends_.goals.size() == 1 && has_blanks_;
    const bool may_be_doubled = !spaced_ && !unpaired_ && !is_literal;
    if (floor_.size().height < min_streamed_rows || !last_was_wall_ || may_be_doubled ||
        !(marked || unmarked)) {
      return std::nullopt;
    }
    Grid grid(std::move(floor_));
    grid.costs = std::move(costs_);
    grid.ends = std::move(ends_);
    ReadAs as{.format = spaced_ ? Format::spaced : Format::text, .wall = "#", .floor = " "};
    record_own_marks(grid.ends, as);
    settle_tile_ends(grid, as, true);
    // A plain maze keeps the floor outside its outer wall, and is spaced only if it has such a
    // wall.
    if (is_plain_maze(grid) && (!as.notes.empty() || !plain_maze_reads_back(grid, as.format)))
      return std::nullopt;
    return Reading{{std::move(grid)}, std::move(as)};
  }

 private:
  static bool is_caption(std::string_view text) {
    if (text.size() > max_caption_bytes || text.starts_with('#') || text.ends_with('#'))
      return false;
    return text.find_first_of("#\r") == std::string_view::npos &&
           has_word(to_code_points(text), U"SE");
  }

  static bool is_outer_wall(std::string_view text) {
    return text.size() >= min_own_wall_tiles && text.starts_with('#') && text.ends_with('#') &&
           static_cast<std::size_t>(std::ranges::count(text, '#')) * 100 >=
               text.size() * min_own_wall_percent;
  }

  void begin(std::string_view text) {
    spaced_ = text.find("##") == std::string_view::npos;
    width_ = checked_grid_size(spaced_ ? (text.size() + 1) / 2 : text.size(), 1).width;
    floor_ = BitRows({width_, 0});
    const std::uint64_t rows = size_hint_ / (text.size() + 1) + 1;
    rows_expected_ = static_cast<int>(std::min(rows, max_tiles / (Access::stride(floor_) * 64)));
    Access::reserve_rows(floor_, rows_expected_);
  }

  static bool squeeze(std::span<char>& line) {
    unsigned between = 0;
    for (std::size_t i = 1; i < line.size(); i += 2) between |= line[i] ^ ' ';
    for (std::size_t i = 0; i < line.size(); i += 2) line[i / 2] = line[i];
    line = line.first((line.size() + 1) / 2);
    return between == 0;
  }

  bool add_row(std::span<char> line) {
    if (spaced_ && !squeeze(line)) return false;
    if (line.size() > static_cast<std::size_t>(width_)) return false;
    const int length = static_cast<int>(line.size());
    const int y = floor_.size().height;
    checked_grid_size(width_, y + 1);
    // Short rows make more of them than were expected.
    if (y == rows_expected_ && spare_tile_ != no_cell)
      costs_.set(std::exchange(spare_tile_, no_cell), 1);
    const std::span<Word> row = Access::add_row(floor_);
    Word pairs_differ = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Word present = inside_row(length, i);
      const char* const bytes = line.data() + std::min(i * 64, line.size());
      const Word wall = match_bytes(bytes, '#') & present;
      row[i] = ~wall & inside_row(width_, i);
      pairs_differ |= wall ^ (wall >> 1);
      Word rest = present & ~(wall | match_bytes(bytes, ' '));
      if (rest != 0) rest &= ~match_bytes(bytes, '.');
      for (; rest != 0; rest &= rest - 1) {
        const int x = static_cast<int>(i * 64) + std::countr_zero(rest);
        if (!add_symbol(line[x], cell_at(floor_.size(), {x, y}))) return false;
      }
    }
    unpaired_ = unpaired_ || (pairs_differ & even_bits) != 0;
    has_blanks_ = has_blanks_ || std::memchr(line.data(), ' ', line.size()) != nullptr;
    last_was_wall_ = length == width_ && line.front() == '#' && line.back() == '#';
    return length > 0 && std::memchr(line.data(), '#', line.size()) != nullptr;
  }

  bool add_symbol(char symbol, Cell tile) {
    if (symbol == 'S') return !std::exchange(ends_.start, tile).has_value();
    if (symbol != 'E') {
      if (!costs_.any()) make_room_for_costs();
      return read_floor_symbol(symbol, costs_, tile);
    }
    ends_.goals.push_back(tile);
    return true;
  }

  /// A cost just past the last tile allocates them all at once. finish() takes it away.
  void make_room_for_costs() {
    spare_tile_ = static_cast<Cell>(Size{width_, rows_expected_}.area());
    if (floor_.size().height > rows_expected_ || spare_tile_ >= max_tiles) spare_tile_ = no_cell;
    if (spare_tile_ != no_cell) costs_.set_mud(spare_tile_);
  }

  std::uint64_t size_hint_;
  int rows_expected_ = 0;
  Cell spare_tile_ = no_cell;
  int width_ = 0;
  bool spaced_ = false;
  bool unpaired_ = false;
  bool has_blanks_ = false;
  bool last_was_wall_ = false;
  bool ended_ = false;
  BitRows floor_;
  Costs costs_;
  Ends ends_;
};

}  // namespace

std::optional<Reading> read_own_text(LineReader& feed, std::uint64_t size_hint) {
  OwnTextReader reader(size_hint);
  while (const auto line = feed.next()) {
    if (!reader.take(*line)) return std::nullopt;
  }
  return feed.finished() ? std::move(reader).finish() : std::nullopt;
}

}  // namespace hedgerow
