#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <exception>

#include "race.hpp"

namespace bench {
namespace {

struct Result {
  std::vector<double> seconds;
  std::uint64_t peak_bytes = 0;
  Answers answers;

  [[nodiscard]] double median() const {
    std::vector<double> sorted = seconds;
    std::ranges::sort(sorted);
    return sorted[sorted.size() / 2];
  }
};

class Collector : public benchmark::BenchmarkReporter {
 public:
  explicit Collector(std::vector<Result>& results) : results_(&results) {}
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs)
      (*results_)[run.family_index].seconds.push_back(run.real_accumulated_time);
  }

 private:
  std::vector<Result>* results_;
};

/// The runners take turns, so that a slow period on the machine affects all of them equally.
std::vector<Result> run_race(const Race& race) {
  std::vector<Result> results(race.runners.size());
  benchmark::ClearRegisteredBenchmarks();
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Runner& runner = race.runners[i];
    if (runner.prepare) runner.prepare();
    [[maybe_unused]] const auto measure = [&runner, &result = results[i]](benchmark::State& state) {
      result.answers = {};
      take_peak_bytes();
      for ([[maybe_unused]] auto once : state) result.answers = runner.run();
      result.peak_bytes = take_peak_bytes();
      if (runner.tidy) runner.tidy();
    };
#ifndef __clang_analyzer__  // The analyzer cannot see that the library owns the benchmark.
    benchmark::RegisterBenchmark(runner.name.c_str(), measure)->Iterations(1);
#endif
  }
  Collector collector(results);
  for (int round = 0; round < race.rounds; ++round) benchmark::RunSpecifiedBenchmarks(&collector);
  return results;
}

std::string verdict(bool met) { return met ? "met" : "MISSED"; }

/// Prints the results. Returns false if any runner's answers differ from the baseline's.
bool report(const Race& race, const std::vector<Result>& results) {
  fmt::print("\n{}\n", race.name);
  bool all_agree = true;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Runner& runner = race.runners[i];
    const double ratio = results[0].median() / results[i].median();
    const double memory =
        static_cast<double>(results[i].peak_bytes) / (race.unit.empty() ? 1 << 20 : race.units);
    const bool agrees = std::ranges::equal(
        results[0].answers, results[i].answers,
        [&](double a, double b) { return std::abs(a - b) <= race.tolerance * std::abs(a); });
    all_agree = all_agree && agrees;
    fmt::print("  {:<26}{:>11.2f} ms {:>9.2f}x {:<22}{:>8.2f} {:<7}{}{}\n", runner.name,
               1000 * results[i].median(), ratio,
               runner.target == 0 ? ""
                                  : fmt::format("target {:.4g}x {}", runner.target,
                                                verdict(ratio >= runner.target)),
               memory, race.unit.empty() ? "MiB" : "B/" + race.unit,
               runner.memory_target == 0 ? ""
                                         : fmt::format("target {:g} {}", runner.memory_target,
                                                       verdict(memory <= runner.memory_target)),
               agrees ? "" : "  ANSWERS DIFFER");
  }
  std::fflush(stdout);
  return all_agree;
}

int run(const std::vector<std::string>& words) {
  Settings settings{.maps = {},
                    .scratch = std::filesystem::temp_directory_path() /
                               fmt::format("hedgerow-bench-{}", getpid())};
  std::string only;
  for (const std::string& word : words) {
    if (word == "--quick") {
      settings.quick = true;
    } else if (word.starts_with("--only=")) {
      only = word.substr(7);
    } else if (std::filesystem::is_directory(word)) {
      settings.maps = word;
    } else {
      fmt::print(stderr, "usage: scripts/bench [--quick] [--only=WORDS] [FOLDER_OF_MAPS]\n");
      return 2;
    }
  }

  std::filesystem::create_directories(settings.scratch);
  bool all_agree = true;
  for (const auto group : {generation_races, one_path_races, changing_map_races, many_path_races,
                           command_races, input_races, growth_races}) {
    for (Race& listed : group(settings)) {
      const Race race = std::move(listed);  // This frees the inputs when the race ends.
      if (race.name.find(only) != std::string::npos)
        all_agree = report(race, run_race(race)) && all_agree;
    }
  }
  std::filesystem::remove_all(settings.scratch);
  return all_agree ? 0 : 1;
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  try {
    int no_options = 1;
    benchmark::Initialize(&no_options, argv);
    return bench::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
