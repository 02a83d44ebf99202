#include "formats/tiled/reader.hpp"

#include <algorithm>
#include <tuple>

#include "base/errors.hpp"
#include "base/numbers.hpp"
#include "formats/tiled/ends.hpp"
#include "formats/tiled/objects.hpp"
#include "formats/tiled/terrain.hpp"
#include "read/text/symbols.hpp"
#include "read/text/tile_ends.hpp"

namespace hedgerow::tiled {
namespace {

constexpr TileNumber highest_digit = 9;

/// Empty unless the text is only numbers, with commas or spaces between.
std::set<TileNumber> numbers_in(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::set<TileNumber> numbers;
  for (const std::string_view word : split_words(text)) {
    const auto number = to_whole(word);
    if (!number || *number >= tile_number_limit) return {};
    numbers.insert(static_cast<TileNumber>(*number));
  }
  return numbers;
}

std::set<TileNumber> first_kinds(std::span<const TileNumber> numbers) {
  std::set<TileNumber> kinds;
  for (const TileNumber number : numbers) remember(kinds, number);
  return kinds;
}

class MapReader {
 public:
  /// Both must outlive it.
  MapReader(const Map& map, const ReadOptions& options)
      : map_(&map),
        options_(&options),
        catalog_(map.tilesets),
        layers_(choose_layers(map, catalog_, notes_)),
        object_walls_(object_walls(layers_, map.tile_size, catalog_)),
        marks_(find_marks(layers_, map.tile_size, catalog_, options, notes_)),
        frame_(
            frame_of(map, layers_, map.is_infinite ? marks_.positions() : std::vector<Point>())) {}

  Reading read() && {
    const auto has_chunks = [](const Layer& layer) { return !layer.chunks.empty(); };
    if (std::ranges::none_of(map_->layers, has_chunks) && object_walls_.boxes.empty())
      throw no_tiles();
    if (frame_.origin != Point{})
      notes_.push_back(concat("the top left is the map's tile ", frame_.origin));
    if (object_walls_.left_out > 0) {
      notes_.push_back(concat("left out ", counted(object_walls_.left_out, "wall object"),
                              ", since only upright rectangles that cover tiles are read"));
    }
    Reading reading = read_walls_and_ends();
    lay_costs(layers_, frame_, catalog_, std::get<Grid>(reading.puzzle.board));
    ReadAs& as = reading.read_as;
    if (marks_.start) as.start = EndSource::marks;
    if (!marks_.goals.empty()) as.goal = EndSource::marks;
    as.notes.insert(as.notes.begin(), notes_.begin(), notes_.end());
    return reading;
  }

 private:
  [[nodiscard]] bool is_described() const {
    const auto tells = [](const PlacedLayer& layer) {
      return layer.is_wall || layer.has_walls || layer.has_floor;
    };
    return !object_walls_.boxes.empty() || std::ranges::any_of(layers_.of_tiles, tells) ||
           std::ranges::none_of(layers_.of_tiles, &PlacedLayer::has_unknown_tiles);
  }

  [[nodiscard]] bool uses_one_of(const std::set<TileNumber>& numbers) const {
    bool found = numbers.contains(no_tile);
    for (const PlacedLayer& layer : layers_.of_tiles)
      for_each_tile(layer, [&](Point, TileNumber number) { found |= numbers.contains(number); });
    return found;
  }

  Reading read_walls_and_ends() {
    const std::set<TileNumber> named = numbers_in(options_->wall);
    // Symbols can stand for neither a list of long numbers nor a tile under another.
    const bool is_one_symbol = named.size() == 1 && layers_.of_tiles.size() == 1 && !is_described();
    if (!named.empty() && !is_one_symbol && uses_one_of(named)) {
      notes_.push_back("as given, the walls are the tiles numbered " + listed_numbers(named));
      return with_ends(numbered_walls(layers_, frame_, named));
    }
    if (!is_described()) return read_numbers();
    if (!options_->wall.empty()) {
      throw input_error({}, "the map has no tile ", quote(options_->wall), "; give ",
                        OptionName{"wall"}, " the numbers of its wall tiles, or leave it out");
    }
    const std::size_t boxes = object_walls_.boxes.size();
    Grid grid = described_walls(layers_, frame_, catalog_, boxes > 0, notes_);
    lay_boxes(object_walls_.boxes, frame_, grid);
    if (boxes > 0) notes_.push_back("wall under " + counted(boxes, "object"));
    return with_ends(std::move(grid));
  }

