#include "draw/svg.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "base/errors.hpp"
#include "encoding/unicode.hpp"
#include "model/fixed_point.hpp"

namespace hedgerow {
namespace {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable(without_noncharacters(text))) {
    safe += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
  }
  return safe;
}

/// XML parsers reject an attribute of several megabytes, so a longer path is written in pieces.
constexpr std::size_t max_path_bytes = 500'000;
/// libxml2 fails when its buffer reaches 10 MB, and it empties the buffer only in whitespace that
/// is longer than one of its reads. So a gap of spaces follows each long path.
constexpr std::size_t long_path_bytes = 50'000;
constexpr std::size_t gap_bytes = 4'500;

void add_command(char letter, std::initializer_list<std::int64_t> numbers, std::string& text) {
  text += letter;
  for (const std::int64_t number : numbers) {
    if (text.back() != letter && number >= 0) text += ' ';
    text += std::to_string(number);
  }
}

double to_hundredths(double value) { return std::round(value * 100) / 100; }

std::string path_elements(const Mark& mark, Color color, double grain) {
  std::string element = concat("<path fill=\"", mark.filled ? color_text(color) : "none", '"');
  if (mark.stroke_width > 0) {
    element += concat(" stroke=\"", color_text(color), "\" stroke-width=\"",
                      to_hundredths(mark.stroke_width / grain), "\" stroke-linecap=\"",
                      line_cap(mark), "\" stroke-linejoin=\"", line_join(mark), '"');
  }
  std::string elements;
  for (const std::string& data : path_data(mark, grain)) {
    const std::string gap(data.size() > long_path_bytes ? gap_bytes : 0, ' ');
    elements += concat(element, " d=\"", data, "\"/>", gap, '\n');
  }
  return elements;
}

std::string text_element(const Label& label, double grain) {
  constexpr std::array<std::string_view, 3> anchors{"start", "middle", "end"};
  return concat("<text x=\"", std::lround(label.at.x / grain), "\" y=\"",
                std::lround(baseline(label) / grain),
                R"(" font-family="DejaVu Sans, sans-serif" font-size=")",
                std::lround(label.size / grain), "\" text-anchor=\"",
                anchors[static_cast<std::size_t>(label.align)], "\" fill=\"",
                color_text(label.color), "\">", escaped(label.text), "</text>\n");
}

std::string image_element(const Bitmap& bitmap, const std::string& address, double grain) {
  const Vec size = bitmap.size * (1 / grain);
  const Vec corner = bitmap.center * (1 / grain) - size * 0.5;
  return concat(R"(<image xmlns:xlink="http://www.w3.org/1999/xlink" x=")", std::lround(corner.x),
                "\" y=\"", std::lround(corner.y), "\" width=\"", std::lround(size.x),
                "\" height=\"", std::lround(size.y), "\" xlink:href=\"", address, "\"/>\n");
}

}  // namespace

std::string color_text(Color color) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4)
    text += std::string_view("0123456789abcdef")[(color >> shift) & 15];
  return text;
}

/// Each step is relative to the previous point after rounding, so that rounding errors do not add
/// up.
std::vector<std::string> path_data(const Mark& mark, double grain) {
  using enum Figure::Step::Kind;
  const auto in_grains = [&](Vec at) {
    return FixedPoint{std::lround(at.x / grain), std::lround(at.y / grain)};
  };
  std::vector<std::string> pieces;
  std::string text;
  FixedPoint pen;
  FixedPoint start;
  Vec from;
  bool was_cut = false;
  for (const auto& [kind, to, by] : mark.figure.steps()) {
    // A filled path can be split only between outlines. A stroked path can be split anywhere.
    const bool can_cut = kind == move ? !mark.has_holes : !mark.filled && kind != close;
    if (text.size() > max_path_bytes * (kind == move ? 1 : 2) && can_cut) {
      pieces.push_back(std::exchange(text, {}));
      kind == move ? void(pen = {}) : add_command('m', {pen.x, pen.y}, text);
      was_cut = true;
    }
    const FixedPoint step = in_grains(to) - pen;
    if (kind == move) {
      add_command('m', {step.x, step.y}, text);
      start = pen + step;
      was_cut = false;
    } else if (kind == line) {
      step.y == 0   ? add_command('h', {step.x}, text)
      : step.x == 0 ? add_command('v', {step.y}, text)
                    : add_command('l', {step.x, step.y}, text);
    } else if (kind == arc) {
      const long radius = std::lround((to - by).length() / grain);
      const int sweep = (from - by).cross(to - by) > 0 ? 1 : 0;
      add_command('a', {radius, radius, 0, 0, sweep, step.x, step.y}, text);
    } else if (kind == curve) {
      const FixedPoint control = in_grains(by) - pen;
      add_command('q', {control.x, control.y, step.x, step.y}, text);
    } else {
      was_cut ? add_command('L', {start.x, start.y}, text) : add_command('z', {}, text);
    }
    pen = kind == close ? start : pen + step;
    from = to;
  }
  pieces.push_back(std::move(text));
  return pieces;
}

std::string_view line_cap(const Mark& mark) {
  constexpr std::array<std::string_view, 3> caps{"round", "square", "butt"};
  return caps[static_cast<std::size_t>(mark.cap)];
}

std::string_view line_join(const Mark& mark) {
  return mark.cap == Mark::Cap::round ? "round" : "miter";
}

double baseline(const Label& label) {
  constexpr double ascent_ems = 0.93;
  return label.at.y + ascent_ems * label.size;
}

std::string to_svg(const Scene& scene, std::string (*address_of)(const Pixels&)) {
  const long width = std::lround(scene.size.x / scene.grain);
  const long height = std::lround(scene.size.y / scene.grain);
  const auto millimetres = [&](long grains) {
    return std::round(static_cast<double>(grains) * scene.grain / points_per_mm * 1000) / 1000 +
           0.0;
  };
  std::string svg = concat(R"(<?xml version="1.0" encoding="UTF-8"?>)", "\n",
                           R"(<svg xmlns="http://www.w3.org/2000/svg" width=")", millimetres(width),
                           "mm\" height=\"", millimetres(height), "mm\" viewBox=\"0 0 ", width, ' ',
                           height, "\">\n");
  if (scene.background) {
    svg += concat(R"(<rect id="background" width=")", width, "\" height=\"", height, "\" fill=\"",
                  color_text(*scene.background), "\"/>\n");
  }
  for (auto group = scene.groups.begin(); group != scene.groups.end(); ++group) {
    const bool is_cut = group + 1 != scene.groups.end() && group[1].erases;
    if (group->erases) {
      const std::string area = concat(R"(x="0" y="0" width=")", width, "\" height=\"", height, '"');
      svg += concat("<mask id=\"", group->name, R"(" maskUnits="userSpaceOnUse" )", area,
                    ">\n<rect ", area, " fill=\"#ffffff\"/>\n");
    } else {
      svg += concat("<g id=\"", group->name,
                    is_cut ? concat("\" mask=\"url(#", group[1].name, ')') : "", "\">\n");
    }
    for (const Mark& mark : group->marks)
      svg += path_elements(mark, group->erases ? 0x000000 : mark.color, scene.grain);
    for (const Bitmap& bitmap : group->bitmaps) {
      if (address_of != nullptr)
        svg += image_element(bitmap, address_of(*bitmap.pixels), scene.grain);
    }
    for (const Label& label : group->labels) svg += text_element(label, scene.grain);
    svg += group->erases ? "</mask>\n" : "</g>\n";
  }
  return svg + "</svg>\n";
}

}  // namespace hedgerow
