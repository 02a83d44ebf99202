// Turns a parsed map into a grid: the walls and costs from its layers, and then the ends.

#include <algorithm>
#include <set>
#include <tuple>

#include "base/errors.hpp"
#include "base/raster.hpp"
#include "base/text.hpp"
#include "formats/tiled/objects.hpp"
#include "read/text/ends.hpp"
#include "read/text/interpret/read_symbols.hpp"

namespace hedgerow::tiled {
namespace {

constexpr std::size_t max_numbers_in_a_note = 8;

/// The state of one position after the layers so far.
enum class Ground : std::uint8_t {
  empty,
  floor,
  covered_wall,
  wall,
  fixed_wall,  ///< A floor tile in a higher layer cannot open it.
};

Ground with_tile(Ground below, TileMeaning::Kind kind, bool is_fixed) {
  if (below == Ground::fixed_wall) return below;
  if (kind == TileMeaning::Kind::wall) return is_fixed ? Ground::fixed_wall : Ground::wall;
  if (kind == TileMeaning::Kind::floor && below == Ground::wall) return Ground::covered_wall;
  return std::max(below, Ground::floor);
}

Grid grid_of(const Raster<Ground>& grounds) {
  Grid grid(grounds.size);
  for_each_point(grounds.size,
                 [&](Point tile) { grid.floor.set(tile, grounds[tile] < Ground::wall); });
  return grid;
}

/// Adds a number, unless the set already has more than listed_numbers() shows.
void add_example(std::set<TileNumber>& numbers, TileNumber number) {
  if (numbers.size() <= max_numbers_in_a_note) numbers.insert(number);
}

/// Returns a list such as "1, 2, 5", which is shortened if there are many numbers.
std::string listed_numbers(const std::set<TileNumber>& numbers) {
  std::string text;
  std::size_t count = 0;
  for (const TileNumber number : numbers) {
    if (++count > max_numbers_in_a_note) return text + " and more";
    text += concat(text.empty() ? "" : ", ", number);
  }
  return text;
}

std::string tiles_are(const std::set<TileNumber>& numbers) {
  const bool is_one = numbers.size() == 1;
  return concat(is_one ? "tile " : "tiles ", listed_numbers(numbers), is_one ? " is" : " are");
}

/// Builds the walls that the tiles and layers describe. `has_other_walls` means that objects will
/// add more.
Grid described_walls(const Layers& layers, const Frame& frame, const TileCatalog& catalog,
                     bool has_other_walls, std::vector<std::string>& notes) {
  const bool has_wall_layer = std::ranges::any_of(layers.of_tiles, &PlacedLayer::is_wall);
  const bool has_walls = has_other_walls || has_wall_layer ||
                         std::ranges::any_of(layers.of_tiles, &PlacedLayer::has_walls);
  // Authors mark either the tiles that block or the tiles that can be walked on, and leave the
  // others unmarked.
  const TileMeaning::Kind unknown_kind =
      has_walls ? TileMeaning::Kind::harmless : TileMeaning::Kind::wall;

  Raster<Ground> grounds(frame.size, Ground::empty);
  std::set<TileNumber> unknown_tiles;
  std::set<TileNumber> by_shape;
  for (const PlacedLayer& layer : layers.of_tiles) {
    if (layer.is_wall)
      notes.push_back(concat("the layer ", quote(layer.layer->labels.name), " is wall"));
    for_each_tile(layer, [&](Point position, TileNumber number) {
      const TileMeaning& meaning = catalog.meaning(number);
      TileMeaning::Kind kind = meaning.kind;
      if (layer.role == Role::scenery) {
        kind = kind == TileMeaning::Kind::floor ? kind : TileMeaning::Kind::harmless;
      } else if (kind == TileMeaning::Kind::unknown) {
        kind = layer.is_wall ? TileMeaning::Kind::wall : unknown_kind;
        if (!layer.is_wall) add_example(unknown_tiles, number);
      } else if (meaning.is_wall_by_shape) {
        add_example(by_shape, number);
      }
      Ground& ground = grounds[frame.cell(position)];
      ground = with_tile(ground, kind, layer.is_wall || layer.role >= Role::collision);
    });
  }

  if (!by_shape.empty()) notes.push_back(tiles_are(by_shape) + " wall, having a collision shape");
  if (!unknown_tiles.empty()) {
    notes.push_back(tiles_are(unknown_tiles) + " not described, and taken for " +
                    (has_walls ? "floor" : "wall"));
  }
  if (const auto count = std::ranges::count(grounds.values, Ground::covered_wall); count > 0)
    notes.push_back("the floor of a higher layer covers " + counted(count, "wall"));
  if (const auto count = std::ranges::count(grounds.values, Ground::empty); count > 0)
    notes.push_back(counted(count, "place") + " with no tile taken for floor");
  return grid_of(grounds);
}

/// Puts a wall wherever a layer has one of these tiles. If they include `no_tile`, empty positions
/// are wall too.
Grid numbered_walls(const Layers& layers, const Frame& frame, const std::set<TileNumber>& walls) {
  Raster<Ground> grounds(frame.size, walls.contains(no_tile) ? Ground::wall : Ground::empty);
  for (const PlacedLayer& layer : layers.of_tiles) {
    for_each_tile(layer, [&](Point position, TileNumber number) {
      Ground& ground = grounds[frame.cell(position)];
      ground = with_tile(
          ground, walls.contains(number) ? TileMeaning::Kind::wall : TileMeaning::Kind::floor,
          true);
    });
  }
  return grid_of(grounds);
}

/// Gives each floor tile the cost of the top tile there that has a cost.
void apply_costs(const Layers& layers, const Frame& frame, const TileCatalog& catalog, Grid& grid) {
  std::vector<const TileMeaning*> uppermost(frame.size.area());
  for (const PlacedLayer& layer : layers.of_tiles) {
    for_each_tile(layer, [&](Point position, TileNumber number) {
      const TileMeaning& meaning = catalog.meaning(number);
      if (meaning.kind == TileMeaning::Kind::wall || !grid.floor.at(frame.on_grid(position)))
        return;
      if (meaning.bad_cost) {
        throw input_error({}, "the tile at ", position, " of the layer ",
                          quote(layer.layer->labels.name), " has a cost of ",
                          quote(*meaning.bad_cost), "; give it a whole number from 1 to ",
                          Costs::limit, " in the tileset");
      }
      if (meaning.cost) uppermost[frame.cell(position)] = &meaning;
    });
  }
  for (Cell tile = 0; tile < uppermost.size(); ++tile) {
    if (const TileMeaning* meaning = uppermost[tile])
      meaning->is_mud ? grid.costs.set_mud(tile) : grid.costs.set(tile, meaning->cost.value_or(1));
  }
}

/// Returns an empty set unless the text is only numbers, separated by commas or spaces.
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

class MapReader {
 public:
  /// `map` and `options` must outlive the reader.
  MapReader(const Map& map, const ReadOptions& options)
      : map_(&map),
        options_(&options),
        catalog_(map.tilesets),
        layers_(choose_layers(map, catalog_, notes_)),
        object_walls_(object_walls(layers_, map.tile_size, catalog_)),
        markers_(find_markers(layers_, map.tile_size, catalog_, options, notes_)),
        frame_(frame_of(map, layers_,
                        map.is_infinite ? markers_.positions() : std::vector<Point>())) {}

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
    apply_costs(layers_, frame_, catalog_, std::get<Grid>(reading.puzzle.board));
    ReadAs& as = reading.read_as;
    if (markers_.start) as.start = EndSource::marks;
    if (!markers_.goals.empty()) as.goal = EndSource::marks;
    as.notes.insert(as.notes.begin(), notes_.begin(), notes_.end());
    return reading;
  }

