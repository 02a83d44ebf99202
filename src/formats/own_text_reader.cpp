#include <algorithm>
#include <cstring>
#include <utility>

#include "formats/detect/characters.hpp"
#include "formats/detect/tile_ends.hpp"
#include "formats/own_text.hpp"
#include "model/access.hpp"
#include "model/bits.hpp"
#include "model/limits.hpp"
#include "model/utf8.hpp"

namespace hedgerow {
namespace {

/// Hands out lines from a buffer that always has 64 readable bytes after them.
class LineFeed {
 public:
  explicit LineFeed(const ByteSource& source) : source_(&source) {}

  /// Nothing at the end, or at a line too long to be a row.
  std::optional<std::span<char>> next() {
    for (;;) {
      char* const first = buffer_.data() + begin_;
      auto* last = static_cast<char*>(std::memchr(first, '\n', end_ - begin_));
      if (last == nullptr && finished_) last = buffer_.data() + end_;
      if (last != nullptr) {
        if (begin_ == end_) return std::nullopt;
        begin_ = std::min<std::size_t>(last + 1 - buffer_.data(), end_);
        while (last != first && last[-1] == '\r') --last;
        return std::span(first, last);
      }
      if (end_ - begin_ > 2 * max_side) return std::nullopt;
      refill();
    }
  }

  [[nodiscard]] bool finished() const { return finished_; }

 private:
  void refill() {
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
    if (2 * end_ > buffer_.size()) buffer_.resize(2 * buffer_.size());
    const std::size_t got = (*source_)(buffer_.data() + end_, buffer_.size() - 64 - end_);
    end_ += got;
    finished_ = got == 0;
  }

  const ByteSource* source_;
  std::vector<char> buffer_ = std::vector<char>(std::size_t{256} << 10);
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool finished_ = false;
};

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
    const bool marked = ends_.start && !ends_.goals.empty();
    const bool unmarked = !ends_.start && ends_.goals.empty() && !costs_.any();
    if (floor_.size().height < 3 || !last_was_wall_ || !(spaced_ || unpaired_) ||
        !(marked || unmarked)) {
      return std::nullopt;
    }
    Grid grid(std::move(floor_));
    grid.costs = std::move(costs_);
    grid.ends = std::move(ends_);
    ReadAs as{.format = spaced_ ? Format::spaced : Format::text, .wall = "#", .floor = " "};
    if (marked) {
      as.start = as.goal = EndSource::marks;
      as.marks = "S and E";
    }
    settle_tile_ends(grid, as, true);
    return Reading{{std::move(grid)}, std::move(as)};
  }

 private:
  static bool is_caption(std::string_view text) {
    if (text.size() > 1000 || text.starts_with('#') || text.ends_with('#')) return false;
    return text.find_first_of("#\r") == std::string_view::npos &&
           has_word(to_code_points(text), U"SE");
  }

  static bool is_outer_wall(std::string_view text) {
    return text.size() >= 5 && text.starts_with('#') && text.ends_with('#') &&
           static_cast<std::size_t>(std::ranges::count(text, '#')) * 5 >= text.size() * 2;
  }

  void begin(std::string_view text) {
    spaced_ = text.find("##") == std::string_view::npos;
    width_ = checked_grid_size(spaced_ ? (text.size() + 1) / 2 : text.size(), 1).width;
    floor_ = BitRows({width_, 0});
    const std::uint64_t rows = size_hint_ / (text.size() + 1) + 1;
    Access::reserve_rows(
        floor_, static_cast<int>(std::min(rows, max_tiles / (Access::stride(floor_) * 64))));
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
    const std::span<Word> row = Access::add_row(floor_);
    Word pairs_differ = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Word present = inside_row(length, i);
      const char* const bytes = line.data() + std::min(i * 64, line.size());
      const Word wall = match_bytes(bytes, '#') & present;
      row[i] = ~wall & inside_row(width_, i);
      pairs_differ |= wall ^ (wall >> 1);
      for (Word rest = present & ~(wall | match_bytes(bytes, ' ')); rest != 0; rest &= rest - 1) {
        const int x = static_cast<int>(i * 64) + std::countr_zero(rest);
        if (!add_symbol(line[x], cell_at(floor_.size(), {x, y}))) return false;
      }
    }
    unpaired_ = unpaired_ || (pairs_differ & even_bits) != 0;
    last_was_wall_ = length == width_ && line.front() == '#' && line.back() == '#';
    return length > 0 && std::memchr(line.data(), '#', line.size()) != nullptr;
  }

  bool add_symbol(char symbol, Cell tile) {
    if (symbol == 'S') return !std::exchange(ends_.start, tile).has_value();
    if (symbol != 'E') return read_floor_symbol(symbol, costs_, tile);
    ends_.goals.push_back(tile);
    return true;
  }

  std::uint64_t size_hint_;
  int width_ = 0;
  bool spaced_ = false;
  bool unpaired_ = false;
  bool last_was_wall_ = false;
  bool ended_ = false;
  BitRows floor_;
  Costs costs_;
  Ends ends_;
};

}  // namespace

std::optional<Reading> read_own_text(const ByteSource& source, std::uint64_t size_hint) {
  LineFeed feed(source);
  OwnTextReader reader(size_hint);
  for (bool first = true; auto line = feed.next(); first = false) {
    if (first && std::string_view(line->data(), line->size()).starts_with("\xEF\xBB\xBF")) {
      line = line->subspan(3);
    }
    if (!reader.take(*line)) return std::nullopt;
  }
  return feed.finished() ? std::move(reader).finish() : std::nullopt;
}

}  // namespace hedgerow
