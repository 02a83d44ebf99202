// With no two ranks equal, the maze that Kruskal's algorithm makes is the one minimum spanning
// tree. Boruvka's algorithm (1926) finds that same tree in a few passes over memory in order, with
// no sort: every region opens its lowest-ranked wall, the regions merge, and so on.

#include "generate/kruskal.hpp"

#include <algorithm>
#include <numeric>

#include "generate/kernels/kernels.hpp"
#include "model/scratch.hpp"

namespace hedgerow {
namespace {

class Boruvka {
 public:
  Boruvka(Size size, Random random)
      : size_(size), order_(random), passages_(closed_passages(size)) {}

  SquarePassages run() && {
    Scratch<Region> region_of(size_.area());
    Region regions = merge_cells(region_of);
    // Two rounds on the cells themselves leave few enough walls between regions to list them.
    regions = merge_regions(regions, [&](auto visit) { for_each_wall(region_of, visit); });
    for (std::size_t cell = 0; cell < region_of.size(); ++cell) {
      region_of[cell] = merged_[region_of[cell]];
    }
    std::size_t count = 0;
    for_each_wall(region_of, [&](const Wall& wall) { count += wall.a != wall.b; });
    Scratch<Wall> walls(count + 1);
    count = 0;
    const auto keep_if_between = [&](const Wall& wall) {
      walls[count] = wall;
      count += wall.a != wall.b;
    };
    for_each_wall(region_of, keep_if_between);

    while (regions > 1) {
      const std::span<const Wall> standing(walls.data(), count);
      regions = merge_regions(regions, [&](auto visit) { std::ranges::for_each(standing, visit); });
      count = 0;
      for (const Wall wall : standing) keep_if_between({merged_[wall.a], merged_[wall.b], wall.id});
    }
    return std::move(passages_);
  }

 private:
  using Region = std::uint32_t;
  struct Wall {
    Region a;
    Region b;
    std::uint32_t id;
  };

  template <class Visit>
  void for_each_wall(const Scratch<Region>& region_of, Visit visit) const {
    const auto width = static_cast<Cell>(size_.width);
    for (Cell row = 0; row < region_of.size(); row += width) {
      for (Cell cell = row + 1; cell < row + width; ++cell) {
        visit(Wall{region_of[cell], region_of[cell - 1], 2 * cell + 1});
      }
      for (Cell cell = row; row > 0 && cell < row + width; ++cell) {
        visit(Wall{region_of[cell], region_of[cell - width], 2 * cell});
      }
    }
  }

  void open(std::uint32_t wall) {
    (wall % 2 == 0 ? passages_.north : passages_.west).set(point_of(size_, wall / 2), true);
  }

  Region merge_cells(Scratch<Region>& region_of) {
    std::iota(region_of.data(), region_of.data() + region_of.size(), 0U);
    const Region regions = merge_regions(static_cast<Region>(region_of.size()),
                                         [&](auto visit) { for_each_wall(region_of, visit); });
    std::swap(region_of, merged_);
    return regions;
  }

  /// One round. Leaves each region's new number in `merged_`, and returns how many remain.
  template <class ForEachWall>
  Region merge_regions(Region regions, ForEachWall for_each) {
    Scratch<std::uint64_t> lowest(regions, UINT64_MAX);
    for_each([&](const Wall& wall) {
      if (wall.a == wall.b) return;
      const std::uint64_t rank = std::uint64_t{order_.rank(wall.id)} << 32;
      lowest[wall.a] = std::min(lowest[wall.a], rank | wall.id);
      lowest[wall.b] = std::min(lowest[wall.b], rank | wall.id);
    });
    DisjointSets sets(regions);
    for_each([&](const Wall& wall) {
      if (static_cast<std::uint32_t>(lowest[wall.a]) == wall.id ||
          static_cast<std::uint32_t>(lowest[wall.b]) == wall.id) {
        sets.unite(wall.a, wall.b);
        open(wall.id);
      }
    });
    merged_ = Scratch<Region>(regions);
    Region left = 0;
    for (Region region = 0; region < regions; ++region) {
      const Region leader = sets.find(region);
      merged_[region] = leader == region ? left++ : merged_[leader];
    }
    return left;
  }

  Size size_;
  WallOrder order_;
  SquarePassages passages_;
  Scratch<Region> merged_{0};
};

}  // namespace

SquarePassages kruskal_kernel(Size size, Random random) { return Boruvka(size, random).run(); }

}  // namespace hedgerow
