#include "book/name_shape.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "draw/cairo/render.hpp"
#include "encoding/unicode.hpp"
#include "read/picture/filters.hpp"
#include "silhouette/masks.hpp"

namespace hedgerow {
namespace {

/// These lengths are in pixels.
constexpr int em = text_picture_em / 2;
constexpr int thickening = em / 28;
constexpr int letter_gap = em / 11;
/// A dot or an accent moves this far from its letter, so that thickening does not join them.
constexpr int mark_lift = thickening + em / 50;
/// The distance from the letters to the middle of the corridor that leads on to the next line.
constexpr int lane_gap = em / 6;
constexpr int max_lines = 4;

/// A letter with its dots and accents. In a cursive script, it is a run of joined letters.
struct Letter {
  std::vector<std::uint32_t> pieces;  ///< Its blobs. The first is the body, and is the largest.
  Rect box;
  bool begins_a_word = false;

  [[nodiscard]] int width() const { return box.width() + 2 * thickening + letter_gap; }
};

/// Draws a name on one line. A name that is read from the right is mirrored.
Blobs pieces_of(const std::string& name, const std::string& font, bool is_right_to_left,
                double widening) {
  // Wide gaps show where the words begin. A corridor across such a gap looks like a hyphen already.
  std::string spaced;
  for (const char c : name) spaced += c == ' ' || c == '-' ? "   " : std::string(1, c);
  const Mask large = opaque_part(text_picture(spaced, font));
  Mask ink({static_cast<int>(large.size.width * widening / 2) + 1, large.size.height / 2 + 1});
  for_each_in(ink.size,
              [&](Point p) { ink[p] = large.at({static_cast<int>(2 * p.x / widening), 2 * p.y}); });
  return {is_right_to_left ? picture::mirrored(ink) : ink, true};
}

/// Returns how far a piece must move down to stay clear of its letter's body.
int lift_of(const Blob& piece, const Blob& body) {
  return piece.high.y < body.low.y ? -mark_lift : piece.low.y > body.high.y ? mark_lift : 0;
}

/// Groups the pieces into letters, from left to right.
std::vector<Letter> letters_in(const Blobs& pieces, bool is_right_to_left) {
  std::vector<std::uint32_t> by_area;
  for (std::uint32_t i = 1; i < pieces.list.size(); ++i) by_area.push_back(i);
  std::ranges::stable_sort(by_area, std::greater{}, [&](auto i) { return pieces.list[i].area; });
  std::vector<Letter> letters;
  for (const std::uint32_t index : by_area) {
    const Blob& piece = pieces.list[index];
    const auto overlap = [&](const Letter& letter) {
      return std::min(piece.high.x, letter.box.high.x) - std::max(piece.low.x, letter.box.low.x);
    };
    const auto owner = std::ranges::max_element(letters, {}, overlap);
    // A small piece beside a letter is an apostrophe, except in scripts that have small letters.
    const bool is_small = piece.longer_side() < 0.42 * em;
    const int min_overlap = !is_small ? piece.width() / 2 : is_right_to_left ? 0 : INT32_MIN;
    if (owner == letters.end() || overlap(*owner) < min_overlap) {
      letters.push_back({{index}, piece});
      continue;
    }
    const Point lift{0, lift_of(piece, pieces.list[owner->pieces.front()])};
    owner->pieces.push_back(index);
    owner->box = owner->box.joined({piece.low + lift, piece.high + lift});
  }
  std::ranges::sort(letters, {}, [](const Letter& letter) { return letter.box.low.x; });
  for (std::size_t i = 1; i < letters.size(); ++i)
    letters[i].begins_a_word = letters[i].box.low.x - letters[i - 1].box.high.x > 0.55 * em;
  return letters;
}

/// A division of the letters into lines, and the scale at which those fill a room.
struct Lines {
  struct Line {
    std::span<const Letter> letters;
    int width = 0;
    Rect ink{};

    [[nodiscard]] int height(double factor) const {
      return static_cast<int>(ink.height() * factor) + 2 * (thickening + lane_gap);
    }
  };

  /// Fills each line up to `max_width`. If `splits_words` is false, it breaks only between words.
  Lines(std::span<const Letter> letters, int max_width, bool splits_words, Vec room) {
    constexpr double max_stretch = 1.9;
    for (std::size_t first = 0; first < letters.size();) {
      std::size_t end = first + 1;
      while (end < letters.size() && !splits_words && !letters[end].begins_a_word) ++end;
      Line word{letters.subspan(first, end - first), 0, letters[first].box};
      for (const Letter& letter : word.letters) {
        word.width += letter.width() + (letter.begins_a_word ? space : 0);
        word.ink = word.ink.joined(letter.box);
      }
      if (!all.empty() && all.back().width + word.width <= max_width) {
        const Line before = all.back();
        all.back() = {{before.letters.data(), before.letters.size() + word.letters.size()},
                      before.width + word.width,
                      before.ink.joined(word.ink)};
      } else {
        all.push_back(word);
      }
      first = end;
    }
    width = std::ranges::max(all, {}, &Line::width).width + (all.size() > 1 ? 2 * lane_gap : 0);
    scale = std::min(room.x / width, room.y / height(1));
    while (stretch < max_stretch && scale * height(stretch + 0.05) <= room.y) stretch += 0.05;
  }

