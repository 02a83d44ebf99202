#pragma once

#include <string>

#include "command.hpp"
#include "hedgerow/io.hpp"
#include "options/input.hpp"

namespace hedgerow::cli {

/// FILE, and the options that say how to read it.
[[nodiscard]] OptionList input_options();

/// What messages call a file.
[[nodiscard]] inline std::string display_name(const std::string& file) {
  return file == "-" ? "standard input" : file;
}

/// Runs `work`, and says any error that it throws of `file`.
template <class Work>
auto about_file(const std::string& file, Work work) {
  return with_file_context(display_name(file), work);
}

/// Reads a file or, for "-", standard input.
[[nodiscard]] Reading read_maze(const std::string& file, const ReadOptions& options);
[[nodiscard]] std::string read_bytes(const std::string& file);

/// Tells on standard error what was inferred about a file, if anything was.
void tell_read_as(const std::string& file, const ReadAs& as);

/// Reads FILE as the arguments say, and tells on standard error what was inferred.
[[nodiscard]] Reading read_input(const Arguments& arguments);

/// Solves FILE's puzzle, showing progress.
[[nodiscard]] Solution solve_input(const Puzzle& puzzle, const SolveOptions& options,
                                   const Arguments& arguments);

}  // namespace hedgerow::cli
