#include "book/from_options.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>

#include "book/class_list.hpp"
#include "book/entries.hpp"
#include "book/read_plan.hpp"
#include "encoding/decode.hpp"
#include "io/source.hpp"
#include "model/shapes.hpp"
#include "options/input.hpp"
#include "platform/files.hpp"
#include "recipe/choices.hpp"
#include "recipe/fields.hpp"
#include "recipe/trail.hpp"

namespace hedgerow {
namespace {

constexpr std::uint64_t max_plan_bytes = std::uint64_t{4} << 20;

constexpr OptionInfo no_art_option =
    flag("no-art", "do not draw an emoji or a picture under its maze", outline_group);

std::vector<std::string_view> mazes_per_page() { return {"1", "2", "4", "6"}; }

constexpr auto book_option_rows = std::to_array<Option<BookOptions>>({
    {{"count", OptionInfo::Whole{1, 5000}, "N",
      "the number of mazes; 20 by default, or one page of a worksheet"},
     [](BookOptions& r, OptionValue value) { r.count = static_cast<int>(value.whole()); }},
    {{"title", OptionInfo::Text{}, "TEXT", "the title of the book"},
     [](BookOptions& r, OptionValue value) { r.title = value.text; }},
    {{"page", name_from<page_sizes>, "SIZE",
      "{}, or as in 200x200mm or a4-landscape; a4 by default"},
     [](BookOptions& r, OptionValue value) { r.page = page_named(value.text); }},
    {{"per-page", OptionInfo::OneOf{mazes_per_page}, "N",
      "mazes on a page: 1 (default), 2, 4 or 6"},
     [](BookOptions& r, OptionValue value) {
       const auto number = to_whole(value.text);
       if (!number || *number > INT32_MAX) throw value.refusal("use ", listed(mazes_per_page()));
       r.per_page = static_cast<int>(*number);
     }},
    {flag("worksheet", "no title page; each page has the title and a line for a name"),
     set_flag<&BookOptions::worksheet>},
    {flag("no-answers", "leave out the answer key"),
     [](BookOptions& r, OptionValue) { r.answers = false; }},
});

/// Returns a copy of the arguments for each shape. `shape` may repeat, or list several with commas.
std::vector<Arguments> arguments_by_shape(const Arguments& arguments) {
  std::vector<Arguments> kinds;
  for (std::string names : arguments.all("shape")) {
    std::ranges::replace(names, ',', ' ');
    for (const std::string_view name : split_words(names)) {
      const ShapeRow& shape = shape_row(shape_named(name));
      Arguments& one = kinds.emplace_back(arguments);
      one.add("shape", {std::string(name)});
      // With a list of shapes, the size is converted to suit each one.
      if (const auto size = arguments.value(recipe_field("size").info); size && names != name)
        one.add("size", {shape.sizing->text(shape.sizing->like_squares(size->size()))});
      if (shape.leads_to_center && !arguments.has("ends")) one.add("ends", {"center"});
    }
  }
  if (kinds.empty()) kinds.push_back(arguments);
  return kinds;
}

/// The shapes are used in turn, and so are the words that `spell` lists with commas.
std::vector<Arguments> arguments_by_kind(const Arguments& arguments, int mazes) {
  std::vector<Arguments> shapes = arguments_by_shape(arguments);
  if (!arguments.has("spell")) return shapes;
  const std::vector<std::string> words = labels_in(arguments.text("spell"));
  std::vector<Arguments> kinds(std::min<std::size_t>(std::lcm(shapes.size(), words.size()), mazes));
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    kinds[i] = shapes[i % shapes.size()];
    kinds[i].add("spell", {words[i % words.size()]});
  }
  return kinds;
}

Plan plan_of_kinds(const Arguments& arguments, BookOptions book, FileReader read_file) {
  if (!arguments.has("count")) {
    const std::size_t words =
        arguments.has("spell") ? labels_in(arguments.text("spell")).size() : 0;
    book.count = std::max(book.worksheet ? book.per_page : book.count, static_cast<int>(words));
  }
  const GenerateInputs inputs =
      load_generate_inputs(arguments, read_file, {.wants_art = wants_art(arguments)});
  book.kinds.clear();
  for (const Arguments& one : arguments_by_kind(arguments, book.count)) {
    const GenerateRequest kind = drawable_request(one, inputs);
    book.kinds.push_back(kind.base);
    book.difficulty = kind.difficulty;
    book.fit_sizes = !kind.size_was_given;
  }
  Plan plan = plan_for(book);
  for (Entry& entry : plan.chapters.front().entries) {
    entry.min_cells = min_cells_for(inputs);
    entry.draw.art = inputs.art;
  }
  return plan;
}

Plan plan_of_names(const Arguments& arguments, BookOptions book, std::uint64_t seed) {
  const std::vector<Pupil> pupils =
      load_class_list(arguments.text("names"), arguments.text("encoding"));
  book.count = static_cast<int>(pupils.size());
  // A name is wide, so a worksheet with one name on each page is turned to landscape.
  if (book.worksheet && book.per_page == 1 && book.page.width < book.page.height)
    book.page = {book.page.height, book.page.width};
  Plan plan = plan_for(book);
  plan.subtitle.clear();
  plan.chapters = {{.per_page = book.per_page, .seed = seed}};
  EntryMaker maker(std::nullopt);
  const std::vector<Arguments> kinds = arguments_by_kind(arguments, book.count);
  std::vector<Entry>& entries = plan.chapters.front().entries;
  for (const Pupil& pupil : pupils)
    entries.push_back(maker.named_entry(kinds[entries.size() % kinds.size()], pupil));
  return plan;
}

std::string plan_text(const std::string& bytes, std::string_view encoding) {
  std::string text = decode_text(bytes, encoding_of_book_file(bytes, encoding), TextKind::prose);
  require_decoded(text);
  return text;
}

/// The `id` of each row is the text of the plan.
constexpr auto examples = std::to_array<Choice<std::string_view>>({
#include <example_plans.inc>
});

}  // namespace

