#pragma once

// What the Windows sources share.

#include <io.h>
#include <windows.h>

namespace hedgerow::platform {

[[nodiscard]] inline HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));
}

/// Returns the `errno` value that is nearest to GetLastError().
[[nodiscard]] int last_cause();

}  // namespace hedgerow::platform