  [[nodiscard]] Reading with_ends(Grid grid) const {
    ReadAs as{.format = Format::tiled};
    grid.ends = checked_ends(marks_, frame_, grid);
    // The user's ends count as marked, so that the space round them is not sealed off.
    const auto given = [&](const Position& position) -> std::optional<Cell> {
      const Point* tile = std::get_if<Point>(&position);
      if (tile == nullptr || !grid.is_floor(*tile)) return std::nullopt;
      return grid.cell(*tile);
    };
    if (options_->start && (!marks_.goals.empty() || !options_->goals.empty()))
      grid.ends.start = given(*options_->start);
    if (!options_->goals.empty() && grid.ends.start) {
      if (const auto goal = given(options_->goals[0])) grid.ends.goals = {*goal};
    }
    settle_tile_ends(grid, as, false);
    return {{std::move(grid)}, std::move(as)};
  }

  /// The highest tile in each place, or those of a layer that is named for its walls.
  std::vector<TileNumber> visible_numbers() {
    std::span<const PlacedLayer> layers = layers_.of_tiles;
    const auto named = std::ranges::max_element(layers, {}, &PlacedLayer::role);
    if (layers.size() > 1 && named->role >= Role::walls) {
      notes_.push_back(concat("the maze is the layer ", quote(named->layer->labels.name)));
      layers = {&*named, 1};
    } else if (layers.size() > 1) {
      notes_.push_back(concat("the highest tile of ", layers.size(), " layers counts"));
    }
    std::vector<TileNumber> numbers(frame_.size.area(), no_tile);
    for (const PlacedLayer& layer : layers) {
      for_each_tile(layer, [&](Point position, TileNumber number) {
        numbers[frame_.cell(position)] = number;
      });
    }
    return numbers;
  }

  [[nodiscard]] std::string why_undescribed() const {
    const auto outside = std::ranges::find_if(
        map_->tilesets, [](const Tileset& tileset) { return !tileset.source.empty(); });
    return outside == map_->tilesets.end()
               ? "nothing in the map says which tiles are wall"
               : concat("the tileset ", quote(outside->source), " is not embedded");
  }

  [[nodiscard]] Reading read_as_symbols(std::span<const TileNumber> numbers,
                                        const ReadOptions& options) const {
    try {
      SymbolGrid symbols(frame_.size.width, frame_.size.height,
                         [](Point) { return TextPosition{}; });
      for (Cell tile = 0; tile < numbers.size(); ++tile)
        symbols.set(point_of(frame_.size, tile), concat(numbers[tile]));
      return read_symbols(symbols, Format::tiled, options);
    } catch (const Error& error) {
      // Advice on symbols runs them together, which only single digits can bear.
      const Code code = error.code();
      if (code != Code::no_maze &&
          (code != Code::ambiguous || std::ranges::max(numbers) <= highest_digit))
        throw;
      throw input_error(
          {}, code, why_undescribed(),
          ", and the tile numbers do not show the walls; put the walls on a layer named walls, or "
          "give them the property collides in an embedded tileset",
          Message::if_offered("wall", Message(", or give ", OptionName{"wall"},
                                              " their numbers with commas between (the map has ",
                                              listed_numbers(first_kinds(numbers)), ')')));
    }
  }

  Reading read_numbers() {
    const std::vector<TileNumber> numbers = visible_numbers();
    if (options_->wall.empty())
      notes_.push_back(why_undescribed() + ", so the walls are inferred from the tile numbers");
    ReadOptions options = *options_;
    if (marks_.start) options.start = frame_.on_grid(marks_.start->position);
    for (const Mark& goal : marks_.goals) options.goals.emplace_back(frame_.on_grid(goal.position));
    try {
      return read_as_symbols(numbers, options);
    } catch (const Error& error) {
      // A mark that is out of place is the map's fault, and no option's.
      if (error.code() == Code::bad_position) {
        const Reading unmarked = read_as_symbols(numbers, *options_);
        std::ignore = checked_ends(marks_, frame_, std::get<Grid>(unmarked.puzzle.board));
      }
      throw;
    }
  }

  const Map* map_;
  const ReadOptions* options_;
  std::vector<std::string> notes_;
  TileCatalog catalog_;
  Layers layers_;
  ObjectWalls object_walls_;
  Marks marks_;
  Frame frame_;
};

}  // namespace

Reading read_map(const Map& map, const ReadOptions& options) {
  if (map.tile_size.x <= 0 || map.tile_size.y <= 0) {
    throw input_error({}, "this Tiled map gives no size for its tiles; set tilewidth and ",
                      "tileheight to 1 or more");
  }
  return MapReader(map, options).read();
}

}  // namespace hedgerow::tiled
