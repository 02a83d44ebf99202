#pragma once

namespace hedgerow {

/// Returns how many threads work that starts on this thread may use. By default it is all cores.
[[nodiscard]] unsigned usable_threads();

/// Limits usable_threads() on the current thread until it is destroyed.
class ThreadLimit {
 public:
  explicit ThreadLimit(unsigned threads);
  ThreadLimit(const ThreadLimit&) = delete;
  ThreadLimit& operator=(const ThreadLimit&) = delete;
  ~ThreadLimit();

 private:
  unsigned before_;
};

}  // namespace hedgerow
