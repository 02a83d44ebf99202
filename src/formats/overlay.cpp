#include "formats/overlay.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "model/compass.hpp"

namespace hedgerow {
namespace {

/// Looks for routes over digit tiles that a reader could mistake for the hidden part of a path.
class DigitsBesidePath {
 public:
  DigitsBesidePath(const Grid& grid, const Path& path) : grid_(&grid) {
    Point before = grid.point(path.front());
    for (const Cell tile : path) {
      const Point step = grid.point(tile) - before;
      if (step.x != 0 && step.y != 0) directions_ = compass;
      before = grid.point(tile);
      const bool is_end = tile == path.front() || tile == path.back();
      index_of_[tile] = marks_before_.size() - 1;
      marks_before_.push_back(marks_before_.back() + (is_end || shows_digit(grid, tile) ? 0 : 1));
    }
  }

  [[nodiscard]] bool has_mark() const { return marks_before_.back() > 0; }

  /// Returns whether the off-path region of digits that contains `first` gives another route around
  /// a part of the path that has no mark. Each region is searched only once.
  bool is_bypass(Point first) {
    std::vector<std::size_t> touching;
    for (std::vector<Point> stack{first}; !stack.empty();) {
      const Point at = stack.back();
      stack.pop_back();
      if (!grid_->is_floor(at)) continue;
      const Cell tile = grid_->cell(at);
      if (const auto found = index_of_.find(tile); found != index_of_.end()) {
        touching.push_back(found->second);
      } else if (shows_digit(*grid_, tile) && seen_.insert(tile).second) {
        for (const Point step : directions_) stack.push_back(at + step);
      }
    }
    std::ranges::sort(touching);
    return std::ranges::any_of(touching, [&](std::size_t leaves) {
      const auto rejoins = std::ranges::lower_bound(touching, leaves + 2);
      return rejoins != touching.end() && marks_before_[*rejoins] == marks_before_[leaves + 1];
    });
  }

  [[nodiscard]] std::span<const Point> directions() const { return directions_; }

 private:
  const Grid* grid_;
  std::span<const Point> directions_ = std::span(compass).first(4);
  std::unordered_map<Cell, std::size_t> index_of_;
  /// For each index along the path, the number of earlier tiles that show a path mark.
  std::vector<std::size_t> marks_before_{0};
  std::unordered_set<Cell> seen_;
};

}  // namespace

BitRows cells_on(const Path& path, Size size) {
  if (path.empty()) return {};
  BitRows bits(size);
  for (const Cell cell : path) bits.set(point_of(size, cell), true);
  return bits;
}

EndLetters::EndLetters(const Ends& ends, char goal) {
  for (const Cell cell : ends.goals) {
    if (cell != ends.start) letters_.emplace_back(cell, goal);
  }
  if (ends.start) letters_.emplace_back(*ends.start, 'S');
  std::ranges::sort(letters_);
}

char EndLetters::at(Cell cell) const {
  char found = 0;
  for_each(cell, cell + 1, [&](Cell, char letter) { found = letter; });
  return found;
}

bool digits_hide_path(const Grid& grid, const Path& path) {
  if (!grid.costs.any()) return false;
  const auto is_hidden = [&](Cell tile) {
    return tile != path.front() && tile != path.back() && shows_digit(grid, tile);
  };
  if (std::none_of(path.begin(), path.end(), is_hidden)) return false;
  DigitsBesidePath digits(grid, path);
  if (!digits.has_mark()) return true;
  for (const Cell tile : path) {
    for (const Point step : digits.directions()) {
      if (digits.is_bypass(grid.point(tile) + step)) return true;
    }
  }
  return false;
}

}  // namespace hedgerow
