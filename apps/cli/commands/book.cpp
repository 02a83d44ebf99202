// `hedgerow book`: makes a book, or prints an example plan.

#include "jobs/book.hpp"

#include <filesystem>
#include <string_view>

#include "command.hpp"
#include "terminal/console.hpp"

namespace hedgerow::cli {
namespace {

constexpr std::string_view publishing_group = "Publishing";
constexpr OptionInfo example_option = OptionInfo{"example", OptionInfo::OneOf{example_plan_names},
                                                 "NAME", "print a plan to start from: {}"}
                                          .excluding("cover recipes");

void print_example(const Arguments& arguments) {
  arguments.check_rules(example_option);
  const std::string_view plan = example_plan(arguments.text("example"));
  if (arguments.has("PLAN") || arguments.has("output"))
    throw usage_error(
        "--example prints a plan; save it with > plan.toml, and then make the book from that");
  out() << plan;
}

BookRequest book_request(const Arguments& arguments) {
  if (!arguments.has("output")) throw usage_error("book needs a file to write; add -o book.pdf");
  BookRequest request{
      .options = arguments,
      .files = {output_request(arguments).file, arguments.text("cover"), arguments.text("recipes")},
      .read_file = file_or_input_bytes};
  if (arguments.has("PLAN")) request.plan_file = arguments.text("PLAN");
  for (const std::filesystem::path& file : {request.files.book, request.files.cover}) {
    if (format_for(file).value_or(Format::pdf) != Format::pdf)
      throw usage_error("a book and its cover are PDFs; name the file with .pdf, not ",
                        quote(file.string()));
  }
  if (!request.files.book.empty()) return request;
  if (out_is_terminal()) throw usage_error("pdf would garble the terminal; give -o FILE");
  request.stream = &out();
  return request;
}

ExitCode run_book(const Arguments& arguments) {
  if (arguments.has(example_option.name)) {
    print_example(arguments);
  } else {
    const BookRequest request = book_request(arguments);
    print_notes(run_job(book_job, request));
  }
  return done;
}

}  // namespace

Command book_command() {
  const OptionList first{
      operand("PLAN", "a plan in TOML, in place of the options that decide the book",
              OptionInfo::IfMissing::nothing),
      file_option("output", "the PDF to write; required"), example_option,
      file_option("cover", "write a wraparound cover too, and check against KDP's rules",
                  publishing_group),
      file_option("recipes", "write each maze with its recipe, as jsonl", publishing_group)};
  return {.name = "book",
          .summary = "Make a puzzle book or a worksheet, ready to print",
          .options = first + book_table(),
          .main_options = {"output", "example", "count", "title", "difficulty", "shape", "page",
                           "per-page", "worksheet", "no-answers", "names", "seed", "cover"},
          .examples = {"hedgerow book --count 12 --title 'My Mazes' -o book.pdf",
                       "hedgerow book --example class > plan.toml",
                       "hedgerow book plan.toml -o sheets.pdf"},
          .run = run_book};
}

}  // namespace hedgerow::cli