 private:
  /// Returns whether the map says which tiles are wall, so that there is no need to infer it.
  [[nodiscard]] bool is_described() const {
    const auto is_informative = [](const PlacedLayer& layer) {
      return layer.is_wall || layer.has_walls || layer.has_floor;
    };
    return !object_walls_.boxes.empty() || std::ranges::any_of(layers_.of_tiles, is_informative) ||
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
    // The symbol reader cannot handle a list of long numbers, or one tile under another.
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
    fill_boxes(object_walls_.boxes, frame_, grid);
    if (boxes > 0) notes_.push_back("wall under " + counted(boxes, "object"));
    return with_ends(std::move(grid));
  }

  [[nodiscard]] Reading with_ends(Grid grid) const {
    ReadAs as{.format = Format::tiled};
    grid.ends = checked_ends(markers_, frame_, grid, *options_);
    // The ends that the user gave count as marked, so that the space around them is not turned into
    // wall.
    const auto given = [&](const Position& position) -> std::optional<Cell> {
      const Point* tile = std::get_if<Point>(&position);
      if (tile == nullptr || !grid.is_floor(*tile)) return std::nullopt;
      return grid.cell(*tile);
    };
    if (options_->start && (!markers_.goals.empty() || !options_->goals.empty()))
      grid.ends.start = given(*options_->start);
    if (!options_->goals.empty() && grid.ends.start) {
      if (const auto goal = given(options_->goals[0])) grid.ends.goals = {*goal};
    }
    settle_tile_ends(grid, as, false);
    return {{std::move(grid)}, std::move(as)};
  }

  /// Returns the top tile at each position. If a layer is named as walls, only that layer is used.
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
    const auto external = std::ranges::find_if(
        map_->tilesets, [](const Tileset& tileset) { return !tileset.source.empty(); });
    return external == map_->tilesets.end()
               ? "nothing in the map says which tiles are wall"
               : concat("the tileset ", quote(external->source), " is not embedded");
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
      if (error.code() != Code::no_maze) throw;
      std::set<TileNumber> examples;
      for (const TileNumber number : numbers) add_example(examples, number);
      throw input_error(
          {}, Code::no_maze, why_undescribed(),
          ", and the tile numbers do not show the walls; put the walls on a layer named walls, or "
          "give them the property collides in an embedded tileset",
          Message::if_offered("wall", Message(", or give ", OptionName{"wall"},
                                              " their numbers with commas between (the map has ",
                                              listed_numbers(examples), ')')));
    }
  }

  Reading read_numbers() {
    const std::vector<TileNumber> numbers = visible_numbers();
    if (options_->wall.empty())
      notes_.push_back(why_undescribed() + ", so the walls are inferred from the tile numbers");
    ReadOptions options = *options_;
    if (markers_.start) options.start = frame_.on_grid(markers_.start->position);
    for (const EndMarker& goal : markers_.goals)
      options.goals.emplace_back(frame_.on_grid(goal.position));
    try {
      return read_as_symbols(numbers, options);
    } catch (const Error& error) {
      // If a marker is misplaced, report it as an error in the map and not in an option.
      if (error.code() == Code::bad_position) {
        const Reading unmarked = read_as_symbols(numbers, *options_);
        std::ignore =
            checked_ends(markers_, frame_, std::get<Grid>(unmarked.puzzle.board), options);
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
  EndMarkers markers_;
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
