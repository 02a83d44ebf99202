#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "draw/scene.hpp"

namespace hedgerow {

/// With no `dpi`: 150, or less if that would be very large. Throws past the limits of a PNG.
void write_png(const Scene& scene, std::optional<double> dpi, std::ostream& out);

/// `page(n)` gives page n, from 1. The bytes do not depend on the date.
void write_pdf(int pages, const std::function<Scene(int)>& page, const std::string& title,
               std::ostream& out);

/// The characters of a text that no installed font has.
[[nodiscard]] std::string missing_characters(std::string_view text);

}  // namespace hedgerow
