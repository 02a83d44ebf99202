#pragma once

#include <string>
#include <vector>

#include "draw/book/page_layout.hpp"

namespace hedgerow {

/// A book that is planned but not yet drawn. Pages are made one at a time, as they are asked for.
class Book {
 public:
  /// Throws if an option is out of range, or a recipe is too long to print.
  explicit Book(BookOptions options);

  [[nodiscard]] int page_count() const;
  /// From 1.
  [[nodiscard]] Scene page(int number) const;
  [[nodiscard]] std::vector<std::string> warnings() const;

 private:
  /// A page's parts, all in the same place on every page but for the side of the spine.
  struct Frame {
    Box heading;
    Box body;
    Box folio;
  };

  [[nodiscard]] int front_pages() const { return options_.worksheet ? 0 : 1; }
  [[nodiscard]] int puzzle_pages() const {
    return (options_.count + options_.per_page - 1) / options_.per_page;
  }
  [[nodiscard]] Frame frame(int number, bool is_key) const;
  [[nodiscard]] Vec puzzle_room() const;
  [[nodiscard]] int choose_answers_per_page() const;

  void draw_title_page(Scene& scene) const;
  void draw_puzzles(int number, Scene& scene) const;
  void draw_answers(int number, Scene& scene) const;
  /// Returns the part of the box that the drawing takes.
  Box draw_maze(const Recipe& recipe, bool solved, Box box, Scene& scene) const;

  BookOptions options_;
  std::vector<Recipe> puzzles_;
  int answers_per_page_ = 12;
  int bound_as_ = 0;  ///< The number of pages that the inner margin allows for.
};

}  // namespace hedgerow