OptionList book_table() {
  OptionList options = list_of(book_option_rows) +
                       OptionList{names_option, encoding_option, min_cell_option, no_art_option} +
                       printed_maze_table() + style_table();
  OptionInfo& shape = *std::ranges::find(options, "shape", &OptionInfo::name);
  shape.repeats = true;
  shape.help = "{}; several may be listed, with commas";
  std::ranges::find(options, "size", &OptionInfo::name)->help =
      "the size in cells; by default the mazes grow through the book";
  return options;
}

BookRequest book_request(const Arguments& arguments) {
  if (!arguments.has("output") && arguments.text("export").empty())
    throw usage_error("book needs a file to write; add ", Setting{"output", "book.pdf"});
  const auto path_in = [&](std::string_view name) {
    return platform::path_named(arguments.text(name));
  };
  for (const std::filesystem::path& file : {path_in("output"), path_in("cover")}) {
    const std::string extension = lower_case(file.extension().string());
    if (extension.size() > 1 && extension != ".pdf")
      throw usage_error("a book and its cover are PDFs; name the file with .pdf, not ",
                        quote(file.string()));
  }
  BookRequest request{.options = arguments,
                      .files = {platform::path_named(output_request(arguments).file),
                                path_in("cover"),
                                path_in("recipes"),
                                {},
                                path_in("export")},
                      .read_file = file_or_input_bytes};
  if (arguments.has("PLAN")) request.plan_file = path_in("PLAN");
  request.has_pages = arguments.has("output");
  return request;
}

Plan plan_from_options(const Arguments& arguments, FileReader read_file) {
  if (arguments.has("encoding") && !arguments.has("names")) {
    throw usage_error(Code::conflict, OptionName{"encoding"}, " is for a plan or ",
                      OptionName{"names"}, "; leave it out");
  }
  BookOptions book{.draw = book_look(arguments)};
  arguments.apply(book_option_rows, book);
  const auto seed = arguments.value(recipe_field("seed").info);
  Plan plan = arguments.has("names") ? plan_of_names(arguments, book, seed ? seed->whole() : 0)
                                     : plan_of_kinds(arguments, book, read_file);
  if (const auto size = arguments.value(min_cell_option))
    plan.chapters.front().min_cell_mm = size->decimal();
  return plan;
}

Plan load_plan(const std::filesystem::path& file, const Arguments& overrides) {
  for (const OptionInfo& option : book_table()) {
    const bool may_be_given =
        option.name == "seed" || option.name == "page" || option.name == "encoding";
    if (may_be_given || !overrides.has(option.name)) continue;
    throw usage_error(Code::conflict, OptionName{option.name},
                      " does not go with a plan; set it there");
  }
  const std::string bytes = file_bytes_up_to(file.string(), max_plan_bytes);
  return with_file_context(file.string(), [&] {
    return read_plan(plan_text(bytes, overrides.text("encoding")), file.parent_path(), overrides);
  });
}

std::vector<std::string_view> example_plan_names() { return names_in(examples); }

std::string_view example_plan(std::string_view name) { return id_named(examples, "example", name); }

}  // namespace hedgerow
