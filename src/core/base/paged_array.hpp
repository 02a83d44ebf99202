#pragma once

// An array whose cost follows the entries that are written, and not its size.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <type_traits>
#include <vector>

#include "base/scratch.hpp"

namespace hedgerow {

/// The storage of a PagedArray. A few of these are kept between searches, because even an empty
/// directory takes longer to make than a short search does.
struct Pages {
  static constexpr std::size_t entries_per_page = 64;

  struct GiveBack {
    void operator()(Pages* pages) const noexcept;
  };
  struct Free {
    void operator()(std::uint32_t* memory) const noexcept { std::free(memory); }
  };

  /// Returns pages with an empty directory of at least that size. Any thread may call this.
  [[nodiscard]] static std::unique_ptr<Pages, GiveBack> borrow(std::size_t directory_size);
  /// Frees all the pages that are not in use.
  static void release_idle();

  /// Moves the pool to a larger block of memory.
  void grow_pool(std::size_t bytes);

  /// For each page of the array, this has its place in the pool. A page that was never written has
  /// place 0, which holds only the blank value.
  std::unique_ptr<std::uint32_t, Free> directory;
  std::size_t directory_size = 0;
  Scratch<std::byte> pool;
  std::vector<std::uint32_t> written{};  ///< The pages that have a place of their own.
};

template <class T>
  requires std::is_trivial_v<T>
class PagedArray {
 public:
  /// Every entry starts as `blank`.
  PagedArray(std::size_t size, T blank)
      : page_count_(size / page_size + 1),
        pages_(Pages::borrow(page_count_)),
        directory_(pages_->directory.get()),
        entries_(reinterpret_cast<T*>(pages_->pool.data())) {
    std::uninitialized_fill_n(entries_, page_size, blank);
  }

  [[nodiscard]] T operator[](std::size_t index) const {
    return entries_[directory_[index / page_size] * page_size + index % page_size];
  }

  void set(std::size_t index, T value) {
    if (directory_[index / page_size] == 0) [[unlikely]]
      add_page(index / page_size);
    entries_[directory_[index / page_size] * page_size + index % page_size] = value;
  }

 private:
  static constexpr std::size_t page_size = Pages::entries_per_page;

  void add_page(std::size_t page) {
    const std::size_t place = pages_->written.size() + 1;
    if ((place + 1) * page_size * sizeof(T) > pages_->pool.size()) {
      // The system provides memory only where it is written, so one large block wastes nothing.
      pages_->grow_pool((page_count_ + 1) * page_size * sizeof(T));
      entries_ = reinterpret_cast<T*>(pages_->pool.data());
    }
    pages_->written.push_back(static_cast<std::uint32_t>(page));
    std::uninitialized_fill_n(entries_ + place * page_size, page_size, T{entries_[0]});
    directory_[page] = static_cast<std::uint32_t>(place);
  }

  std::size_t page_count_;
  std::unique_ptr<Pages, Pages::GiveBack> pages_;
  std::uint32_t* directory_;
  T* entries_;
};

}  // namespace hedgerow
