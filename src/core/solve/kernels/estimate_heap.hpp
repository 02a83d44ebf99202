#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "solve/octile.hpp"

namespace hedgerow {

/// A*'s open list. The least entry that was added since the last was taken is held back, since very
/// often it is the next to be taken anyway.
class EstimateHeap {
 public:
  struct Entry {
    Weight estimate;
    std::uint64_t rest;  ///< It breaks ties, and tells what the entry is for.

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

  /// The least, or nothing.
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

  /// The hole goes to the bottom with no branch to guess, since most entries belong near there.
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
