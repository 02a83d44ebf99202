#pragma once

// The job that answers the queries of a Moving AI `.scen` file.

#include <functional>
#include <string_view>

#include "jobs/job.hpp"
#include "options/route.hpp"

namespace hedgerow {

/// Calls `take` with the answers in order, several lines at a time. Each line has the two ends and
/// the length, separated by tabs. Returns false if a check was requested and a length differs.
[[nodiscard]] bool route_job(const RouteRequest& request, JobListener& listener,
                             const std::function<void(std::string_view lines)>& take);

}  // namespace hedgerow
