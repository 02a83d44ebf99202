// Tests that an output never destroys an input.

#include "support/program.hpp"

namespace hedgerow::testing {
namespace {

class Overwriting : public Program {
 protected:
  /// Checks that the command line is refused, and that it leaves the file unchanged.
  [[nodiscard]] AssertionResult spares(const std::string& file, const std::string& line) const {
    const std::string before = get(file);
    AssertionResult refused = refuses("hedgerow " + line, {"also an input", "another name"});
    if (get(file) != before) return ::testing::AssertionFailure() << line << " changed " << file;
    return refused << line;
  }
};

TEST_F(Overwriting, IsRefusedForAFileThatHoldsMoreThanTheMaze) {
  for (const std::string set : {"set.jsonl", "set.npy", "set.adjacency"}) {
    ok("hedgerow generate --seed 1 --count 5 -o " + set);
    for (const char* index : {"1", "2"})
      EXPECT_TRUE(spares(set, concat("solve ", set, " --index ", index, " -o ", set)));
  }
  EXPECT_TRUE(spares("set.jsonl", "solve - --index 2 -o set.jsonl < set.jsonl"));
  ok("hedgerow book --count 3 --size 8 --seed 1 -o book.pdf");
  EXPECT_TRUE(spares("book.pdf", "solve book.pdf --index 3 -o book.pdf"));
  ok(R"(hedgerow generate --seed 1 --format tiled | sed 's/"layers": *\[/&{"type": "objectgroup", "name": "chests", "objects": []},/' > l.tmj; grep chests l.tmj)");
  EXPECT_TRUE(spares("l.tmj", "solve l.tmj -o l.tmj"));
  for (const std::string& text :
       {concat("My first maze\n", example),
        concat(example, "\nAnd another:\n#####\n#S E#\n#####\n"),
        std::string("%%%%%\n%P .%\n%%%%%\n"), std::string("#####\n#S$E#\n#####\n")}) {
    put("m.txt", text);
    EXPECT_TRUE(spares("m.txt", "solve m.txt --guess -o m.txt")) << text;
  }
}

TEST_F(Overwriting, IsRefusedWhereTheOutputHoldsLess) {
  ok("hedgerow generate --seed 1 --mud 0.3 -o m.json; hedgerow convert m.json -o m.txt");
  EXPECT_TRUE(spares("m.json", "convert m.json --format text -o m.json"));
  for (const std::string options : {"--format csv", "--format svg", "--explored", "--start 3,3"})
    EXPECT_TRUE(spares("m.txt", "solve m.txt -o m.txt " + options));
  ok("hedgerow solve m.txt -o solved.txt");
  EXPECT_TRUE(spares("solved.txt", "convert solved.txt -o solved.txt"));
}

TEST_F(Overwriting, IsRefusedForEveryOtherKindOfInput) {
  ok("hedgerow generate --seed 1 --outline heart --cells 30 -o q.png; cp q.png q2.png; "
     "hedgerow generate --seed 1 --size 6 -o p.png; hedgerow generate --seed 1 -o m.json; "
     "hedgerow solve m.json --moves > a; echo Al > class; cp \"$(fc-match -f '%{file}' serif)\" f");
  for (const std::string option : {"--outline", "--mask", "--solution-image"})
    EXPECT_TRUE(spares("q.png", "generate --seed 1 -o q.png " + option + " q.png"));
  EXPECT_TRUE(
      spares("q2.png", "generate --seed 1 --outline q2.png --cells 30 --count 3 -o 'q{}.png'"));
  EXPECT_TRUE(spares("f", "generate --seed 1 --outline-text A --font f --format svg -o f"));
  EXPECT_TRUE(spares("m.json", "generate --recipe m.json --size 3 -o m.json"));
  EXPECT_TRUE(spares("p.png", "solve p.png --explain p.png"));
  EXPECT_TRUE(spares("p.png", "solve p.png -o p.png"));
  EXPECT_TRUE(spares("p.png", "compare p.png -o p.png"));
  EXPECT_TRUE(spares("a", "check m.json --path a -o a"));
  EXPECT_TRUE(spares("a", "check m.json --path - -o a < a"));
  EXPECT_TRUE(spares("m.json", "check m.json --path a --format text -o m.json"));
  EXPECT_TRUE(spares("class", "book --seed 1 --names class -o b.pdf --recipes class"));
  ok("cp q.png art");
  put("plan", "cover-art = 'art'\nnames = 'class'\ntitle-font = 'f'");
  for (const std::string file : {"art", "class", "f", "plan"})
    EXPECT_TRUE(spares(file, "book plan -o b.pdf --cover " + file));
}

TEST_F(Overwriting, IsRefusedThroughLinks) {
  ok("hedgerow generate --seed 1 --count 5 -o set.jsonl; ln -s set.jsonl soft.jsonl; "
     "ln set.jsonl hard.jsonl; ln -s . here");
  for (const std::string name : {"soft.jsonl", "hard.jsonl", "here/set.jsonl", "./set.jsonl"}) {
    EXPECT_TRUE(spares("set.jsonl", "solve set.jsonl --index 2 -o " + name));
    EXPECT_TRUE(spares("set.jsonl", "solve --index 2 -o set.jsonl " + name));
  }
}

TEST_F(Overwriting, OfAnotherOutputIsRefused) {
  ok("hedgerow generate --seed 1 --size 6 -o p.png; ln -s new.png link.png; ln -s . here");
  for (const std::string name : {"new.png", "link.png", "here/new.png"})
    EXPECT_TRUE(refuses("hedgerow solve p.png -o new.png --explain " + name, {"two outputs"}));
  EXPECT_EQ(ok("ls"), "here\nlink.png\np.png\n");
}

TEST_F(Overwriting, IsAllowedWhereTheOutputKeepsEverything) {
  const std::string solved = ok("hedgerow convert --solution", example);
  for (const std::string save :
       {"cat", "sed 's/$/\\r/'", "sed 's/^/  /'", "tr ' ' .", "iconv -t utf-16"}) {
    ok(save + " > m.txt; hedgerow solve m.txt -o m.txt; hedgerow solve m.txt -o m.txt", example);
    EXPECT_EQ(get("m.txt"), solved) << save;
  }
  for (const std::string file : {"a.json", "a.jsonl", "a.csv", "a.box", "a.tmj", "a.pixels"}) {
    ok(concat("hedgerow generate --seed 1 -o ", file, "; hedgerow solve ", file, " -o b", file,
              "; hedgerow solve ", file, " -o ", file));
    EXPECT_EQ(get(file), get('b' + file)) << file;
  }
}

TEST_F(Overwriting, IsRefusedByTheLibraryToo) {
  const std::string folder(trimmed(ok("hedgerow generate --seed 1 --count 3 -o set.jsonl; pwd")));
  const std::string set = folder + "/set.jsonl";
  const Puzzle second = load(set, {.index = 2}).puzzle;
  EXPECT_TRUE(contains(error_from([&] { save(second, set); }), "also an input"));
  load_each(set, [&](const Reading& reading) {
    EXPECT_TRUE(contains(error_from([&] { save(reading.puzzle, set); }), "also an input"));
  });
  EXPECT_EQ(ok("wc -l < set.jsonl"), "3\n");

  // A program may edit a file that holds only its maze.
  put("m.txt", example);
  Puzzle puzzle = load(folder + "/m.txt").puzzle;
  std::get<Grid>(puzzle.board).set_floor({2, 2}, true);
  save(puzzle, folder + "/m.txt");
  EXPECT_EQ(grid_from(get("m.txt")), std::get<Grid>(puzzle.board));
}

}  // namespace
}  // namespace hedgerow::testing
