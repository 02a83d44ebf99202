#pragma once

// Renders scenes as pixels or as PDF with Cairo. Code that includes this needs no Cairo headers.

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "draw/scene.hpp"

namespace hedgerow {

/// Calls `take` for each row from the top. A pixel is four bytes: red, green, blue and alpha.
void render_rows(const Scene& scene, const Fonts& fonts, double pixels_per_point, Size pixels,
                 const std::function<void(const std::uint8_t* row)>& take);

/// Throws if the scene is larger than a PDF page can be.
void check_pdf_page(const Scene& scene);

/// Renders a PDF. `page(n)` returns page n, counted from 1. The bytes do not depend on the date.
void render_pdf(int pages, const std::function<Scene(int)>& page, const std::string& title,
                const Fonts& fonts, const std::function<void(std::string_view bytes)>& take);

/// Returns the characters of `text` that no installed font has. Throws if one of `fonts` is not
/// found.
[[nodiscard]] std::string missing_characters(std::string_view text, const Fonts& fonts = {});

/// The size of the letters in a text_picture(), in pixels.
inline constexpr int text_picture_em = 300;
/// Draws one line of bold text or coloured emoji on a transparent background. Throws if no font has
/// it.
[[nodiscard]] Pixels text_picture(std::string_view text, std::string_view font = {});

}  // namespace hedgerow
