#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace hedgerow {

/// Storage for a queue whose head and tail are plain pointers that a kernel keeps in registers.
/// The kernel may write `slack_entries` past the tail without asking, which lets it push without
/// a branch: write always, and advance the tail only if the entry counts.
template <class T>
class FlatQueue {
 public:
  static constexpr std::size_t slack_entries = 8;

  struct Window {
    T* head;
    T* tail;
    T* limit;

    [[nodiscard]] bool empty() const { return head == tail; }
    [[nodiscard]] bool needs_room() const { return tail >= limit; }
  };

  [[nodiscard]] Window open() { return window(0); }

  /// Slides the waiting entries to the front, and grows if they fill over a quarter.
  [[nodiscard]] Window make_room(Window old) {
    const auto waiting = static_cast<std::size_t>(old.tail - old.head);
    if (old.head != entries_.data()) std::copy(old.head, old.tail, entries_.data());
    if (min_capacity_to_waiting_ratio * waiting > entries_.size())
      entries_.resize(2 * entries_.size());
    return window(waiting);
  }

 private:
  static constexpr std::size_t initial_entries = 1024;
  static constexpr std::size_t min_capacity_to_waiting_ratio = 4;

  Window window(std::size_t waiting) {
    return {entries_.data(), entries_.data() + waiting,
            entries_.data() + entries_.size() - slack_entries};
  }

  std::vector<T> entries_ = std::vector<T>(initial_entries);
};

}  // namespace hedgerow
