#include "draw/page.hpp"

#include <algorithm>
#include <array>

#include "base/names.hpp"
#include "base/numbers.hpp"

namespace hedgerow {
namespace {

constexpr std::array<PageSize, 8> table{{{210, 297, "a4"},
                                         {148, 210, "a5"},
                                         {215.9, 279.4, "letter"},
                                         {152.4, 228.6, "6x9"},
                                         {177.8, 254, "7x10"},
                                         {203.2, 254, "8x10"},
                                         {215.9, 279.4, "8.5x11"},
                                         {297, 420, "a3"}}};

/// "5.5x8.5" in inches, or "200x200mm".
std::optional<PageSize> measured_page(std::string_view text) {
  constexpr double mm_per_inch = 25.4;
  // More than this is surely millimetres with the unit left off.
  constexpr double max_bare_inches = 60;
  const bool is_metric = text.ends_with("mm");
  const bool has_unit = is_metric || text.ends_with("in");
  text.remove_suffix(has_unit ? 2 : 0);
  const std::size_t by = text.find('x');
  const auto width = to_decimal(trimmed(text.substr(0, by)));
  const auto height = to_decimal(by == std::string_view::npos ? "" : trimmed(text.substr(by + 1)));
  if (!width || !height || (!has_unit && std::max(*width, *height) > max_bare_inches))
    return std::nullopt;
  const double unit = is_metric ? 1 : mm_per_inch;
  return PageSize{*width * unit, *height * unit};
}

}  // namespace

std::span<const PageSize> page_sizes() { return table; }

PageSize page_named(std::string_view name) {
  const std::string lower = lower_case(name);
  constexpr std::string_view landscape = "landscape";
  const bool is_turned = lower.size() > landscape.size() && lower.ends_with(landscape);
  const std::string own = is_turned ? lower.substr(0, lower.size() - landscape.size() - 1) : lower;
  const auto* found = std::ranges::find(table, own, &PageSize::name);
  const std::optional<PageSize> page = found != table.end() ? *found : measured_page(own);
  if (!page) {
    const std::string in_mm = concat(own, "mm");
    const std::string_view nearest =
        measured_page(in_mm) ? std::string_view(in_mm) : nearest_name(own, names_in(table));
    throw usage_error(Code::unknown_name, "unknown page size ", quote(name), "; ",
                      nearest.empty() ? "" : "did you mean " + quote(nearest) + "? Otherwise ",
                      "use ", listed(names_in(table)),
                      ", inches as in 5.5x8.5, or 200x200mm, with -landscape after it if need be");
  }
  return is_turned && page->width < page->height ? PageSize{page->height, page->width} : *page;
}

void check_page(PageSize page, double least) {
  const auto fits = [&](double side) { return side >= least && side <= 5000; };
  if (fits(page.width) && fits(page.height)) return;
  throw usage_error("a page cannot be ", page.width, " by ", page.height, " mm; use ", least,
                    " to 5000 each way");
}

Vec in_points(PageSize page) {
  // So that a size in inches comes to a whole number of points.
  const auto points = [](double mm) { return std::round(mm * points_per_mm * 1e6) / 1e6; };
  return {points(page.width), points(page.height)};
}

double scale_to_fit(Vec size, Vec room) { return std::min(room.x / size.x, room.y / size.y); }

}  // namespace hedgerow
