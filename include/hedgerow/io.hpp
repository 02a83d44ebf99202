#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "hedgerow/draw.hpp"
#include "hedgerow/error.hpp"
#include "hedgerow/puzzle.hpp"

namespace hedgerow {

/// docs/formats.md describes each format.
enum class Format : std::uint8_t {
  text,
  spaced,
  blocks,
  csv,
  list,
  ascii,
  box,
  underscores,
  micromouse,
  maz,
  num,
  hex_digits,
  movingai,
  tiled,
  pixels,
  json,
  jsonl,
  graph,
  svg,
  png,
  pdf,
  picture,
  npy,
  pyamaze,
  gif,
  adjacency,
  dxf,
  stl,
  three_mf,  ///< Its name is "3mf".
  glb,
  wall_list,
};

struct FormatInfo {
  enum class Holds : std::uint8_t {
    tiles,     ///< A Grid, or a flat Maze as its tiles.
    cells,     ///< A flat Maze, or a Grid that is a regular maze.
    anything,  ///< Every Grid and Maze.
  };

  Format id;
  std::string_view name;
  std::string_view summary;
  Holds holds;
  bool reads;
  bool writes;
};

[[nodiscard]] std::span<const FormatInfo> formats();
[[nodiscard]] const FormatInfo& info(Format format);
/// Throws for an unknown name, and suggests the nearest.
[[nodiscard]] Format format_named(std::string_view name);
/// Returns the format for a file's extension, which is a format's name, `.txt`, `.map` or `.tmj`.
/// Returns nothing if there is no extension, and throws for an unknown one.
[[nodiscard]] std::optional<Format> format_for(const std::filesystem::path& file);

/// A position is X,Y among tiles or on one square floor, and a cell's id on any other layout.
using Position = std::variant<Point, Cell>;

struct ReadOptions {
  std::optional<Format> from{};  ///< Reads this format, and does not detect one.
  std::string wall{};  ///< The characters that are wall; for a picture, "dark" or "light".
  std::optional<Position> start{};  ///< These two replace the file's ends, and must be floor.
  std::vector<Position> goals{};
  std::size_t index = 0;  ///< Which maze to read, from 1. With 0, the file must hold just one.
  /// For a drawing or a photo, this is called with a PNG of what was seen, even if reading fails.
  std::function<void(std::string_view png)> explain{};
  /// The iconv name of the encoding of a text file that has no byte order mark. UTF-8 by default.
  std::string encoding{};
  /// Reads a matrix's numbers as costs from 1 to 65,535. 0, `inf` and values in `wall` are walls.
  bool weights = false;
  /// Takes the likeliest reading of a file that would otherwise be refused as ambiguous.
  bool guess = false;
  /// Accepts a goal that is a wall tile, as SolveOptions::nearest does.
  bool goals_in_walls = false;
};

/// Where the start or the goal came from, from the most certain to the least.
enum class EndSource : std::uint8_t { options, marks, format, openings, center, guess, none };

/// One of the plausible readings of a file, which give different answers.
struct Alternative {
  /// What to add to the options to select it: `wall`, `start`, `goals`, `index`, `weights` or
  /// `guess`.
  ReadOptions options{};
  std::optional<std::size_t> steps{};  ///< The steps in its cheapest path, if it has one.
  /// The tiles around its start as rows of text, with the path. Only readings_of() gives this.
  std::string preview{};
};

/// Returns the readings of a file that was refused as ambiguous: at most three, with the likeliest
/// first. For any other error it returns none.
[[nodiscard]] std::vector<Alternative> readings_of(const Error& error);

/// How a file was understood.
struct ReadAs {
  Format format = Format::text;
  std::string wall{};  ///< The symbols, for formats that have them.
  std::string floor{};
  EndSource start = EndSource::none;
  EndSource goal = EndSource::none;
  std::string marks{};                      ///< Such as "S and E".
  std::vector<std::string> notes{};         ///< Anything else that was inferred.
  std::vector<Alternative> alternatives{};  ///< At most three, with the likeliest first.
  /// The columns and rows of cells that were found in a picture. See to_cells().
  std::optional<Size> cells{};

