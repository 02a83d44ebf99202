// The textbook programs as whole commands: `generate CELLS` and `solve FILE`.

#include <algorithm>
#include <fstream>
#include <iostream>
#include <string>

#include "textbook.hpp"

namespace {

void generate(int cells) {
  textbook::Tiles tiles = textbook::carve(cells, 1);
  tiles.at[tiles.width + 1] = 'S';
  tiles.at[tiles.at.size() - tiles.width - 2] = 'E';
  for (int y = 0; y < tiles.height; ++y) {
    std::cout.write(&tiles.at[static_cast<std::size_t>(y) * tiles.width], tiles.width) << '\n';
  }
}

void solve(const std::string& file) {
  std::ifstream in(file);
  textbook::Tiles tiles;
  for (std::string line; std::getline(in, line); ++tiles.height) {
    tiles.width = static_cast<int>(line.size());
    tiles.at.insert(tiles.at.end(), line.begin(), line.end());
  }
  const auto find = [&](char mark) {
    return static_cast<int>(std::ranges::find(tiles.at, mark) - tiles.at.begin());
  };
  std::cout << "{\"steps\": "
            << std::ssize(textbook::shortest_path(tiles, find('S'), find('E'))) - 1 << "}\n";
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  if (argc != 3) return 2;
  std::string(argv[1]) == "generate" ? generate(std::stoi(argv[2])) : solve(argv[2]);
}
