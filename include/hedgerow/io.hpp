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
#include "hedgerow/puzzle.hpp"

namespace hedgerow {

/// docs/formats.md shows each.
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
/// From the extension: a format's name, `.txt`, `.map` or `.tmj`. Nothing if there is no
/// extension; throws for an unknown one.
[[nodiscard]] std::optional<Format> format_for(const std::filesystem::path& file);

/// X,Y in tiles or on one square floor; a cell's id on any other layout.
using Position = std::variant<Point, Cell>;

struct ReadOptions {
  std::optional<Format> from{};  ///< In place of detection.
  std::string wall{};  ///< The characters that are wall; for a picture, "dark" or "light".
  std::optional<Position> start{};  ///< These two replace the file's ends, and must be floor.
  std::vector<Position> goals{};
  std::size_t index = 0;  ///< Which of several mazes in the file, from 1. With 0 there must be one.
  /// For a drawing or a photo: called with a PNG of what was seen, even if it is then refused.
  std::function<void(std::string_view png)> explain{};
  /// The iconv name of the encoding of a text file that has no byte order mark. UTF-8 by default.
  std::string encoding{};
  /// A matrix's numbers are costs, from 1 to 65,535; 0, `inf` and any in `wall` are wall.
  bool weights = false;
};

/// Where an end came from, surest first.
enum class EndSource : std::uint8_t { options, marks, format, openings, center, guess, none };

/// Another plausible reading of a file, which answers differently.
struct Alternative {
  /// What to add to the options to select it: `wall`, `start`, `goals` or `index`.
  ReadOptions options{};
  std::optional<std::size_t> steps{};  ///< Of its cheapest path; nothing if it has no way.
};

/// How a file was understood.
struct ReadAs {
  Format format = Format::text;
  std::string wall{};  ///< The symbols, for formats that have them.
  std::string floor{};
  EndSource start = EndSource::none;
  EndSource goal = EndSource::none;
  std::string marks{};                      ///< Such as "S and E".
  std::vector<std::string> notes{};         ///< Anything else that was inferred.
  std::vector<Alternative> alternatives{};  ///< The likeliest first; three at most.
  /// For a picture whose cells were recovered, their columns and rows: see to_cells().
  std::optional<Size> cells{};

  /// Whether the file left anything open that the user should hear about.
  [[nodiscard]] bool inferred() const;
  /// All of the above, as one line.
  [[nodiscard]] std::string describe() const;
};

struct Reading {
  Puzzle puzzle;
  ReadAs read_as{};
};

/// Reads a file's contents, in any format; for a file's name, use load(). Throws if there is none,
/// if it is malformed or past the limits, or if two readings are level and answer differently.
[[nodiscard]] Reading read(std::string_view bytes, const ReadOptions& options = {});
[[nodiscard]] Reading read(std::istream& in, const ReadOptions& options = {});
/// The same, and throws if the file cannot be opened. Errors name the file.
[[nodiscard]] Reading load(const std::filesystem::path& file, const ReadOptions& options = {});

/// Calls `use` for each maze of `jsonl`, `adjacency` or an `npy` batch in turn, or for any other
/// file's one maze. Throws as load() does.
void load_each(const std::filesystem::path& file, const std::function<void(Reading)>& use,
               const ReadOptions& options = {});

/// A stencil for with_mask(): from a picture, where dark is set, or a light shape on a clear or
/// lighter background; or from text, where all but spaces, dots and zeros is. Throws if the file
/// cannot be read or is empty.
[[nodiscard]] BitRows load_stencil(const std::filesystem::path& file);

/// For outline_of() or with_hidden_picture(): whatever differs from a picture's background, with a
/// line drawing filled; or a stencil in text. Throws if the file cannot be read or is blank.
[[nodiscard]] BitRows load_silhouette(const std::filesystem::path& file);

/// For `dxf`, `stl`, `3mf`, `glb` and Look::outlines, which also take the `cell_size` and
/// `wall_width` of DrawOptions. Lengths are in millimetres, up to 10,000.
struct SolidOptions {
  /// A ball's diameter. It decides the cell size, and closes the outer wall.
  std::optional<double> marble{};
  std::optional<double> wall_height{};  ///< Of a mesh. By default a cell, or enough for the marble.
  std::optional<double> base{};         ///< The thickness of a mesh's floor. By default 2 or more.
  double kerf = 0;                      ///< The width that a cut takes away.
};

struct WriteOptions {
  std::optional<Format> format{};  ///< By default that of the file's extension, or else `text`.
  /// A solution of this same puzzle, to draw. It must outlive the call.
  const Solution* solution = nullptr;
  /// Or: draw the cheapest path of the maze as the format holds it. Mud weighs differently in
  /// tiles and in cells. Set only one of the two.
  bool solve = false;
  /// These two are for drawings. Formats of tiles or cells ignore them.
  DrawOptions draw{};
  std::optional<PageSize> page{};  ///< Fill this page, in place of the cell size.
  SolidOptions solid{};
};

/// Returns a sentence for each thing that the format could not hold, or if `solve` found no way.
/// Throws if it cannot hold the maze at all, an option is out of range, an end, a cost or the
/// solution does not lie on the board, or the stream fails.
std::vector<std::string> write(const Puzzle& puzzle, std::ostream& out,
                               const WriteOptions& options = {});
/// The same, to a file. An older file stays whole unless the new one is complete. For
/// `tiled` it adds the tileset's picture to the folder. Throws if the puzzle was loaded from this
/// same file, unless the output keeps all that the file holds.
std::vector<std::string> save(const Puzzle& puzzle, const std::filesystem::path& file,
                              const WriteOptions& options = {});

}  // namespace hedgerow
