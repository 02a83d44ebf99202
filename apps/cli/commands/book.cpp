#include <algorithm>
#include <array>

#include "drawing_options.hpp"
#include "formats/detect/decode.hpp"
#include "io/options.hpp"
#include "model/errors.hpp"
#include "model/names.hpp"
#include "output.hpp"
#include "recipes.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {
namespace {

/// `--shape` may repeat, or list several with commas. Each is an order of its own.
std::vector<Order> orders_by_shape(const Arguments& arguments) {
  std::vector<Order> orders;
  for (std::string shapes : arguments.all("shape")) {
    std::ranges::replace(shapes, ',', ' ');
    for (const std::string_view shape : split_words(shapes)) {
      Arguments one = arguments;
      one.add("shape", {std::string(shape)});
      // In a book of several shapes, one size serves them all, and a ring is two cells across.
      if (shape == "circle" && shapes != shape && arguments.has("size")) {
        const Size size = to_recipe(std::array{RecipeOption{"size", arguments.text("size")}}).size;
        one.add("size", {concat(std::max(std::min(size.width, size.height) / 2, 2))});
      }
      if (shape == "circle" && !arguments.has("ends")) one.add("ends", {"center"});
      orders.push_back(read_order(one));
    }
  }
  if (orders.empty()) orders.push_back(read_order(arguments));
  return orders;
}

ExitCode run(const Arguments& arguments) {
  if (!arguments.has("output")) throw usage_error("book needs a file to write; add -o book.pdf");
  const Destination destination(arguments, Format::pdf);
  if (destination.format != Format::pdf)
    throw usage_error("a book is a PDF; name the file with .pdf");

  const bool is_worksheet = arguments.has("worksheet");
  BookOptions options{
      .per_page = static_cast<int>(arguments.whole("per-page", 0, 100).value_or(1)),
      .worksheet = is_worksheet,
      .answers = !arguments.has("no-answers"),
      .kinds = {},
      .fit_sizes = !arguments.has("size") && !arguments.has("tiles") && !arguments.has("recipe"),
      .draw = draw_options_in(arguments)};
  options.count = static_cast<int>(
      arguments.whole("count", 1, 5000).value_or(is_worksheet ? options.per_page : options.count));
  if (arguments.has("title")) options.title = arguments.text("title");
  if (arguments.has("page")) options.page = page_named(arguments.text("page"));
  for (const Order& order : orders_by_shape(arguments)) {
    options.kinds.push_back(order.base);
    options.difficulty = order.difficulty;
  }
  if (!arguments.has("recipe")) options.kinds.front().seed = chosen_seed(arguments);

  std::vector<std::string> warnings;
  const Progress progress("making the book");
  destination.open([&](std::ostream& stream) { warnings = write_book(options, stream); });
  for (const std::string& warning : warnings) note(warning);
  return done;
}

}  // namespace

Command book_command() {
  Options options =
      Options{{"output", "FILE", "the PDF to write; required"},
              {"count", "N", "mazes; 20 by default, or one page of a worksheet"},
              {"title", "TEXT", "on the title page"},
              {"page", "SIZE", listed(names_in(page_sizes())) + "; a4 by default",
               names_in(page_sizes())},
              {"per-page", "N", "mazes on a page: 1 (default), 2, 4 or 6", {"1", "2", "4", "6"}},
              {"worksheet", "", "no title page; the title and a line for a name head each page"},
              {"no-answers", "", "leave out the answer key"}} +
      recipe_options() + style_options();
  Option& shape = *std::ranges::find(options, "shape", &Option::name);
  shape.repeats = true;
  shape.help += "; several may be listed, with commas";
  std::ranges::find(options, "size", &Option::name)->help =
      "cells; by default they rise through the book and fill their space";
  return {"book", "Make a puzzle book or a worksheet, ready to print", options,
          "hedgerow book --count 60 --title \"Rainy Day Mazes\" -o book.pdf", run};
}

}  // namespace hedgerow::cli
