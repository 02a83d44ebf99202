#pragma once

#include <string>
#include <vector>

#include "formats/movingai.hpp"
#include "race.hpp"

namespace bench {

struct RouteMap {
  std::string name;
  hedgerow::Grid grid;
  std::vector<hedgerow::ScenarioQuery> queries;
};

/// Returns a grid with walls scattered at random, and with the ends in two corners.
hedgerow::Grid open_field(int side, int wall_percent, std::uint64_t seed);
/// Loads the maps in `settings.maps`. If that is empty, returns a maze, rooms and an open field.
std::vector<RouteMap> route_maps(const Settings& settings);
RouteMap scattered_map();

}  // namespace bench
