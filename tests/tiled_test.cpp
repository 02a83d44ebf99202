#include <array>

#include "formats/images/decode.hpp"
#include "formats/palette.hpp"
#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

constexpr std::string_view external = R"(<tileset firstgid="1" source="art.tsx"/>)";
/// The tile ids are 1 wall, 2 floor, 3 start, 4 goal, 5 path and 6 mud. Other tiles have no class.
constexpr std::string_view classes = R"(<tileset firstgid="1"><tile id="0" type="wall"/>
<tile id="1" class="Floor"/><tile id="2" type="start"/><tile id="3" type="goal"/>
<tile id="4" type="path"/><tile id="5" type="mud"/></tileset>)";
constexpr std::string_view corridor = "1,1,1,1,1, 1,2,2,2,1, 1,1,1,2,1";
constexpr std::string_view corridor_walls = "#####/#...#/###.#";
constexpr std::string_view all_floor = "2,2,2,2,2, 2,2,2,2,2, 2,2,2,2,2";
constexpr std::string_view only_walls = "9,9,9,9,9, 9,0,0,0,8, 9,9,9,0,9";

std::string tmx(std::string_view tileset, std::string_view layers,
                std::string_view attributes = R"(width="5" height="3")") {
  return concat("<?xml version=\"1.0\"?>\n<map tilewidth=\"16\" tileheight=\"16\" ", attributes,
                ">\n", tileset, '\n', layers, "</map>\n");
}

std::string layer(std::string_view name, std::string_view csv, std::string_view attributes = {}) {
  return concat("<layer name=\"", name, "\" ", attributes, "><data encoding=\"csv\">", csv,
                "</data></layer>");
}

std::string packed(std::string_view compression, std::string_view base64) {
  return concat(R"(<layer name="a"><data encoding="base64" compression=")", compression, "\">\n  ",
                base64, "\n </data></layer>");
}

std::string with_objects(std::string_view objects, std::string_view tileset = classes) {
  return tmx(tileset, concat(layer("maze", corridor), "<objectgroup>", objects, "</objectgroup>"));
}

std::string tile_with(int id, std::string_view name, std::string_view value,
                      std::string_view type = {}) {
  return concat("<tile id=\"", id, "\" type=\"", type, "\"><properties><property name=\"", name,
                "\" value=\"", value, "\"/></properties></tile>");
}

std::string corridor_of(std::string_view tiles) {
  return tmx(concat("<tileset firstgid=\"1\">", tiles, "</tileset>"), layer("a", corridor));
}

std::string tmj(std::string_view layers, std::string_view tileset = R"("source": "art.tsj")") {
  return concat(R"({"width": 5, "height": 3, "tilewidth": 16, "tileheight": 16, "layers": [)",
                layers, R"(], "tilesets": [{"firstgid": 1, )", tileset, "}]}");
}

/// Reads a map, and returns its rows separated by slashes. # is wall, a dot is floor, and a digit
/// is a cost.
std::string walls(const std::string& map, const ReadOptions& options = {}) {
  const Grid grid = grid_from(map, options);
  std::string text;
  for (Cell tile = 0; tile < grid.size().area(); ++tile) {
    if (tile > 0 && grid.point(tile).x == 0) text += '/';
    const int cost = grid.costs.at(tile);
    text += !grid.is_floor(grid.point(tile)) ? "#" : cost == 1 ? "." : concat(cost);
  }
  return text;
}

std::string ends(const std::string& map, const ReadOptions& options = {}) {
  const Grid grid = grid_from(map, options);
  std::string text = grid.ends.start ? concat(grid.point(*grid.ends.start)) : "none";
  for (const Cell goal : grid.ends.goals) text += concat(' ', grid.point(goal));
  return text;
}

std::string reading_notes(const std::string& map) { return read(map).read_as.describe(); }

std::string map_refusal(const std::string& map, const ReadOptions& options = {}) {
  return error_from([&] { std::ignore = read(map, options); });
}

