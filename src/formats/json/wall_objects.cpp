// Finds a JSON list with an object for each cell or tile, for the format `wall-list`.

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

#include "formats/json/document.hpp"
#include "formats/wall_list/places.hpp"

namespace hedgerow {
namespace {

/// Takes a list of sides: four flags clockwise from the top, or the names of the sides that are
/// set.
bool take_sides(const std::string& name, const Json& list, ListedPlace& place) {
  constexpr std::array<const char*, 4> sides{"north", "east", "south", "west"};
  const bool has_names = std::all_of(list.begin(), list.end(), std::mem_fn(&Json::is_string));
  if (!has_names && list.size() != sides.size()) return true;
  bool is_valid = true;
  for (std::size_t side = 0; side < sides.size(); ++side)
    is_valid = place.take(name + sides[side], has_names ? "0" : as_text(list[side])) && is_valid;
  for (std::size_t at = 0; has_names && at < list.size(); ++at)
    place.take(name + as_text(list[at]), "1");
  return is_valid;
}

/// Returns false if a side or a coordinate is not valid. The recursion is safe because the parser
/// limits nesting.
bool take_members(const std::string& prefix, const Json& object, ListedPlace& place) {
  bool is_valid = true;
  for (const auto& [key, value] : object.items()) {
    const std::string name = prefix + key;
    is_valid = (value.is_object()  ? take_members(name, value, place)
                : value.is_array() ? take_sides(name, value, place)
                                   : place.take(name, as_text(value))) &&
               is_valid;
  }
  return is_valid;
}

/// Returns no places unless the list's first object is a cell or a tile. An object that has no
/// coordinates gets them from its place in the list. `width` is that of a flat list, or 0.
std::vector<ListedPlace> places_in(const Json& list, std::size_t width) {
  std::vector<ListedPlace> places;
  const auto add = [&](const Json& object, std::size_t column, std::size_t row, bool is_placed) {
    ListedPlace place;
    const bool is_valid = object.is_object() && take_members("", object, place);
    if (is_placed && (!place.x || !place.y))
      std::tie(place.x, place.y) = std::pair(static_cast<int>(column), static_cast<int>(row));
    const bool is_whole = is_valid && place.is_whole();
    if (is_valid && !is_whole && std::popcount(place.listed_sides) == 4) {
      throw input_error({}, "nothing says where the cell ", quote(object.dump()),
                        " is; give each cell an x and a y, or put the cells in rows");
    }
    if (!is_whole && !places.empty()) {
      throw input_error({}, "object ", places.size() + 1, " of the maze, ", quote(object.dump()),
                        ", is not like the others; give it the same fields as they have");
    }
    if (is_whole) places.push_back(std::move(place));
    return is_whole;
  };
  for (std::size_t at = 0; list.is_array() && at < list.size(); ++at) {
    const std::size_t columns = std::max<std::size_t>(width, 1);
    if (!list[at].is_array() && !add(list[at], at % columns, at / columns, width > 0)) return {};
    for (std::size_t x = 0; list[at].is_array() && x < list[at].size(); ++x) {
      if (!add(list[at][x], x, at, true)) return {};
    }
  }
  return places;
}

/// A short list of places beside a matrix is a list of items, and not the maze.
WallList longest_list_in(const Json& value) {
  if (!value.is_object()) return {places_in(value, 0)};
  WallList longest;
  for (const Json& member : value) {
    if (is_matrix(member, value)) return {};
    WallList list = member.is_object() ? longest_list_in(member)
                                       : WallList{places_in(member, stated_width(value))};
    if (list.places.size() > longest.places.size()) longest = std::move(list);
  }
  if (!longest.places.empty()) longest.other_text += named_numbers_in(value);
  return longest;
}

}  // namespace

WallList places_in_json(const Input& input) {
  if (const Document* document = input.json()) return longest_list_in(document->root);
  // The list may be in a code fence or in source code.
  std::string_view text = input.text();
  text.remove_prefix(std::min(text.find_first_of("[{"), text.size()));
  text = text.substr(0, text.find_last_of("]}") + 1);
  if (text.find("\":") == npos || !Json::accept(text)) return {};
  return longest_list_in(parse_document(text, 1).root);
}

}  // namespace hedgerow
