#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace bench {

/// The results of one run, which are compared with the baseline's results.
using Answers = std::vector<double>;

struct Runner {
  std::string name;
  std::function<Answers()> run;
  double target = 0;         ///< The minimum speed, as a multiple of the baseline's.
  double memory_target = 0;  ///< The maximum bytes for each of the race's `units`.
  /// Called before the first run. It is not timed.
  std::function<void()> prepare{};
  /// Called after each run. It is not timed.
  std::function<void()> tidy{};
};

/// Several ways to do one job. The first runner is the baseline.
struct Race {
  std::string name;
  std::vector<Runner> runners;
  int rounds = 5;
  double units = 1;
  std::string unit{};       ///< For example "cell". If it is empty, memory is shown in MiB.
  double tolerance = 1e-6;  ///< How far answers may differ, as a fraction of the baseline's.
};

struct Settings {
  std::filesystem::path maps;     ///< A folder of .map and .map.scen files, or empty.
  std::filesystem::path scratch;  ///< The folder where the commands write their files.
  bool quick = false;             ///< Use fewer queries and rounds, and no 20,000x20,000 maze.
};

std::vector<Race> generation_races(const Settings& settings);
std::vector<Race> one_path_races(const Settings& settings);
std::vector<Race> changing_map_races(const Settings& settings);
std::vector<Race> many_path_races(const Settings& settings);
std::vector<Race> command_races(const Settings& settings);
std::vector<Race> input_races(const Settings& settings);
std::vector<Race> growth_races(const Settings& settings);

/// Returns the peak heap use since the last call, minus what was in use at that call. It includes
/// the peak resident memory of any child process that was reported in between.
std::uint64_t take_peak_bytes();
void report_child_peak(std::uint64_t bytes);

/// A value that is computed when it is first needed. All copies of a Lazy share one value.
template <class T>
class Lazy {
 public:
  explicit Lazy(std::function<T()> make) : make_(std::move(make)) {}

  T& operator*() const {
    std::optional<T>& value = *value_;
    return value ? *value : value.emplace(make_());
  }
  T* operator->() const { return &**this; }
  /// Computes the value, so that a Lazy can be used as Runner::prepare.
  void operator()() const { static_cast<void>(**this); }

 private:
  std::function<T()> make_;
  std::shared_ptr<std::optional<T>> value_ = std::make_shared<std::optional<T>>();
};

}  // namespace bench
