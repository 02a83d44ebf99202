#pragma once

// Reads and writes file descriptors. The bytes are never translated.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace hedgerow::platform {

inline constexpr int stdin_descriptor = 0;
inline constexpr int stdout_descriptor = 1;
inline constexpr int stderr_descriptor = 2;

/// Whether file names that differ only in letter case usually mean the same file.
extern const bool names_ignore_case;

/// File names in strings are UTF-8. On Windows, a path that is made directly from such a string may
/// take it for another encoding.
[[nodiscard]] inline std::filesystem::path path_named(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

/// Writes all the bytes, and waits if a non-blocking descriptor is full. Returns 0, or the `errno`
/// of a failure. It is safe to call in a signal handler.
int write_all(int descriptor, std::string_view bytes);
/// Waits for some bytes, and returns their number, which is 0 at the end. Throws std::system_error.
[[nodiscard]] std::size_t read_some(int descriptor, std::span<char> buffer);
/// Works like lseek(), and so returns -1 for a pipe or a terminal.
[[nodiscard]] std::int64_t seek(int descriptor, std::int64_t offset, int origin);

[[nodiscard]] bool is_writable(int descriptor);
[[nodiscard]] bool is_terminal(int descriptor);

/// Whether standard input is redirected from this file.
[[nodiscard]] bool is_standard_input(const std::filesystem::path& file);
/// Works like std::tmpfile(), in a folder that any user may write to.
[[nodiscard]] std::FILE* temporary_file();

}  // namespace hedgerow::platform
