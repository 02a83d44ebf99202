// The page's only entry to the library. Each call takes JSON and returns JSON. src/core/calls.ts
// has their types. Only `make` and `read` change the maze that the others are about.

#include <cmath>
#include <map>
#include <sstream>

#include "draw/page.hpp"
#include "edits.hpp"
#include "formats/images/decode.hpp"
#include "host.hpp"
#include "io/advice.hpp"
#include "io/read_as.hpp"
#include "io/write.hpp"
#include "jobs/boards.hpp"
#include "jobs/book.hpp"
#include "jobs/solve.hpp"
#include "json.hpp"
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

std::unique_ptr<const Board>& opened() {
  static std::unique_ptr<const Board> instance;
  return instance;
}

/// The picture under the page's maze, if it has one.
std::shared_ptr<const detail::Artwork>& art() {
  static std::shared_ptr<const detail::Artwork> instance;
  return instance;
}

const Board& board() {
  if (!opened()) throw usage_error("there is no maze of cells on the page; make or paste one");
  return *opened();
}

PageVocabulary& vocabulary() {
  static PageVocabulary instance;
  return instance;
}

Location place_in(const Json& place) { return {place.at("x"), place.at("y")}; }

/// Gathers events as kind, cell, from; kind, cell, from; and so on.
class Recording {
 public:
  [[nodiscard]] Watcher watcher() {
    return [this](const Event& event) {
      if (numbers_.size() >= 3 * max_events) return;
      numbers_.insert(numbers_.end(), {static_cast<int>(event.kind), static_cast<int>(event.cell),
                                       static_cast<int>(event.from)});
    };
  }
  [[nodiscard]] Json numbers() const { return numbers_; }

 private:
  /// A long random walk is shown this far, and then its result.
  static constexpr std::size_t max_events = 1'000'000;
  std::vector<int> numbers_;
};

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
Json show(Puzzle shown, std::shared_ptr<const detail::Artwork> picture = nullptr) {
  opened() = std::make_unique<const Board>(std::move(shown));
  art() = std::move(picture);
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
  Puzzle puzzle = make_puzzle(options);
  return show(std::move(puzzle), art_for(options, request.value("picture", "")));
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
    Json list = Json::array();
    for (const Cell pixel : pixels) {
      const Point p = std::get<Grid>(puzzle.board).point(pixel);
      list.push_back({{"x", p.x}, {"y", p.y}});
    }
    return list;
  };
  std::vector<Cell> ends = puzzle.ends().goals;
  ends.insert(ends.begin(), puzzle.ends().start.value_or(0));
  return {{"path", places(solution.path)},
          {"ends", places(ends)},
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
  Recording recording;
  const Solution solution =
      solve(puzzle, {.algorithm = solver_named(request.value("algorithm", "auto"))},
            request.value("watch", false) ? recording.watcher() : Watcher{});
  return {{"solved", solution.solved()},
          {"gaveUp", solution.outcome == Solution::Outcome::gave_up},
          {"path", std::vector<Cell>(solution.path.begin(), solution.path.end())},
          {"cost", solution.cost},
          {"explored", solution.explored},
          {"events", recording.numbers()}};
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
  options.draw.art = art();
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
  std::ostringstream text;
  try {
    const Notes notes = write_with_notes(
        options.format == Format::svg ? puzzle : with_openings_in_tiles(puzzle), text, options);
    return {{"text", std::move(text).str()}, {"notes", sentences(notes, vocabulary())}};
  } catch (const Error& error) {
    if (error.code() != Code::cannot_hold) throw;
    throw usage_error(ErrorDetails::of(error).message, "; download SVG, PNG or JSON");
  }
}

Json edited_json(const Json& request) {
  const auto changed = after(request);
  if (!changed) return {};
  std::ostringstream text;
  write(*changed, text, {.format = Format::json});
  return std::move(text).str();
}

/// The pages go to the host as they are laid out.
Json book(const Json& request) {
  std::ostringstream unused;
  BookRequest book{.options = arguments_in(request.at("options")),
                   .files = {.book = {}, .cover = request.value("cover", false) ? "cover.pdf" : ""},
                   .stream = &unused};
  book.options.add("threads", {"1"});
  if (request.contains("plan")) book.plan_file = request["plan"].get<std::string>();
  JobListener silent;
  return sentences(book_job(book, silent), vocabulary());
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
      {"edited", edited_json},
      {"book", book},
      {"make", make},
      {"traced",
       [](const Json& r) {
         return object_of(traced(options_in(r.at("options")), opened().get()));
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
  try {
    result["value"] = answer(Json::parse(request));
  } catch (const std::bad_alloc&) {
    result = {{"error", "out of memory; use a smaller maze"}};
  } catch (const hedgerow::Error& error) {
    result["error"] = hedgerow::question_in(error) != nullptr
                          ? hedgerow::reason_for(error, vocabulary())
                          : hedgerow::ErrorDetails::of(error).words(vocabulary());
    result["readings"] = alternatives_list(hedgerow::readings_of(error));
  } catch (const std::exception& error) {
    result = {{"error", error.what()}};
  }
  reply = text_of(result);
  return reply.c_str();
}
