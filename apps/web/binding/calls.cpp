// The page's only entry to the library. Each call takes JSON and returns JSON. src/core/calls.ts
// has their types. Only `make` and `read` change the maze that the others are about.

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <sstream>

#include "book/from_options.hpp"
#include "books.hpp"
#include "differences.hpp"
#include "draw/page.hpp"
#include "edits.hpp"
#include "formats/images/decode.hpp"
#include "hedgerow/analyze.hpp"
#include "host.hpp"
#include "io/advice.hpp"
#include "io/read_as.hpp"
#include "io/write.hpp"
#include "jobs/boards.hpp"
#include "jobs/solve.hpp"
#include "json.hpp"
#include "lesson.hpp"
#include "model/access.hpp"
#include "model/compass.hpp"
#include "model/lattice.hpp"
#include "model/picture.hpp"
#include "model/shapes.hpp"
#include "read/picture/scan.hpp"
#include "recipe/recipe.hpp"
#include "sources.hpp"
#include "vocabulary.hpp"

namespace hedgerow::web {
namespace {

/// The maze on the page.
struct Shown {
  std::unique_ptr<const Board> board;
  std::shared_ptr<const detail::Artwork> art;  ///< The picture under the maze, if it has one.
  /// For a generated maze: its options, and the maze as it was before any edits.
  Json options;
  std::optional<Puzzle> generated;
};

Shown& shown() {
  static Shown instance;
  return instance;
}

const Board& board() {
  if (!shown().board) throw usage_error("there is no maze of cells on the page; make or paste one");
  return *shown().board;
}

PageVocabulary& vocabulary() {
  static PageVocabulary instance;
  return instance;
}

Location place_in(const Json& place) { return {place.at("x"), place.at("y")}; }

Json start(const Json& request) {
  set_picture_decoder(raw_pixel_decoder());
  for (const auto& [name, label] : request.at("labels").items())
    vocabulary().labels[name] = label.get<std::string>();
  return {};
}

Json tables(const Json& /*request*/) {
  const auto rows = [](const auto& table) {
    Json list = Json::array();
    for (const auto& row : table) list.push_back({{"name", row.name}, {"summary", row.summary}});
    return list;
  };
  Json answer{
      {"generators", rows(generators())},
      {"solvers", rows(solvers())},
      {"outlines", outline_names()},
      {"inRings",
       names_in(shapes(),
                [](const ShapeInfo& row) { return shape_row(row.id).sizing->counts_rings; })},
      {"inOutlines",
       names_in(shapes(), [](const ShapeInfo& row) { return shape_row(row.id).fills_outlines; })}};
  for (const OptionInfo& option : generate_table())
    answer["choices"][concat(option.name)] = choices_of(option);
  for (const std::string_view name : example_plan_names())
    answer["plans"][concat(name)] = example_plan(name);
  return answer;
}

/// Returns the generators that can carve the layout of a recipe.
std::vector<std::string_view> generators_for(const Recipe& recipe) {
  const Layout layout = layout_before_carving(recipe);
  return names_in(generators(),
                  [&](const GeneratorInfo& row) { return can_carve(row.id, layout); });
}

/// Makes a puzzle the page's maze, and describes it.
Json show(Puzzle opened, Shown details = {}) {
  details.board = std::make_unique<const Board>(std::move(opened));
  shown() = std::move(details);
  const Puzzle& puzzle = board().puzzle();
  std::vector<long> centers;
  for (const Location center : board().places().centers)
    centers.insert(centers.end(), {std::lround(center.x), std::lround(center.y)});
  std::vector<int> costs;
  costs.reserve(puzzle.costs().bound());
  for (Cell cell = 0; cell < puzzle.costs().bound(); ++cell)
    costs.push_back(puzzle.costs().at(cell));
  std::vector<std::string_view> usable;
  for (const Solver solver : solvers_for(puzzle)) usable.push_back(info(solver).name);
  return {{"centres", centers},
          {"room", board().places().narrowest},
          {"isGrid", board().is_grid()},
          {"fitsText", layout_of(puzzle).is_flat()},
          {"cellsPerFloor", checked_floor_cells(layout_of(puzzle))},
          {"costs", costs},
          {"start", puzzle.ends().start.value_or(0)},
          {"goals", puzzle.ends().goals},
          {"solvers", usable},
          {"generators",
           puzzle.recipe ? generators_for(*puzzle.recipe) : std::vector<std::string_view>()},
          {"recipe", puzzle.recipe ? object_of(to_options(*puzzle.recipe)) : Json()}};
}

Json make(const Json& request) {
  const std::vector<RecipeOption> options = options_in(request.at("options"));
  // An edit changes only the differences, so the maze need not be generated again.
  const std::optional<Puzzle>& last = shown().generated;
  const Puzzle generated =
      last && shown().options == request.at("options") ? *last : make_puzzle(options);
  return show(
      with_differences(generated, request.value("edits", Differences{})),
      {nullptr, art_for(options, request.value("picture", "")), request.at("options"), generated});
}

Json alternatives_list(const std::vector<Alternative>& alternatives) {
  Json list = Json::array();
  for (const Alternative& alternative : alternatives) {
    // The page has no control for `weights`.
    if (alternative.options.weights) continue;
    Json options = Json::object();
    for (const Setting& setting : settings_of(alternative))
      options[concat(setting.name)].push_back(vocabulary().value_text(setting.value));
    const auto steps = alternative.steps;
    list.push_back({{"options", options},
                    {"steps", steps ? Json(*steps) : Json()},
                    {"preview", alternative.preview}});
  }
  return list;
}

Json reading_object(const ReadAs& as) {
  ReadAs undoubted = as;
  undoubted.alternatives.clear();
  return {{"notes", sentences(notes_on(undoubted), vocabulary())},
          {"wall", as.wall},
          {"floor", as.floor},
          {"alternatives", alternatives_list(as.alternatives)}};
}

/// Returns the way through a picture, in its pixels.
Json route_in(const Puzzle& puzzle) {
  const Solution solution = solve(puzzle);
  const auto places = [&](const auto& pixels) {
    std::vector<Point> points;
    std::ranges::transform(pixels, std::back_inserter(points),
                           [&](Cell pixel) { return std::get<Grid>(puzzle.board).point(pixel); });
    return list_of_points(points);
  };
  std::vector<Cell> ends = puzzle.ends().goals;
  ends.insert(ends.begin(), puzzle.ends().start.value_or(0));
  return {{"path", places(solution.path)},
          {"ends", places(ends)},
          {"unclearWalls", list_of_points(puzzle.picture->scan->undecided)},
          {"corridor", puzzle.picture->scan->corridor}};
}

Json read_maze(const Json& request) {
  Reading reading =
      read(file_bytes(request.at("file")), parse_read_options(arguments_in(request.at("options"))));
  Json answer{{"reading", reading_object(reading.read_as)}, {"route", nullptr}, {"board", nullptr}};
  if (reading.puzzle.picture) answer["route"] = route_in(reading.puzzle);
  if (reading.puzzle.picture && !reading.read_as.cells) return answer;
  answer["board"] = show(to_show(to_cells(reading.puzzle)));
  return answer;
}

Json search(const Json& request) {
  Puzzle puzzle{board().puzzle().board};
  if (request.contains("from"))
    std::visit([&](auto& copy) { copy.ends.start = request["from"].get<Cell>(); }, puzzle.board);
  return search_result(puzzle, request);
}

Json carving(const Json& /*request*/) {
  Recording recording;
  if (const auto& recipe = board().puzzle().recipe)
    std::ignore = generate(*recipe, recording.watcher());
  return recording.numbers();
}

std::optional<Puzzle> after(const Json& request) {
  static const std::map<std::string, Tool> tools{{"wall", Tool::wall},
                                                 {"erase", Tool::erase},
                                                 {"mud", Tool::mud},
                                                 {"switchWall", Tool::switch_wall},
                                                 {"switchMud", Tool::switch_mud},
                                                 {"end", Tool::end}};
  Edit edit{tools.at(request.at("tool")), {}, request.value("end", no_cell)};
  for (const Json& place : request.at("stroke")) edit.stroke.push_back(place_in(place));
  return edited(board(), edit);
}

WriteOptions write_options(const Json& request) {
  WriteOptions options =
      output_request(arguments_in(request.at("options")), "").resolve(Format::svg);
  options.draw.art = shown().art;
  return options;
}

/// Converts a maze that has openings of its own to tiles, which can show them.
Puzzle with_openings_in_tiles(const Puzzle& puzzle) {
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  if (maze == nullptr || !Access::openings(*maze)) return puzzle;
  Grid grid = to_grid(*maze);
  for (const auto& [cell, side] : Access::openings(*maze).value_or(Openings{}))
    grid.set_floor(tile_of(point_of(maze->layout().size, cell)) + compass[side], true);
  return {std::move(grid)};
}

Json drawing(const Json& request) {
  const auto changed = request.contains("edit") ? after(request["edit"]) : std::nullopt;
  const Puzzle& puzzle = changed ? *changed : board().puzzle();
  const WriteOptions options = write_options(request);
  const Solution solution = options.solve ? solve(puzzle) : Solution{};
  return object_of(scene_of(puzzle, &solution, options));
}

Json file(const Json& request) {
  const WriteOptions options = write_options(request);
  const Puzzle& puzzle = board().puzzle();
  const bool keeps_cells = options.format == Format::svg || request.value("keepsCells", false);
  std::ostringstream text;
  try {
    const Notes notes =
        write_with_notes(keeps_cells ? puzzle : with_openings_in_tiles(puzzle), text, options);
    return {{"text", std::move(text).str()}, {"notes", sentences(notes, vocabulary())}};
  } catch (const Error& error) {
    if (error.code() != Code::cannot_hold) throw;
    throw usage_error(ErrorDetails::of(error).message, "; download SVG, PNG or JSON");
  }
}

/// An edit to a generated maze is returned as differences, which fit in an address at any size.
Json edited_maze(const Json& request) {
  const auto changed = after(request);
  if (!changed) return {};
  if (const auto& generated = shown().generated)
    return {{"edits", differences_between(*generated, *changed)}};
  std::ostringstream text;
  write(*changed, text, {.format = Format::json});
  return {{"json", std::move(text).str()}};
}

Json answer(const Json& request) {
  static const std::map<std::string, Json (*)(const Json&)> calls{
      {"start", start},
      {"tables", tables},
      {"read", read_maze},
      {"search", search},
      {"carving", carving},
      {"drawing", drawing},
      {"file", file},
      {"edited", edited_maze},
      {"book", [](const Json& r) { return book(r, vocabulary()); }},
      {"checkClassList", check_class_list},
      {"lessonSearch", lesson_search},
      {"lessonCarving", lesson_carving},
      {"hasLoops",
       [](const Json&) -> Json {
         return std::visit([](const auto& own) { return analyze(own).loops > 0; },
                           board().puzzle().board);
       }},
      {"corridorWay",
       [](const Json& r) -> Json {
         return board().corridor_way(r.at("from"), place_in(r.at("to")));
       }},
      {"make", make},
      {"traced",
       [](const Json& r) {
         return object_of(traced(options_in(r.at("options")), shown().board.get()));
       }},
      {"generatorsFor",
       [](const Json& r) -> Json {
         return generators_for(recipe_in(options_in(r.at("options"))));
       }},
      {"neighbours",
       [](const Json& r) -> Json {
         return neighbors_of(board().puzzle(), r.at("cell"), r.at("openOnly"));
       }},
      {"shortWay", [](const Json& r) -> Json {
         return board().short_way(r.at("from"), place_in(r.at("to")), r.at("mostSteps"));
       }}};
  return calls.at(request.at("call"))(request);
}

}  // namespace
}  // namespace hedgerow::web

/// The answer stays valid until the next call.
extern "C" const char* hedgerow_call(const char* request) {
  using namespace hedgerow::web;
  static std::string reply;
  Json result;
  bool is_picture = false;
  try {
    const Json parsed = Json::parse(request);
    is_picture = parsed.value("isPicture", false);
    result["value"] = answer(parsed);
  } catch (const std::bad_alloc&) {
    result = {{"error", "out of memory; use a smaller maze"}};
  } catch (const hedgerow::Error& error) {
    std::vector<hedgerow::Point> rings;
    PictureVocabulary for_pictures(rings);
    const PageVocabulary& words = is_picture ? for_pictures : vocabulary();
    result["error"] = hedgerow::question_in(error) != nullptr
                          ? hedgerow::reason_for(error, words)
                          : hedgerow::ErrorDetails::of(error).words(words);
    result["rings"] = list_of_points(rings);
    result["readings"] = alternatives_list(hedgerow::readings_of(error));
  } catch (const std::exception& error) {
    result = {{"error", error.what()}};
  }
  reply = text_of(result);
  return reply.c_str();
}
