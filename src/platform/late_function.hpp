#pragma once

// Loading GEOS, or the forty libraries behind Pango, takes several times as long as a whole command
// that solves a small maze. So on Linux each function that we call in them is hidden by a wrapper
// of the same name, which loads the library on its first call. The build finds those functions in
// the sources and declares their wrappers: see hedgerow_load_late() in cmake/targets.cmake.

#ifdef __linux__
#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <cstddef>

#include "base/errors.hpp"

namespace hedgerow {

/// Throws if the library or the function cannot be loaded.
[[nodiscard]] inline void* find_function(const char* library, const char* name) {
  void* const handle = ::dlopen(library, RTLD_LAZY | RTLD_LOCAL);
  if (void* const function = handle != nullptr ? ::dlsym(handle, name) : nullptr) return function;
  const char* const cause = ::dlerror();
  // Only the loader's text says whether the library is missing or did not fit in memory.
  throw Error(Error::Kind::output,
              concat(library, " could not be loaded (", cause != nullptr ? cause : name,
                     "); install its package or, if that is there, allow more memory"));
}

template <std::size_t Size>
struct Literal {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): that is what a string literal is
  constexpr Literal(const char (&literal)[Size]) { std::copy_n(literal, Size, text.begin()); }
  std::array<char, Size> text{};
};

template <Literal Library, Literal Name, class Function>
struct LateFunction;

template <Literal Library, Literal Name, class Result, class... Parameters>
struct LateFunction<Library, Name, Result(Parameters...)> {
  static Result call(Parameters... arguments) {
    static auto* const function = reinterpret_cast<Result (*)(Parameters...)>(
        find_function(Library.text.data(), Name.text.data()));
    return function(arguments...);
  }
};

}  // namespace hedgerow

#define HEDGEROW_LATE(library, name) \
  inline constexpr auto name = LateFunction<library, #name, decltype(::name)>::call;  // NOLINT
#endif
