#include "json.hpp"

#include <cmath>

#include "base/pixels.hpp"
#include "draw/svg.hpp"

namespace hedgerow::web {
namespace {

/// The page paints a layer's shapes, then its images, and then its texts.
Json layer_object(const Group& group, double grain) {
  constexpr std::array<std::string_view, 3> aligns{"left", "center", "right"};
  const auto place = [&](Vec at) { return Json{{"x", at.x / grain}, {"y", at.y / grain}}; };
  Json shapes = Json::array();
  Json images = Json::array();
  Json texts = Json::array();
  for (const Mark& mark : group.marks) {
    for (const std::string& path : path_data(mark, grain)) {
      shapes.push_back({{"path", path},
                        {"color", color_text(mark.color)},
                        {"filled", mark.filled},
                        {"strokeWidth", mark.stroke_width / grain},
                        {"lineCap", line_cap(mark)},
                        {"lineJoin", line_join(mark)}});
    }
  }
  for (const auto& [pixels, center, size, ground, turns] : group.bitmaps) {
    const Json source{{"address", reinterpret_cast<std::uintptr_t>(pixels->samples.data())},
                      {"width", pixels->size.width},
                      {"height", pixels->size.height},
                      {"hasAlpha", pixels->has_alpha}};
    images.push_back({{"pixels", source},
                      {"centre", place(center)},
                      {"size", place(size)},
                      {"ground", color_text(ground)},
                      {"turns", turns}});
  }
  for (const auto& [text, at, size, font, align, color, box, turns, is_measured_by_ink] :
       group.labels) {
    texts.push_back({{"text", text},
                     {"at", place(at)},
                     {"size", size / grain},
                     {"bold", font == Label::Font::bold},
                     {"align", aligns[static_cast<std::size_t>(align)]},
                     {"color", color_text(color)},
                     {"box", box ? place(*box) : Json()},
                     {"turns", turns},
                     {"isMeasuredByInk", is_measured_by_ink}});
  }
  return {{"name", group.name},
          {"shapes", std::move(shapes)},
          {"images", std::move(images)},
          {"texts", std::move(texts)}};
}

}  // namespace

Arguments arguments_in(const Json& options) {
  Arguments arguments;
  for (const auto& [name, value] : options.items()) {
    if (value.is_string()) arguments.add(name, {value.get<std::string>()});
    if (value.is_array()) arguments.add(name, value.get<std::vector<std::string>>());
    if (value == true) arguments.add(name, {});
  }
  return arguments;
}

std::vector<RecipeOption> options_in(const Json& object) {
  std::vector<RecipeOption> options;
  for (const auto& [name, value] : object.items()) options.push_back({name, value});
  return options;
}

Json object_of(const std::vector<RecipeOption>& options) {
  Json object = Json::object();
  for (const auto& [name, value] : options) object[name] = value;
  return object;
}

Json object_of(const Scene& scene) {
  Json layers = Json::array();
  for (const Group& group : scene.groups) layers.push_back(layer_object(group, scene.grain));
  return {{"width", std::round(scene.size.x / scene.grain)},
          {"height", std::round(scene.size.y / scene.grain)},
          {"pointsPerUnit", scene.grain},
          {"background", scene.background ? Json(color_text(*scene.background)) : Json()},
          {"layers", std::move(layers)}};
}

Json list_of_points(const std::vector<Point>& points) {
  Json list = Json::array();
  for (const auto [x, y] : points) list.push_back({{"x", x}, {"y", y}});
  return list;
}

Watcher Recording::watcher() {
  // A long random walk is shown this far, and then its result.
  constexpr std::size_t max_events = 1'000'000;
  return [this](const Event& event) {
    if (numbers_.size() >= 3 * max_events) return;
    numbers_.insert(numbers_.end(), {static_cast<int>(event.kind), static_cast<int>(event.cell),
                                     static_cast<int>(event.from)});
  };
}

Json search_result(const Puzzle& puzzle, const Json& request) {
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

std::string text_of(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace hedgerow::web
