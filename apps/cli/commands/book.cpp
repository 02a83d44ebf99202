// `hedgerow book`: makes a book, or prints an example plan.

#include "jobs/book.hpp"

#include <string_view>

#include "command.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

constexpr std::string_view publishing_group = "Publishing";
constexpr OptionInfo example_option = OptionInfo{"example", OptionInfo::OneOf{example_plan_names},
                                                 "NAME", "print a plan to start from: {}"}
                                          .excluding("cover recipes export");

void print_example(const Arguments& arguments) {
  arguments.check_rules(example_option);
  const std::string_view plan = example_plan(arguments.text("example"));
  if (arguments.has("PLAN") || arguments.has("output"))
    throw usage_error(
        "--example prints a plan; save it with > plan.toml, and then make the book from that");
  out() << plan;
}

ExitCode run_book(const Arguments& arguments) {
  if (arguments.has(example_option.name)) {
    print_example(arguments);
    return done;
  }
  BookRequest request = book_request(arguments);
  if (request.has_pages && request.files.book.empty()) {
    if (out_is_terminal()) throw usage_error("pdf would garble the terminal; give -o FILE");
    request.stream = &out();
  }
  print_notes(run_job(book_job, request));
  return done;
}

}  // namespace

Command book_command() {
  const OptionList first{
      operand("PLAN", "a plan in TOML, in place of the options that decide the book",
              OptionInfo::IfMissing::nothing),
      file_option("output", "the PDF to write"),
      example_option,
      file_option("cover", "write a wraparound cover too, and check against KDP's rules",
                  publishing_group),
      file_option("recipes", "write each maze with its recipe, as jsonl", publishing_group),
      {"export", OptionInfo::Text{}, "FOLDER", "write each puzzle and each answer as SVG and PNG",
       publishing_group}};
  return {.name = "book",
          .summary = "Make a puzzle book or a worksheet, ready to print",
          .options = first + book_table(),
          .main_options = {"output", "example", "count", "title", "difficulty", "shape", "page",
                           "per-page", "worksheet", "no-answers", "names", "sums", "seed", "cover"},
          .examples = {"hedgerow book --count 12 --title 'My Mazes' -o book.pdf",
                       "hedgerow book --example class > plan.toml",
                       "hedgerow book plan.toml -o sheets.pdf"},
          .run = run_book};
}

}  // namespace hedgerow::cli
