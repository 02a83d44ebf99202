#pragma once

#include <optional>

#include "command.hpp"
#include "hedgerow/generate.hpp"

namespace hedgerow::cli {

/// The options that decide a maze.
[[nodiscard]] Options recipe_options();

/// --seed, or else a random one, which it tells on standard error.
[[nodiscard]] std::uint64_t chosen_seed(const Arguments& arguments);

/// What the options ask for: one maze, or any number of them.
class Order {
 public:
  /// Throws if the options do not go together. The seed is still to be set.
  explicit Order(const Arguments& arguments);

  /// The recipe of maze `index`, counted from 1.
  [[nodiscard]] Recipe recipe(std::uint64_t index) const;

  Recipe base;
  std::optional<Difficulty> difficulty;
};

}  // namespace hedgerow::cli
