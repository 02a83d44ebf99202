#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "base/threads.hpp"

namespace hedgerow {

/// Does numbered jobs on several threads, and uses their results one at a time in order. So the
/// output, and the first error too, is the same at any thread count. Only a few results wait at
/// once.
template <class Result>
class OrderedWork {
 public:
  OrderedWork(std::uint64_t jobs, unsigned threads)
      : jobs_(jobs), threads_(static_cast<unsigned>(std::clamp<std::uint64_t>(jobs, 1, threads))) {}

  /// Each thread calls `make_worker()` once, and then calls that worker with job numbers.
  /// `use(result)` returns false to stop early.
  template <class MakeWorker, class Use>
  void run(MakeWorker make_worker, Use use) {
    const auto work = [&] {
      // These threads already use the cores, so a job must not start more.
      std::optional<ThreadLimit> limit;
      if (threads_ > 1) limit.emplace(1);
      try {
        auto worker = make_worker();
        while (const auto job = claim()) deliver(*job, attempt(worker, *job), use);
      } catch (...) {
        stop(std::current_exception());
      }
    };
    std::vector<std::thread> helpers;
    helpers.reserve(threads_);
    try {
      while (helpers.size() + 1 < threads_) helpers.emplace_back(work);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): fewer threads will do
    }
    work();
    for (std::thread& helper : helpers) helper.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Outcome {
    Result result{};
    std::exception_ptr failure{};
  };

  template <class Worker>
  static Outcome attempt(Worker& worker, std::uint64_t job) {
    try {
      return {.result = worker(job)};
    } catch (...) {
      return {.failure = std::current_exception()};
    }
  }

  std::optional<std::uint64_t> claim() {
    std::unique_lock lock(mutex_);
    progressed_.wait(lock,
                     [&] { return stopped_ || claimed_ - used_ < std::uint64_t{4} * threads_; });
    if (stopped_ || claimed_ == jobs_) return std::nullopt;
    return claimed_++;
  }

  /// The thread that finds the next result waiting passes it to `use`. `used_` increases only
  /// afterwards, so no other thread can call `use` at the same time.
  template <class Use>
  void deliver(std::uint64_t job, Outcome outcome, Use& use) {
    std::unique_lock lock(mutex_);
    waiting_.emplace(job, std::move(outcome));
    while (!stopped_ && waiting_.contains(used_)) {
      Outcome next = std::move(waiting_.extract(used_).mapped());
      lock.unlock();
      if (next.failure) std::rethrow_exception(next.failure);
      if (!use(next.result)) stop(nullptr);
      lock.lock();
      ++used_;
      progressed_.notify_all();
    }
  }

  void stop(const std::exception_ptr& failure) {
    const std::scoped_lock lock(mutex_);
    if (!stopped_) failure_ = failure;
    stopped_ = true;
    progressed_.notify_all();
  }

  std::uint64_t jobs_;
  unsigned threads_;
  std::mutex mutex_;
  std::condition_variable progressed_;
  std::uint64_t claimed_ = 0;
  std::uint64_t used_ = 0;
  std::map<std::uint64_t, Outcome> waiting_;
  bool stopped_ = false;
  std::exception_ptr failure_;
};

}  // namespace hedgerow
