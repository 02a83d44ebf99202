#pragma once

// The description of a file format: its name, its reader and writer, and what it can store.

#include <array>
#include <optional>
#include <string_view>
#include <variant>

#include "formats/block_writer.hpp"
#include "formats/input.hpp"
#include "hedgerow/io.hpp"

namespace hedgerow {

struct Scene;

/// What a format's probe looks at. Probes run in this order.
enum class Syntax : std::uint8_t {
  binary,
  picture,  ///< Also binary, but its probe may load a library.
  json,     ///< Naming any one of these formats lets the others be read too.
  lines,    ///< Skipped when the user names the wall symbols, since only free-form text has them.
};

/// What a format of tiles or cells can store beside the walls. Whatever else a maze has is
/// reported as lost.
struct Capacity {
  enum class Costs : std::uint8_t { none, mud, digits };
  enum class Goals : std::uint8_t { none, one, all, with_solution };

  Costs costs = Costs::none;
  Goals goals = Goals::all;  ///< `none` means that the start is not stored either.
  bool path = true;
  /// Whether an end's letter or colour takes the place of whatever is under it.
  bool ends_cover_floor = true;
  bool labels = false;  ///< Drawings show labels even without this flag.
};

/// A file that a saved maze needs in its folder.
struct Companion {
  std::string_view name{};
  void (*write)(BlockWriter& out) = nullptr;
};

/// Everything that the rest of Hedgerow knows about a format. Each row is defined beside its reader
/// and writer, and is listed in io/formats.cpp.
struct FormatRow {
  /// For these two, the maze and its path are first converted to tiles or to cells.
  using TileWriter = void (*)(const Grid& grid, const Path& path, BlockWriter& out);
  using CellWriter = void (*)(const Maze& maze, const Path& path, BlockWriter& out);
  using PuzzleWriter = void (*)(const Puzzle& puzzle, const Solution* solution,
                                const WriteOptions& options, BlockWriter& out);
  /// The path is in the same unit as the puzzle: tiles or cells.
  using SolidWriter = Notes (*)(const Puzzle& puzzle, const Path& path, const WriteOptions& options,
                                BlockWriter& out);

  std::string_view name;
  std::string_view summary;
  FormatInfo::Holds holds;
  /// File extensions without the dot, the usual one first. `name` also works as an extension.
  std::array<std::string_view, 2> extensions{};

  Syntax syntax = Syntax::lines;
  /// Returns whether the input is in this format. If it is null, find_maze() looks for the format
  /// among the lines.
  bool (*probe)(const Input& input) = nullptr;
  /// Called if the probe passed or the user named the format. The start and goals that the user
  /// gave are applied afterwards.
  Reading (*read)(const Input& input) = nullptr;

  std::variant<std::monostate, TileWriter, CellWriter, PuzzleWriter, SolidWriter> write{};
  /// Writes any scene. Only formats for still drawings have it.
  void (*write_scene)(const Scene& scene, const DrawOptions& options, BlockWriter& out) = nullptr;
  /// Writes a maze while it is being generated. The recipe must pass can_stream().
  void (*stream)(const Recipe& recipe, BlockWriter& out) = nullptr;
  /// Converts the file of one maze into its part of a file of `count` mazes. `first` is the file of
  /// the first maze, or is empty when `file` is the first. If this is null, the files of a batch
  /// are concatenated.
  std::string (*part_of_batch)(std::string_view file, std::string_view first,
                               std::uint64_t count) = nullptr;
  /// Throws if the writer would refuse such a maze, so that no time is spent on generating it.
  void (*check)(const Layout& layout, const WriteOptions& options) = nullptr;
  /// Returns whether the written grid is sure to be read back unchanged. Only tile formats that can
  /// be misread have it.
  bool (*reads_back)(const Grid& grid, const BitRows& on_path) = nullptr;
  Companion companion{};
  Capacity keeps{};

  bool is_art = false;      ///< People read it as a drawing in characters.
  bool is_drawing = false;  ///< It takes DrawOptions.
  bool is_image = false;    ///< Its walls are shades and not symbols.
  bool is_mesh = false;
  bool is_one_line = false;  ///< A maze takes one line, so a batch fits in one file.
  /// Its header says how to read it, so there is no need to report how it was read.
  bool is_self_describing = false;
  bool shows_picture = false;  ///< It can write the picture that a maze was read from.
  bool has_numbers = false;    ///< Its tiles are numbers that can be read as weights.
  bool is_left_out = false;    ///< This build lacks its library, so advice must not suggest it.
  /// The format for showing a maze that was read in this one. The default is text or line art.
  std::optional<Format> shown_as{};

  [[nodiscard]] bool is_binary() const { return syntax <= Syntax::picture; }
  [[nodiscard]] bool is_solid() const { return std::holds_alternative<SolidWriter>(write); }
  [[nodiscard]] bool writes() const { return !std::holds_alternative<std::monostate>(write); }
};

}  // namespace hedgerow
