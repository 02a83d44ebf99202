#include "platform/libraries.hpp"

#include <dlfcn.h>

#include <array>

#include "base/text.hpp"

namespace hedgerow::platform {

#ifdef __APPLE__
std::string library_file(std::string_view name, int version) {
  return concat(name, '.', version, ".dylib");
}

/// The loader does not search the folders of Homebrew and MacPorts.
constexpr std::array library_folders{"", "/opt/homebrew/lib/", "/usr/local/lib/",
                                     "/opt/local/lib/"};
#else
std::string library_file(std::string_view name, int version) {
  return concat(name, ".so.", version);
}

constexpr std::array library_folders{""};
#endif

void* open_library(const std::string& file) {
  for (const char* folder : library_folders) {
    if (void* const library = ::dlopen((folder + file).c_str(), RTLD_LAZY | RTLD_LOCAL))
      return library;
  }
  return nullptr;
}

void* find_symbol(void* library, const char* name) { return ::dlsym(library, name); }

}  // namespace hedgerow::platform
