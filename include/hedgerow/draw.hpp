#pragma once

// Options for drawings, text as shapes, page sizes, and puzzle books.

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hedgerow/generate.hpp"

namespace hedgerow {

enum class Look : std::uint8_t {
  lines,      ///< Thin walls.
  corridors,  ///< Thick walls around rounded corridors.
  outlines,   ///< The edges of the walls, for cutting, as in `dxf`. Books cannot use it.
};

/// A colour, written as 0xRRGGBB.
using Color = std::uint32_t;

namespace detail {
struct Artwork;
}

/// The appearance of `svg`, `png` and `pdf` output. Lengths are in millimetres.
struct DrawOptions {
  Look look = Look::lines;
  /// The distance between the centres of two square cells: above 0, and at most 1,000.
  double cell_size = 6;
  std::optional<double> wall_width{};  ///< At most 0.6 of a cell. The default depends on `look`.
  /// The resolution of a `png`: 1 to 10,000. The default is 150, or less for a large drawing.
  std::optional<double> dpi{};
  Color wall_color = 0x000000;
  /// The default is red. On a picture, it is a colour that stands out from the picture.
  std::optional<Color> path_color{};
  std::optional<Color> background = 0xFFFFFF;  ///< Leave it empty for no background.
  /// Whether to colour each cell by the cost of reaching it from the start.
  bool distances = false;
  /// For the library's use: the picture to draw under a maze that fills its outline.
  std::shared_ptr<const detail::Artwork> art{};
};

/// Returns a stencil of some words, for with_mask(). The result depends on the installed fonts.
/// Throws if `words` is not plain UTF-8 of at most 120 bytes, or if no font has one of its letters.
[[nodiscard]] BitRows text_stencil(std::string_view words);

/// Returns the silhouette of some words or emoji, for outline_of() or with_hidden_picture(). `font`
/// is a font family or a font file, and the default is DejaVu Sans Bold. Throws as text_stencil()
/// does, and also if the font is not found.
[[nodiscard]] BitRows text_silhouette(std::string_view words, std::string_view font = {});

/// The size of a page in millimetres. Each side is at most 5,000, and at least 30 for a drawing or
/// 101.6 for a book.
struct PageSize {
  double width = 210;
  double height = 297;
  std::string_view name{};  ///< Only the sizes from page_sizes() have a name.
};

/// Returns the standard page sizes.
[[nodiscard]] std::span<const PageSize> page_sizes();
/// Returns the page for a name from page_sizes(), a size in inches such as "5.5x8.5", or a size
/// such as "200x200mm". Any of these may end in "-landscape". Throws for an unknown name, and
/// suggests the nearest one.
[[nodiscard]] PageSize page_named(std::string_view name);

struct BookOptions {
  std::string title = "Mazes";  ///< Plain UTF-8, up to 1,000 bytes.
  int count = 20;               ///< 1 to 5,000.
  int per_page = 1;             ///< 1, 2, 4 or 6.
  PageSize page{};
  /// Whether to print the title on every page, and leave out the title page.
  bool worksheet = false;
  bool answers = true;
  /// The kinds of maze, used in turn. The seed of the first one decides the whole book.
  std::vector<Recipe> kinds{Recipe{}};
  /// If true, the size in each recipe is ignored. The mazes are sized to their space on the page,
  /// and have more cells as the book goes on.
  bool fit_sizes = true;
  std::optional<Difficulty> difficulty{};
  DrawOptions draw{};  ///< `cell_size`, `dpi` and `distances` do not apply.
};

/// Writes a PDF of puzzles. No two are the same, and the puzzles of each kind go from easiest to
/// hardest. The same options give the same bytes. Returns warnings, for example when a maze is too
/// fine for a pencil. Throws if an option is out of range, a kind has too few different mazes, no
/// font has one of the letters, or the stream fails.
std::vector<std::string> write_book(const BookOptions& options, std::ostream& out);

/// The files that save_book() writes. `cover` and `recipes` are skipped if their path is empty.
struct BookFiles {
  std::filesystem::path book;       ///< The pages, as a PDF.
  std::filesystem::path cover{};    ///< The cover, as a PDF.
  std::filesystem::path recipes{};  ///< Each maze with its recipe, as `jsonl`.
  /// The iconv name of the encoding of the plan and its class lists, if they are not UTF-8.
  std::string encoding{};
  /// If set, each puzzle and each answer is also written to this folder, as SVG and as PNG.
  std::filesystem::path export_folder{};
};

/// Makes the book that a TOML plan describes (see docs/books.md), and returns warnings. Throws if
/// the plan has a mistake (the error gives its line), if a file cannot be read or written, or if an
/// output is also an input. After an error, existing files are unchanged.
std::vector<std::string> save_book(const std::filesystem::path& plan, const BookFiles& files);

}  // namespace hedgerow
