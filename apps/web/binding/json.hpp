#pragma once

// The JSON values that several calls take or return. src/core/calls.ts has the types.

#include <nlohmann/json.hpp>

#include "draw/scene.hpp"
#include "hedgerow/generate.hpp"
#include "hedgerow/puzzle.hpp"
#include "options/arguments.hpp"

namespace hedgerow::web {

using Json = nlohmann::json;

/// A string is a value, a list is an option that repeats, and true is a flag.
[[nodiscard]] Arguments arguments_in(const Json& options);
[[nodiscard]] std::vector<RecipeOption> options_in(const Json& object);
[[nodiscard]] Json object_of(const std::vector<RecipeOption>& options);
[[nodiscard]] Json list_of_points(const std::vector<Point>& points);
/// Converts a drawing to data for the page to paint. In a maze, square cells are 100 units apart.
[[nodiscard]] Json object_of(const Scene& scene);

/// Gathers events as kind, cell, from; kind, cell, from; and so on.
class Recording {
 public:
  [[nodiscard]] Watcher watcher();
  [[nodiscard]] Json numbers() const { return numbers_; }

 private:
  std::vector<int> numbers_;
};

/// Runs the search that a request names, and describes its result and any events.
[[nodiscard]] Json search_result(const Puzzle& puzzle, const Json& request);

/// Bytes that are not UTF-8 are replaced.
[[nodiscard]] std::string text_of(const Json& value);

}  // namespace hedgerow::web
