#pragma once

#include <algorithm>
#include <type_traits>

#include "base/fingerprint_set.hpp"
#include "hedgerow/batch.hpp"
#include "options/generate.hpp"
#include "options/threads.hpp"

namespace hedgerow {

[[nodiscard]] OptionList batch_options();
/// The share of unsolvable mazes is in the GenerateRequest.
[[nodiscard]] BatchOptions batch_request(const Arguments& arguments);

/// Whether it may skip a maze.
[[nodiscard]] bool has_filters(const BatchOptions& options);
/// Warns of options that do less than they seem to.
[[nodiscard]] Notes notes_on(const BatchOptions& options);
/// For an array with no marks. Throws if it would lose which mazes are unsolvable.
void require_solvable_for_npy(const GenerateRequest& kind);
/// That of the first maze that the batch would keep.
[[nodiscard]] Recipe first_recipe(const GenerateRequest& kind, BatchOptions options);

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
    // Only the mazes before it can tell which is the first to keep, so a filter begins at maze 1.
    const std::uint64_t first_try = first() - to_skip_;
    const std::uint64_t tries = has_filters(options_) ? highest_index : count();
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

  /// `outcome` says what became of the mazes so far.
  [[nodiscard]] Error shortfall(std::string_view outcome) const;

  static constexpr std::uint64_t highest_index = std::uint64_t{1} << 62;

 private:
  // Jobs of a few milliseconds keep the threads from waiting on each other.
  static constexpr std::uint64_t cells_per_job = 50'000;
  static constexpr std::uint64_t max_mazes_per_job = 64;
  static constexpr std::uint64_t max_repeats = 10'000;

  /// What can be known of one maze on any thread.
  struct Trial {
    bool has_wanted_steps = false;
    bool passes = false;  ///< It is in the split too.
    Fingerprint hash{};
  };

  /// The counts of one filter, over the mazes that reached it.
  struct Filter {
    /// Returns `has_passed`.
    bool record(bool has_passed);

    std::uint64_t expected_tries = 1;  ///< For each maze that passes, until one has.
    std::uint64_t tried = 0;
    std::uint64_t passed = 0;
    std::uint64_t misses = 0;  ///< In a row.
  };

  [[nodiscard]] bool is_unique() const { return options_.unique || options_.unique_walls; }
  [[nodiscard]] bool has_wanted_steps(const Maze& maze, const Recipe& recipe) const;
  [[nodiscard]] Trial trial_of(const Maze& maze, const Recipe& recipe) const;
  /// Counts a try, and tells whether it is to be kept.
  bool admit(const Trial& trial);
  [[nodiscard]] bool is_exhausted(const Filter& filter) const;
  [[nodiscard]] bool is_exhausted() const;

  const GenerateRequest* kind_;
  BatchOptions options_;
  std::uint64_t work_;         ///< For one maze, as if it were so many plain cells.
  std::uint64_t to_skip_ = 0;  ///< Mazes that are still to pass before the first one to keep.
  std::uint64_t kept_ = 0;
  std::uint64_t idle_tries_ = 0;  ///< Since a maze last passed every filter.
  Filter steps_;
  Filter split_;
  Filter repeats_;
  FingerprintSet seen_;
};

}  // namespace hedgerow
