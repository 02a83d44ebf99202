#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "hedgerow/generate.hpp"
#include "recipe/arguments.hpp"

namespace hedgerow {

struct Stencil {
  BitRows bits;
  bool is_lettering = false;
  std::string file{};  ///< For messages.
};

/// What the options of `generate` ask for: one maze, or any number of them.
class Order {
 public:
  /// The caller reads the files that the options name: `stored` is the recipe of --recipe, and
  /// `stencil` that of --mask or --mask-text. Throws if the options do not go together.
  explicit Order(const Arguments& arguments, const std::optional<Recipe>& stored = {},
                 const std::optional<Stencil>& stencil = {});

  /// The recipe of maze `index`, counted from 1.
  [[nodiscard]] Recipe recipe(std::uint64_t index = 1) const;

  Recipe base;
  std::optional<Difficulty> difficulty;
};

/// For when no seed was given.
[[nodiscard]] std::uint64_t random_seed();

}  // namespace hedgerow
