#pragma once

// All that decides a book. Nothing in it names a file that is still to be read, but for fonts.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "book/print_rules.hpp"
#include "draw/scene.hpp"
#include "model/fixed_point.hpp"

namespace hedgerow {

inline constexpr int max_book_puzzles = 5000;
inline constexpr double min_book_page_mm = 101.6;

struct Art {
  std::shared_ptr<const Pixels> pixels{};  ///< Null for none.
  std::string name{};                      ///< For messages.
};

/// One maze as it was asked for.
struct Entry {
  Recipe kind{};
  std::optional<Difficulty> difficulty{};
  bool grows = true;    ///< Whether the book chooses its size.
  int min_cells = 0;    ///< That its letters need to be read, if the page has room.
  FixedPoint extent{};  ///< Of an outline, at the kind's own number of cells.
  DrawOptions draw{};
  std::string title{};  ///< In place of its number.
  std::string caption{};
  Art start_art{};
  Art goal_art{};
};

struct Chapter {
  /// How its mazes get harder.
  enum class Growth : std::uint8_t {
    more_cells,
    /// The cells shrink, and then the mazes of each kind are put in order of measured difficulty.
    finer_cells,
  };

  std::string title{};  ///< With none it has no page of its own.
  std::string text{};
  int per_page = 1;
  std::uint64_t seed = 0;
  std::vector<Entry> entries{};
  Growth growth = Growth::more_cells;
  std::size_t kinds = 1;  ///< For `finer_cells`: how many take turns.
  std::size_t line = 0;   ///< In the plan's file.
};

/// What the book says of its own accord.
struct Words {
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
  std::string copyright{};  ///< These two get a page each, unless they are empty.
  std::string instructions{};
  bool contents = false;
  bool worksheet = false;
  bool answers = true;
  bool single_sided = false;
  bool whole_sheets = false;  ///< Whether to end on a left-hand page.

  PageSize page{};
  bool bleed = false;
  std::optional<Color> background{};  ///< Empty for bare paper.
  Color ink = 0x000000;
  Fonts fonts{.are_for_books = true};
  Words words{};

  std::optional<Paper> paper{};
  Color cover_color = 0x1F6F8B;
  Art cover_art{};
  std::string back_text{};

  std::vector<Chapter> chapters{};
};

/// Throws if an option is out of range.
[[nodiscard]] Plan plan_for(const BookOptions& options);

/// For an Entry. Ask while its cells are still at hand, or they are fitted again.
[[nodiscard]] FixedPoint outline_extent(const Recipe& kind);

/// Throws unless it is 1, 2, 4 or 6.
void check_per_page(int per_page);

/// Every word that the book may print.
[[nodiscard]] std::string all_text(const Plan& plan);

}  // namespace hedgerow
