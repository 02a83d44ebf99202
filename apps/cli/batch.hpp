#pragma once

#include "recipe/batch.hpp"
#include "options/output.hpp"

namespace hedgerow::cli {

/// Whether a file's name has a place for a maze's number.
[[nodiscard]] bool is_numbered(const std::string& name);

/// To numbered files, one file, or with no name standard output.
void write_batch(Batch& batch, const WriteRequest& request, const std::string& name);

}  // namespace hedgerow::cli
