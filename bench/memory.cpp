// Measures heap use by replacing operator new.

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>
#include <utility>

#include "race.hpp"

namespace {

std::uint64_t in_use = 0;
std::uint64_t at_start = 0;
std::uint64_t peak = 0;

void* counted(void* memory) {
  if (memory == nullptr) throw std::bad_alloc();
  in_use += malloc_usable_size(memory);
  peak = std::max(peak, in_use);
  return memory;
}

void release(void* memory) noexcept {
  in_use -= malloc_usable_size(memory);
  std::free(memory);
}

}  // namespace

void* operator new(std::size_t size) { return counted(std::malloc(size)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return counted(memalign(static_cast<std::size_t>(alignment), size));
}
void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { release(memory); }

namespace bench {

std::uint64_t take_peak_bytes() {
  return std::exchange(peak, in_use) - std::exchange(at_start, in_use);
}

void report_child_peak(std::uint64_t bytes) { peak = std::max(peak, at_start + bytes); }

}  // namespace bench
