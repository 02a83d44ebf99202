// Writes each puzzle and each answer of a book as a picture of its own.

#include <sstream>
#include <system_error>

#include "base/ordered_work.hpp"
#include "book/book.hpp"
#include "book/puzzle_box.hpp"
#include "draw/svg.hpp"
#include "formats/images/png.hpp"
#include "io/pending_file.hpp"

namespace hedgerow {

void export_puzzles(const Book& book, const std::filesystem::path& folder, FileGuard& guard,
                    unsigned threads) {
  struct Files {
    std::string stem;
    std::string svg;
    std::string png;
  };
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) {
    throw Error(Error::Kind::output, concat("cannot make the folder ", quote(folder.string()), ": ",
                                            failure.message(), "; name another"));
  }
  const auto draw = [&](std::uint64_t job) {
    const bool is_answer = job % 2 == 1;
    const Scene scene = loose_puzzle(book.plan(), book.puzzles()[job / 2], is_answer);
    std::ostringstream png;
    BlockWriter out(png);
    write_png(scene, min_art_dpi, out, book.plan().fonts);
    out.flush();
    // Leading zeros make the names sort in the book's order.
    std::string number = concat(job / 2 + 1);
    number.insert(0, concat(book.puzzles().size()).size() - number.size(), '0');
    return Files{(is_answer ? "answer-" : "puzzle-") + number, to_svg(scene, data_url),
                 std::move(png).str()};
  };
  const auto save = [&](const Files& files) {
    for (const auto& [extension, bytes] : {std::pair{".svg", &files.svg}, {".png", &files.png}}) {
      PendingFile file(folder / (files.stem + extension), guard);
      file.stream() << *bytes;
      file.finish();
    }
    return true;
  };
  OrderedWork<Files>(2 * book.puzzles().size(), threads).run([&] { return draw; }, save);
}

}  // namespace hedgerow
