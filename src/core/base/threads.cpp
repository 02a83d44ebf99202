#include "base/threads.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace hedgerow {
namespace {

thread_local unsigned limit = 0;

}  // namespace

unsigned usable_threads() {
  return limit != 0 ? limit : std::max(std::thread::hardware_concurrency(), 1U);
}

ThreadLimit::ThreadLimit(unsigned threads) : before_(std::exchange(limit, threads)) {}

ThreadLimit::~ThreadLimit() { limit = before_; }

}  // namespace hedgerow
