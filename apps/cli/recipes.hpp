#pragma once

#include "command.hpp"
#include "recipe/order.hpp"

namespace hedgerow::cli {

/// The options that decide a maze.
[[nodiscard]] Options recipe_options();

/// --seed, or else a random one, which it tells on standard error.
[[nodiscard]] std::uint64_t chosen_seed(const Arguments& arguments);

/// Reads the files that the options name. Where there is no --seed, that is still to be set.
[[nodiscard]] Order read_order(const Arguments& arguments);

}  // namespace hedgerow::cli
