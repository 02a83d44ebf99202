#pragma once

// Extends hub labels from the corners to every tile, so that a query need not look around its ends.
// The idea is from Euclidean hub labelling (Du, Shen and Cheema, 2023).

#include <optional>
#include <span>
#include <vector>

#include "solve/route/hub_labels.hpp"

namespace hedgerow {

/// The map is cut into square blocks. A block lists the corners that are visible from any of its
/// tiles, each with only those hubs to which it may be the best way. A tile has a bit for each of
/// its block's corners.
struct TileLabels {
  static constexpr int block_side = 8;
  static constexpr std::size_t max_views = 1 << 16;

  /// A corner as one block sees it.
  struct View {
    Point corner;
    std::uint32_t first_hub;
    std::uint32_t end_hub;
  };

  struct Block {
    std::uint32_t first_view;
    std::uint32_t words_per_tile;
    std::size_t first_word;
  };

  /// Returns nothing if the budget runs out.
  [[nodiscard]] static std::optional<TileLabels> build(const SubgoalGraph& graph, HubLabels corners,
                                                       Budget& budget);

  /// Returns the views of the tile's block.
  [[nodiscard]] const View* views_at(Point tile) const {
    return views.data() + blocks[block_id(tile)].first_view;
  }

  /// Calls `visit(index)` for each of views_at() whose corner has a Leg to the tile.
  template <class Visit>
  void for_each_visible(Point tile, Visit visit) const {
    const Block& block = blocks[block_id(tile)];
    const std::uint32_t* words =
        bits.data() + block.first_word + block.words_per_tile * index_in_block(tile);
    for (std::uint32_t i = 0; i < block.words_per_tile; ++i) {
      for (std::uint32_t word = words[i]; word != 0; word &= word - 1)
        visit(32 * i + std::countr_zero(word));
    }
  }

  [[nodiscard]] std::span<const HubLabels::Hub> hubs_of(const View& view) const {
    return {corners.hubs.data() + view.first_hub, corners.hubs.data() + view.end_hub};
  }

  [[nodiscard]] static unsigned index_in_block(Point tile) {
    return static_cast<unsigned>(tile.y) % block_side * block_side +
           static_cast<unsigned>(tile.x) % block_side;
  }
  [[nodiscard]] Cell block_id(Point tile) const {
    return cell_at(block_count, {tile.x / block_side, tile.y / block_side});
  }

  HubLabels corners;  ///< The hubs of the views are added to its own.
  Size block_count;
  std::vector<Block> blocks;
  std::vector<View> views;
  std::vector<std::uint32_t> bits;
};

}  // namespace hedgerow
