// The format `stl`, in its binary form.

#include "formats/solids/solids.hpp"
#include "solid/mesh.hpp"

namespace hedgerow {
namespace {

constexpr std::size_t header_bytes = 80;

void write_stl(const solid::Model& model, BlockWriter& out) {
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
}

}  // namespace

extern constinit const FormatRow stl_format =
    mesh_format<write_stl>("stl", "a solid for a 3D printer");

}  // namespace hedgerow
