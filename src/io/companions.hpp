#pragma once

#include <filesystem>

#include "hedgerow/io.hpp"

namespace hedgerow {

/// Writes the files that a saved maze needs beside it.
void save_companions(Format format, const std::filesystem::path& file);

}  // namespace hedgerow
