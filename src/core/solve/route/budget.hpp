#pragma once

#include <cstdint>

namespace hedgerow {

/// An allowance of work, counted and not timed, so that a map gets an index on every run or on
/// none.
class Budget {
 public:
  explicit Budget(std::uint64_t allowed) : allowed_(allowed) {}

  void spend(std::uint64_t work) { spent_ += work; }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  /// Gives up now if at least this much more is sure to be needed and cannot be had.
  void foresee(std::uint64_t work) { spent_ += spent_ + work > allowed_ ? work : 0; }
  [[nodiscard]] bool exhausted() const { return spent_ > allowed_; }

 private:
  std::uint64_t allowed_;
  std::uint64_t spent_ = 0;
};

}  // namespace hedgerow
