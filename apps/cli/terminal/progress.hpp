#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <string>
#include <thread>

namespace hedgerow::cli {

/// Shows the current activity on the terminal while this object exists, once the command has run
/// for a second. It updates from its own thread, so the work needs no callbacks.
class Progress {
 public:
  /// Shows a bar if `total` is above 0. Shows nothing if `activity` is empty.
  explicit Progress(std::string activity, std::uint64_t total = 0);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(std::uint64_t count) { done_ += count; }

 private:
  void tick(const std::string& activity, std::uint64_t total);

  std::atomic<std::uint64_t> done_{0};
  std::mutex mutex_;
  std::condition_variable finished_;
  bool is_finished_ = false;
  std::thread ticker_;
};

}  // namespace hedgerow::cli
