#include "book/read_plan.hpp"

#include <algorithm>
#include <array>

#include "base/ordered_work.hpp"
#include "book/book.hpp"
#include "book/class_list.hpp"
#include "book/entries.hpp"
#include "book/toml.hpp"
#include "draw/cairo/render.hpp"
#include "draw/symbols.hpp"
#include "io/file_guard.hpp"
#include "options/output.hpp"
#include "recipe/choices.hpp"
#include "recipe/trail.hpp"

namespace hedgerow {
namespace {

using Text = OptionInfo::Text;
using Names = std::vector<std::string_view>;

constexpr std::size_t default_count = 10;
constexpr std::size_t line_bytes = 200;
constexpr std::size_t paragraph_bytes = 600;
constexpr std::size_t page_bytes = 2500;

template <auto Member, std::size_t MaxBytes, class Owner>
constexpr Option<Owner> text_row(std::string_view name) {
  return {{name, Text{}, "", ""}, [](Owner& r, OptionValue value) {
            check_plain_text(Message(OptionName{value.option->name}), value.text, MaxBytes);
            r.*Member = value.text.substr(0, value.text.find_last_not_of('\n') + 1);
          }};
}

template <bool Plan::* Member>
constexpr Option<Plan> bool_row(std::string_view name) {
  return {{name, Text{}, "", ""}, [](Plan& r, OptionValue value) { r.*Member = is_true(value); }};
}

constexpr std::array<Choice<CoverDesign>, 3> cover_designs{{{CoverDesign::spotlight, "spotlight"},
                                                            {CoverDesign::parade, "parade"},
                                                            {CoverDesign::tiles, "tiles"}}};

constexpr auto book_rows = std::to_array<Option<Plan>>({
    text_row<&Plan::title, line_bytes, Plan>("title"),
    text_row<&Plan::subtitle, line_bytes, Plan>("subtitle"),
    text_row<&Plan::author, line_bytes, Plan>("author"),
    text_row<&Plan::copyright, page_bytes, Plan>("copyright"),
    text_row<&Plan::instructions, page_bytes, Plan>("instructions"),
    text_row<&Plan::back_text, 2 * paragraph_bytes, Plan>("back-text"),
    bool_row<&Plan::contents>("contents"),
    bool_row<&Plan::worksheet>("worksheet"),
    bool_row<&Plan::answers>("answers"),
    bool_row<&Plan::single_sided>("single-sided"),
    bool_row<&Plan::bleed>("bleed"),
    bool_row<&Plan::rising>("rising"),
    {{"cover-design", Text{}, "", ""},
     [](Plan& r, OptionValue value) {
       r.cover_design = id_named(cover_designs, "cover design", value.text);
     }},
    {{"page", Text{}, "", ""},
     [](Plan& r, OptionValue value) {
       check_page(r.page = page_named(value.text), min_book_page_mm);
     }},
    {{"paper", Text{}, "", ""},
     [](Plan& r, OptionValue value) { r.paper = id_named(papers, "paper", value.text); }},
    {{"cover-color", Text{}, "", ""},
     [](Plan& r, OptionValue value) { r.cover_color = parse_color(value); }},
});

constexpr auto chapter_rows = std::to_array<Option<Chapter>>({
    text_row<&Chapter::title, line_bytes, Chapter>("title"),
    text_row<&Chapter::text, paragraph_bytes, Chapter>("text"),
    {{"per-page", OptionInfo::Whole{0, INT32_MAX}, "", ""},
     [](Chapter& r, OptionValue value) {
       check_per_page(r.per_page = static_cast<int>(value.whole()));
     }},
    {{"seed", OptionInfo::Whole{}, "", ""},
     [](Chapter& r, OptionValue value) { r.seed = value.whole(); }},
    {{"count", OptionInfo::Whole{1, max_book_puzzles}, "", ""},
     [](Chapter& r, OptionValue value) { r.entries.resize(value.whole()); }},
    {min_cell_option, [](Chapter& r, OptionValue value) { r.min_cell_mm = value.decimal(); }},
});

constexpr auto extra_page_rows = std::to_array<Option<ExtraPage>>({
    text_row<&ExtraPage::title, line_bytes, ExtraPage>("title"),
    text_row<&ExtraPage::text, page_bytes, ExtraPage>("text"),
    {{"after", Text{}, "", ""},
     [](ExtraPage& r, OptionValue value) {
       const auto number = to_whole(value.text);
       if (value.text != "answers" && number.value_or(UINT64_MAX) > max_book_puzzles)
         throw value.refusal(
             "use the number of a maze, 0 for the front of the book, or \"answers\"");
       r.after = number ? static_cast<int>(*number) : ExtraPage::after_answers;
     }},
});

constexpr auto word_rows = std::to_array<Option<Words>>({
    text_row<&Words::maze, line_bytes, Words>("maze"),
    text_row<&Words::start, line_bytes, Words>("start"),
    text_row<&Words::finish, line_bytes, Words>("finish"),
    text_row<&Words::name, line_bytes, Words>("name"),
    text_row<&Words::instructions, line_bytes, Words>("instructions"),
    text_row<&Words::contents, line_bytes, Words>("contents"),
    text_row<&Words::answers, line_bytes, Words>("answers"),
    text_row<&Words::floor, line_bytes, Words>("floor"),
    text_row<&Words::mud, line_bytes, Words>("mud"),
    text_row<&Words::stairs, line_bytes, Words>("stairs"),
    text_row<&Words::bridges, line_bytes, Words>("bridges"),
    text_row<&Words::sums, line_bytes, Words>("sums"),
    text_row<&Words::spell, line_bytes, Words>("spell"),
});

Names operator+(Names first, const Names& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

bool is_among(std::string_view name, const Names& names) {
  return std::ranges::count(names, name) != 0;
}

/// Some keys have no row, because they name files or also apply to every maze.
Names book_keys() {
  return names_in(list_of(book_rows)) +
         Names{"title-font", "text-font", "cover-art", "cover-front", "cover-wrap", "background"};
}

Names chapter_keys() {
  Names names = names_in(list_of(chapter_rows)) + Names{"caption", "start-art", "goal-art", "art"} +
                names_in(printed_maze_table() + style_table()) + Names{"names"};
  std::erase(names, "background");
  return names;
}

/// Throws for an unknown key. The keys in `misplaced` belong above the first table.
void check_keys(const PlanTable& table, const Names& known, const Names& misplaced = {}) {
  constexpr std::size_t max_listed_keys = 5;
  for (const PlanKey& key : table.keys) {
    if (is_among(key.name, known)) continue;
    if (is_among(key.name, misplaced))
      throw input_error({key.line}, quote(key.name),
                        " is for the whole book; move it above the first [[chapter]] or [words]");
    const bool is_side = is_among(key.name, {"rows", "cols"}) && is_among("size", known);
    const std::string_view nearest = is_side ? "size" : nearest_name(key.name, known + misplaced);
    throw input_error({key.line}, Code::unknown_name, "unknown key ", quote(key.name), "; ",
                      known.size() <= max_listed_keys ? "use " + listed(known)
                      : nearest.empty()               ? "the manual's page on books lists them"
                                                      : "did you mean " + quote(nearest) + "?");
  }
}

template <class Work>
auto at_line(std::size_t line, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw in_plan(error, line);
  }
}

/// If the table has the key, calls `use` with its value. Any error gets the key's line.
template <class Use>
void with_key(const PlanTable& table, std::string_view name, Use use) {
  const PlanKey* key = table.find(name);
  if (key == nullptr) return;
  at_line(key->line, [&] {
    if (key->is_list) throw input_error({}, quote(name), " cannot be a list; give one value");
    use(key->values.front());
  });
}

template <class Rows, class Owner>
void apply(const PlanTable& table, const Rows& rows, Owner& owner) {
  for (const auto& row : rows)
    with_key(table, row.info.name, [&](const auto& text) { row.set(owner, {&row.info, text}); });
}

/// Joins a list of labels into one trail, unless its values have commas. Splits the words to spell
/// at their commas. Each value of a key is then for one maze.
void make_values_per_maze(PlanKey& key) {
  if (key.name == "spell") key.values = labels_in(list_of_labels(key.values));
  if ((key.name == "trail" || key.name == "decoy-labels") && key.values.front().find(',') == npos)
    key.values = {list_of_labels(key.values)};
}

/// Returns the options of one maze. The values in a list go to the mazes in turn.
Arguments arguments_for(const PlanTable& table, std::size_t place) {
  Arguments arguments;
  for (const PlanKey& key : table.keys)
    arguments.add(key.name, {key.values[place % key.values.size()]});
  return arguments;
}

/// Returns the line of the key whose name or value an error mentions, or else the table's line.
std::size_t line_of(const Error& error, const PlanTable& table, std::size_t place) {
  const ErrorDetails& details = ErrorDetails::of(error);
  for (const PlanKey& key : table.keys) {
    const std::string& value = key.values[place % key.values.size()];
    if (!value.empty() && (details.file.ends_with(value) || details.message.subject() == value))
      return key.line;
  }
  const PlanKey* named = table.find(details.message.option());
  return named != nullptr ? named->line : table.line;
}

Chapter read_chapter(PlanTable table, std::uint64_t seed, const Arguments& overrides,
                     EntryMaker& maker) {
  // By default there are enough mazes to use every value of every list.
  std::size_t count = default_count;
  for (PlanKey& key : table.keys) {
    make_values_per_maze(key);
    count = std::max(count, key.values.size());
  }
  Chapter chapter{.seed = seed,
                  .entries = std::vector<Entry>(std::min<std::size_t>(count, max_book_puzzles + 1)),
                  .line = table.line};
  apply(table, chapter_rows, chapter);
  std::vector<Pupil> names;
  if (const PlanKey* key = table.find("names")) {
    for (const std::string& name : key->values) names.push_back({name, name});
    if (!key->is_list)
      names = at_line(key->line, [&] {
        return maker.class_list(key->values.front(), overrides.text("encoding"));
      });
    chapter.entries.resize(names.size());
  }
  if (chapter.entries.size() > max_book_puzzles)
    throw input_error({table.line}, "a book holds ", max_book_puzzles,
                      " mazes at most; use a shorter list");
  // Each thread has its own guard, so the files that it reads are recorded here afterwards.
  using Made = std::pair<Entry, std::shared_ptr<const detail::InputFiles>>;
  const auto make = [&](std::size_t place) {
    try {
      const FileGuard guard;
      Entry entry = names.empty() ? maker.entry(arguments_for(table, place), place)
                                  : maker.named_entry(arguments_for(table, place), names[place]);
      return Made{std::move(entry), guard.inputs()};
    } catch (const Error& error) {
      throw in_plan(error, line_of(error, table, place));
    }
  };
  std::vector<InputFile> files;
  auto next = chapter.entries.begin();
  OrderedWork<Made>(chapter.entries.size(), thread_count(overrides))
      .run([&] { return make; },
           [&](Made& made) {
             *next++ = std::move(made.first);
             if (made.second) std::ranges::copy(made.second->files, std::back_inserter(files));
             return true;
           });
  std::ranges::for_each(files, FileGuard::record);
  return chapter;
}

void read_looks(const PlanTable& top, EntryMaker& maker, Plan& plan) {
  const auto set_font = [&](std::string& font, const std::string& name) {
    font = maker.font(name);
    std::ignore = missing_characters("", plan.fonts);
  };
  with_key(top, "title-font", [&](const std::string& name) { set_font(plan.fonts.bold, name); });
  with_key(top, "text-font", [&](const std::string& name) { set_font(plan.fonts.plain, name); });
  const Vec page = in_points(plan.page);
  with_key(top, "cover-art",
           [&](const std::string& name) { plan.cover_art = maker.art(name, page); });
  const auto read_cover = [&](const std::string& key, Art& picture, Vec size) {
    with_key(top, key, [&](const std::string& name) {
      for (const std::string_view other : {"cover-front", "cover-art", "cover-design"}) {
        if (other != key && top.find(other) != nullptr)
          throw usage_error(Code::conflict, '`', key, "` does not go with `", other, "`; keep one");
      }
      picture = maker.art(name, size);
      if (picture.shapes) throw usage_error('`', key, "` cannot be an emoji; name a picture");
    });
  };
  read_cover("cover-front", plan.cover_front, front_size(plan));
  // The number of pages is not known yet, so this allows for the widest spine.
  read_cover("cover-wrap", plan.cover_wrap, cover_size(plan, papers.front().max_pages.front()));
  with_key(top, "background", [&](const std::string& color) {
    Arguments arguments;
    arguments.add("background", {color});
    plan.background = output_request(arguments, "").options.draw.background;
    if (plan.background == Color{0xFFFFFF}) plan.background.reset();
  });
  if (plan.background && !is_light(*plan.background)) plan.ink = 0xFFFFFF;
}

/// Unless the table says otherwise, a page follows the chapters that are above it in the file.
ExtraPage read_extra_page(const PlanTable& table, const Plan& plan, EntryMaker& maker) {
  check_keys(table, names_in(list_of(extra_page_rows)) + Names{"picture"}, book_keys());
  ExtraPage page;
  int mazes = 0;
  for (const Chapter& chapter : plan.chapters) {
    mazes += static_cast<int>(chapter.entries.size());
    if (chapter.line < table.line) page.after = mazes;
  }
  apply(table, extra_page_rows, page);
  if (page.after > mazes && page.after != ExtraPage::after_answers) {
    throw input_error({table.find("after")->line}, "there is no maze ", page.after,
                      "; use at most ", mazes, ", or \"answers\"");
  }
  const Vec size = in_points(plan.page);
  with_key(table, "picture",
           [&](const std::string& name) { page.picture = maker.art(name, size); });
  return page;
}

/// Adds to a chapter each top-level key that applies to mazes, unless the chapter sets it.
PlanTable with_defaults(PlanTable chapter, const PlanTable& top) {
  for (const PlanKey& key : top.keys) {
    const bool is_inherited =
        key.name == "background" || (!is_among(key.name, book_keys()) && key.name != "seed");
    if (is_inherited && chapter.find(key.name) == nullptr) chapter.keys.push_back(key);
  }
  return chapter;
}

}  // namespace

std::string PlanVocabulary::setting(const Setting& setting) const {
  const std::string_view mark = std::holds_alternative<int>(setting.value) ? "" : "\"";
  return concat(setting.name, " = ", mark, value_text(setting.value), mark);
}

Error in_plan(const Error& error, std::size_t line) {
  const ErrorDetails& details = ErrorDetails::of(error);
  if (error.kind() == Error::Kind::output) return error;
  const PlanVocabulary vocabulary;
  // For an error in another file, that file's name and line become part of the message.
  const bool is_own = details.file.empty();
  // The encoding is an option of the front end, and not a key of the plan.
  if (!is_own && details.message.option() == "encoding") {
    const std::string place =
        ErrorDetails{Message(), details.where, details.file}.words(vocabulary);
    return ErrorDetails::make(error.kind(), Message(place, details.message), {line});
  }
  return ErrorDetails::make(
      error.kind(),
      Message(details.message.code(),
              is_own ? details.message.words(vocabulary) : details.words(vocabulary)),
      is_own && details.where.line != 0 ? details.where : TextPosition{line});
}

Plan read_plan(std::string_view text, const std::filesystem::path& folder,
               const Arguments& overrides) {
  PlanTables tables = parse_plan(text);
  Names top_keys = book_keys() + chapter_keys();
  std::erase(top_keys, "text");
  check_keys(tables.top, top_keys + Names{"chapter"});
  check_keys(tables.words, names_in(list_of(word_rows)), book_keys());
  for (const PlanTable& chapter : tables.chapters) check_keys(chapter, chapter_keys(), book_keys());
  if (const PlanKey* key = tables.top.find("chapter"))
    throw input_error({key->line}, "a chapter is a table; begin each with [[chapter]]");
  if (tables.top.keys.empty() && tables.chapters.empty() && tables.extra_pages.empty())
    throw input_error({}, "the plan is empty; begin with one that ", OptionName{"example"},
                      " prints");
  if (tables.chapters.empty()) tables.chapters.push_back({1});

  Plan plan;
  EntryMaker maker(folder);
  apply(tables.top, book_rows, plan);
  apply(tables.words, word_rows, plan.words);
  overrides.apply(book_rows, plan);
  read_looks(tables.top, maker, plan);
  plan.whole_sheets = !plan.worksheet;

  Chapter first;
  if (const PlanKey* key = tables.top.find("seed")) apply({0, {*key}}, chapter_rows, first);
  overrides.apply(chapter_rows, first);
  std::size_t mazes = 0;
  for (const PlanTable& table : tables.chapters) {
    // Each chapter draws its seeds from a batch of its own.
    const std::uint64_t seed = batch_seed(~first.seed, plan.chapters.size() + 2);
    plan.chapters.push_back(read_chapter(with_defaults(table, tables.top), seed, overrides, maker));
    mazes += plan.chapters.back().entries.size();
    if (mazes > max_book_puzzles)
      throw input_error({table.line}, Code::too_large, "a book holds ", max_book_puzzles,
                        " mazes at most; use a smaller `count`");
  }
  for (const PlanTable& table : tables.extra_pages)
    plan.extra_pages.push_back(read_extra_page(table, plan, maker));
  return plan;
}

}  // namespace hedgerow
