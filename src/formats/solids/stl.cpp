// The format `stl`, in its binary form.

#include "formats/solids/solids.hpp"
#include "solid/mesh.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t header_bytes = 80;

Notes write_stl(const Puzzle& puzzle, const Path& path, const WriteOptions& options,
                BlockWriter& out) {
  const solid::Model model = model_for_mesh(puzzle, path, options);
  const std::vector<solid::Mesh> trays = trays_of(model);
  std::string header = "A maze by Hedgerow, in millimetres";
  header.resize(header_bytes, ' ');
  out.put(header);
  std::size_t count = 0;
  for (const solid::Mesh& tray : trays) count += tray.triangles.size();
  put_binary(static_cast<std::uint32_t>(count), out);
  const auto put = [&](const solid::Vertex& vertex) {
    for (const double number : vertex) put_binary(static_cast<float>(number), out);
  };
  for (const solid::Mesh& tray : trays) {
    for (std::size_t i = 0; i < tray.triangles.size(); ++i) {
      put(tray.normal(i));
      for (const std::uint32_t corner : tray.triangles[i]) put(tray.vertices[corner]);
      out.put('\0', '\0');
    }
  }
  return model.notes;
}

}  // namespace

extern const FormatRow stl_format{.name = "stl",
                                  .summary = "a solid for a 3D printer",
                                  .holds = FormatInfo::Holds::anything,
                                  .syntax = Syntax::binary,
                                  .write = write_stl,
                                  .check = solid::check_can_model,
                                  .is_mesh = true};

}  // namespace hedgerow
