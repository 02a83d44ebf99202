#pragma once

// Batches: many mazes of one kind, made on several threads and optionally filtered.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/ordered_work.hpp"
#include "hedgerow/batch.hpp"

namespace hedgerow {

/// Describes a numbered series of mazes of one kind. A single maze is the first of its series.
struct GenerateRequest {
  /// Returns the recipe of maze `index`, counted from 1.
  [[nodiscard]] Recipe recipe(std::uint64_t index = 1) const;
  /// Returns the layout, as far as it is known before carving.
  [[nodiscard]] Layout layout() const;

  Recipe base;
  std::optional<Difficulty> difficulty{};
  bool size_was_given = false;
  bool seed_is_random = false;
  double unsolvable = 0;  ///< The fraction of the mazes to make unsolvable.
};

/// Whether the options can make a batch skip a maze.
[[nodiscard]] bool has_filters(const BatchOptions& options);
/// Returns the recipe of the first maze that a batch would keep.
[[nodiscard]] Recipe first_recipe(const GenerateRequest& kind, BatchOptions options);

/// A hash set with open addressing, which stores only the 16-byte fingerprints. A slot of all zeros
/// is free.
class FingerprintSet {
 public:
  /// Returns false if the fingerprint was already in the set.
  bool insert(const Fingerprint& hash) {
    if (++count_ * 4 > slots_.size() * 3) {
      for (const Fingerprint& old :
           std::exchange(slots_, std::vector<Fingerprint>(2 * slots_.size())))
        slot_for(old) = old;
    }
    const bool is_new = std::exchange(slot_for(hash), hash) == Fingerprint{};
    count_ -= is_new ? 0 : 1;
    return is_new;
  }

 private:
  Fingerprint& slot_for(const Fingerprint& hash) {
    for (std::size_t at = hash[0];; ++at) {
      Fingerprint& slot = slots_[at % slots_.size()];
      if (slot == hash || slot == Fingerprint{}) return slot;
    }
  }

  std::vector<Fingerprint> slots_ = std::vector<Fingerprint>(64);
  std::size_t count_ = 0;
};

/// Makes the mazes of a batch on several threads.
class Batch {
 public:
  Batch(const GenerateRequest& kind, const BatchOptions& options);

  /// Calls `render(maze, recipe)` on any thread, and then `keep(number, rendered)` for one maze at
  /// a time, in order. `tried()` is called on any thread, for those that are skipped too.
  template <class Render, class Keep>
  void run(Render render, Keep keep, const std::function<void()>& tried = {}) {
    struct Made {
      Trial trial;
      std::optional<std::invoke_result_t<Render, Maze, const Recipe&>> rendered{};
    };
    const std::uint64_t per_job =
        std::clamp<std::uint64_t>(cells_per_job / work_, 1, max_mazes_per_job);
    // With a filter, the first maze to keep depends on all earlier ones, so we begin at maze 1.
    const std::uint64_t first_try = first() - to_skip_;
    const std::uint64_t tries = has_filters(options_) ? max_index : count();
    const auto make_job = [&](std::uint64_t job) {
      std::vector<Made> made;
      for (std::uint64_t i = job * per_job; i < std::min((job + 1) * per_job, tries); ++i) {
        if (tried) tried();
        const Recipe recipe = kind_->recipe(first_try + i);
        Maze maze = generate(recipe);
        Made& one = made.emplace_back(Made{trial_of(maze, recipe)});
        if (one.trial.passes && first_try + i >= first())
          one.rendered.emplace(render(std::move(maze), recipe));
      }
      return made;
    };
    const auto use_job = [&](const std::vector<Made>& job) {
      for (const Made& made : job) {
        if (admit(made.trial) && made.rendered) keep(first() + kept_++, *made.rendered);
        if (is_complete() || is_exhausted()) return false;
      }
      return true;
    };
    const ThreadLimit limit(options_.threads);
    OrderedWork<std::vector<Made>>((tries + per_job - 1) / per_job, options_.threads)
        .run([&] { return make_job; }, use_job);
  }

  [[nodiscard]] std::uint64_t first() const { return options_.first; }
  [[nodiscard]] std::uint64_t count() const { return options_.count; }
  [[nodiscard]] std::uint64_t kept() const { return kept_; }
  [[nodiscard]] bool is_complete() const { return kept_ == count(); }

  /// Returns the error for a batch that ended early. `outcome` says what happened to its mazes.
  [[nodiscard]] Error shortfall(std::string_view outcome) const;

  static constexpr std::uint64_t max_index = std::uint64_t{1} << 62;

 private:
  // Jobs of a few milliseconds keep the threads from waiting on each other.
  static constexpr std::uint64_t cells_per_job = 50'000;
  static constexpr std::uint64_t max_mazes_per_job = 64;

  /// The filter results that depend on one maze alone, so that any thread can compute them.
  struct Trial {
    bool has_wanted_steps = false;
    bool passes = false;  ///< It has the wanted steps and is in the split.
    Fingerprint hash{};
  };

  /// The counts of one filter, over the mazes that reached it.
  struct Filter {
    /// Counts one maze, and returns `has_passed`.
    bool record(bool has_passed);

    std::uint64_t expected_tries = 1;  ///< The estimated tries per pass, until a maze has passed.
    std::uint64_t tried = 0;
    std::uint64_t passed = 0;
    std::uint64_t misses = 0;  ///< The number of failures since the last pass.
  };

  [[nodiscard]] bool is_unique() const { return options_.unique || options_.unique_walls; }
  [[nodiscard]] bool has_wanted_steps(const Maze& maze, const Recipe& recipe) const;
  [[nodiscard]] Trial trial_of(const Maze& maze, const Recipe& recipe) const;
  /// Counts one try, and returns whether its maze is to be kept.
  bool admit(const Trial& trial);
  [[nodiscard]] bool is_exhausted(const Filter& filter) const;
  [[nodiscard]] bool is_exhausted() const;

  const GenerateRequest* kind_;
  BatchOptions options_;
  std::uint64_t work_;         ///< The estimated work for one maze, in plain cells.
  std::uint64_t to_skip_ = 0;  ///< Mazes that are still to pass before the first one to keep.
  std::uint64_t kept_ = 0;
  std::uint64_t idle_tries_ = 0;  ///< The tries since a maze last passed every filter.
  Filter steps_;
  Filter split_;
  Filter repeats_;
  FingerprintSet seen_;
};

}  // namespace hedgerow
