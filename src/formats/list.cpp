// The `list` format: a matrix in JSON or source code. It can only be read.

#include "formats/format.hpp"
#include "formats/input.hpp"

namespace hedgerow {

extern const FormatRow list_format{
    .name = "list",
    .summary = "a matrix from JSON, Python, C or MATLAB",
    .holds = FormatInfo::Holds::tiles,
    .syntax = Syntax::json,
    .read =
        [](const Input& input) {
          return find_maze(input, {.in_json_object = true, .delimited = true, .tiles = true});
        },
    .has_numbers = true};

}  // namespace hedgerow
