#pragma once

// The table of all formats.

#include "formats/format.hpp"

namespace hedgerow {

[[nodiscard]] const FormatRow& format_row(Format format);

[[nodiscard]] inline Format output_format(const WriteOptions& options) {
  return options.format.value_or(Format::text);
}
[[nodiscard]] inline const FormatRow& format_row(const WriteOptions& options) {
  return format_row(output_format(options));
}

/// Returns the format in which to show a maze so that it looks as its file did.
[[nodiscard]] Format display_format(Format input_format);

/// Throws unless the format can be written and can hold the layout. The error lists formats that
/// can.
void check_can_hold(Format format, const Layout& layout);

}  // namespace hedgerow
