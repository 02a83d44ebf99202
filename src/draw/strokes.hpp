#pragma once

// Joins single edges into long strokes, which make smaller files and plot faster.

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "draw/scene.hpp"

namespace hedgerow {

/// A line between two numbered points.
using Edge = std::pair<std::uint32_t, std::uint32_t>;
/// Numbered points in the order that a pen visits them. A closed stroke ends with its first point.
using Stroke = std::vector<std::uint32_t>;
/// Returns the position of a numbered point.
using Locate = std::function<Vec(std::uint32_t)>;

/// Returns the fewest strokes that draw each edge once, going straight where they can. They are
/// ordered so that a plotter's pen travels little between them.
[[nodiscard]] std::vector<Stroke> join_edges(const std::vector<Edge>& edges, const Locate& locate);

/// Draws strokes with straight lines.
[[nodiscard]] Figure trace_strokes(const std::vector<Stroke>& strokes, const Locate& locate);

/// Joins the directed edges of a boundary into closed strokes.
[[nodiscard]] std::vector<Stroke> join_boundary(std::vector<Edge> edges);

}  // namespace hedgerow
