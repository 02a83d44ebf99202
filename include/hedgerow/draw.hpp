#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/generate.hpp"

namespace hedgerow {

enum class Look : std::uint8_t {
  lines,      ///< Thin walls.
  corridors,  ///< Thick walls round rounded corridors.
  outlines,   ///< The walls' edges, to be cut: the same sheets as `dxf`. Not for books.
};

/// 0xRRGGBB.
using Color = std::uint32_t;

/// How `svg`, `png` and `pdf` look. Lengths are in millimetres.
struct DrawOptions {
  Look look = Look::lines;
  double cell_size = 6;                ///< From one square cell to the next; above 0, up to 1,000.
  std::optional<double> wall_width{};  ///< Up to 0.6 of a cell. By default it suits the look.
  std::optional<double> dpi{};  ///< For `png`: 1 to 10,000. By default 150, or less if large.
  Color wall_color = 0x000000;
  std::optional<Color> path_color{};  ///< By default red, or on a picture whatever stands out.
  std::optional<Color> background = 0xFFFFFF;  ///< Empty for none.
  bool distances = false;                      ///< Colour the floor by its cost from the start.
};

/// A stencil of some words, for with_mask(): up to 120 bytes of UTF-8. Throws if they are not, or
/// if no font has one of the letters. It depends on the fonts installed.
[[nodiscard]] BitRows text_stencil(std::string_view words);

/// The silhouette of some words or emoji, for outline_of() or with_hidden_picture(). `font` is a
/// family or a font's file; by default DejaVu Sans Bold. Throws as text_stencil() does, or if there
/// is no such font.
[[nodiscard]] BitRows text_silhouette(std::string_view words, std::string_view font = {});

/// In millimetres, up to 5,000 each way: at least 30 for a drawing, and 101.6 for a book.
struct PageSize {
  double width = 210;
  double height = 297;
  std::string_view name{};  ///< Set for those of page_sizes().
};

[[nodiscard]] std::span<const PageSize> page_sizes();
/// One of those, inches as in "5.5x8.5", or "200x200mm"; any may end in "-landscape". Throws for
/// an unknown name, and suggests the nearest.
[[nodiscard]] PageSize page_named(std::string_view name);

struct BookOptions {
  std::string title = "Mazes";  ///< Plain UTF-8, up to 1,000 bytes.
  int count = 20;               ///< 1 to 5,000.
  int per_page = 1;             ///< 1, 2, 4 or 6.
  PageSize page{};
  bool worksheet = false;  ///< The title heads each page, and there is no title page.
  bool answers = true;
  /// The kinds of maze, used in turn. The first one's seed decides the whole book.
  std::vector<Recipe> kinds{Recipe{}};
  /// Whether to size each maze to its space, from few cells to many, in place of its kind's size.
  bool fit_sizes = true;
  std::optional<Difficulty> difficulty{};
  DrawOptions draw{};  ///< `cell_size`, `dpi` and `distances` do not apply.
};

/// Writes a PDF of puzzles, no two alike, and each kind in rising order of difficulty. The same
/// options give the same bytes. Returns warnings: of a maze too fine for a pencil, or a letter in
/// no font. Throws if an option is out of range, a kind has too few different mazes, or the stream
/// fails.
std::vector<std::string> write_book(const BookOptions& options, std::ostream& out);

struct BookFiles {
  std::filesystem::path book;       ///< A PDF.
  std::filesystem::path cover{};    ///< A PDF too. These two are left out if they are empty.
  std::filesystem::path recipes{};  ///< Each maze with its recipe, as `jsonl`.
  /// The iconv name of the encoding of the plan and its class lists, where they are not UTF-8.
  std::string encoding{};
};

/// Makes the book of a plan in TOML: see docs/books.md. Returns warnings. Throws for a mistake in
/// the plan, with its line, if a file cannot be read or written, or if an output is also an input;
/// older files then stay whole.
std::vector<std::string> save_book(const std::filesystem::path& plan, const BookFiles& files);

}  // namespace hedgerow
