// The class behind Python's Grid: tiles that change in place.

#include <nanobind/stl/shared_ptr.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/errors.hpp"
#include "binding.hpp"
#include "hedgerow/puzzle.hpp"

namespace hedgerow::python {
namespace {

struct Edit {
  enum class Kind : std::uint8_t { wall, cost };

  void apply(Puzzle& puzzle) const {
    Grid& grid = std::get<Grid>(puzzle.board);
    kind == Kind::wall ? grid.floor.set(grid.point(tile), value == 0) : grid.costs.set(tile, value);
  }

  Cell tile;
  std::uint16_t value;
  Kind kind;
};

struct History {
  Puzzle first;
  std::vector<Edit> edits{};
};

/// The tiles as they were at one time. A Solution keeps one, so that it can show its maze later
/// although the search copied nothing.
struct Version {
  [[nodiscard]] Puzzle restore() const {
    Puzzle puzzle = history->first;
    for (const Edit& edit : std::span(history->edits).first(edit_count)) edit.apply(puzzle);
    return puzzle;
  }

  std::shared_ptr<const History> history;
  std::size_t edit_count;
};

/// The interpreter's lock protects all of these functions.
class EditableGrid {
 public:
  /// Each position is a row and a column.
  using Positions = std::vector<std::pair<std::int64_t, std::int64_t>>;

  explicit EditableGrid(const Puzzle& tiles)
      : current_(std::make_shared<Puzzle>(Puzzle{.board = tiles.board, .inputs = tiles.inputs})) {
    std::get<Grid>(current_->board).ends = {};
    history_ = std::make_shared<History>(History{*current_});
  }

  /// No edit changes the result. An edit copies the tiles first if the result is still in use.
  [[nodiscard]] std::shared_ptr<Puzzle> current() const { return current_; }
  [[nodiscard]] std::pair<std::shared_ptr<Puzzle>, Version> current_and_version() const {
    return {current_, {history_, history_->edits.size()}};
  }

  /// There is one value for all the positions, or one for each. An error changes nothing.
  template <Edit::Kind Kind>
  void set(const Positions& positions, const std::vector<double>& values) {
    if (values.size() != 1 && values.size() != positions.size()) {
      throw usage_error("there are ", counted(positions.size(), "position"), " and ",
                        counted(values.size(), "value"), "; give one value, or one for each");
    }
    std::vector<Edit> edits;
    edits.reserve(positions.size());
    for (const auto& [row, column] : positions) {
      const double value = values[values.size() == 1 ? 0 : edits.size()];
      edits.push_back({tile_at(row, column), checked_value(Kind, value), Kind});
    }
    apply(edits);
  }

 private:
  [[nodiscard]] Size size() const { return std::get<Grid>(current_->board).size(); }

  [[nodiscard]] Cell tile_at(std::int64_t row, std::int64_t column) const {
    const auto [width, height] = size();
    if (row >= 0 && row < height && column >= 0 && column < width)
      return static_cast<Cell>(row * width + column);
    throw usage_error(Code::bad_position, '(', row, ", ", column, ") is off the grid; use ",
                      "(row, column) from ", Place{}, " to ", Place{{width - 1, height - 1}});
  }

  static std::uint16_t checked_value(Edit::Kind kind, double value) {
    if (kind == Edit::Kind::wall && value != 0 && value != 1)
      throw usage_error("wall cannot be ", value, "; use True or False");
    const bool is_cost = value >= 1 && value <= Costs::limit && value == std::floor(value);
    if (kind == Edit::Kind::wall || is_cost) return static_cast<std::uint16_t>(value);
    throw usage_error("a cost cannot be ", value, "; use a whole number from 1 to ", Costs::limit,
                      ", or set_wall() to block a tile");
  }

  void apply(const std::vector<Edit>& edits) {
    if (current_.use_count() > 1) current_ = std::make_shared<Puzzle>(*current_);
    for (const Edit& edit : edits) {
      edit.apply(*current_);
      history_->edits.push_back(edit);
    }
    // Starting again keeps the history smaller than the tiles, at a small cost for each edit.
    constexpr std::uint64_t min_tiles_per_edit = 16;
    if (history_->edits.size() > size().area() / min_tiles_per_edit)
      history_ = std::make_shared<History>(History{*current_});
  }

  std::shared_ptr<Puzzle> current_;
  std::shared_ptr<History> history_;
};

}  // namespace

void bind_editing(nb::module_& module) {
  nb::class_<Version>(module, "Version")
      .def_prop_ro("first",
                   [](const Version& version) -> const Puzzle& { return version.history->first; })
      .def("restore", &Version::restore);
  nb::class_<EditableGrid>(module, "EditableGrid")
      .def(nb::init<const Puzzle&>())
      .def("current", &EditableGrid::current)
      .def("current_and_version", &EditableGrid::current_and_version)
      .def("set_walls", &EditableGrid::set<Edit::Kind::wall>)
      .def("set_costs", &EditableGrid::set<Edit::Kind::cost>);
}

}  // namespace hedgerow::python
