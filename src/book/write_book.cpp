// Writes the pages, the cover and the recipes of a book, and checks them for printing.

#include <cmath>
#include <map>

#include "base/pixels.hpp"
#include "book/book.hpp"
#include "draw/cairo/render.hpp"
#include "formats/block_writer.hpp"
#include "io/write.hpp"

namespace hedgerow {
namespace {

/// Records the lowest resolution at which each picture is printed.
class ResolutionCheck {
 public:
  Scene operator()(Scene scene) {
    for (const Group& group : scene.groups) {
      for (const Bitmap& bitmap : group.bitmaps) {
        const double dpi = bitmap.pixels->size.width / bitmap.size.x * points_per_inch;
        double& lowest = min_dpi_.try_emplace(bitmap.pixels.get(), dpi).first->second;
        lowest = std::min(lowest, dpi);
      }
    }
    return scene;
  }

  void warn_once(const Art& art, Notes& warnings) {
    const auto found = min_dpi_.extract(art.pixels.get());
    if (!found || std::lround(found.mapped()) >= min_art_dpi) return;
    warnings.emplace_back("warning: ", quote(art.name), " prints at ",
                          static_cast<int>(found.mapped()), " dpi, and KDP asks for ", min_art_dpi,
                          "; use a picture ", std::ceil(10 * min_art_dpi / found.mapped()) / 10,
                          " times as wide and as high, or an SVG");
  }

 private:
  std::map<const Pixels*, double> min_dpi_;
};

void add_print_warnings(const Book& book, ResolutionCheck& art, Notes& warnings) {
  const Plan& plan = book.plan();
  for (Message& warning :
       size_warnings(plan.page, book.page_count(), plan.paper.value_or(Paper::white)))
    warnings.push_back(std::move(warning));
  if (plan.background && !plan.bleed) {
    warnings.emplace_back(
        "warning: KDP rejects colour that runs to the edge of a page with no bleed; "
        "set bleed = true in a plan, or leave out ",
        OptionName{"background"});
  }
  for (const Art& picture : {plan.cover_art, plan.cover_front, plan.cover_wrap})
    art.warn_once(picture, warnings);
  for (const ExtraPage& page : plan.extra_pages) art.warn_once(page.picture, warnings);
  for (const BookPuzzle& puzzle : book.puzzles()) {
    art.warn_once(puzzle.entry->start_art, warnings);
    art.warn_once(puzzle.entry->goal_art, warnings);
  }
}

void write_pdf(int pages, const std::function<Scene(int)>& page, const Plan& plan,
               std::ostream& out) {
  BlockWriter writer(out);
  render_pdf(pages, page, plan.title, plan.fonts,
             [&](std::string_view bytes) { writer.put(bytes); });
  writer.flush();
}

}  // namespace

Notes write_planned_book(Plan plan, const BookStreams& streams, unsigned threads) {
  const std::string missing = missing_characters(all_text(plan), plan.fonts);
  if (!missing.empty()) {
    throw usage_error(Code::missing_font, "no font has ", quote(missing),
                      "; install a font that does, or change the text");
  }
  Book book(std::move(plan), threads, streams.on_puzzle);
  Notes warnings = book.warnings();
  if (streams.cover != nullptr) book.crop_cover_pictures(warnings);
  ResolutionCheck art;
  if (streams.book != nullptr) {
    write_pdf(
        book.page_count(), [&](int number) { return art(book.page(number)); }, book.plan(),
        *streams.book);
  }
  if (streams.cover != nullptr)
    write_pdf(1, [&](int) { return art(draw_cover(book)); }, book.plan(), *streams.cover);
  if (streams.cover != nullptr || book.plan().paper) add_print_warnings(book, art, warnings);
  if (streams.recipes != nullptr) {
    for (const BookPuzzle& puzzle : book.puzzles())
      write({puzzle.maze(), puzzle.recipe}, *streams.recipes, {.format = Format::jsonl});
  }
  if (!streams.export_folder.empty())
    export_puzzles(book, streams.export_folder, *streams.guard, threads);
  return warnings;
}

std::vector<std::string> write_book(const BookOptions& options, std::ostream& out) {
  return sentences(write_planned_book(plan_for(options), {&out}, 1));
}

}  // namespace hedgerow
