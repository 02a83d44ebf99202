#include "formats/tiled/tiles.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "base/text.hpp"
#include "formats/palette.hpp"

namespace hedgerow::tiled {
namespace {

using Words = std::vector<std::string>;
using WordList = std::initializer_list<std::string_view>;

/// Splits a name into lower-case words. "PlayerStart_2" gives "player", "start" and "2".
Words words_in(std::string_view name) {
  enum class CharKind : std::uint8_t { gap, digit, lower, upper };
  const auto kind_of = [](unsigned char c) {
    if (c >= '0' && c <= '9') return CharKind::digit;
    if (c >= 'A' && c <= 'Z') return CharKind::upper;
    return (c >= 'a' && c <= 'z') || c >= 0x80 ? CharKind::lower : CharKind::gap;
  };
  Words words;
  CharKind last = CharKind::gap;
  for (const char c : name) {
    const CharKind kind = kind_of(c);
    if (kind != CharKind::gap) {
      if (kind != last && (last != CharKind::upper || kind != CharKind::lower))
        words.emplace_back();
      words.back() += kind == CharKind::upper ? static_cast<char>(c - 'A' + 'a') : c;
    }
    last = kind;
  }
  return words;
}

bool has_one_of(const Words& words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_in(word, list); });
}

EndKind end_named(std::string_view name) {
  EndKind end = EndKind::none;
  for (const std::string& word : words_in(name)) {
    if (is_in(word, " goal exit end finish endpoint ")) {
      end = EndKind::goal;
    } else if (is_in(word, " start entrance entry startpoint playerstart ")) {
      end = std::max(end, EndKind::start);
    } else if (is_in(word, " player playerspawn ")) {
      end = std::max(end, EndKind::player);
    } else if (is_in(word, " spawn spawnpoint ")) {
      end = std::max(end, EndKind::spawn);
    } else if (!to_whole(word) &&
               !is_in(word, " point pos position location tile marker zone area level maze ")) {
      return EndKind::none;
    }
  }
  return end;
}

/// Returns the value of the property whose name comes first in `names`.
std::optional<std::string_view> property_value(const Labels& labels, WordList names) {
  const auto* best = names.end();
  std::optional<std::string_view> value;
  for (const Property& own : labels.properties) {
    std::string name = plain_name(own.name);
    if (name.starts_with("is-")) name.erase(0, 3);
    const auto* found = std::find(names.begin(), best, name);
    if (found == best) continue;
    best = found;
    value = trimmed(own.value);
  }
  return value;
}

std::optional<bool> flag(const Labels& labels, WordList names) {
  const auto value = property_value(labels, names);
  if (!value) return std::nullopt;
  // Before Tiled had types, a property with no value was a flag.
  const std::string word = plain_name(*value);
  if (word.empty() || is_in(word, " true 1 yes ")) return true;
  if (is_in(word, " false 0 no ")) return false;
  return std::nullopt;
}

using Kind = TileMeaning::Kind;

TileMeaning meaning_of_class(const Labels& labels) {
  if (const EndKind end = end_of(labels); end != EndKind::none)
    return {.kind = Kind::floor, .end = end};
  const std::string& name = labels.class_name.empty() ? labels.name : labels.class_name;
  if (wall_name(name) != WallName::none) return {.kind = Kind::wall};
  const auto index = static_cast<int>(
      std::ranges::find(palette, plain_name(name), &PaletteEntry::name) - palette.begin());
  // If the maze was edited after its solution was drawn, the solution must not open the new walls.
  if (index == palette_path) return {.kind = Kind::harmless};
  if (index >= tileset_size) return {};
  return {.kind = Kind::floor, .cost = palette[index].cost, .is_mud = index == palette_mud};
}

void apply_cost(std::string_view text, TileMeaning& meaning) {
  if (meaning.kind == Kind::unknown) meaning.kind = Kind::harmless;
  const double cost = to_decimal(text).value_or(-1);
  if (cost < 0 || cost > Costs::limit || cost != std::floor(cost)) {
    meaning.bad_cost = text;
    return;
  }
  // Hedgerow writes a cost of 0 for walls, and 1 for markers and paths. Those must not replace the
  // cost of mud under them.
  if (cost > 1 || meaning.cost) meaning.cost = std::max(static_cast<int>(cost), 1);
  meaning.is_mud = meaning.is_mud && cost == Costs::mud_cost;
}

TileMeaning meaning_of(const Tile& tile) {
  TileMeaning meaning = meaning_of_class(tile.labels);
  if (const auto blocks = collides(tile.labels)) {
    if (*blocks || meaning.kind != Kind::floor)
      meaning.kind = *blocks ? Kind::wall : Kind::harmless;
  } else if (const auto walkable = is_walkable(tile.labels)) {
    meaning.kind = *walkable ? Kind::floor : Kind::wall;
  } else if (meaning.kind == Kind::unknown && tile.has_collision_shape) {
    meaning = {.kind = Kind::wall, .is_wall_by_shape = true};
  }
  if (const auto cost = property_value(tile.labels, {"cost"}); cost && meaning.kind != Kind::wall)
    apply_cost(*cost, meaning);
  return meaning;
}

}  // namespace

EndKind end_of(const Labels& labels) {
  const EndKind by_class = end_named(labels.class_name);
  const EndKind by_name = end_named(labels.name);
  // An object of the class "spawn" may be named "player", or "exit".
  return by_class >= EndKind::start ? by_class : std::max(by_class, by_name);
}

std::optional<bool> collides(const Labels& labels) {
  return flag(labels, {"collides", "collide", "collision", "collidable", "solid", "wall", "blocked",
                       "blocking", "obstacle", "impassable"});
}

std::optional<bool> is_walkable(const Labels& labels) {
  return flag(labels, {"walkable", "passable"});
}

WallName wall_name(std::string_view name) {
  const Words words = words_in(name);
  if (has_one_of(words, " no non not decor decoration decorations shadow shadows "))
    return WallName::none;
  if (std::ranges::any_of(words, [](const std::string& word) { return word.starts_with("colli"); }))
    return WallName::collision;
  return has_one_of(words,
                    " wall walls solid solids obstacle obstacles blocked blocking barrier barriers "
                    "impassable ")
             ? WallName::walls
             : WallName::none;
}

std::string plain_name(std::string_view name) {
  std::string plain;
  for (const std::string& word : words_in(name)) plain += concat(plain.empty() ? "" : "-", word);
  return plain;
}

TileCatalog::TileCatalog(std::span<const Tileset> tilesets) {
  for (const Tileset& tileset : tilesets) {
    alignments_[tileset.first] = tileset.object_alignment;
    for (const Tile& tile : tileset.tiles) {
      TileMeaning meaning = meaning_of(tile);
      if (meaning.kind != Kind::unknown) meanings_[tileset.first + tile.id] = std::move(meaning);
    }
  }
  meanings_.erase(no_tile);
}

const TileMeaning& TileCatalog::meaning(TileNumber number) const {
  static const TileMeaning unknown;
  const auto found = meanings_.find(number);
  return found == meanings_.end() ? unknown : found->second;
}

std::string_view TileCatalog::object_alignment(TileNumber number) const {
  const auto after = alignments_.upper_bound(number);
  return after == alignments_.begin() ? "" : std::prev(after)->second;
}

}  // namespace hedgerow::tiled
