#include "terminal/progress.hpp"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <mutex>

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

Progress::Progress(std::string doing, std::uint64_t total) {
  if (doing.empty() || !notes_go_to_terminal()) return;
  ticker_ = std::jthread([this, doing = std::move(doing), total](const std::stop_token& stop) {
    std::mutex mutex;
    std::condition_variable_any never;
    std::unique_lock lock(mutex);
    while (!never.wait_for(lock, stop, std::chrono::milliseconds(100),
                           [&] { return stop.stop_requested(); })) {
      const double seconds = std::chrono::duration<double>(Clock::now() - started).count();
      if (seconds < 1) continue;
      show_status(
          fmt::format("{}{}, {:.1f} s", doing, total == 0 ? "" : bar(done_, total), seconds));
    }
    show_status({});
  });
}

}  // namespace hedgerow::cli
