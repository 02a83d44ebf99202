#pragma once

// The queues of the tuned searches.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "base/scratch.hpp"
#include "solve/graphs.hpp"

namespace hedgerow {

/// Storage for a queue whose head and tail are plain pointers that a kernel keeps in registers. The
/// kernel may write `slack_entries` past the tail without a check. This lets it push without a
/// branch: it always writes, and advances the tail only if it wants to keep the entry.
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

  /// Moves the waiting entries to the front, and grows the storage if they fill over a quarter of
  /// it. If this were inlined, it would take registers from the kernels' loops.
  [[nodiscard, gnu::noinline]] Window make_room(Window old) {
    const auto waiting = static_cast<std::size_t>(old.tail - old.head);
    if (min_capacity_to_waiting_ratio * waiting > entries_.size()) {
      Scratch<T> larger(2 * entries_.size());
      std::copy(old.head, old.tail, larger.data());
      entries_ = std::move(larger);
    } else if (old.head != entries_.data()) {
      std::copy(old.head, old.tail, entries_.data());
    }
    return window(waiting);
  }

 private:
  static constexpr std::size_t initial_entries = 1024;
  static constexpr std::size_t min_capacity_to_waiting_ratio = 4;

  Window window(std::size_t waiting) {
    return {entries_.data(), entries_.data() + waiting,
            entries_.data() + entries_.size() - slack_entries};
  }

  Scratch<T> entries_{initial_entries};
};

/// The open list of A*. The smallest entry added since the last take() is kept out of the heap,
/// because it is very often the next one taken.
class EstimateHeap {
 public:
  struct Entry {
    Weight estimate;
    std::uint64_t rest;  ///< This breaks ties, and identifies the entry's node.

    bool operator<(const Entry& other) const {
      return estimate < other.estimate + (rest < other.rest ? 1 : 0);
    }
  };

  void reserve(std::size_t count) { entries_.reserve(count + 1); }

  void clear() {
    entries_.resize(1);
    held_ = none;
  }

  void add(Entry entry) {
    if (entry < held_) std::swap(entry, held_);
    if (entry.estimate == none.estimate) return;
    entries_.emplace_back();
    rise(entries_.size() - 1, entry);
  }

  /// Removes and returns the smallest entry, if there is one.
  std::optional<Entry> take() {
    Entry entry = std::exchange(held_, none);
    if (entries_.size() > 1 && entries_[1] < entry) {
      Entry sinking = std::exchange(entry, entries_[1]);
      if (sinking.estimate == none.estimate) {
        sinking = entries_.back();
        entries_.pop_back();
      }
      if (entries_.size() > 1) replace_top(sinking);
    }
    return entry.estimate == none.estimate ? std::nullopt : std::optional(entry);
  }

 private:
  static constexpr Entry none{unreached - 1, 0};

  /// Moves the hole all the way down, with no branch to predict, and then lets the entry rise. Most
  /// entries belong near the bottom.
  void replace_top(Entry entry) {
    const std::size_t last = entries_.size() - 1;
    std::size_t hole = 1;
    for (std::size_t child = 2; child <= last; child = 2 * hole) {
      child += entries_[std::min(child + 1, last)] < entries_[child] ? 1 : 0;
      entries_[hole] = entries_[child];
      hole = child;
    }
    rise(hole, entry);
  }

  void rise(std::size_t hole, Entry entry) {
    for (; hole > 1 && entry < entries_[hole / 2]; hole /= 2) entries_[hole] = entries_[hole / 2];
    entries_[hole] = entry;
  }

  std::vector<Entry> entries_{Entry{}};
  Entry held_ = none;
};

}  // namespace hedgerow
