// A program written against 1.0 that uses every public name, and no header but the public one.
// It must compile and pass unchanged in every later release. Add to it; never edit it.

#include <gtest/gtest.h>
#include <hedgerow/hedgerow.hpp>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <random>
#include <sstream>
#include <utility>

namespace {

using namespace hedgerow;

constexpr std::string_view room = "#####\n#S ~#\n# #E#\n#####\n";

Grid room_grid() { return std::get<Grid>(read(room).puzzle.board); }

template <class Id, class Table, class Named>
void expect_names(const Table& table, Named named, const std::map<Id, std::string_view>& names) {
  EXPECT_GE(table.size(), names.size());
  for (const auto& [id, name] : names) {
    EXPECT_EQ(named(name), id);
    EXPECT_EQ(info(id).id, id);
    EXPECT_EQ(info(id).name, name);
    EXPECT_FALSE(info(id).summary.empty());
  }
}

TEST(Api, Errors) {
  EXPECT_EQ(std::ranges::count(version, '.'), 2);
  const Error error(Error::Kind::input, "cause", TextPosition{.line = 2, .column = 3}, "a.txt");
  EXPECT_STREQ(static_cast<const std::runtime_error&>(error).what(),
               "a.txt: line 2, column 3: cause");
  EXPECT_EQ(error.in_file("b.txt").position().column, 3U);
  const auto kind_of = [](auto work) -> std::optional<Error::Kind> {
    try {
      std::ignore = work();
    } catch (const Error& thrown) {
      return thrown.kind();
    }
    return std::nullopt;
  };
  EXPECT_EQ(kind_of([] { return generate({.braid = 2}); }), Error::Kind::usage);
  EXPECT_EQ(kind_of([] { return read(""); }), Error::Kind::input);
  EXPECT_EQ(kind_of([] { return Grid(Size{99'999, 99'999}); }), Error::Kind::limit);
  EXPECT_EQ(kind_of([] { return save({room_grid()}, "/dev/null/maze.txt"); }), Error::Kind::output);
}

TEST(Api, Grids) {
  const Size size{.width = 5, .height = 4};
  const Point place{.x = 3, .y = 1};
  EXPECT_EQ(size.area(), 20U);
  EXPECT_TRUE(size.contains(place));
  EXPECT_EQ(point_of(size, cell_at(size, place)), place);

  BitRows bits(size);
  bits.set({1, 1}, true);
  bits.row(1)[0] |= 0b1100U;
  EXPECT_TRUE(bits.at(place));
  EXPECT_EQ(bits.count(), 3U);
  EXPECT_EQ(std::as_const(bits).row(1)[0], 0b1110U);
  EXPECT_NE(bits.size(), BitRows().size());

  Grid grid(bits);
  grid.set_floor({1, 2}, true);
  grid.floor.set({3, 2}, true);
  grid.ends = Ends{.start = grid.cell({1, 1}), .goals = {Cell{13}}};
  Costs& costs = grid.costs;
  EXPECT_FALSE(costs.any());
  costs.set(8, Costs::highest);
  EXPECT_EQ(costs.at(8), 9);
  costs.set_mud(8);
  EXPECT_TRUE(costs.is_mud(8));
  EXPECT_EQ(costs.at(8), Costs::mud_cost);
  EXPECT_EQ(costs.bound(), 9U);
  EXPECT_TRUE(grid.is_floor(grid.point(8)));
  EXPECT_EQ(grid, room_grid());
  EXPECT_EQ(Grid(size).size(), size);
  EXPECT_EQ(Grid::from_rows({"S #", "# E"}).size(), (Size{3, 2}));
}

TEST(Api, Mazes) {
  using enum Shape;
  expect_names<Shape>(std::span<const ShapeInfo>(shapes()), shape_named,
                      {{square, "square"},
                       {hex, "hex"},
                       {triangle, "triangle"},
                       {circle, "circle"},
                       {octagon, "octagon"}});
  const Layout layout{.shape = square,
                      .size = {3, 3},
                      .floors = 2,
                      .mask = {true, true, false, true, true, true, true, true, true},
                      .stairs = {0},
                      .crossings = {Crossing{.cell = 4, .tunnel_is_horizontal = true}}};
  EXPECT_FALSE(layout.has_points() || layout.is_flat() || layout.is_plain());
  Maze maze(layout);
  EXPECT_EQ(maze.layout(), layout);
  EXPECT_EQ(maze.id_count(), 18U);
  EXPECT_FALSE(maze.contains(2));
  const Location location = maze.center(12);
  EXPECT_EQ(std::tuple(location.x, location.y, location.floor), std::tuple(0.5, 1.5, 1));
  EXPECT_EQ(maze.sides(0), 5);
  EXPECT_EQ(maze.across(0, 0), no_cell);
  EXPECT_EQ(maze.side_towards(3, 5), 1);
  maze.set_open(3, 1, true);
  EXPECT_TRUE(maze.is_open(5, 3));

  Maze plain = generate({.size = {3, 2}});
  plain.costs.set_mud(1);
  plain.ends.goals.push_back(2);
  EXPECT_EQ(to_maze(to_grid(plain)), plain);
  EXPECT_EQ(to_grid(plain, Size{8, 6}).size(), (Size{8, 6}));
}

// Added in 1.1.

TEST(Api, OutlinesAndPuzzles) {
  using enum Anchor;
  expect_names<Shape>(shapes(), shape_named,
                      {{Shape::organic, "organic"}, {Shape::contour, "contour"}});
  expect_names<Generator>(generators(), generator_named, {{Generator::puzzle, "puzzle"}});
  EXPECT_EQ(outline_names().front(), "heart");
  const BitRows letter = text_silhouette("L", "DejaVu Sans");
  for (const Anchor anchor :
       {top, bottom, left, right, top_left, top_right, bottom_left, bottom_right, center}) {
    const Recipe recipe{.algorithm = Generator::puzzle,
                        .outline = "star",
                        .cells = 40,
                        .start = EndPosition{anchor},
                        .goal = Point{3, 3},
                        .level = Difficulty::easy,
                        .hidden = {}};
    EXPECT_EQ(to_recipe(to_options(recipe)), recipe);
  }
  const Analysis analysis = analyze(generate({.outline = outline_of(letter)}));
  EXPECT_TRUE(analysis.decoys && analysis.choices);
  EXPECT_FALSE(with_hidden_picture({.size = {30, 30}}, letter).hidden.empty());
  EXPECT_THROW(std::ignore = load_silhouette("/dev/null"), Error);
}

TEST(Api, Generating) {
  using enum Generator;
  expect_names<Generator>(generators(), generator_named,
                          {{backtracker, "backtracker"},
                           {prim, "prim"},
                           {kruskal, "kruskal"},
                           {wilson, "wilson"},
                           {aldous_broder, "aldous-broder"},
                           {hunt_and_kill, "hunt-and-kill"},
                           {growing_tree, "growing-tree"},
                           {eller, "eller"},
                           {division, "division"},
                           {sidewinder, "sidewinder"},
                           {binary_tree, "binary-tree"}});
  const GeneratorInfo& abilities = info(eller);
  EXPECT_TRUE(abilities.by_rows && !abilities.any_layout);

  const Recipe recipe{.shape = Shape::square,
                      .size = {6, 5},
                      .seed = 7,
                      .algorithm = growing_tree,
                      .pick = Pick::newest,
                      .floors = 2,
                      .weave = 0.5,
                      .loops = 1,
                      .braid = 0.5,
                      .mud = 0.1,
                      .ends = EndPlacement::farthest,
                      .mask = {},
                      .tiles = std::nullopt};
  EXPECT_EQ(to_recipe(to_options(recipe)), recipe);
  const auto with = [&](const char* name, const char* value) {
    return to_recipe(std::array{RecipeOption{.name = name, .value = value}}, recipe);
  };
  for (const auto& [pick, name] :
       {std::pair{Pick::oldest, "oldest"}, {Pick::random, "random"}, {Pick::mixed, "mixed"}})
    EXPECT_EQ(with("pick", name).pick, pick);
  for (const auto& [ends, name] : {std::pair{EndPlacement::corners, "corners"},
                                   {EndPlacement::border, "border"},
                                   {EndPlacement::center, "center"},
                                   {EndPlacement::random, "random"}})
    EXPECT_EQ(with("ends", name).ends, ends);

  std::vector<std::optional<double>> figures;
  for (const Difficulty level :
       {Difficulty::easy, Difficulty::medium, Difficulty::hard, Difficulty::expert})
    figures.push_back(analyze(generate(with_difficulty({}, level))).difficulty);
  EXPECT_TRUE(std::ranges::is_sorted(figures));
  EXPECT_EQ(std::ranges::count(with_mask({.size = {5, 4}}, room_grid().floor).mask, true), 5);
  const Fingerprint hash = fingerprint(generate(recipe));
  EXPECT_NE(hash, fingerprint(generate({.seed = batch_seed(7, 2)})));
}

TEST(Api, Watching) {
  using enum Event::Kind;
  std::map<Event::Kind, int> seen;
  const Watcher watcher = [&](const Event& event) {
    ++seen[event.kind];
    if (event.kind == carve) {
      EXPECT_NE(event.cell, event.from);
    }
  };
  const Maze maze = generate({}, watcher);
  EXPECT_EQ(seen[carve], 99);
  std::ignore = generate({.algorithm = Generator::division}, watcher);
  std::ignore = solve(maze, {}, watcher);
  std::ignore = solve(to_grid(maze), {.algorithm = Solver::dead_end_fill}, watcher);
  std::ignore = solve(Puzzle{maze}, {}, watcher);
  for (const Event::Kind kind : {frontier, visit, discard, wall, clear}) EXPECT_GT(seen[kind], 0);
}

TEST(Api, Solving) {
  using enum Solver;
  expect_names<Solver>(solvers(), solver_named,
                       {{automatic, "auto"},
                        {bfs, "bfs"},
                        {dfs, "dfs"},
                        {dijkstra, "dijkstra"},
                        {astar, "astar"},
                        {bidirectional, "bidirectional"},
                        {greedy, "greedy"},
                        {jps, "jps"},
                        {wall_follower, "wall-follower"},
                        {tremaux, "tremaux"},
                        {dead_end_fill, "dead-end-fill"}});
  const SolverInfo& abilities = info(jps);
  EXPECT_TRUE(abilities.promise == Promise::cheapest && abilities.diagonal &&
              abilities.plain_tiles_only);
  EXPECT_EQ(info(bfs).promise, Promise::fewest_steps);
  EXPECT_EQ(info(dfs).promise, Promise::any_path);

  const Solution solution = solve(room_grid(), SolveOptions{.algorithm = astar, .diagonal = true});
  EXPECT_TRUE(solution.solved() && solution.cheapest);
  EXPECT_EQ(solution.outcome, Solution::Outcome::solved);
  EXPECT_NE(Solution::Outcome::no_way, Solution::Outcome::gave_up);
  EXPECT_EQ(solution.algorithm, astar);
  EXPECT_EQ(solution.cost, 5);
  EXPECT_EQ(solution.explored, 5U);

  Path path;
  EXPECT_TRUE(path.empty());
  for (const Cell cell : solution.path) path.append(cell);
  EXPECT_EQ(path, solution.path);
  const Path::Iterator first = path.begin();
  EXPECT_EQ(std::vector(first, path.end()), (std::vector<Cell>{6, 7, 8, 13}));
  EXPECT_EQ(std::tuple(path.steps(), path.front(), path.back()), std::tuple(3U, 6U, 13U));

  EXPECT_EQ(distances(room_grid(), DistanceOptions{.diagonal = true})[13], 5);
  EXPECT_EQ(distances(Puzzle{room_grid()})[0], -1);
  EXPECT_EQ(distances(generate({.size = {2, 1}})), (std::vector<double>{0, 1}));
}

TEST(Api, Analyzing) {
  Grid grid = room_grid();
  const Analysis open = analyze(grid);
  EXPECT_TRUE(open.in_cells);
  EXPECT_TRUE(open.perfect && open.diameter_exact && open.difficulty && !open.blockage);
  EXPECT_EQ((std::array{open.cells, open.dead_ends, open.junctions, open.loops, open.regions,
                        open.diameter}),
            (std::array<std::uint64_t, 6>{2, 2, 0, 0, 1, 1}));
  EXPECT_EQ(open.solution_steps, 1U);

  grid.set_floor({2, 1}, false);
  grid.set_floor({1, 2}, false);
  const Blockage blockage = analyze(Puzzle{grid}).blockage.value_or(Blockage{});
  EXPECT_EQ(std::tuple(blockage.start_region, blockage.goal_region, blockage.goal),
            std::tuple(1U, 2U, 13U));
  const Blockage::Wall wall = blockage.walls_to_open.at(0);
  EXPECT_EQ(std::pair(wall.from, wall.to), std::pair(7U, 7U));
}

TEST(Api, Routing) {
  const Router router(Grid(room_grid().floor),
                      RouterOptions{.directions = 4, .expected_queries = 1});
  EXPECT_FALSE(router.has_index());
  Router::Query first(router);
  Router::Query query = std::move(first);
  std::array<Cell, 4> path{};
  const Route route = query.route({1, 1}, {3, 2}, path).value_or(Route{});
  EXPECT_EQ(route.length, 3);
  EXPECT_EQ(route.tile_count, 4U);
  EXPECT_EQ(path, (std::array<Cell, 4>{6, 7, 8, 13}));
  EXPECT_FALSE(query.route({1, 1}, {0, 0}));
}

TEST(Api, Formats) {
  using enum Format;
  expect_names<Format>(formats(), format_named,
                       {{text, "text"},
                        {spaced, "spaced"},
                        {blocks, "blocks"},
                        {csv, "csv"},
                        {list, "list"},
                        {ascii, "ascii"},
                        {box, "box"},
                        {underscores, "underscores"},
                        {micromouse, "micromouse"},
                        {maz, "maz"},
                        {num, "num"},
                        {hex_digits, "hex-digits"},
                        {movingai, "movingai"},
                        {tiled, "tiled"},
                        {pixels, "pixels"},
                        {json, "json"},
                        {jsonl, "jsonl"},
                        {graph, "graph"},
                        {svg, "svg"},
                        {png, "png"},
                        {pdf, "pdf"},
                        {picture, "picture"}});
  EXPECT_TRUE(info(csv).reads && info(csv).writes && info(csv).holds == FormatInfo::Holds::tiles);
  EXPECT_EQ(info(box).holds, FormatInfo::Holds::cells);
  EXPECT_EQ(info(json).holds, FormatInfo::Holds::anything);
  EXPECT_EQ(format_for("arena.map"), movingai);
}

TEST(Api, ArrayAndTableFormats) {
  expect_names<Format>(formats(), format_named,
                       {{Format::npy, "npy"}, {Format::pyamaze, "pyamaze"}});
  EXPECT_TRUE(info(Format::npy).reads && info(Format::pyamaze).reads);
  EXPECT_EQ(format_for("map.tmj"), Format::tiled);
}

TEST(Api, Reading) {
  std::istringstream in{std::string(room)};
  const Reading reading = read(in, ReadOptions{.from = Format::text,
                                               .wall = "#",
                                               .start = Position{Point{1, 2}},
                                               .goals = {},
                                               .index = 1,
                                               .explain = {}});
  const ReadAs& as = reading.read_as;
  EXPECT_EQ(std::tuple(as.format, as.wall, as.floor, as.marks),
            std::tuple(Format::text, "#", " ", "S and E"));
  EXPECT_EQ(std::pair(as.start, as.goal), std::pair(EndSource::options, EndSource::marks));
  EXPECT_TRUE(as.notes.empty() && !as.inferred() && !as.describe().empty());
  using enum EndSource;
  EXPECT_TRUE(std::ranges::is_sorted(std::array{format, openings, center, guess, none}));
  EXPECT_EQ(reading.puzzle.ends().start, 11U);
  EXPECT_TRUE(reading.puzzle.costs().any());

  std::ostringstream drawing;
  write({generate({})}, drawing, {.format = Format::png});
  std::string explanation;
  const Puzzle seen =
      read(drawing.str(), {.explain = [&](std::string_view png) { explanation = png; }}).puzzle;
  const std::shared_ptr<const Picture> picture = seen.picture;
  EXPECT_TRUE(picture && solve(seen).solved() && explanation.starts_with("\x89PNG"));
}

TEST(Api, Writing) {
  const Recipe recipe{.shape = Shape::hex};
  const Puzzle puzzle{.board = generate(recipe), .recipe = recipe, .picture = nullptr};
  const std::filesystem::path file = ::testing::TempDir() + std::to_string(getpid()) + "-api.json";
  EXPECT_EQ(save(puzzle, file), std::vector<std::string>{});
  EXPECT_EQ(load(file).puzzle.board, puzzle.board);
  EXPECT_EQ(load(file).puzzle.recipe, recipe);
  std::ofstream(file) << "#.\n##\n";
  EXPECT_EQ(load_stencil(file).count(), 3U);
  std::filesystem::remove(file);
  EXPECT_GT(text_stencil("Hi").count(), 0U);

  const Solution solution = solve(puzzle);
  const DrawOptions draw{.look = Look::corridors,
                         .cell_size = 5,
                         .wall_width = 1,
                         .dpi = 100,
                         .wall_color = Color{0x123456},
                         .path_color = 0xABCDEF,
                         .background = std::nullopt,
                         .distances = true};
  std::ostringstream svg;
  write(puzzle, svg,
        WriteOptions{.format = Format::svg,
                     .solution = &solution,
                     .solve = false,
                     .draw = draw,
                     .page = PageSize{.width = 100, .height = 120}});
  EXPECT_NEAR(std::stod(svg.str().substr(svg.str().find("width=") + 7)), 100, 0.1);
  for (const char* part : {"#123456", "#abcdef"})
    EXPECT_NE(svg.str().find(part), std::string::npos) << part;
}

TEST(Api, Books) {
  EXPECT_EQ(page_sizes().front().name, "a4");
  std::ostringstream pdf;
  const std::vector<std::string> warnings = write_book(BookOptions{.title = "Two",
                                                                   .count = 2,
                                                                   .per_page = 2,
                                                                   .page = page_named("a5"),
                                                                   .worksheet = true,
                                                                   .answers = false,
                                                                   .kinds = {Recipe{}},
                                                                   .fit_sizes = false,
                                                                   .difficulty = Difficulty::easy,
                                                                   .draw = {.look = Look::lines}},
                                                       pdf);
  EXPECT_TRUE(warnings.empty());
  EXPECT_TRUE(pdf.str().starts_with("%PDF"));
}

TEST(Api, Alternatives) {
  const std::string_view text = "4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n";
  const std::vector<Alternative> others = read(text, {.guess = true}).read_as.alternatives;
  const ReadOptions options = others.at(0).options;
  const std::optional<std::size_t> steps = others.at(0).steps;
  EXPECT_EQ(solve(read(text, options).puzzle).path.steps(), steps);
}

TEST(Api, Encodings) {
  EXPECT_EQ(
      read("\xC6\xC6\xC6\xC6\n\xC6SE\xC6\n\xC6\xC6\xC6\xC6\n", ReadOptions{.encoding = "cp1251"})
          .read_as.wall,
      "Ж");
}

TEST(Api, CellsOfAPicture) {
  const Maze maze = generate({.size = {6, 5}, .seed = 1});
  std::ostringstream png;
  write({maze}, png, {.format = Format::png});
  const Reading reading = read(png.str());
  const std::optional<Size> cells = reading.read_as.cells;
  EXPECT_EQ(cells, maze.layout().size);
  EXPECT_EQ(std::get<Maze>(to_cells(reading.puzzle).board), maze);
}

TEST(Api, PlansAndLabels) {
  const auto folder = std::filesystem::path(::testing::TempDir()) /
                      ("hedgerow-plan-" + std::to_string(std::random_device()()));
  std::filesystem::create_directory(folder);
  std::ofstream(folder / "plan.toml") << "count = 1\nsize = 4\ntrail = 'A,B'\n";
  const BookFiles files{
      .book = folder / "a.pdf", .cover = folder / "c.pdf", .recipes = folder / "r.jsonl"};
  const std::vector<std::string> warnings = save_book(folder / "plan.toml", files);
  EXPECT_EQ(warnings.size(), 1U);
  const Puzzle puzzle = load(files.recipes).puzzle;
  std::filesystem::remove_all(folder);
  const Recipe recipe = puzzle.recipe.value_or(Recipe{});
  EXPECT_EQ(recipe.trail, (std::vector<std::string>{"A", "B"}));
  EXPECT_TRUE(recipe.decoy_labels.empty());
  const std::map<Cell, std::string> labels = std::get<Maze>(puzzle.board).labels;
  EXPECT_GE(labels.size(), 2U);
  std::ostringstream gif;
  write(puzzle, gif, {.format = Format::gif});
  EXPECT_TRUE(gif.str().starts_with("GIF"));
  EXPECT_EQ(page_named("200x100mm").height, page_named("100x200mm-landscape").height);
}

TEST(Api, Solids) {
  using enum Format;
  expect_names<Format>(formats(), format_named,
                       {{dxf, "dxf"}, {stl, "stl"}, {three_mf, "3mf"}, {glb, "glb"}});
  const SolidOptions solid{.marble = 10, .wall_height = 8, .base = 3, .kerf = 0.1};
  const auto file_in = [&](Format format) {
    std::ostringstream out;
    write({generate({.shape = Shape::hex, .size = {4, 4}, .floors = 2})}, out,
          {.format = format, .draw = {.look = Look::outlines}, .solid = solid});
    return out.str();
  };
  EXPECT_TRUE(file_in(dxf).ends_with("EOF\n"));
  EXPECT_EQ(file_in(stl).size() % 50, 84U % 50);
  EXPECT_TRUE(file_in(three_mf).starts_with("PK"));
  EXPECT_TRUE(file_in(glb).starts_with("glTF"));
  EXPECT_NE(file_in(svg).find("id=\"lid\""), std::string::npos);
}

TEST(Api, MovesAndAnswers) {
  Grid grid = std::get<Grid>(read("1,1,1\n0,0,1\n", ReadOptions{.weights = true}).puzzle.board);
  grid.costs.set(1, Costs::limit);
  const SolveOptions rules{
      .diagonal = true, .cut_corners = CutCorners::one, .turn_cost = 0, .nearest = true};
  const Heuristic none = [](Cell, Cell) { return 0.0; };
  const Solution solution = solve_with(grid, none, rules);
  EXPECT_NE(solution.outcome, Solution::Outcome::nearest);
  EXPECT_EQ(moves_of({grid}, solution.path, true), "R DR");
  EXPECT_EQ(turn_by_turn({grid}, solve(grid).path).size(), 2U);
  EXPECT_TRUE(check_path({grid}, solution.path, rules).correct());
  EXPECT_EQ(distances_from(grid, std::vector<Cell>{0, 5}, {.cut_corners = CutCorners::never})[2],
            1);

  const CheckResult result =
      check_answer({grid}, "0,0 0,1 1,1", CheckOptions{.rules = {}, .row_first = true});
  EXPECT_FALSE(result.valid() || result.reached || result.optimal);
  EXPECT_EQ(std::tuple(result.steps, result.path.back(), result.cost), std::tuple(1U, 1U, 65'535));
  EXPECT_EQ(result.best_cost, 65'537);
  const Fault fault = result.fault.value_or(Fault{});
  EXPECT_EQ(std::tuple(fault.step, fault.reason, fault.toward, fault.text),
            std::tuple(2U, Fault::Reason::wall, 4U, ""));
}

TEST(Api, ReasonsForAFault) {
  using enum Fault::Reason;
  const Puzzle puzzle = read("S  \n # \n  E\n").puzzle;
  const auto reason = [&](std::string_view answer, CutCorners rule = CutCorners::never) {
    const CheckOptions options{.rules = {.diagonal = true, .cut_corners = rule}};
    const std::optional<Fault> fault = check_answer(puzzle, answer, options).fault;
    return fault ? std::optional(fault->reason) : std::nullopt;
  };
  EXPECT_EQ(reason("U"), edge);
  EXPECT_EQ(reason("R DR D"), corner);
  EXPECT_EQ(reason("R DR D", CutCorners::always), std::nullopt);
  EXPECT_EQ(reason("0,0 2,0"), jump);
  EXPECT_EQ(reason("2,0 2,1 2,2"), start);
  EXPECT_EQ(reason("no way"), solvable);
  EXPECT_EQ(reason("R R banana"), unreadable);
}

TEST(Api, BatchesAndGameMaps) {
  const Recipe kind{.size = {5, 5},
                    .percolate = 0.1,
                    .unsolvable = false,
                    .rooms = 1,
                    .smallest_room = {2, 2},
                    .largest_room = {3, 3},
                    .openings = true,
                    .corridor_tiles = 2,
                    .wall_tiles = 1};
  const BatchOptions options{.count = 3,
                             .first = 1,
                             .unique = true,
                             .unique_walls = true,
                             .split_from = 10,
                             .split_to = 20,
                             .min_steps = 8,
                             .max_steps = 20,
                             .unsolvable = 0,
                             .threads = 1};
  std::vector<std::uint64_t> walls;
  generate_batch(kind, options, [&](const Puzzle& puzzle) {
    EXPECT_EQ(to_tiles(puzzle).size(), (Size{16, 16}));
    walls.push_back(walls_fingerprint(std::get<Maze>(puzzle.board))[0]);
  });
  EXPECT_EQ(walls, (std::vector<std::uint64_t>{18348043432512230304U, 1079154294493636311U,
                                               9255480384792101008U}));
  int count = 0;
  load_each(HEDGEROW_SOURCE "/tests/data/stored/1.0/batch.jsonl", [&](const Reading&) { ++count; });
  EXPECT_GE(count, 2);
  EXPECT_EQ(format_named("adjacency"), Format::adjacency);
}

}  // namespace
