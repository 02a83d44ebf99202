#pragma once

// A Plan holds everything that decides a book. Every file that it needs is already loaded, except
// for the fonts.

#include <optional>
#include <string>
#include <vector>

#include "book/art.hpp"
#include "book/print_rules.hpp"
#include "draw/task.hpp"
#include "model/fixed_point.hpp"

namespace hedgerow {

inline constexpr int max_book_puzzles = 5000;
inline constexpr double min_book_page_mm = 101.6;

/// A name for a maze to spell. Its outline is made later, when the size of its space is known.
struct Name {
  std::string text;
  std::string font;
  bool is_colored;
  bool has_own_ends;
};

/// A part of the scale of difficulty, on which `beginner` begins at -1, `easy` at 0, and `expert`
/// ends at 4.
struct StageRange {
  double middle;
  double width;
};

/// The request for one maze.
struct Entry {
  /// Returns whether the book may give the maze any number of cells.
  [[nodiscard]] bool has_free_size() const {
    return grows && !name && kind.mask.empty() && kind.hidden.empty();
  }

  Recipe kind{};
  std::optional<Difficulty> difficulty{};
  bool grows = true;    ///< Whether the book chooses its size.
  int min_cells = 0;    ///< The cells that its letters need to be readable, if the page has room.
  FixedPoint extent{};  ///< For `finer_cells`, the extent of its outline with `kind.cells` cells.
  DrawOptions draw{};
  std::string title{};  ///< If set, it is printed instead of the maze's number.
  std::string caption{};
  Art start_art{};
  Art goal_art{};
  std::optional<Name> name{};
  std::optional<StageRange> target{};  ///< In a rising book, the difficulty that it should have.
};

struct Chapter {
  /// How the mazes get harder through the chapter.
  enum class Growth : std::uint8_t {
    more_cells,
    /// The cells shrink, and then the mazes of each kind are put in order of measured difficulty.
    finer_cells,
  };

  std::string title{};  ///< A chapter with no title has no opening page.
  std::string text{};
  int per_page = 1;
  std::uint64_t seed = 0;
  std::vector<Entry> entries{};
  Growth growth = Growth::more_cells;
  std::size_t kinds = 1;  ///< For `finer_cells`, the number of kinds that alternate.
  std::size_t line = 0;   ///< Its line in the plan file.
  double min_cell_mm = 0;
};

/// A page of the author's own.
struct ExtraPage {
  static constexpr int after_answers = INT32_MAX;

  std::string title{};
  std::string text{};
  Art picture{};
  int after = 0;  ///< The number of the maze that it follows. With 0 it comes before the contents.
};

enum class CoverDesign : std::uint8_t { spotlight, parade, tiles };

/// The fixed words that a book prints. A plan can replace them, for example to translate them.
struct Words : TaskWords {
  std::string maze = "Maze";
  std::string start = "START";
  std::string finish = "FINISH";
  std::string name = "Name:";
  std::string instructions = "How to play";
  std::string contents = "Contents";
  std::string answers = "Answers";
  std::string floor = "Floor";
  std::string mud = "Mud counts as 3 steps";
  std::string stairs = "Stairs lead to the same letter";
  std::string bridges = "Paths cross over and under";
};

struct Plan {
  std::string title = "Mazes";
  std::string subtitle{};
  std::string author{};
  std::string copyright{};  ///< This and `instructions` each get a page, unless they are empty.
  std::string instructions{};
  bool contents = false;
  bool worksheet = false;
  bool answers = true;
  bool single_sided = false;
  bool rising = false;        ///< Whether the measured difficulty rises through the whole book.
  bool whole_sheets = false;  ///< Whether to end on a left-hand page.

  PageSize page{};
  bool bleed = false;
  std::optional<Color> background{};  ///< Empty for unprinted paper.
  Color ink = 0x000000;
  Fonts fonts{.for_books = true};
  Words words{};

  std::optional<Paper> paper{};
  Color cover_color = 0x1F6F8B;
  CoverDesign cover_design = CoverDesign::spotlight;
  Art cover_art{};
  Art cover_front{};  ///< These two replace a design, and have pixels.
  Art cover_wrap{};
  std::string back_text{};

  std::vector<Chapter> chapters{};
  std::vector<ExtraPage> extra_pages{};
};

/// Returns the plan of a book with one chapter. Throws if an option is out of range.
[[nodiscard]] Plan plan_for(const BookOptions& options);

/// Returns the extent of a recipe's outline. This takes time, because it fits the cells.
[[nodiscard]] FixedPoint outline_extent(const Recipe& kind);

/// Throws unless `per_page` is 1, 2, 4 or 6.
void check_per_page(int per_page);

/// Returns all the text that the book may print, so that its fonts can be checked.
[[nodiscard]] std::string all_text(const Plan& plan);

}  // namespace hedgerow