  [[nodiscard]] int height(double with_stretch) const {
    int sum = -2 * lane_gap;
    for (const Line& line : all) sum += line.height(with_stretch);
    return sum;
  }

  /// Large letters are best, but not at the price of many lines, or of a letter on its own.
  [[nodiscard]] double score() const {
    const bool has_orphan = all.size() > 1 && std::ranges::any_of(all, [](const Line& line) {
                              return line.letters.size() == 1 && line.width < em;
                            });
    return all.size() > max_lines ? 0 : scale * std::pow(0.88, all.size()) * (has_orphan ? 0.7 : 1);
  }

  static constexpr int space = em / 4;
  std::vector<Line> all;
  int width = 0;
  double scale = 0;  ///< In points for each pixel.
  double stretch = 1;
};

Lines best_lines(std::span<const Letter> letters, bool splits_words, Vec room) {
  Lines best(letters, INT32_MAX, splits_words, room);
  // In a tie the narrower lines win, because they are the more even.
  for (int width = best.width; width > 0; width -= em / 10) {
    Lines tried(letters, width, splits_words, room);
    if (tried.score() >= best.score()) best = std::move(tried);
  }
  return best;
}

/// Draws the letters and their links. Each link is a horizontal corridor.
class Canvas {
 public:
  Canvas(const Blobs& pieces, const Lines& lines, int link_width)
      : pixels({lines.width + 4 * lane_gap, lines.height(lines.stretch) + 4 * lane_gap}),
        pieces_(&pieces),
        stretch_(lines.stretch),
        half_link_(link_width / 2 + 1) {
    int top = 2 * lane_gap;
    for (const Lines::Line& line : lines.all) {
      int left = (pixels.size.width - line.width) / 2;
      if (count > 0) add_lane(top - lane_gap, left + letter_gap / 2 - lane_gap);
      for (const Letter& letter : line.letters) {
        if (letter.begins_a_word && &letter != line.letters.data()) left += Lines::space;
        link_to(add_letter(letter, {left + letter_gap / 2, top}, line.ink));
        left += letter.width();
      }
      right_of_line_ = left - letter_gap / 2;
      top += line.height(stretch_);
    }
  }

  Raster<std::uint8_t> pixels;
  int count = 0;

 private:
  /// The first and the last column of a shape in each row. The first is the greater in an empty
  /// row.
  using Edges = std::vector<std::pair<int, int>>;

  /// Returns the edges of the letter's body.
  Edges add_letter(const Letter& letter, Point corner, const Rect& line) {
    Edges edges(pixels.size.height, {pixels.size.width, 0});
    std::vector<Point> body;
    ++count;
    for (const std::uint32_t piece : letter.pieces) {
      const int lift = lift_of(pieces_->list[piece], pieces_->list[letter.pieces.front()]);
      Mask ink({letter.box.width() + 2 * thickening,
                static_cast<int>(line.height() * stretch_) + 2 * thickening});
      for_each_in(ink.size, [&](Point p) {
        const auto y = static_cast<int>(std::floor((p.y - thickening) / stretch_));
        const Point from{letter.box.low.x + p.x - thickening, line.low.y + y - lift};
        ink[p] = pieces_->labels.at(from) == piece ? 1 : 0;
      });
      ink = within(ink, thickening);
      std::vector<Point> own;
      for_each_in(ink.size, [&](Point p) {
        if (ink[p] == 0) return;
        const Point at = corner + p;
        pixels[at] = static_cast<std::uint8_t>(count);
        own.push_back(at);
      });
      if (body.empty()) {
        body = std::move(own);
      } else {
        add_stalk(own, body);
      }
    }
    for (const auto [x, y] : body)
      edges[y] = {std::min(edges[y].first, x), std::max(edges[y].second, x)};
    return edges;
  }

  /// Joins a dot or an accent to its own letter, although another letter may be closer.
  void add_stalk(const std::vector<Point>& mark, const std::vector<Point>& body) {
    Vec sum;
    for (const Point pixel : mark) sum = sum + to_vec(pixel);
    const auto nearest = [](const std::vector<Point>& among, Point to) {
      return std::ranges::min(among, {}, [&](Point pixel) { return apart(pixel, to); });
    };
    const Point from = nearest(mark, to_pixel(sum * (1.0 / static_cast<double>(mark.size()))));
    const Point to = nearest(body, from);
    add_corridor(from, {from.x, to.y});
    add_corridor({from.x, to.y}, to);
  }

