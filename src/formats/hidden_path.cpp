#include "formats/hidden_path.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "model/compass.hpp"

namespace hedgerow {
namespace {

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
      marks_before_.push_back(marks_before_.back() + (is_end || shows_a_digit(grid, tile) ? 0 : 1));
    }
  }

  [[nodiscard]] bool has_a_mark() const { return marks_before_.back() > 0; }

  /// Whether the region of digits off the path that holds `first` is another way round a stretch of
  /// the path that has no mark. Each region is searched once.
  bool is_a_bypass(Point first) {
    std::vector<std::size_t> touching;
    for (std::vector<Point> waiting{first}; !waiting.empty();) {
      const Point at = waiting.back();
      waiting.pop_back();
      if (!grid_->is_floor(at)) continue;
      const Cell tile = grid_->cell(at);
      if (const auto found = index_of_.find(tile); found != index_of_.end()) {
        touching.push_back(found->second);
      } else if (shows_a_digit(*grid_, tile) && seen_.insert(tile).second) {
        for (const Point step : directions_) waiting.push_back(at + step);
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
  /// For each index along the path, how many of the tiles before it show a mark.
  std::vector<std::size_t> marks_before_{0};
  std::unordered_set<Cell> seen_;
};

}  // namespace

bool digits_hide_path(const Grid& grid, const Path& path) {
  if (!grid.costs.any()) return false;
  const auto is_hidden = [&](Cell tile) {
    return tile != path.front() && tile != path.back() && shows_a_digit(grid, tile);
  };
  if (std::none_of(path.begin(), path.end(), is_hidden)) return false;
  DigitsBesidePath digits(grid, path);
  if (!digits.has_a_mark()) return true;
  for (const Cell tile : path) {
    for (const Point step : digits.directions()) {
      if (digits.is_a_bypass(grid.point(tile) + step)) return true;
    }
  }
  return false;
}

}  // namespace hedgerow
