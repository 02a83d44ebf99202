#include "book/print_rules.hpp"

#include <algorithm>

#include "base/names.hpp"

namespace hedgerow {
namespace {

/// These are in inches, with a small tolerance for sizes that were given in millimetres.
constexpr Vec min_trim{3.99, 5.99};
constexpr Vec max_trim{8.51, 11.7};
/// The widths at which the second, third and fourth entries of PaperRow::max_pages begin to apply.
constexpr std::array<double, 3> trim_widths{8.24, 8.26, 8.3};

/// Rounds up to an even number, because a sheet has two sides.
int printed_pages(int pages) { return pages + pages % 2; }

}  // namespace

double min_inner_margin(int pages) {
  // The margin is 3/8 in, and grows by 1/8 in beyond each of these numbers of pages.
  constexpr std::array limits{150, 300, 500, 700};
  const auto eighths = 3 + std::ranges::count_if(limits, [&](int limit) { return pages > limit; });
  return points_per_inch * static_cast<double>(eighths) / 8;
}

double spine_width(int pages, Paper paper) {
  return printed_pages(pages) * row_of(papers, paper).inches_per_page * points_per_inch;
}

Notes size_warnings(PageSize page, int pages, Paper paper) {
  const Vec trim = in_points(page) * (1 / points_per_inch);
  if (trim.x < min_trim.x || trim.y < min_trim.y || trim.x > max_trim.x || trim.y > max_trim.y) {
    return {
        Message("warning: KDP prints pages 4 to 8.5 in wide and 6 to 11.69 in high, and these are ",
                with_decimals(trim.x, 2), " by ", with_decimals(trim.y, 2), "; change ",
                OptionName{"page"})};
  }
  const PaperRow& row = row_of(papers, paper);
  const int max_pages =
      row.max_pages[std::ranges::count_if(trim_widths, [&](double from) { return trim.x > from; })];
  if (max_pages == 0) {
    return {Message("warning: KDP has no ", row.name, " paper at this size; change ",
                    OptionName{"paper"}, " or ", OptionName{"page"})};
  }
  if (printed_pages(pages) >= row.min_pages && pages <= max_pages) return {};
  return {Message("warning: KDP prints ", row.min_pages, " to ", max_pages,
                  " pages of this size on ", row.name, " paper, and the book has ", pages,
                  "; use a ", pages > max_pages ? "smaller " : "larger ", OptionName{"count"})};
}

}  // namespace hedgerow
