// The page's one way into the core: a JSON request in, a JSON answer out. src/core.ts has their
// types.

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>
#include <sstream>

#include "draw/drawing.hpp"
#include "draw/svg.hpp"
#include "formats/json/json_text.hpp"
#include "formats/own_text.hpp"
#include "formats/summary.hpp"
#include "model/names.hpp"
#include "recipe/choices.hpp"
#include "recipe/recipe.hpp"
#include "solve/applies.hpp"
#include "sources.hpp"
#include "workshop.hpp"

namespace hedgerow::web {
namespace {

using Json = nlohmann::json;

Workshop& workshop() {
  static Workshop the_one;
  return the_one;
}

std::vector<RecipeOption> options_in(const Json& object) {
  std::vector<RecipeOption> options;
  for (const auto& [name, value] : object.items()) options.push_back({name, value});
  return options;
}

Json options_object(const std::vector<RecipeOption>& options) {
  Json object = Json::object();
  for (const auto& [name, value] : options) object[name] = value;
  return object;
}

Vec place_in(const Json& request) { return {request.at("x"), request.at("y")}; }
Json cell_or_null(Cell cell) { return cell == no_cell ? Json() : Json(cell); }
std::optional<bool> setting_in(const Json& request) {
  return request.contains("on") ? std::optional<bool>(request["on"]) : std::nullopt;
}

/// Gathers events as kind, cell, from; kind, cell, from; and so on.
class Recording {
 public:
  [[nodiscard]] Watcher watcher() {
    return [this](const Event& event) {
      if (numbers_.size() >= 3 * most_events) return;
      numbers_.insert(numbers_.end(), {static_cast<int>(event.kind), static_cast<int>(event.cell),
                                       static_cast<int>(event.from)});
    };
  }
  [[nodiscard]] Json numbers() const { return numbers_; }