TEST(Tiled, EditedMapsGiveTheirAnswers) {
  struct Case {
    const char* file;
    Point start;
    Point goal;
    double cost;
  };
  for (const auto& [file, start, goal, cost] : {Case{"cost_edit.tmj", {1, 1}, {7, 5}, 90},
                                                {"ground_under_maze.tmj", {1, 1}, {7, 5}, 18},
                                                {"group_all.tmj", {1, 1}, {7, 5}, 18},
                                                {"group_ends.tmj", {3, 3}, {7, 5}, 10},
                                                {"infinite.tmj", {1, 1}, {7, 5}, 18},
                                                {"mud.tmx", {1, 1}, {7, 5}, 22},
                                                {"painted_ends.tmj", {3, 3}, {7, 1}, 14},
                                                {"tile_objects.tmj", {1, 1}, {7, 5}, 18},
                                                {"tile_objects_moved.tmj", {5, 1}, {1, 3}, 6},
                                                {"zlib.tmj", {1, 1}, {7, 5}, 18}}) {
    SCOPED_TRACE(file);
    const Reading reading = load(concat(HEDGEROW_SOURCE "/tests/data/tiled/", file));
    const Grid& grid = std::get<Grid>(reading.puzzle.board);
    EXPECT_EQ(grid.size(), (Size{9, 7}));
    EXPECT_EQ(grid.ends, (Ends{grid.cell(start), {grid.cell(goal)}}));
    EXPECT_EQ(solve(grid).cost, cost);
    EXPECT_EQ(reading.read_as.format, Format::tiled);
    EXPECT_FALSE(reading.read_as.inferred());
  }
}

TEST(Tiled, EveryEncodingGivesTheSameTilesWhateverTheirFlips) {
  const std::array<std::pair<std::string_view, std::string_view>, 4> encodings{{
      {"", "AQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAgAAAAIAAAACAACAAQAAAAEAAAABAABgAQAAAAIAAAABAAAA"},
      {"zlib", "eJxjZGBgYMSCmRC4AUk8ASYHogET5AD0"},
      {"gzip", "H4sIAAAAAAACA2NkYGBgxIKZELgBSTwBJgeiAYr+tEA8AAAA"},
      {"zstd", "KLUv/QRY3QAAeAEAAAACgGACAAAAAQAAAAQAIMhQ5sDGpl0WAB5zuw=="},
  }};
  for (const auto& [compression, base64] : encodings) {
    SCOPED_TRACE(compression);
    EXPECT_EQ(walls(tmx(classes, packed(compression, base64))), corridor_walls);
    EXPECT_EQ(walls(tmj(concat(R"({"type": "tilelayer", "encoding": "base64", "compression": ")",
                               compression, R"(", "data": ")", base64, "\"}"),
                        R"("tiles": [{"id": 0, "type": "wall"}])")),
              corridor_walls);
    EXPECT_TRUE(
        contains(map_refusal(tmx(classes, packed(compression, base64.substr(0, 24)))), "'a'"));
    for (const char* size :
         {R"(width="5" height="2")", R"(width="5" height="4")", R"(width="16000" height="16000")"})
      EXPECT_TRUE(contains(map_refusal(tmx(classes, packed(compression, base64), size)), "'a'"));
  }
  EXPECT_EQ(walls(tmx(classes, R"(<layer><data><tile gid="1"/><tile/><tile gid="2147483654"/>
                                  </data></layer>)",
                      R"(width="3" height="1")")),
            "#.3");
}

TEST(Tiled, PropertiesWinOverTheClass) {
  const std::string wall = R"(<tile id="0" type="wall"/>)";
  EXPECT_EQ(walls(corridor_of(tile_with(0, "collides", "false", "wall") +
                              tile_with(1, "collides", "true", "floor"))),
            "...../.###./...#.");
  EXPECT_EQ(walls(corridor_of(wall + tile_with(1, "cost", "7", "mud"))), "#####/#777#/###7#");
  EXPECT_EQ(walls(corridor_of(wall + tile_with(1, "cost", "1", "cost-4"))), corridor_walls);
  EXPECT_TRUE(grid_from(corridor_of(wall + tile_with(1, "cost", "3", "mud"))).costs.is_mud(6));
  EXPECT_EQ(grid_from(corridor_of(wall + tile_with(1, "cost", "1200"))).costs.at(6), 1200);
  for (const char* cost : {"65536", "1.5", "-1", "much"})
    EXPECT_TRUE(
        contains(map_refusal(corridor_of(wall + tile_with(1, "cost", cost))), "from 1 to 65535"));
  EXPECT_EQ(walls(corridor_of(wall + tile_with(7, "cost", "1.5"))), corridor_walls);
}

