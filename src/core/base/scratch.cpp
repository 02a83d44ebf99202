#include "base/scratch.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace hedgerow {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

}  // namespace

void* allocate_scratch(std::size_t bytes) {
  if (bytes < huge_page) return ::operator new(bytes);
  void* memory = ::operator new(bytes, std::align_val_t{huge_page});
#ifdef __linux__
  madvise(memory, bytes, MADV_HUGEPAGE);  // This is only a hint, so failure is harmless.
#endif
  return memory;
}

void free_scratch(void* memory, std::size_t bytes) noexcept {
  if (bytes < huge_page) {
    ::operator delete(memory);
  } else {
    ::operator delete(memory, std::align_val_t{huge_page});
  }
}

}  // namespace hedgerow