  void add_corridor(Point from, Point to) {
    for_each_in(Rect{from, from}.joined({to, to}).grown(half_link_), pixels.size, [&](Point p) {
      if (pixels[p] == 0) pixels[p] = NameShape::link;
    });
  }

  /// Links the previous shape to the next. The link is short, and far from the one before it, so
  /// that the way has to cross the letter.
  void link_to(Edges next) {
    std::pair<double, int> best{HUGE_VAL, 0};
    for (int y = half_link_; !previous_.empty() && y < pixels.size.height - half_link_; ++y) {
      int gap = 0;
      for (const int row : {y - half_link_, y, y + half_link_}) {
        const bool has_both = previous_[row].second > 0 && next[row].second > 0;
        gap = std::max(gap, has_both   ? next[row].first - previous_[row].second
                            : row == y ? 99 * em
                                       : em);
      }
      best = std::min(best, {gap - 0.55 * std::min(std::abs(y - link_y_), em / 2), y});
    }
    if (best.first < 50 * em) {
      link_y_ = best.second;
      add_corridor({previous_[link_y_].second, link_y_}, {next[link_y_].first, link_y_});
      if (lane_) add_corridor(*lane_, {lane_->x, link_y_});
    }
    previous_ = std::move(next);
    lane_.reset();
  }

  /// Adds the corridor from the end of one line, back along row `y`, to the start of the next.
  void add_lane(int y, int left) {
    const int right = right_of_line_ + lane_gap;
    link_to(Edges(pixels.size.height, {right, right}));
    add_corridor({right, link_y_}, {right, y});
    add_corridor({right, y}, {left, y});
    previous_ = Edges(pixels.size.height, {left, left});
    lane_ = Point{left, y};
  }

  const Blobs* pieces_;
  double stretch_;
  int half_link_;
  Edges previous_;
  int link_y_ = 0;
  int right_of_line_ = 0;
  std::optional<Point> lane_;  ///< The end of a lane that has yet to be joined to a letter.
};

/// Returns the typical width of the strokes after thickening, in pixels.
double stroke_of(const Blobs& pieces) {
  Histogram runs;
  int run = 0;
  for (const std::uint32_t label : pieces.labels.values) {
    if (label == 0 && run > 0) runs.add(run, 1);
    run = label == 0 ? 0 : run + 1;
  }
  return runs.quantile(0.5) + 2 * thickening;
}

}  // namespace

NameShape name_shape(const std::string& name, const std::string& font, Vec room, double min_cell,
                     double max_cell) {
  constexpr std::size_t max_characters = 50;
  constexpr double wanted_cells_across = 3;
  constexpr double min_cells_across = 2.3;
  constexpr double min_gain_from_splitting = 1.4;
  constexpr double max_widening = 1.3;
  const std::u32string characters = to_code_points(name);
  if (characters.size() > max_characters) {
    throw limit_error(quote(name), " is too long for a maze; shorten it to ", max_characters,
                      " characters or fewer");
  }
  // The scripts that are read from the right, such as Hebrew and Arabic, share one range.
  const bool is_right_to_left =
      std::ranges::any_of(characters, [](char32_t c) { return c >= 0x590 && c < 0x900; });
  Blobs pieces = pieces_of(name, font, is_right_to_left, 1);
  std::vector<Letter> letters = letters_in(pieces, is_right_to_left);
  if (letters.empty()) throw usage_error(quote(name), " has no letters; remove it from the list");

  // A word is split only if its letters would otherwise be too thin, and if that helps enough.
  Lines lines = best_lines(letters, false, room);
  const bool splits_words =
      stroke_of(pieces) * lines.scale < min_cells_across * min_cell &&
      best_lines(letters, true, room).scale > min_gain_from_splitting * lines.scale;
  // Several lines may leave the sides of the page empty. Wider letters use that room.
  lines = best_lines(letters, splits_words, room);
  if (lines.all.size() > 1) {
    pieces = pieces_of(name, font, is_right_to_left,
                       std::min(room.x / (lines.width * lines.scale), max_widening));
    letters = letters_in(pieces, is_right_to_left);
    lines = best_lines(letters, splits_words, room);
  }
  const double stroke = stroke_of(pieces) * lines.scale;
  const double cell = std::max(std::min(stroke / wanted_cells_across, max_cell), min_cell);
  Canvas canvas(pieces, lines, static_cast<int>(std::min(cell / lines.scale, 1.0 * lane_gap)));
  if (is_right_to_left) canvas.pixels = picture::mirrored(std::move(canvas.pixels));
  return {std::move(canvas.pixels), canvas.count, is_right_to_left, lines.scale, stroke, cell};
}

}  // namespace hedgerow
