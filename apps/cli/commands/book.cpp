#include "book/from_options.hpp"
#include "input.hpp"
#include "destination.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"

namespace hedgerow::cli {
namespace {

constexpr std::string_view publishing_group = "Publishing";

void check_pdf_name(const std::string& name) {
  if (format_for(name).value_or(Format::pdf) != Format::pdf)
    throw usage_error("a book and its cover are PDFs; name the file with .pdf, not ", quote(name));
}

ExitCode run_book(const Arguments& arguments) {
  if (arguments.has("example")) {
    arguments.forbid_together("example", {"cover", "recipes"});
    const std::string_view plan = example_plan(arguments.text("example"));
    if (arguments.has("PLAN") || arguments.has("output"))
      throw usage_error(
          "--example prints a plan; save it with > plan.toml, and then make the book from that");
    out() << plan;
    return done;
  }
  if (!arguments.has("output")) throw usage_error("book needs a file to write; add -o book.pdf");
  const BookFiles files{output_name(arguments), arguments.text("cover"), arguments.text("recipes")};
  check_pdf_name(files.book.string());
  check_pdf_name(files.cover.string());
  if (files.book.empty() && out_is_terminal())
    throw usage_error("pdf would garble the terminal; give -o FILE");

  Notes warnings;
  {
    const Progress progress("making the book");
    const BookRequest request = arguments.has("PLAN")
                                    ? BookRequest(arguments.text("PLAN"), arguments)
                                    : BookRequest(arguments, read_bytes);
    if (const auto seed = request.random_seed()) note(concat("seed ", *seed));
    warnings = request.save(files, files.book.empty() ? &out() : nullptr);
  }
  tell(warnings);
  return done;
}

}  // namespace

Command book_command() {
  const OptionList first{
      operand("PLAN", "a plan in TOML, in place of the options that decide the book",
              OptionInfo::IfMissing::nothing),
      file_option("output", "the PDF to write; required"),
      {"example", OptionInfo::OneOf{example_plan_names}, "NAME", "print a plan to start from: {}"},
      file_option("cover", "write a wrap-round cover too, and check against KDP's rules",
                  publishing_group),
      file_option("recipes", "write each maze with its recipe, as jsonl", publishing_group)};
  return {.name = "book",
          .summary = "Make a puzzle book or a worksheet, ready to print",
          .options = first + book_options(),
          .main_options = {"output", "example", "count", "title", "difficulty", "shape", "page",
                           "per-page", "worksheet", "no-answers", "names", "seed", "cover"},
          .examples = {"hedgerow book --count 12 --title 'My Mazes' -o book.pdf",
                       "hedgerow book --example class > plan.toml",
                       "hedgerow book plan.toml -o sheets.pdf"},
          .run = run_book};
}

}  // namespace hedgerow::cli
