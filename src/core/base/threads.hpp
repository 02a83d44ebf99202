#pragma once

namespace hedgerow {

/// How many threads a job that was begun on this one may use. All cores, unless it is limited.
[[nodiscard]] unsigned usable_threads();

/// Holds on this thread for as long as it lives.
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
