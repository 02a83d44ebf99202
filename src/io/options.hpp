#pragma once

// Options as text, into the structs that loading and saving take. Each throws for a bad value.

#include <optional>

#include "hedgerow/io.hpp"
#include "recipe/order.hpp"

namespace hedgerow {

[[nodiscard]] ReadOptions read_options_in(const Arguments& arguments);
[[nodiscard]] DrawOptions draw_options_in(const Arguments& arguments);

/// For writing to `file`, whose name may be empty. The format is that of --format, or else of the
/// extension, or else `usual`; but a maze that was read as `pixels` stays so in a .png.
[[nodiscard]] WriteOptions write_options_in(const Arguments& arguments,
                                            const std::filesystem::path& file, Format usual,
                                            std::optional<Format> read_as);

/// For where distances can be shown only as a heat map.
void refuse_distances_in_text(const WriteOptions& options);

/// That of --recipe, which is JSON or the name of a file, and --index.
[[nodiscard]] std::optional<Recipe> recipe_in(const Arguments& arguments,
                                              std::string (*read_file)(const std::string&));
/// That of --mask or --mask-text.
[[nodiscard]] std::optional<Stencil> stencil_in(const Arguments& arguments);

}  // namespace hedgerow
