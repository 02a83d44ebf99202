// Tests the format `wall-list`, by writing random mazes in each of its notations.

#include <functional>

#include "model/compass.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

/// Returns the text of a cell. `wall(side)` is "1" if that side has a wall, and otherwise "0".
using CellText = std::function<std::string(Point cell, const std::function<char(int)>& wall)>;

std::string cells_of(const Maze& maze, std::string_view row_break, const CellText& text_of) {
  const Size size = maze.layout().size;
  const Grid tiles = to_grid(maze);
  std::string text;
  for_each_point(size, [&](Point cell) {
    if (cell.x == 0 && cell.y > 0) text += row_break;
    text += text_of(cell, [&](int side) {
      return tiles.floor.at(Point{2 * cell.x + 1, 2 * cell.y + 1} + compass[side]) ? '0' : '1';
    });
  });
  return text;
}

std::vector<std::string> notations_of(const Maze& maze) {
  const int width = maze.layout().size.width;
  const int height = maze.layout().size.height;
  const auto comma = [](Point cell) { return cell.x > 0 ? "," : ""; };
  const auto opposite_of = [](char flag) { return flag == '1' ? "false" : "true"; };
  return {
      concat("[[",
             cells_of(maze, "],[",
                      [&](Point p, const auto& wall) {
                        return concat(comma(p), R"({"walls": {"top": )", wall(north),
                                      R"(, "right": )", wall(east), R"(, "bottom": )", wall(south),
                                      R"(, "left": )", wall(west), "}}");
                      }),
             "]]"),
      concat(R"({"cols": )", width, R"(, "cells": [)",
             cells_of(maze, ",",
                      [&](Point p, const auto& wall) {
                        return concat(comma(p), R"({"visited": true, "walls": [)", wall(north), ',',
                                      wall(east), ',', wall(south), ',', wall(west), "]}");
                      }),
             "]}"),
      concat("[",
             cells_of(maze, ",",
                      [&](Point p, const auto& wall) {
                        return concat(comma(p), R"({"x": )", p.y + 1, R"(, "y": )", p.x + 1,
                                      R"(, "N": )", opposite_of(wall(north)), R"(, "E": )",
                                      opposite_of(wall(east)), R"(, "S": )",
                                      opposite_of(wall(south)), R"(, "W": )",
                                      opposite_of(wall(west)), '}');
                      }),
             "]"),
      "row;col;eastWall;southWall\n" + cells_of(maze, "",
                                                [&](Point p, const auto& wall) {
                                                  return concat(p.y, ';', p.x, ';', wall(east), ';',
                                                                wall(south), '\n');
                                                }),
      concat(
          height, ' ', width, '\n',
          cells_of(maze, "\n", [](Point, const auto& wall) { return concat(wall(east), ' '); }),
          "\n\n",
          cells_of(maze, "\n", [](Point, const auto& wall) { return concat(wall(south), ' '); })),
      cells_of(maze, "\n",
               [](Point, const auto& wall) {
                 return concat(wall(north), wall(south), wall(east), wall(west), ' ');
               }),
      cells_of(maze, "\n", [&](Point p, const auto& wall) {
        return concat(comma(p), (wall(west) == '0' ? 1 : 0) + (wall(north) == '0' ? 2 : 0) +
                                    (wall(east) == '0' ? 4 : 0) + (wall(south) == '0' ? 8 : 0));
      })};
}

std::string wall_list_error(std::string_view text) {
  return error_from([&] { return read(text); });
}

TEST(WallList, GivesTheSameMazeInEveryNotation) {
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    const Maze maze =
        generate({.size = {between(random, 5, 11), between(random, 5, 11)}, .seed = random.next()});
    for (const std::string& text : notations_of(maze)) {
      SCOPED_TRACE(text);
      const Reading reading = read(text);
      ASSERT_EQ(reading.read_as.format, Format::wall_list);
      ASSERT_EQ(written(reading.puzzle, Format::text), written({maze}, Format::text));
    }
  }
}

constexpr const char* upward_lines =
    "x=0 y=0 l=1 r=0 u=1 d=1\n"
    "x=1 y=0 l=0 r=1 u=0 d=1\n"
    "x=0 y=1 l=1 r=0 u=1 d=1\n"
    "x=1 y=1 l=0 r=1 u=1 d=0\n";