  /// Whether anything had to be inferred that should be reported to the user.
  [[nodiscard]] bool inferred() const;
  /// Returns all of the above as one line of text.
  [[nodiscard]] std::string describe() const;
};

struct Reading {
  Puzzle puzzle;
  ReadAs read_as{};
};

/// Reads a file's contents, in any format. To read by name, use load(). Throws if there is no maze,
/// if it is malformed or past the limits, or if it is ambiguous; see readings_of().
[[nodiscard]] Reading read(std::string_view bytes, const ReadOptions& options = {});
[[nodiscard]] Reading read(std::istream& in, const ReadOptions& options = {});
/// Opens a file and reads it as read() does. Errors name the file.
[[nodiscard]] Reading load(const std::filesystem::path& file, const ReadOptions& options = {});

/// Calls `use` for each maze of `jsonl`, `adjacency` or an `npy` batch in turn, or for any other
/// file's one maze. Throws as load() does.
void load_each(const std::filesystem::path& file, const std::function<void(Reading)>& use,
               const ReadOptions& options = {});

/// Loads a stencil for with_mask(). In a picture, the stencil is the dark area, or a light shape on
/// a transparent or lighter background. In text, it is everything but spaces, dots and zeros.
/// Throws if the file cannot be read or is empty.
[[nodiscard]] BitRows load_stencil(const std::filesystem::path& file);

/// Loads a shape for outline_of() or with_hidden_picture(). In a picture, the shape is whatever
/// differs from the background, and a line drawing is filled. Text is read as by load_stencil().
/// Throws if the file cannot be read or is blank.
[[nodiscard]] BitRows load_silhouette(const std::filesystem::path& file);

/// Options for `dxf`, `stl`, `3mf`, `glb` and Look::outlines, which also take the `cell_size` and
/// `wall_width` of DrawOptions. Lengths are in millimetres, up to 10,000.
struct SolidOptions {
  /// A ball's diameter. It decides the cell size, and closes the outer wall.
  std::optional<double> marble{};
  std::optional<double>
      wall_height{};             ///< For a mesh. By default one cell, or enough for the marble.
  std::optional<double> base{};  ///< The thickness of a mesh's floor. By default 2 or more.
  double kerf = 0;               ///< The width that a cut removes.
};

struct WriteOptions {
  std::optional<Format> format{};  ///< By default the extension decides, or else it is `text`.
  /// A solution of this same puzzle, to draw. It must outlive the call.
  const Solution* solution = nullptr;
  /// Draws the cheapest path of the maze as the format holds it, which matters because mud costs
  /// differently in tiles and in cells. It cannot be combined with `solution`.
  bool solve = false;
  /// These two are for drawings. Formats of tiles or cells ignore them.
  DrawOptions draw{};
  std::optional<PageSize> page{};  ///< Fills this page, and ignores the cell size.
  SolidOptions solid{};
  /// Runs this search, and draws the places that it explored, in order, under its path. The format
  /// must be `svg`, `png`, `pdf`, `gif`, or `text` for a flat maze. It cannot be combined with
  /// `solution`, `solve` or `draw.distances`. A maze in a picture is searched as to_cells() gives
  /// it.
  std::optional<SolveOptions> explored{};
};

/// Returns a sentence for each thing that the format could not hold, or if `solve` found no way.
/// Throws if it cannot hold the maze at all, an option is out of range, an end, a cost or the
/// solution does not lie on the board, or the stream fails.
std::vector<std::string> write(const Puzzle& puzzle, std::ostream& out,
                               const WriteOptions& options = {});
/// Writes to a file as write() does. An existing file is replaced only by a complete one. For
/// `tiled` it adds the tileset's picture to the folder. Throws if the puzzle was loaded from this
/// same file, unless the output keeps all that the file holds.
std::vector<std::string> save(const Puzzle& puzzle, const std::filesystem::path& file,
                              const WriteOptions& options = {});

}  // namespace hedgerow
