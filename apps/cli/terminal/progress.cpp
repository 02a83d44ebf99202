#include "terminal/progress.hpp"

#include <fmt/format.h>

#include <chrono>
#include <system_error>

#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

using Clock = std::chrono::steady_clock;
const Clock::time_point started = Clock::now();

std::string bar(std::uint64_t done, std::uint64_t total) {
  constexpr int width = 24;
  const auto filled =
      static_cast<std::size_t>(width * static_cast<double>(done) / static_cast<double>(total));
  return fmt::format(" [{:<{}}] {} of {}", std::string(filled, '='), width, done, total);
}

}  // namespace

Progress::Progress(std::string activity, std::uint64_t total) {
  if (activity.empty() || !notes_go_to_terminal()) return;
  try {
    ticker_ = std::thread(&Progress::tick, this, std::move(activity), total);
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): progress is optional
  }
}

Progress::~Progress() {
  if (!ticker_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    is_finished_ = true;
  }
  finished_.notify_one();
  ticker_.join();
}

void Progress::tick(const std::string& activity, std::uint64_t total) {
  constexpr std::chrono::milliseconds interval{100};
  constexpr double quiet_seconds = 1;
  std::unique_lock lock(mutex_);
  while (!finished_.wait_for(lock, interval, [&] { return is_finished_; })) {
    const double seconds = std::chrono::duration<double>(Clock::now() - started).count();
    if (seconds < quiet_seconds) continue;
    show_status(
        fmt::format("{}{}, {:.1f} s", activity, total == 0 ? "" : bar(done_, total), seconds));
  }
  show_status({});
}

}  // namespace hedgerow::cli