TEST(Tiled, UsualPropertiesDescribeTilesAndTheRestAreTheOpposite) {
  for (const char* name : {"solid", "Wall", "isSolid", "is_blocked", "Collidable"})
    EXPECT_EQ(walls(corridor_of(tile_with(0, name, "True"))), corridor_walls) << name;
  EXPECT_EQ(walls(corridor_of(tile_with(0, "walkable", "false"))), corridor_walls);
  EXPECT_TRUE(contains(reading_notes(corridor_of(tile_with(0, "solid", "1"))),
                       "tile 2 is not described, and taken for floor"));
  const std::string walkable = corridor_of(tile_with(1, "walkable", "true"));
  EXPECT_EQ(walls(walkable), corridor_walls);
  EXPECT_TRUE(contains(reading_notes(walkable), "tile 1 is not described, and taken for wall"));
  const std::string shaped =
      corridor_of(R"(<tile id="0"><objectgroup><object/></objectgroup></tile>)");
  EXPECT_EQ(walls(shaped), corridor_walls);
  EXPECT_TRUE(contains(reading_notes(shaped), "collision shape"));
  EXPECT_EQ(walls(tmj(concat(R"({"type": "tilelayer", "data": [)", corridor, "]}"),
                      R"("tileproperties": {"1": {"collides": "true"}})")),
            "...../.###./...#.");
}

TEST(Tiled, LayersStack) {
  const std::string maze = layer("maze", corridor);
  EXPECT_EQ(walls(tmx(classes, layer("ground", all_floor) + maze)), corridor_walls);
  // Mud lies on the floor, and a path changes nothing.
  EXPECT_EQ(walls(tmx(classes, maze + layer("mud", "0,0,0,0,0, 0,0,6,0,0, 0,0,0,0,0") +
                                   layer("solution", "0,0,5,0,0, 0,5,5,5,0, 0,0,0,0,0"))),
            "#####/#.3.#/###.#");
  const std::string bridge = layer("bridge", "0,2,0,0,0, 0,0,0,0,0, 0,0,0,0,0");
  EXPECT_EQ(walls(tmx(classes, maze + bridge)), "#.###/#...#/###.#");
  EXPECT_TRUE(contains(reading_notes(tmx(classes, maze + bridge)), "covers 1 wall"));
  EXPECT_EQ(walls(tmx(classes, layer("collision", only_walls) + bridge)), corridor_walls);
}

TEST(Tiled, APlaceWithNoTileIsFloor) {
  const std::string erased = tmx(classes, layer("a", "0,0"), R"(width="2" height="1")");
  EXPECT_EQ(walls(erased), "..");
  EXPECT_TRUE(contains(reading_notes(erased), "2 places with no tile"));
}

TEST(Tiled, HiddenLayersCountOnlyForCollision) {
  const std::string maze = layer("maze", corridor);
  const std::string_view block = "0,0,0,0,0, 0,0,1,0,0, 0,0,0,0,0";
  for (const std::string& hidden :
       {layer("old walls", block, R"(visible="0")"),
        concat("<group visible=\"0\">", layer("b", block), "</group>")}) {
    EXPECT_EQ(walls(tmx(classes, maze + hidden)), corridor_walls);
    EXPECT_TRUE(contains(reading_notes(tmx(classes, maze + hidden)), "left out the hidden layer"));
  }
  EXPECT_EQ(walls(tmx(classes, maze + layer("Collisions", block, R"(visible="0")"))),
            "#####/#.#.#/###.#");
  EXPECT_EQ(
      walls(tmx(classes, layer("ground", all_floor) + layer("maze", corridor, R"(visible="0")"))),
      corridor_walls);
}

TEST(Tiled, ALayerNamedForWallsStandsInForTheTileset) {
  const std::string ground = layer("Ground", all_floor);
  for (const char* name : {"Walls", "collision", "wall_layer", "CollisionLayer", "obstacles"}) {
    const std::string map = tmx(external, ground + layer(name, only_walls));
    EXPECT_EQ(walls(map), corridor_walls);
    EXPECT_TRUE(contains(reading_notes(map), concat("the layer '", name, "' is wall")));
  }
  EXPECT_EQ(walls(tmx(external, concat(ground, "<group name=\"walls\">", layer("a", only_walls),
                                       "</group>", layer("no collision", all_floor)))),
            corridor_walls);
  // A wall layer with no empty tiles contains the floor too.
  const std::string chunk = concat(R"(<chunk width="5" height="3">)", corridor, "</chunk>");
  EXPECT_EQ(walls(tmx(external, layer("walls", chunk), R"(infinite="1")")), corridor_walls);
  EXPECT_EQ(walls(tmx(external, layer("walls", corridor) + ground)), corridor_walls);
}

