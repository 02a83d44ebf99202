#pragma once

// The options that decide a maze or a batch. This part needs only the core, so that the seed tests
// can run where nothing else is built. GenerateRequest is in recipe/batch.hpp.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "options/arguments.hpp"
#include "recipe/batch.hpp"

namespace hedgerow {

namespace detail {
struct Artwork;
}

struct Stencil {
  BitRows bits;
  bool is_lettering = false;
  std::string file{};  ///< The name to use in messages.
};

/// The recipe and the shapes that come from the files and words in the options. See
/// load_generate_inputs().
struct GenerateInputs {
  std::optional<Recipe> stored{};
  std::optional<Stencil> stencil{};
  std::string outline{};  ///< SVG path data.
  int outline_letters = 0;
  bool wants_art = false;                        ///< Whether to trace `art`, which takes time.
  std::shared_ptr<const detail::Artwork> art{};  ///< The picture that the outline came from.
  std::optional<BitRows> picture_to_hide{};
};

inline constexpr OptionInfo recipe_index_option =
    OptionInfo{"index", OptionInfo::Whole{1}, "N", "the row of a jsonl file whose recipe to use",
               "Stored recipes"}
        .needing("recipe");

[[nodiscard]] OptionList generate_table();
/// Returns the options that apply to a maze in a book. They leave out `rows`, `cols`, and the
/// options for tiles and data sets.
[[nodiscard]] OptionList printed_maze_table();
[[nodiscard]] OptionList batch_table();

/// With fewer cells, the shape of an outline would be lost.
inline constexpr int min_outline_cells = 30;
/// Returns the default number of cells in an outline. Each letter needs enough to be readable.
[[nodiscard]] int default_cells(int letters, std::optional<Difficulty> difficulty);

/// A function that throws if the caller cannot use a layout.
using LayoutCheck = std::function<void(const Layout&)>;

/// Throws if an option is wrong, or if options conflict. `check` is called as soon as the size is
/// known, before any work that grows with the size.
[[nodiscard]] GenerateRequest generate_request(const Arguments& arguments,
                                               const GenerateInputs& inputs = {},
                                               const LayoutCheck& check = {});
[[nodiscard]] BatchOptions parse_batch_options(const Arguments& arguments);

[[nodiscard]] std::uint64_t random_seed();

}  // namespace hedgerow
