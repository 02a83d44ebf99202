#pragma once

#include <functional>

#include "hedgerow/router.hpp"
#include "options/threads.hpp"

namespace hedgerow {

struct ScenarioQuery;

[[nodiscard]] OptionList route_options();
[[nodiscard]] RouterOptions route_request(const Arguments& arguments);

/// The queries of a Moving AI `.scen` file.
class Scenario {
 public:
  /// Those of a run of queries.
  struct Answers {
    std::size_t count = 0;
    std::string lines{};  ///< The two ends and the length, with tabs between.
    Notes differences{};  ///< From the lengths that the file has.
  };

  /// Throws if a line is malformed, or does not fit a map of that size.
  Scenario(std::string_view bytes, Size map);
  Scenario(const Scenario&) = delete;
  Scenario& operator=(const Scenario&) = delete;
  ~Scenario();

  [[nodiscard]] std::size_t size() const;
  /// Calls `take` for one run at a time, in order.
  void answer(const Router& router, unsigned threads,
              const std::function<void(const Answers&)>& take) const;

 private:
  std::vector<ScenarioQuery> queries_;
};

}  // namespace hedgerow