TEST(Tiled, RectanglesOnACollisionLayerAreWall) {
  const std::string map =
      tmx(external, layer("ground", all_floor) + R"(<objectgroup name="collision">
    <object x="-99" y="1" width="999" height="14"/><object x="0" y="0" width="16" height="48"/>
    <object x="80" y="16" width="32" height="16" rotation="90"/>
    <object x="16" y="32" width="31" height="17"/>
    <object x="32" y="16" width="16" height="16"><ellipse/></object></objectgroup>)");
  EXPECT_EQ(walls(map), corridor_walls);
  EXPECT_TRUE(contains(reading_notes(map), "left out 1 wall object"));
}

TEST(Tiled, BareTileNumbersAreInferredOrNamed) {
  const Reading reading = load(HEDGEROW_SOURCE "/tests/data/tiled/external_tileset.tmx");
  EXPECT_EQ(steps_through(reading.puzzle), 6);
  EXPECT_TRUE(contains(reading.read_as.describe(), "'tiles.tsx' is not embedded"));
  EXPECT_EQ(walls(tmx(external, layer("a", corridor)), {.wall = "2"}), "...../.###./...#.");
  const std::string art = tmx(external, layer("a", "12,12,12,13,13, 12,1,2,3,13, 12,12,12,1,13"));
  EXPECT_EQ(walls(art, {.wall = "12,13"}), corridor_walls);
  EXPECT_EQ(walls(tmx(classes, layer("a", corridor)), {.wall = "2"}), "...../.###./...#.");
  EXPECT_TRUE(
      contains(map_refusal(tmx(classes, layer("a", corridor)), {.wall = "77"}), "no tile '77'"));

  const std::string marked = with_objects(
      R"(<object name="start" x="56" y="24"/><object name="goal" x="40" y="24"/>)", external);
  EXPECT_EQ(ends(marked), "3,1 2,1");
  EXPECT_EQ(read(marked).read_as.start, EndSource::marks);
  EXPECT_TRUE(
      contains(map_refusal(with_objects(R"(<object name="start"/>)", external), {.wall = "1"}),
               "the object 'start' at 0,0, is in a wall"));
}

TEST(Tiled, EndsHaveManyNames) {
  for (const auto& [start, goal] : {std::pair{"START", "Goal"},
                                    {"Spawn Point", "EXIT"},
                                    {"player", "end"},
                                    {"PlayerStart", "level_exit_2"}}) {
    EXPECT_EQ(ends(with_objects(concat("<object name=\"", start, R"(" x="56" y="24"/>)",
                                       R"(<object name="enemy spawn" x="24" y="24"/>)",
                                       "<object class=\"", goal, R"(" x="40" y="24"/>)"))),
              "3,1 2,1");
  }
  const std::string rivals = with_objects(R"(<object type="spawn" name="bat" x="24" y="24"/>
    <object type="spawn" name="Player" x="40" y="24"/><object name="exit" x="56" y="24"/>
    <object name="exit" x="56" y="40"/>)");
  EXPECT_EQ(ends(rivals), "2,1 3,1 3,2");
  EXPECT_TRUE(contains(reading_notes(rivals), "'Player' at 2,1 is the start, and not 1 other"));

  const std::string two = with_objects(R"(<object name="start" x="24" y="24"/>
    <object name="start" x="40" y="24"/><object name="goal" x="56" y="24"/>)");
  EXPECT_TRUE(contains(map_refusal(two), "2 starts"));
  EXPECT_EQ(ends(two, {.start = Point{2, 1}}), "2,1 3,1");
  EXPECT_TRUE(
      contains(map_refusal(with_objects(R"(<object name="goal" x="1e300"/>)")), "off the map"));
}

TEST(Tiled, ObjectsStandWhereTheyAreDrawn) {
  const std::string goal = R"(<object gid="2147483652" x="48" y="48" width="16" height="16"/>)";
  for (const char* start : {
           R"(<object gid="3" x="16" y="32" width="16" height="48"/>)",
           R"(<object gid="3" x="16" y="32"/>)",
           R"(<object gid="3" x="16" y="16" width="16" height="16" rotation="90"/>)",
           R"(<object name="start" x="13.5" y="14" width="16" height="16"/>)",
       })
    EXPECT_EQ(ends(with_objects(start + goal)), "1,1 3,2") << start;
  const std::string top_left = R"(<tileset firstgid="20" objectalignment="topleft"/>)";
  EXPECT_EQ(ends(with_objects(goal + R"(<object name="start" gid="20" x="16" y="16"/>)",
                              concat(classes, top_left))),
            "1,1 3,2");
}

TEST(Tiled, OffsetsOfGroupsAddUp) {
  const std::string objects = R"(<group offsetx="16"><objectgroup offsety="16">
    <object name="start" x="8" y="8"/><object name="goal" x="40" y="8"/></objectgroup></group>)";
  const std::string maze = layer("maze", corridor);
  EXPECT_EQ(ends(tmx(classes, maze + objects)), "1,1 3,1");
  EXPECT_EQ(ends(tmx(classes, "<group offsetx=\"-41\">" + maze + objects + "</group>")), "1,1 3,1");
  const std::string moved = tmx(classes, maze + layer("b", "1,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0",
                                                      R"(offsetx="30" offsety="16")"));
  EXPECT_EQ(walls(moved), "#####/#.#.#/###.#");
  EXPECT_TRUE(contains(reading_notes(moved), "rounded"));
}