TEST(WallList, MayCountItsRowsUpwardAndStateItsEnds) {
  EXPECT_EQ(written(read(upward_lines).puzzle, Format::text),
            "#####\n#  E#\n### #\n#S  #\n#####\n");
  EXPECT_EQ(
      written(read(concat("start x=0 y=1\ngoal x=0 y=0\n", upward_lines)).puzzle, Format::text),
      "#####\n#S  #\n### #\n#E  #\n#####\n");
}

TEST(WallList, MayHaveAnObjectForEachTile) {
  const std::string expected = "S#E\n   \n";
  for (
      const char* text :
      {R"([[{"wall": false, "start": true}, {"wall": true}, {"wall": false, "exit": true}],
            [{"wall": false}, {"wall": false}, {"wall": false}]])",
       R"({"start": {"x": 0, "y": 0}, "end": {"x": 2, "y": 0}, "width": 3, "tiles": [{"type": "path"},
            {"type": "WALL"}, {"type": "path"}, {"type": "path"}, {"type": "path"}, {"type": "path"}]})",
       "x,y,kind\n0,0,start\n1,0,wall\n2,0,goal\n0,1,floor\n1,1,floor\n2,1,floor\n"})
    EXPECT_EQ(written(read(text).puzzle, Format::text), expected) << text;
}

TEST(WallList, MayBeInBracketsOrInACodeFence) {
  const std::string cells =
      R"([{"i":0,"j":0,"walls":[true,false,true,true]},{"i":1,"j":0,"walls":[true,true,false,false]},
      {"i":0,"j":1,"walls":[true,false,true,true]},{"i":1,"j":1,"walls":[false,true,true,false]}])";
  EXPECT_EQ(steps_through(read("```json\n" + cells + "\n```\n").puzzle), 2);
  EXPECT_EQ(steps_through(
                read(R"({"start": [0, 0], "goal": [1, 1], "rightWalls": [[0,0,1],[1,0,1],[0,0,1]],
                                   "bottomWalls": [[0,1,0],[0,1,1],[1,1,1]]})")
                    .puzzle),
            4);
}

TEST(WallList, LeavesMicromouseRowsToTheirOwnFormat) {
  std::string text = "x\ty\tN\tE\tS\tW\n";
  for_each_point({3, 3}, [&](Point p) { text += concat(p.x, '\t', p.y, "\t1\t1\t1\t1\n"); });
  EXPECT_EQ(read(text).read_as.format, Format::num);
}

TEST(WallList, NamesItsFaults) {
  const std::string lines = upward_lines;
  EXPECT_TRUE(contains(wall_list_error(lines + "x=1 y=1 l=0 r=1 u=1 d=0\n"),
                       "line 5: cell (1, 1) is listed twice"));
  EXPECT_TRUE(
      contains(wall_list_error(lines + "x=9000 y=9000 l=0 r=1 u=1 d=0\n"), "and this has 5"));
  EXPECT_TRUE(contains(wall_list_error(lines + "x=2 y=0 l=7 r=1 u=1 d=0\n"), "line 5: 'l' is '7'"));
  EXPECT_TRUE(contains(wall_list_error(std::string(lines).replace(14, 1, "1")),
                       "neighbouring cells disagree about 1 wall"));
  EXPECT_TRUE(contains(
      wall_list_error(R"([[{"wall": true}, {"wall": false}], [{"wall": true}, {"id": 3}]])"),
      "object 4"));
}

TEST(WallList, IsNotTakenForAMatrixWhoseMiddleRowIsAllPath) {
  const Grid grid = grid_from("1,1,1,1,1\n1,1,1,0,1\nS,.,.,.,E\n0,0,0,1,1\n1,1,1,1,1\n");
  EXPECT_EQ(grid, Grid::from_rows({"#####", "### #", "S   E", "   ##", "#####"}));
}

TEST(WallList, IsNotTakenForTwoMazesOrAListOfItems) {
  EXPECT_TRUE(
      contains(wall_list_error("1111\n1001\n1011\n1111\n\n1111\n1001\n1101\n1111\n"), "2 mazes"));
  EXPECT_EQ(
      read(
          R"({"grid": ["S..", ".#.", "..E"], "items": [{"x": 0, "y": 0, "type": "a"}, {"x": 1, "y": 0, "type": "a"},
                     {"x": 0, "y": 1, "type": "a"}, {"x": 1, "y": 1, "type": "a"}]})")
          .read_as.format,
      Format::text);
}

}  // namespace
}  // namespace hedgerow::testing
