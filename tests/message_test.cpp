// Tests that errors and notes carry structured data, from which their text is built.

#include <sstream>

#include "book/from_options.hpp"
#include "io/read_as.hpp"
#include "io/write.hpp"
#include "options/check.hpp"
#include "options/generate.hpp"
#include "options/solve.hpp"
#include "support/mazes.hpp"

namespace hedgerow::testing {
namespace {

template <class Work>
Message message_from(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return ErrorDetails::of(error.in_file("a.txt")).message;
  }
  return {};
}

class OffersNothing final : public Vocabulary {
 public:
  [[nodiscard]] bool offers(std::string_view /*name*/) const override { return false; }
  [[nodiscard]] std::string option(std::string_view /*name*/) const override { return "<option>"; }
};

TEST(Messages, CarryACodeAndAnOption) {
  const Message in_wall = message_from([] { return read(example, {.goals = {Point{2, 2}}}); });
  EXPECT_EQ(in_wall.code(), Code::bad_position);
  EXPECT_EQ(in_wall.option(), "goal");

  const Message range = message_from([] { return generate({.braid = 2}); });
  EXPECT_EQ(range.code(), Code::bad_value);
  EXPECT_EQ(range.option(), "braid");

  EXPECT_EQ(message_from([] { return read("#S S E#\n"); }).code(), Code::ambiguous);
  EXPECT_EQ(message_from([] { return read("Dear reader,\nthis is prose.\n"); }).code(),
            Code::no_maze);
  EXPECT_EQ(message_from([] { return generate({.size = {99'999, 99'999}}); }).code(),
            Code::too_large);
  EXPECT_EQ(message_from([] { return shape_named("hexx"); }).code(), Code::unknown_name);
}

TEST(Messages, OfNotesCarryACodeToo) {
  std::ostringstream out;
  const Reading sealed = read("#######\n#S~#E #\n#######\n");
  const Notes notes = write_with_notes(sealed.puzzle, out, {.format = Format::csv, .solve = true});
  ASSERT_EQ(notes.size(), 2U);
  EXPECT_EQ(notes[0].note_kind(), NoteKind::lost);
  EXPECT_EQ(notes[1].note_kind(), NoteKind::no_path);

  const Notes guessed = notes_on(read("#####\n#   #\n#####\n").read_as);
  ASSERT_EQ(guessed.size(), 1U);
  EXPECT_EQ(guessed[0].option(), "start");
}

TEST(Messages, AdviseNoOptionThatAFrontEndLacks) {
  for (const char* text :
       {"#S S E#\n", "0 0\n7 7\n#####\n#...#\n#####\n", "{\"a\": 1}\n{\"a\": 2}\n",
        "+-------+\n|S --   |\n|- -  - |\n|    -- |\n+------E+\n"}) {
    const Message message = message_from([&] { return read(text); });
    EXPECT_NE(message.option(), "") << text;
    EXPECT_FALSE(contains(message.words(OffersNothing()), "<option>"));
  }
  const Notes doubted =
      notes_on(read("4 4\n0 2\n3 2\n....\n.#..\n.#..\n....\n", {.guess = true}).read_as);
  EXPECT_EQ(doubted.back().words(OffersNothing()), "in doubt: another reading gives 5 steps");
}

TEST(Messages, KeepUsersTextAsText) {
  const std::string what =
      error_from([] { return shape_named("\x1B[1m--é\xFF\xED\xA0\x80\xE2\x80\xAE\xC3"); });
  EXPECT_TRUE(contains(what, R"('\x1B[1m--é\xFF\xED\xA0\x80\xE2\x80\xAE\xC3')"));
}

TEST(Requests, HaveRulesThatNameRealOptions) {
  const OptionList all = generate_job_table() + solve_table() + check_table() + book_table();
  int rules = 0;
  for (const OptionInfo& option : all) {
    for (const std::string_view names : {option.excludes, option.needs}) {
      for (const std::string_view name : split_words(names)) {
        EXPECT_NE(std::ranges::count(all, name, &OptionInfo::name), 0)
            << option.name << ": " << name;
        ++rules;
      }
    }
  }
  EXPECT_GT(rules, 40);
}

TEST(Requests, LetTheCallerRefuseALayoutBeforeItsMaskIsApplied) {
  Arguments arguments;
  arguments.add("size", {"7000"});
  arguments.add("shape", {"hex"});
  const auto refuse = [](const Layout& layout) { throw limit_error("no ", layout.size); };
  // The stencil is blank, so applying it first would give a different error.
  EXPECT_EQ(error_from([&] {
              return generate_request(arguments, {.stencil = {{BitRows({2, 2})}}}, refuse);
            }),
            "no 7000x7000");
}

}  // namespace
}  // namespace hedgerow::testing
