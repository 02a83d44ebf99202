#pragma once

#include "hedgerow/io.hpp"
#include "options/arguments.hpp"

namespace hedgerow {

inline constexpr OptionInfo encoding_option{
    "encoding", OptionInfo::Text{}, "NAME",
    "of a text file, such as cp1252 or shift_jis; UTF-8 by default", "Reading"};

/// The options that say how to read a file.
[[nodiscard]] OptionList read_options();
[[nodiscard]] ReadOptions read_request(const Arguments& arguments);

/// X,Y or an id.
[[nodiscard]] Position given_position(OptionValue value);

/// The options that select another reading.
[[nodiscard]] std::vector<Setting> settings_for(const Alternative& alternative);

/// What was inferred, if the file left anything open that the user should hear about.
[[nodiscard]] Notes notes_on(const ReadAs& as);

}  // namespace hedgerow
