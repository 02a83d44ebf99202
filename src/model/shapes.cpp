#include <algorithm>
#include <array>

#include "hedgerow/maze.hpp"
#include "model/errors.hpp"
#include "model/limits.hpp"
#include "model/names.hpp"
#include "model/tiling.hpp"

namespace hedgerow {
namespace {

constexpr std::array<ShapeInfo, 5> table{{
    {Shape::square, "square", "square cells in rows and columns"},
    {Shape::hex, "hex", "hexagons, every other row shifted"},
    {Shape::triangle, "triangle", "triangles that point up and down by turns"},
    {Shape::circle, "circle", "rings that split, so that cells stay about one size"},
    {Shape::octagon, "octagon", "octagons and squares, like a chessboard"},
}};

constexpr std::array<std::unique_ptr<Tiling> (*)(Size), table.size()> makers{
    square_tiling, hex_tiling, triangle_tiling, circle_tiling, octagon_tiling};

}  // namespace

std::span<const ShapeInfo> shapes() { return table; }
const ShapeInfo& info(Shape shape) { return row_of(table, shape); }
Shape shape_named(std::string_view name) { return id_named(table, "shape", name); }

std::unique_ptr<Tiling> make_tiling(Shape shape, Size size) {
  if (size.width < 1 || size.height < 1) {
    throw usage_error("a size of ", size, " holds nothing; both sides must be 1 or more");
  }
  if (shape == Shape::circle && size.width != size.height) {
    throw usage_error("a circle's size is one number, the rings; try --size ", size.width);
  }
  if (static_cast<std::uint64_t>(std::max(size.width, size.height)) <= max_mesh_side) {
    auto tiling = row_of(makers, shape)(size);
    if (shape == Shape::square || tiling->cell_count() <= max_mesh_cells) return tiling;
  }
  throw limit_error(size, " is too large for this layout: the limit is ", max_mesh_cells,
                    " cells and ", max_mesh_side, " on one side; use a smaller size");
}

std::uint64_t checked_floor_cells(const Tiling& tiling, Size size, int floors,
                                  const std::vector<bool>& mask) {
  if (floors < 1) throw usage_error("a maze needs 1 floor or more, not ", floors);
  const std::uint64_t cells = tiling.cell_count();
  if (cells > max_mesh_cells / floors) {
    throw limit_error(counted(floors, "floor"), " of ", size,
                      " is too large with a shape, floors, a mask or weave: the limit is ",
                      max_mesh_cells, " cells; use a smaller size");
  }
  if (!mask.empty() && mask.size() != cells) {
    throw usage_error("the mask covers ", mask.size(), " cells, but a floor of size ", size,
                      " has ", cells, "; use the size that the mask was made for");
  }
  return cells;
}

}  // namespace hedgerow
