#pragma once

// Amazon KDP's rules for paperbacks. docs/publishing.md gives their sources.

#include <array>
#include <string_view>

#include "base/message.hpp"
#include "draw/page.hpp"

namespace hedgerow {

enum class Paper : std::uint8_t { white, cream, standard_color, premium_color };

struct PaperRow {
  Paper id;
  std::string_view name;
  double inches_per_page;
  int min_pages;
  /// The page limit for four trim widths: narrower than 8.25 in, 8.25 in, A4, and 8.5 in.
  std::array<int, 4> max_pages;
};

inline constexpr std::array<PaperRow, 4> papers{
    {{Paper::white, "white", 0.002252, 24, {828, 800, 780, 590}},
     {Paper::cream, "cream", 0.0025, 24, {776, 750, 730, 550}},
     {Paper::standard_color, "standard-color", 0.002252, 72, {600, 600, 0, 600}},
     {Paper::premium_color, "premium-color", 0.002347, 24, {828, 800, 590, 590}}}};

inline constexpr double bleed_points = 0.125 * points_per_inch;
inline constexpr Vec barcode_points{2 * points_per_inch, 1.2 * points_per_inch};
/// The distance of the barcode from the spine and from the bottom edge.
inline constexpr double barcode_gap_points = 0.25 * points_per_inch;
inline constexpr double spine_text_gap_points = 0.0625 * points_per_inch;
inline constexpr int min_pages_for_spine_text = 80;
inline constexpr int min_art_dpi = 300;

/// Returns the smallest margin at the spine for a book of that length, in points.
[[nodiscard]] double min_inner_margin(int pages);

/// Returns the width of the spine in points.
[[nodiscard]] double spine_width(int pages, Paper paper);

/// Returns a warning if KDP does not print this page size or this number of pages.
[[nodiscard]] Notes size_warnings(PageSize page, int pages, Paper paper);

}  // namespace hedgerow
