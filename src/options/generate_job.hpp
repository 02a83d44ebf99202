#pragma once

#include "options/generate.hpp"

namespace hedgerow {

using FileReader = std::string (*)(const std::string& name);

/// A built-in outline in any letter case, or the outline of an emoji. Throws for any other word.
[[nodiscard]] std::string outline_named(const std::string& word);

/// The recipe of `recipe`, which is JSON or the name of a file, and what is made of
/// the pictures and words that other options name. What `given` has already is kept.
[[nodiscard]] GenerateInputs load_generate_inputs(const Arguments& arguments, FileReader read_file,
                                                  GenerateInputs given = {});

}  // namespace hedgerow
