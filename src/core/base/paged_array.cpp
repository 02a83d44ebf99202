#include "base/paged_array.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <new>
#include <utility>

namespace hedgerow {
namespace {

// Together, these limit the memory that is kept to a little over 80 MiB.
constexpr std::size_t max_idle_pages = 16;
constexpr std::size_t kept_pool_bytes = std::size_t{1} << 20;
constexpr std::size_t max_kept_directory_size = std::size_t{1} << 20;

/// Each slot has a cache line of its own, so that threads which use different slots do not wait.
struct alignas(64) IdleSlot {
  std::atomic<Pages*> pages;
};
constinit std::array<IdleSlot, max_idle_pages> idle_slots{};
/// A thread starts at the slot that last worked for it, so it tends to get its own pages back.
constinit thread_local std::size_t first_slot = 0;

std::unique_ptr<Pages> take_idle() {
  for (std::size_t i = 0; i < max_idle_pages; ++i) {
    std::atomic<Pages*>& slot = idle_slots[(first_slot + i) % max_idle_pages].pages;
    if (Pages* pages = slot.load() != nullptr ? slot.exchange(nullptr) : nullptr) {
      first_slot = (first_slot + i) % max_idle_pages;
      return std::unique_ptr<Pages>(pages);
    }
  }
  return nullptr;
}

}  // namespace

std::unique_ptr<Pages, Pages::GiveBack> Pages::borrow(std::size_t directory_size) {
  std::unique_ptr<Pages> pages = take_idle();
  if (!pages) pages = std::make_unique<Pages>(Pages{{}, 0, Scratch<std::byte>(kept_pool_bytes)});
  if (pages->directory_size < directory_size) {
    // calloc() gets a large block from the system already zeroed, and does not touch it.
    pages->directory.reset(
        static_cast<std::uint32_t*>(std::calloc(directory_size, sizeof(std::uint32_t))));
    if (!pages->directory) throw std::bad_alloc();
    pages->directory_size = directory_size;
  }
  return std::unique_ptr<Pages, GiveBack>(pages.release());
}

void Pages::GiveBack::operator()(Pages* pages) const noexcept {
  if (pages->pool.size() == kept_pool_bytes && pages->directory_size <= max_kept_directory_size) {
    for (const std::uint32_t page : pages->written) pages->directory.get()[page] = 0;
    pages->written.clear();
    for (std::size_t i = 0; i < max_idle_pages; ++i) {
      Pages* none = nullptr;
      if (idle_slots[(first_slot + i) % max_idle_pages].pages.compare_exchange_strong(none, pages))
        return;
    }
  }
  delete pages;
}

void Pages::release_idle() {
  for (IdleSlot& slot : idle_slots) delete slot.pages.exchange(nullptr);
}

void Pages::grow_pool(std::size_t bytes) {
  Scratch<std::byte> larger(bytes);
  std::copy_n(pool.data(), pool.size(), larger.data());
  pool = std::move(larger);
}

}  // namespace hedgerow