TEST(Tiled, GroupsMayNestDeeply) {
  std::string opening;
  std::string closing;
  for (int depth = 0; depth < 100'000; ++depth) {
    opening += "<group>";
    closing += "</group>";
  }
  EXPECT_EQ(walls(tmx(classes, opening + layer("a", corridor) + closing)), corridor_walls);
}

TEST(Tiled, AnInfiniteMapIsCutToItsTiles) {
  const auto chunks = [](std::string_view second_corner) {
    return tmx(
        classes,
        layer("a", concat(R"(<chunk x="-3" y="-1" width="3" height="3">0,1,1,0,1,3,0,1,1</chunk>)",
                          "<chunk ", second_corner,
                          R"( width="4" height="3">1,1,1,0,2,2,1,0,1,4,1,0</chunk>)")),
        R"(infinite="1" width="30" height="20")");
  };
  const std::string map = chunks(R"(x="0" y="-1")");
  EXPECT_EQ(walls(map), corridor_walls);
  EXPECT_EQ(ends(map), "1,1 3,2");
  EXPECT_TRUE(contains(reading_notes(map), "the top left is the map's tile -2,-1"));
  EXPECT_TRUE(contains(map_refusal(chunks(R"(x="30000" y="30000")")), "holds only 21"));
  EXPECT_TRUE(contains(map_refusal(chunks(R"(x="9000000" y="9000000")")), "too large"));
  EXPECT_TRUE(contains(map_refusal(chunks(R"(x="1e12" y="0")")), "from the origin"));
}

TEST(Tiled, FaultsAreNamed) {
  const std::string maze = layer("a", corridor);
  for (const auto& [map, part] : std::vector<std::pair<std::string, std::string>>{
           {tmx(classes, maze, R"(orientation="isometric")"), "'isometric'"},
           {tmx(external, maze).substr(0, 150), "line 4"},
           {tmx(external, layer("a", "1,1,\n1,x")), "line 5, column 3: 'x'"},
           {tmx(external, layer("a", "1,1")), "holds 2 tiles for an area of 5x3"},
           {tmx(external, maze, R"(width="five")"), "line 2: 'width' cannot be 'five'"},
           {tmx(external, maze, ""), "0x0"},
           {tmx(external, ""), "no tiles"},
           {tmx(external, packed("lzma", "AAAA")), "'lzma'"},
           {tmx(external, packed("zstd", "AAAA"), R"(width="40000" height="40000")"),
            "compressed tiles"},
           {tmj(R"({"type": "tilelayer", "data": 7})"), "must be a list"},
           {R"(<?xml version="1.0"?><tileset name="a"/>)", "not a map"},
           {R"(<?xml version="1.0"?><maze/>)", "XML"}})
    EXPECT_TRUE(contains(map_refusal(map), part));
  EXPECT_TRUE(
      contains(error_from([] { std::ignore = load(HEDGEROW_SOURCE "/tests/data/tiled/hex.tmj"); }),
               "'hexagonal'"));
}

using TiledCommand = Program;

TEST_F(TiledCommand, WritesTmjButNotTmx) {
  ok("hedgerow generate --size 4 --seed 1 --mud 0.3 -o map.tmj");
  EXPECT_EQ(ok("hedgerow convert map.tmj --format text"),
            ok("hedgerow generate --size 4 --seed 1 --mud 0.3"));
  const Image tileset = decode_picture(get("hedgerow-tiles.png"));
  ASSERT_EQ(tileset.size, (Size{tileset_size * tile_pixels, tile_pixels}));
  for (int tile = 0; tile < tileset_size; ++tile)
    EXPECT_EQ((tileset[Point{tile * tile_pixels, 0}].packed()), palette.at(tile).rgb) << tile;
  EXPECT_TRUE(refuses("hedgerow generate -o map.tmx", {".tmj"}));
}

}  // namespace
}  // namespace hedgerow::testing
