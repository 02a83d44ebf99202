#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <type_traits>

namespace hedgerow {

[[nodiscard]] void* allocate_scratch(std::size_t bytes);
void free_scratch(void* memory, std::size_t bytes) noexcept;

/// A working array for a kernel. Unlike a vector, it can start uninitialised. A large one asks for
/// huge pages, which avoids most of its page faults and TLB misses.
template <class T>
  requires std::is_trivially_copyable_v<T>
class Scratch {
 public:
  explicit Scratch(std::size_t size)
      : items_(static_cast<T*>(allocate_scratch(size * sizeof(T))), Free{size * sizeof(T)}) {}
  Scratch(std::size_t size, T value) : Scratch(size) { std::fill_n(data(), size, value); }

  [[nodiscard]] std::size_t size() const { return items_.get_deleter().bytes / sizeof(T); }
  [[nodiscard]] T* data() { return items_.get(); }
  [[nodiscard]] const T* data() const { return items_.get(); }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }

 private:
  struct Free {
    std::size_t bytes;
    void operator()(T* items) const noexcept { free_scratch(static_cast<void*>(items), bytes); }
  };
  std::unique_ptr<T, Free> items_;
};

}  // namespace hedgerow
