// The format `3mf`: a zip archive of XML files that describe the meshes.

#include <sstream>

#include "formats/solids/solids.hpp"
#include "solid/mesh.hpp"

namespace hedgerow {
namespace {

constexpr std::string_view content_types = R"(<?xml version="1.0" encoding="UTF-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>
)";

constexpr std::string_view relationships = R"(<?xml version="1.0" encoding="UTF-8"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="model" Target="/3D/3dmodel.model"
 Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>
)";

void put_mesh(const solid::Mesh& mesh, BlockWriter& out) {
  out.put("<mesh>\n<vertices>\n");
  for (const solid::Vertex& vertex : mesh.vertices) {
    out.put("<vertex");
    for (std::size_t axis = 0; axis < 3; ++axis) {
      out.put(' ', static_cast<char>('x' + axis), "=\"");
      put_millimetres(vertex[axis], out);
      out.put('"');
    }
    out.put("/>\n");
  }
  out.put("</vertices>\n<triangles>\n");
  for (const auto& [a, b, c] : mesh.triangles)
    out.put("<triangle v1=\"", a, "\" v2=\"", b, "\" v3=\"", c, "\"/>\n");
  out.put("</triangles>\n</mesh>\n");
}

std::string model_text(const std::vector<solid::Mesh>& trays) {
  std::ostringstream text;
  BlockWriter out(text);
  out.put(
      R"(<?xml version="1.0" encoding="UTF-8"?>)", '\n',
      R"(<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">)",
      "\n<resources>\n");
  for (std::size_t id = 1; id <= trays.size(); ++id) {
    out.put("<object id=\"", id, R"(" type="model" name=")",
            trays.size() == 1 ? "maze" : concat("floor ", id), "\">\n");
    put_mesh(trays[id - 1], out);
    out.put("</object>\n");
  }
  out.put("</resources>\n<build>\n");
  for (std::size_t id = 1; id <= trays.size(); ++id) out.put("<item objectid=\"", id, "\"/>\n");
  out.put("</build>\n</model>\n");
  out.flush();
  return std::move(text).str();
}

void write_3mf(const solid::Model& model, BlockWriter& out) {
  out.put(zip_of({{"[Content_Types].xml", content_types},
                  {"_rels/.rels", relationships},
                  {"3D/3dmodel.model", model_text(trays_of(model))}}));
}

}  // namespace

extern constinit const FormatRow three_mf_format =
    mesh_format<write_3mf>("3mf", "a solid, smaller than stl, with an object for each floor");

}  // namespace hedgerow