 private:
  /// A long random walk is shown this far, and then its result.
  static constexpr std::size_t most_events = 1'000'000;
  std::vector<int> numbers_;
};

Json tables(const Json& /*request*/) {
  const auto rows = [](const auto& table) {
    Json list = Json::array();
    for (const auto& row : table) list.push_back({{"name", row.name}, {"summary", row.summary}});
    return list;
  };
  Json answer{{"shapes", rows(shapes())},
              {"generators", rows(generators())},
              {"solvers", rows(solvers())},
              {"levels", names_in(levels)},
              {"ends", names_in(placements)}};
  for (std::size_t i = 0; i < generators().size(); ++i)
    answer["generators"][i]["anyLayout"] = generators()[i].any_layout;
  return answer;
}

Json layout(const Json& /*request*/) {
  const Puzzle& puzzle = workshop().puzzle();
  const Maze* maze = std::get_if<Maze>(&puzzle.board);
  std::vector<long> centers;
  for (const Vec center : workshop().centers())
    centers.insert(centers.end(), {std::lround(100 * center.x), std::lround(100 * center.y)});
  const auto usable = names_in(solvers(), [&](const SolverInfo& solver) {
    return solver.id != Solver::automatic &&
           std::visit([&](const auto& board) { return applies(board, {solver.id}); }, puzzle.board);
  });
  return {{"centres", centers},
          {"room", 100 * workshop().room()},
          {"isGrid", maze == nullptr},
          {"solvers", usable},
          {"cellsPerFloor", centers.size() / 2 / (maze != nullptr ? maze->layout().floors : 1)}};
}

Json state(const Json& /*request*/) {
  const Puzzle& puzzle = workshop().puzzle();
  return {{"start", puzzle.ends().start.value_or(0)},
          {"goals", puzzle.ends().goals},
          {"recipe", puzzle.recipe ? options_object(to_options(*puzzle.recipe)) : Json()}};
}

Json search(const Json& request) {
  const Puzzle& puzzle = workshop().puzzle();
  Ends ends = puzzle.ends();
  if (request.contains("from")) ends.start = request["from"];
  if (request.contains("to")) ends.goals = {request["to"]};
  Recording recording;
  const Solution solution = workshop().solve_between(
      ends, {.algorithm = solver_named(request.value("algorithm", "auto"))},
      request.value("watch", false) ? recording.watcher() : Watcher{});
  return {{"solved", solution.solved()},
          {"path", std::vector<Cell>(solution.path.begin(), solution.path.end())},
          {"cost", solution.cost},
          {"explored", solution.explored},
          {"summary", summary_line(puzzle, solution, false)},
          {"events", recording.numbers()}};
}

Json carving(const Json& /*request*/) {
  Recording recording;
  if (const auto& recipe = workshop().puzzle().recipe)
    std::ignore = generate(*recipe, recording.watcher());
  return recording.numbers();
}

Json drawing(const Json& request) {
  const DrawOptions options{.look = id_named(looks, "look", request.value("look", "lines")),
                            .wall_color = request.value("wall", 0U),
                            .background = request.value("floor", 0xFFFFFFU),
                            .distances = request.value("distances", false)};
  return std::visit(
      [&](const auto& board) {
        return to_svg(
            draw(board, request.value("solution", false) ? solve(board).path : Path{}, options));
      },
      workshop().puzzle().board);
}

Json file(const Json& request) {
  const Puzzle& puzzle = workshop().puzzle();
  std::ostringstream text;
  BlockWriter writer(text);
  if (request.at("format") == "json") {
    write_json(puzzle, nullptr, writer);
  } else {
    const Maze* maze = std::get_if<Maze>(&puzzle.board);
    if (maze != nullptr && !maze->layout().is_flat())
      throw usage_error(
          "text can show only one floor of square cells with no weave; download SVG, PNG or JSON");
    const Grid grid = maze != nullptr ? to_grid(*maze, tiles_for(*maze, puzzle.recipe))
                                      : std::get<Grid>(puzzle.board);
    write_text({grid, request.value("solution", false) ? solve(grid).path : Path{}}, writer);
  }
  writer.flush();
  return text.str();
}

Json load(const Json& request) {
  const std::vector<unsigned char> bytes = request.at("bytes");
  Reading reading = read_puzzle(std::string(bytes.begin(), bytes.end()));
  workshop().replace(std::move(reading.puzzle));
  return reading.read_as.inferred() ? reading.read_as.describe() : "";
}

Json make(const Json& request) {
  workshop().replace(make_puzzle(options_in(request.at("options"))));
  return {};
}

Json checkpoint(const Json& /*request*/) {
  workshop().checkpoint();
  return {};
}

Json answer(const Json& request) {
  static const std::map<std::string, Json (*)(const Json&)> calls{
      {"tables", tables},
      {"layout", layout},
      {"state", state},
      {"search", search},
      {"carving", carving},
      {"drawing", drawing},
      {"file", file},
      {"load", load},
      {"make", make},
      {"checkpoint", checkpoint},
      {"undo", [](const Json&) -> Json { return workshop().undo(); }},
      {"mask",
       [](const Json& r) {
         return options_object(mask_options(r.at("rows"), options_in(r.at("options"))));
       }},
      {"cellNear",
       [](const Json& r) { return cell_or_null(workshop().cell_near(place_in(r) * 0.01)); }},
      {"neighbours",
       [](const Json& r) -> Json { return workshop().neighbours(r.at("cell"), r.at("openOnly")); }},
      {"setWall",
       [](const Json& r) -> Json {
         return workshop().set_wall(place_in(r) * 0.01, setting_in(r));
       }},
      {"setMud",
       [](const Json& r) -> Json { return workshop().set_mud(r.at("cell"), setting_in(r)); }},
      {"moveEnd",
       [](const Json& r) -> Json { return workshop().move_end(r.at("isStart"), r.at("cell")); }}};
  return calls.at(request.at("call"))(request);
}

}  // namespace
}  // namespace hedgerow::web

/// The answer stays valid until the next call.
extern "C" const char* hedgerow_call(const char* request) {
  using hedgerow::web::Json;
  static std::string reply;
  Json result;
  try {
    result["value"] = hedgerow::web::answer(Json::parse(request));
  } catch (const std::bad_alloc&) {
    result = {{"error", "out of memory; use a smaller maze"}};
  } catch (const std::exception& error) {
    result = {{"error", error.what()}};
  }
  reply = result.dump(-1, ' ', false, Json::error_handler_t::replace);
  return reply.c_str();
}
