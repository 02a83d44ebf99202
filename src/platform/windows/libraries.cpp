#include "platform/libraries.hpp"

#include <windows.h>

#include <filesystem>

#include "base/text.hpp"

namespace hedgerow::platform {

std::string library_file(std::string_view name, int version) {
  return concat(name, '-', version, ".dll");
}

void* open_library(const std::string& file) {
  return ::LoadLibraryW(std::filesystem::path(file).c_str());
}

/// Windows looks in one library only, and GLib is the only other one that Hedgerow calls.
void* find_symbol(void* library, const char* name) {
  for (const HMODULE module :
       {static_cast<HMODULE>(library), ::GetModuleHandleW(L"libglib-2.0-0.dll"),
        ::GetModuleHandleW(L"libgobject-2.0-0.dll")}) {
    if (const FARPROC symbol = ::GetProcAddress(module, name))
      return reinterpret_cast<void*>(symbol);
  }
  return nullptr;
}

}  // namespace hedgerow::platform
