#pragma once

#include <functional>
#include <optional>

#include "hedgerow/generate.hpp"
#include "options/arguments.hpp"

namespace hedgerow {

struct Stencil {
  BitRows bits;
  bool is_lettering = false;
  std::string file{};  ///< For messages.
};

/// What the options name beyond their own text. load_generate_inputs() reads it from files.
struct GenerateInputs {
  std::optional<Recipe> stored{};
  std::optional<Stencil> stencil{};
  std::string outline{};  ///< As path data.
  int outline_letters = 0;
  std::optional<BitRows> picture_to_hide{};
};

/// One maze, or any number of one kind.
struct GenerateRequest {
  /// That of maze `index`, counted from 1.
  [[nodiscard]] Recipe recipe(std::uint64_t index = 1) const;
  /// As far as it is known before carving. Ask it whether the mazes will be plain or flat.
  [[nodiscard]] Layout layout() const;

  Recipe base;
  std::optional<Difficulty> difficulty{};
  bool size_was_given = false;
  bool seed_is_random = false;
  double unsolvable = 0;  ///< The share of the mazes, beside any that `base` makes so.
};

inline constexpr OptionInfo recipe_index_option{
    "index", OptionInfo::Whole{1}, "N", "which row's recipe, in a jsonl file", "Stored recipes"};

/// The options that decide a maze.
[[nodiscard]] OptionList generate_options();

/// The same, less `rows` and `cols` and those that are for tiles and data sets.
[[nodiscard]] OptionList printed_maze_options();

/// Throws for a layout that the caller could not use.
using LayoutCheck = std::function<void(const Layout&)>;

/// Throws if an option is wrong, or they do not go together. `check` is called as soon as the size
/// is known, before any work that grows with it.
[[nodiscard]] GenerateRequest generate_request(const Arguments& arguments,
                                               const GenerateInputs& inputs = {},
                                               const LayoutCheck& check = {});

/// The generators that can carve a recipe's layout, whichever it names itself.
[[nodiscard]] std::vector<std::string_view> generators_for(const Recipe& recipe);

/// For when no seed was given.
[[nodiscard]] std::uint64_t random_seed();

}  // namespace hedgerow
