#pragma once

// Loads shared libraries while the program runs.

#include <string>
#include <string_view>

namespace hedgerow::platform {

/// Returns the file name that this system gives a library, such as libvips.so.42.
[[nodiscard]] std::string library_file(std::string_view name, int version);
/// Returns null if the library cannot be loaded. It is never unloaded.
[[nodiscard]] void* open_library(const std::string& file);
/// Looks in the library, and then in the libraries that it loaded. Returns null on failure.
[[nodiscard]] void* find_symbol(void* library, const char* name);

}  // namespace hedgerow::platform
