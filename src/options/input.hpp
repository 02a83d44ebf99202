#pragma once

// The options that say which file to read, and how to read it.

#include <string>

#include "hedgerow/io.hpp"
#include "options/arguments.hpp"

namespace hedgerow {

struct InputRequest {
  std::string file{};  ///< "-" for standard input.
  ReadOptions options{};
};

inline constexpr OptionInfo encoding_option{
    "encoding", OptionInfo::Text{}, "NAME",
    "the encoding of a text file, such as cp1252 or shift_jis; UTF-8 by default", "Reading"};

inline constexpr OptionInfo guess_option{
    "guess", OptionInfo::Flag{}, "", "take the likeliest reading of an ambiguous file", "Reading"};

/// The options in ReadOptions.
[[nodiscard]] OptionList read_table();
[[nodiscard]] ReadOptions parse_read_options(const Arguments& arguments);

/// The operand FILE, and the options in ReadOptions.
[[nodiscard]] OptionList input_table();
[[nodiscard]] InputRequest input_request(const Arguments& arguments);

/// Parses X,Y or the id of a cell.
[[nodiscard]] Position parse_position(OptionValue value);

}  // namespace hedgerow
