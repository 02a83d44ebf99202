#pragma once

// The part of generating that involves files: loading those that the options name, and the request
// to write the mazes.

#include <string>

#include "options/generate.hpp"
#include "options/output.hpp"

namespace hedgerow {

/// Returns the bytes of a file. The command's version also accepts "-" for standard input.
using FileReader = std::string (*)(const std::string& name);

/// Returns the name of a built-in outline. For any other word it throws, and suggests the option
/// that takes letters.
[[nodiscard]] std::string outline_named(const std::string& word,
                                        std::string_view option_for_letters);

/// Loads the recipe, pictures and words that the options refer to. A stencil in `given` is kept.
[[nodiscard]] GenerateInputs load_generate_inputs(const Arguments& arguments, FileReader read_file,
                                                  GenerateInputs given = {});

/// Throws if an array of walls, with no marks, would not show which mazes are unsolvable.
void require_solvable_for_npy(const GenerateRequest& mazes);

/// Returns warnings about batch options that do less than they seem to.
[[nodiscard]] Notes warnings_about(const BatchOptions& options);

struct GenerateJobRequest {
  /// Whether the name of the file has `{}` where each maze's number goes.
  [[nodiscard]] bool has_numbered_files() const { return file.find("{}") != npos; }

  GenerateRequest mazes{};
  BatchOptions batch{};
  bool is_batch = false;
  std::string file{};  ///< Empty for standard output.
  WriteOptions output{};
  AnimationRequest animation{};
};

[[nodiscard]] OptionList generate_job_table();
/// If the carving is to be animated, `check_animation` is called as soon as the size is known.
[[nodiscard]] GenerateJobRequest generate_job_request(const Arguments& arguments,
                                                      const LayoutCheck& check_animation);

}  // namespace hedgerow
