#include "model/mesh.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "model/access.hpp"
#include "model/compass.hpp"
#include "model/errors.hpp"

namespace hedgerow {
namespace {

/// Two cells are neighbours where one has a side from a to b and the other from b to a.
std::vector<Cell> pair_sides(const std::vector<std::uint32_t>& first_slot,
                             const std::vector<Vertex>& corners, Vertex vertex_count) {
  const auto for_each_side = [&](auto visit) {
    for (Cell cell = 0; cell + 1 < first_slot.size(); ++cell) {
      const std::uint32_t first = first_slot[cell];
      const std::uint32_t end = first_slot[cell + 1];
      for (std::uint32_t slot = first; slot < end; ++slot) {
        visit(cell, slot, corners[slot], corners[slot + 1 == end ? first : slot + 1]);
      }
    }
  };

  // Sides that run to a higher vertex are bucketed by their start; the others look them up.
  struct Rising {
    Vertex to;
    Cell cell;
    std::uint32_t slot;
  };
  std::vector<std::uint32_t> bucket(std::size_t{vertex_count} + 1);
  for_each_side([&](Cell, std::uint32_t, Vertex from, Vertex to) { bucket[from] += from < to; });
  std::partial_sum(bucket.begin(), bucket.end(), bucket.begin());
  std::vector<Rising> rising(bucket.back());
  for_each_side([&](Cell cell, std::uint32_t slot, Vertex from, Vertex to) {
    if (from < to) rising[--bucket[from]] = {to, cell, slot};
  });

  std::vector<Cell> across(corners.size(), no_cell);
  for_each_side([&](Cell cell, std::uint32_t slot, Vertex from, Vertex to) {
    if (from < to) return;
    for (std::uint32_t i = bucket[to]; i < bucket[to + 1]; ++i) {
      if (rising[i].to != from) continue;
      across[slot] = rising[i].cell;
      across[rising[i].slot] = cell;
    }
  });
  return across;
}

}  // namespace

Mesh::Mesh(const Layout& layout)
    : tiling_(make_tiling(layout.shape, layout.size)),
      cells_per_floor_(static_cast<Cell>(
          checked_floor_cells(*tiling_, layout.size, layout.floors, layout.mask))) {
  std::vector<Vertex> corners;
  first_slot_.reserve(std::size_t{cells_per_floor_} + 1);
  first_slot_.push_back(0);
  for (Cell cell = 0; cell < cells_per_floor_; ++cell) {
    if (layout.mask.empty() || layout.mask[cell]) tiling_->add_corners(cell, corners);
    first_slot_.push_back(static_cast<std::uint32_t>(corners.size()));
  }
  across_ = pair_sides(first_slot_, corners, tiling_->vertex_count());
  check_stairs(layout);
  if (layout.floors > 1) stack_floors(layout);
  dig_tunnels(layout);
}

void Mesh::check_stairs(const Layout& layout) const {
  for (std::size_t i = 0; i < layout.stairs.size(); ++i) {
    const Cell foot = layout.stairs[i];
    if (foot / cells_per_floor_ >= static_cast<Cell>(layout.floors - 1) ||
        sides(foot % cells_per_floor_) == 0 || (i > 0 && layout.stairs[i - 1] >= foot)) {
      throw usage_error("stairs cannot start at cell ", foot,
                        "; list cells below the top floor, once each, in ascending order");
    }
  }
}

void Mesh::stack_floors(const Layout& layout) {
  const Cell total = cells_per_floor_ * static_cast<Cell>(layout.floors);
  std::vector<bool> goes_up(total);
  for (const Cell foot : layout.stairs) goes_up[foot] = true;

  std::vector<std::uint32_t> first_slot{0};
  std::vector<Cell> neighbours;
  for (Cell cell = 0; cell < total; ++cell) {
    const Cell on_ground = cell % cells_per_floor_;
    for (int side = 0; side < sides(on_ground); ++side) {
      const Cell next = across(on_ground, side);
      neighbours.push_back(next == no_cell ? no_cell : next + (cell - on_ground));
    }
    if (goes_up[cell]) neighbours.push_back(cell + cells_per_floor_);
    if (cell != on_ground && goes_up[cell - cells_per_floor_]) {
      neighbours.push_back(cell - cells_per_floor_);
    }
    first_slot.push_back(static_cast<std::uint32_t>(neighbours.size()));
  }
  first_slot_ = std::move(first_slot);
  across_ = std::move(neighbours);
}

void Mesh::dig_tunnels(const Layout& layout) {
  const auto& crossings = layout.crossings;
  const auto is_crossing = [&](Cell cell) {
    return std::ranges::binary_search(crossings, cell, {}, &Crossing::cell);
  };
  if (std::ranges::adjacent_find(crossings, std::ranges::greater_equal{}, &Crossing::cell) !=
      crossings.end()) {
    throw usage_error("the crossings are out of order; list each once, in ascending order");
  }
  for (const auto [cell, horizontal] : crossings) {
    bool fits = layout.shape == Shape::square && cell < id_count() && sides(cell) == 4;
    for (int side = 0; fits && side < 4; ++side) {
      fits = across(cell, side) != no_cell && !is_crossing(across(cell, side));
    }
    if (!fits) {
      throw usage_error("cell ", cell, " cannot be a crossing; a crossing is a square cell with ",
                        "no stairs and four ordinary neighbours");
    }
    const int side = horizontal ? east : north;
    const Cell one_mouth = std::exchange(across_[slot(cell, side)], no_cell);
    const Cell other_mouth = std::exchange(across_[slot(cell, opposite(side))], no_cell);
    across_[slot(one_mouth, opposite(side))] = other_mouth;
    across_[slot(other_mouth, side)] = one_mouth;
  }
}

}  // namespace hedgerow
