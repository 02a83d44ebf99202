#pragma once

#include "output.hpp"
#include "recipes.hpp"

namespace hedgerow::cli {

[[nodiscard]] Options batch_options();

/// Whether the arguments ask for numbered files or for more than one maze.
[[nodiscard]] bool is_batch(const Arguments& arguments);

void write_batch(const Order& order, const Destination& destination, const Arguments& arguments);

}  // namespace hedgerow::cli
