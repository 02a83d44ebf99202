// Monsters find their way to the player on a map that the game already has.

#include <hedgerow/hedgerow.hpp>

#include <iostream>
#include <span>
#include <string>
#include <vector>

int main() {
  std::vector<std::string> level{"####################",  //
                                 "#M       #         #",  //
                                 "#  ####  #  #####  #",  //
                                 "#     #     #  @#  #",  //
                                 "#M    #     #      #",  //
                                 "####################"};
  const hedgerow::Point player{15, 3};
  const std::vector<hedgerow::Point> monsters{{1, 1}, {1, 4}};

  hedgerow::Grid map({20, 6});
  for (int y = 0; y < map.size().height; ++y) {
    for (int x = 0; x < map.size().width; ++x) map.set_floor({x, y}, level[y][x] != '#');
  }

  std::vector<hedgerow::Cell> path(map.size().area());
  const auto show = [&](const hedgerow::Route& route) {
    std::cout << "a monster is " << route.length << " away\n";
    for (const hedgerow::Cell tile : std::span(path).first(route.tile_count)) {
      const auto [x, y] = map.point(tile);
      if (level[y][x] == ' ') level[y][x] = '.';
    }
  };

  const hedgerow::Router router(map);     // once for each map
  hedgerow::Router::Query query(router);  // once for each thread
  for (const hedgerow::Point monster : monsters) {
    const auto route = query.route(monster, player, path);
    if (route) show(*route);
  }
  for (const std::string& row : level) std::cout << row << '\n';
}
