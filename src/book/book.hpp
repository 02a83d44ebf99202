#pragma once

// Turns a Plan into a book: chooses the puzzles, lays out the pages, and writes the PDF files.

#include <filesystem>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "book/page_layout.hpp"
#include "book/puzzles.hpp"

namespace hedgerow {

struct ContentsRow {
  std::string title;
  int page;
  int half_stars = 0;
};

/// A book whose puzzles and page layout are decided. Each page is drawn only when it is requested.
class Book {
 public:
  /// Throws if the mazes cannot be generated. `on_puzzle` is called when each is first made.
  explicit Book(Plan plan, unsigned threads = 1, std::function<void()> on_puzzle = {});
  Book(const Book&) = delete;
  Book& operator=(const Book&) = delete;
  ~Book() = default;

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const std::vector<BookPuzzle>& puzzles() const { return puzzles_; }
  [[nodiscard]] int page_count() const { return static_cast<int>(pages_.size()); }
  /// Draws a page. Pages are numbered from 1.
  [[nodiscard]] Scene page(int number) const;
  /// Warnings about mazes that are too fine for a pencil, or poor in another way.
  [[nodiscard]] const Notes& warnings() const { return warnings_; }
  /// Crops the author's pictures to the size of the cover, and warns if that takes much away.
  void crop_cover_pictures(Notes& warnings);

 private:
  struct Page {
    enum class Kind : std::uint8_t {
      blank,
      title,
      copyright,
      instructions,
      contents,
      chapter,
      extra,
      puzzles,
      answers,
    };
    Kind kind = Kind::blank;
    const Chapter* chapter = nullptr;
    /// A range of the page's puzzles, its chapter's puzzles, its answer slots, its rows of the
    /// contents or the plan's extra pages, depending on `kind`.
    std::size_t first = 0;
    std::size_t count = 0;
  };

  /// The areas of a page. Left and right pages differ only in the side that has the inner margin.
  struct Frame {
    Box heading;
    Box body;
    Box footer;
  };

  [[nodiscard]] Frame frame(int number, bool is_answer_page) const;
  void choose_puzzles(unsigned threads, const std::function<void()>& on_puzzle);
  /// Lists the pages. Before the puzzles are chosen, this gives a lower bound on their number.
  void paginate();
  /// Adds a blank page if the next page would otherwise be a left-hand page.
  void start_on_the_right();
  void paginate_answers();
  [[nodiscard]] std::vector<Box> answer_boxes(int number, std::size_t first,
                                              std::size_t slots) const;
  /// Adds the author's pages that follow the mazes numbered `first` to `last`.
  void add_extra_pages(std::size_t first, std::size_t last);
  /// Returns the puzzle of median difficulty in a range.
  [[nodiscard]] const BookPuzzle& typical_puzzle(std::size_t first, std::size_t count) const;
  void shape_names(Chapter& chapter, Vec box, unsigned threads);
  /// Adds the warnings about a chapter whose puzzles begin at `first`.
  void check_chapter(const Chapter& chapter, std::size_t first);

  void draw(const Page& page, int number, Scene& scene) const;
  void draw_puzzles(const Page& page, int number, Scene& scene) const;
  void draw_answers(const Page& page, int number, Scene& scene) const;

  Plan plan_;
  std::vector<BookPuzzle> puzzles_;
  std::vector<Page> pages_;
  std::vector<ContentsRow> contents_;
  Notes warnings_;
  int margin_page_count_ = 0;  ///< The number of pages that the inner margin allows for.
};

/// These sizes are in points, and include the bleed.
[[nodiscard]] Vec cover_size(const Plan& plan, int pages);
[[nodiscard]] Vec front_size(const Plan& plan);
/// Returns up to `count` different pictures from the puzzles, from among those held as shapes.
[[nodiscard]] std::vector<Art> characters_in(std::span<const BookPuzzle> puzzles,
                                             std::size_t count);

/// Draws the back, the spine and the front side by side, with bleed on all four sides.
[[nodiscard]] Scene draw_cover(const Book& book);

class FileGuard;
/// Writes an SVG and a PNG of each puzzle and each answer. It makes the folder if necessary.
void export_puzzles(const Book& book, const std::filesystem::path& folder, FileGuard& guard,
                    unsigned threads);

/// Where the parts of a book go. A part is skipped if its stream is null or its folder is empty.
struct BookStreams {
  std::ostream* book;
  std::ostream* cover = nullptr;
  std::ostream* recipes = nullptr;
  std::filesystem::path export_folder{};
  FileGuard* guard = nullptr;         ///< It protects the inputs from the exported files.
  std::function<void()> on_puzzle{};  ///< It is called once for each maze, to show progress.
};

/// Writes a book and returns warnings. KDP's print rules are checked only if there is a cover or
/// the plan names its paper.
[[nodiscard]] Notes write_planned_book(Plan plan, const BookStreams& streams, unsigned threads);

}  // namespace hedgerow
