#include "draw/svg.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "model/errors.hpp"

namespace hedgerow {
namespace {

std::string color_text(Color color) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4)
    text += std::string_view("0123456789abcdef")[(color >> shift) & 15];
  return text;
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    safe += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
  }
  return safe;
}

/// Writes in whole grains. Each step is from the last point as rounded, so errors do not add up.
class PathData {
 public:
  explicit PathData(double grain) : grain_(grain) {}

  std::string of(const Figure& figure) && {
    using enum Figure::Step::Kind;
    Vec from;
    for (const auto& [kind, to, by] : figure.steps()) {
      const Grains step = from_pen(to);
      if (kind == move) {
        command('m', {step.x, step.y});
        start_ = {pen_.x + step.x, pen_.y + step.y};
      } else if (kind == line) {
        step.y == 0   ? command('h', {step.x})
        : step.x == 0 ? command('v', {step.y})
                      : command('l', {step.x, step.y});
      } else if (kind == arc) {
        const long radius = std::lround((to - by).length() / grain_);
        command('a',
                {radius, radius, 0, 0, (from - by).cross(to - by) > 0 ? 1 : 0, step.x, step.y});
      } else if (kind == curve) {
        command('q', {from_pen(by).x, from_pen(by).y, step.x, step.y});
      } else {
        command('z', {});
      }
      pen_ = kind == close ? start_ : Grains{pen_.x + step.x, pen_.y + step.y};
      from = to;
    }
    return std::move(text_);
  }

 private:
  struct Grains {
    long x = 0;
    long y = 0;
  };

  [[nodiscard]] Grains from_pen(Vec to) const {
    return {std::lround(to.x / grain_) - pen_.x, std::lround(to.y / grain_) - pen_.y};
  }

  void command(char letter, std::initializer_list<long> numbers) {
    text_ += letter;
    bool first = true;
    for (const long number : numbers) {
      if (!std::exchange(first, false) && number >= 0) text_ += ' ';
      text_ += std::to_string(number);
    }
  }

  double grain_;
  Grains pen_;
  Grains start_;
  std::string text_;
};

double to_hundredths(double value) { return std::round(value * 100) / 100; }

std::string path_element(const Mark& mark, double grain) {
  std::string element = concat("<path fill=\"", mark.filled ? color_text(mark.color) : "none", '"');
  if (mark.stroke_width > 0) {
    constexpr std::array<std::string_view, 3> caps{"round", "square", "butt"};
    element += concat(" stroke=\"", color_text(mark.color), "\" stroke-width=\"",
                      to_hundredths(mark.stroke_width / grain), "\" stroke-linecap=\"",
                      caps[static_cast<std::size_t>(mark.ends)], "\" stroke-linejoin=\"",
                      mark.ends == Mark::Ends::round ? "round" : "miter", '"');
  }
  return concat(element, " d=\"", PathData(grain).of(mark.figure), "\"/>\n");
}

std::string text_element(const Label& label, double grain) {
  constexpr std::array<std::string_view, 3> anchors{"start", "middle", "end"};
  constexpr double ascent = 0.93;
  return concat("<text x=\"", std::lround(label.at.x / grain), "\" y=\"",
                std::lround((label.at.y + ascent * label.size) / grain),
                R"(" font-family="DejaVu Sans, sans-serif" font-size=")",
                std::lround(label.size / grain), "\" text-anchor=\"",
                anchors[static_cast<std::size_t>(label.align)], "\" fill=\"",
                color_text(label.color), "\">", escaped(label.text), "</text>\n");
}

}  // namespace

std::string to_svg(const Scene& scene) {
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
  for (const Group& group : scene.groups) {
    svg += concat("<g id=\"", group.name, "\">\n");
    for (const Mark& mark : group.marks) svg += path_element(mark, scene.grain);
    for (const Label& label : group.labels) svg += text_element(label, scene.grain);
    svg += "</g>\n";
  }
  return svg + "</svg>\n";
}

}  // namespace hedgerow
