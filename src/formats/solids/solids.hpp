#pragma once

// Code that is shared by the formats dxf, stl, 3mf and glb, and by the look `outlines`.

#include <bit>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string>
#include <string_view>

#include "formats/format.hpp"
#include "solid/model.hpp"

namespace hedgerow {

/// Draws the sheets to cut. The format must have `write_scene`.
Notes write_outlines(const FormatRow& format, const Puzzle& puzzle, const Path& path,
                     const WriteOptions& options, BlockWriter& out);

/// Returns the row of a format that writes a model as meshes.
template <void (*Write)(const solid::Model& model, BlockWriter& out)>
[[nodiscard]] constexpr FormatRow mesh_format(std::string_view name, std::string_view summary) {
  const FormatRow::SolidWriter write = [](const Puzzle& puzzle, const Path& path,
                                          const WriteOptions& options, BlockWriter& out) {
    solid::Model model = solid::model_of(puzzle, {}, options);
    if (!path.empty()) model.notes.emplace_back(NoteKind::lost, "a mesh cannot show the path");
    Write(model, out);
    return model.notes;
  };
  return {.name = name,
          .summary = summary,
          .holds = FormatInfo::Holds::anything,
          .syntax = Syntax::binary,
          .write = write,
          .check = solid::check_can_model,
          .is_mesh = true};
}

/// Writes a length with at most three decimals.
void put_millimetres(double length, BlockWriter& out);

/// Writes a 32-bit number in little-endian order.
template <class Number>
void put_binary(Number number, BlockWriter& out) {
  static_assert(sizeof number == 4 && std::endian::native == std::endian::little);
  std::memcpy(out.reserve(sizeof number), &number, sizeof number);
  out.advance(sizeof number);
}

struct ZipEntry {
  const char* name;
  std::string_view bytes;
};

/// Returns a zip archive. It has no real dates in it, so the same entries always give the same
/// bytes.
[[nodiscard]] std::string zip_of(std::initializer_list<ZipEntry> entries);

}  // namespace hedgerow
