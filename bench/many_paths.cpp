#include <fmt/format.h>

#include <chrono>
#include <map>

#include "hedgerow/router.hpp"
#include "maps.hpp"
#include "peers.hpp"
#include "race.hpp"

namespace bench {
namespace {

using namespace hedgerow;

/// The target speed ratios of `jps` and of the router, for each Moving AI map.
const std::map<std::string, std::pair<double, double>> targets{{"maze512-1-0", {4, 300}},
                                                               {"maze512-32-0", {700, 2000}},
                                                               {"brc202d", {30, 120}},
                                                               {"16room_000", {35, 250}},
                                                               {"random512-10-0", {4, 0}}};

/// Writes every tile of each path to a buffer.
struct Routing {
  double operator()(Point from, Point to) {
    const auto route = query.route(from, to, path);
    return route ? route->length : -1;
  }
  Router::Query query;
  std::vector<Cell> path;
};

Routing make_routing(const RouteMap& map, bool indexed) {
  const auto began = std::chrono::steady_clock::now();
  const Router router(
      map.grid, {.expected_queries = indexed ? std::nullopt : std::optional<std::uint64_t>(0)});
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
  if (indexed)
    fmt::print("\n{}: {} in {:.2f} s (target 2 s)", map.name,
               router.has_index() ? "index built" : "fell back to jps", taken.count());
  return {Router::Query(router), std::vector<Cell>(map.grid.size().area())};
}

/// Runs every `stride`th query.
Race routes_race(const std::shared_ptr<const RouteMap>& map, std::size_t stride,
                 bool against_tcod) {
  const auto runner = [&](const std::string& name, const auto& search, auto length_of,
                          double target = 0) {
    const auto run = [=] {
      Answers lengths;
      lengths.reserve(map->queries.size() / stride + 1);
      for (std::size_t i = 0; i < map->queries.size(); i += stride)
        lengths.push_back(length_of(*search, map->queries[i].from, map->queries[i].to));
      return lengths;
    };
    return Runner{.name = name, .run = run, .target = target, .prepare = search};
  };
  const auto astar = [](auto& search, Point from, Point to) { return search.astar(from, to); };
  const auto routing = [&](bool indexed) {
    return Lazy<Routing>([map, indexed] { return make_routing(*map, indexed); });
  };
  const auto route = [](Routing& search, Point from, Point to) { return search(from, to); };

  Race race{fmt::format("{} {} queries on {}", against_tcod ? "libtcod:" : "many paths:",
                        (map->queries.size() + stride - 1) / stride, map->name),
            {runner("Boost A*", Lazy<BoostSearch>([map] { return BoostSearch(map->grid, true); }),
                    astar)},
            stride == 1 || against_tcod ? 1 : 3};
  if (against_tcod) {
    race.runners.push_back(
        runner("libtcod A*", Lazy<TcodSearch>([map] { return TcodSearch(map->grid); }), astar));
    race.tolerance = 0.02;  // libtcod adds floats, and stops when it first sees the goal.
    return race;
  }
  const auto [for_jps, for_router] =
      targets.contains(map->name) ? targets.at(map->name) : std::pair{0.0, 0.0};
  race.runners.push_back(runner("jps", routing(false), route, for_jps));
  race.runners.push_back(runner("router", routing(true), route, for_router));
  return race;
}

/// Compares the router only with `jps`, which is fast enough to run every query several times.
Race router_race(const std::shared_ptr<const RouteMap>& map) {
  Race race = routes_race(map, 1, false);
  race.name = fmt::format("router: {} queries on {}", map->queries.size(), map->name);
  race.runners.erase(race.runners.begin());
  race.runners[0].target = 0;
  race.runners[1].target = 3;
  race.rounds = 3;
  return race;
}

/// Divides the map with a wall, and runs only the queries that would have to cross it.
Race cut_map_race(RouteMap map) {
  const auto [width, height] = map.grid.size();
  for (int y = 0; y < height; ++y) map.grid.floor.set({width / 2, y}, false);
  std::erase_if(map.queries, [middle = width / 2](const ScenarioQuery& query) {
    return (query.from.x < middle) == (query.to.x < middle);
  });
  const auto shared = std::make_shared<const RouteMap>(std::move(map));
  Race race = routes_race(shared, shared->queries.size() / 50 + 1, false);
  race.name = "router: no way across " + shared->name;
  race.runners.erase(race.runners.begin() + 1);
  return race;
}

}  // namespace

std::vector<Race> many_path_races(const Settings& settings) {
  std::vector<Race> races;
  for (RouteMap& map : route_maps(settings)) {
    const auto shared = std::make_shared<const RouteMap>(std::move(map));
    races.push_back(
        routes_race(shared, settings.quick ? shared->queries.size() / 150 + 1 : 1, false));
    races.push_back(routes_race(shared, shared->queries.size() / 100 + 1, true));
    races.push_back(router_race(shared));
  }
  races.push_back(cut_map_race(scattered_map()));
  return races;
}

}  // namespace bench
