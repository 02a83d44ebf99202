#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "model/errors.hpp"
#include "recipe/fingerprint_set.hpp"
#include "recipe/order.hpp"
#include "recipe/ordered_work.hpp"

namespace hedgerow {

/// The mazes that --count, --first and --unique ask for, made on --threads.
class Batch {
 public:
  static constexpr std::uint64_t highest_index = std::uint64_t{1} << 62;

  Batch(const Order& order, const Arguments& arguments)
      : order_(&order),
        first_(arguments.whole("first", 1, highest_index).value_or(1)),
        count_(arguments.whole("count", 1, highest_index).value_or(1)),
        unique_(arguments.has("unique")),
        threads_(thread_count(arguments)) {}

  /// Calls `render(maze, recipe)` on any thread, and then `keep(number, rendered)` for one maze at
  /// a time, in order.
  template <class Render, class Keep>
  void run(Render render, Keep keep) {
    struct Made {
      Fingerprint hash;
      std::invoke_result_t<Render, Maze, const Recipe&> rendered;
    };
    // Jobs of a few milliseconds keep the threads from waiting on each other.
    const std::uint64_t per_job = std::clamp<std::uint64_t>(50'000 / order_->base.size.area(), 1,
                                                            order_->difficulty ? 1 : 64);
    const std::uint64_t tries = unique_ ? highest_index : count_;
    const auto make_job = [&](std::uint64_t job) {
      std::vector<Made> made;
      for (std::uint64_t i = job * per_job; i < std::min((job + 1) * per_job, tries); ++i) {
        const Recipe recipe = order_->recipe(first_ + i);
        Maze maze = generate(recipe);
        const Fingerprint hash = unique_ ? fingerprint(maze) : Fingerprint{};
        made.push_back({hash, render(std::move(maze), recipe)});
      }
      return made;
    };
    const auto use_job = [&](const std::vector<Made>& job) {
      for (const Made& made : job) {
        repeats_ = unique_ && !seen_.insert(made.hash) ? repeats_ + 1 : 0;
        if (repeats_ == 0) keep(first_ + kept_++, made.rendered);
        if (kept_ == count_ || repeats_ == most_repeats) return false;
      }
      return true;
    };
    OrderedWork<std::vector<Made>>((tries + per_job - 1) / per_job, threads_)
        .run([&] { return make_job; }, use_job);
  }

  [[nodiscard]] std::uint64_t first() const { return first_; }
  [[nodiscard]] std::uint64_t count() const { return count_; }
  [[nodiscard]] bool is_complete() const { return kept_ == count_; }

  /// `outcome` says what became of the mazes so far.
  [[nodiscard]] Error shortfall(std::string_view outcome) const {
    return usage_error("--unique stopped after ", most_repeats, " repeats in a row, with ", kept_,
                       " different mazes of the ", count_, " asked for; ", outcome,
                       "; use a larger --size or a smaller --count");
  }

 private:
  static constexpr std::uint64_t most_repeats = 10'000;

  const Order* order_;
  std::uint64_t first_;
  std::uint64_t count_;
  bool unique_;
  unsigned threads_;
  std::uint64_t kept_ = 0;
  std::uint64_t repeats_ = 0;
  FingerprintSet seen_;
};

}  // namespace hedgerow
