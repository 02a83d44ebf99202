#pragma once

// The flat sheets of a model, for a laser cutter or a mill.

#include "draw/scene.hpp"
#include "solid/model.hpp"

namespace hedgerow::solid {

struct Layer {
  std::string_view name;
  Color color;
  bool is_closed;
  LineStrings lines{};
};

/// The walls, the base and the lid, side by side. Lengths are in millimetres, and y points down.
struct Sheets {
  Vec size;
  std::vector<Layer> layers;
  Notes notes;  ///< The notes of the model, and a warning about any loose pieces of wall.
};

[[nodiscard]] Sheets sheets_of(const Model& model);

/// Draws the sheets with hairlines.
[[nodiscard]] Scene to_scene(const Sheets& sheets);

}  // namespace hedgerow::solid
