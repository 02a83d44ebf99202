// The format `glb`: binary glTF 2.0, in which lengths are in metres and y points up.

#include <nlohmann/json.hpp>

#include <algorithm>

#include "formats/solids/solids.hpp"
#include "solid/mesh.hpp"

namespace hedgerow {
namespace {

using Json = nlohmann::json;
using Triple = std::array<float, 3>;

constexpr int float_component = 5126;
constexpr int vertex_target = 34962;

Triple to_gltf_axes(const solid::Vertex& vertex, double scale = 0.001) {
  return {static_cast<float>(vertex[0] * scale), static_cast<float>(vertex[2] * scale),
          static_cast<float>(-vertex[1] * scale)};
}

class Gltf {
 public:
  /// The triangles do not share vertices, so that every edge is shaded as sharp.
  void add_mesh(const char* name, const solid::Mesh& mesh, Triple color) {
    if (mesh.triangles.empty()) return;
    std::vector<Triple> positions;
    std::vector<Triple> normals;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
      for (const std::uint32_t corner : mesh.triangles[i])
        positions.push_back(to_gltf_axes(mesh.vertices[corner]));
      normals.insert(normals.end(), 3, to_gltf_axes(mesh.normal(i), 1));
    }
    const Json surface{{"baseColorFactor", {color[0], color[1], color[2], 1}},
                       {"metallicFactor", 0}};
    Json primitive;
    primitive["attributes"]["POSITION"] = add_accessor(positions);
    primitive["attributes"]["NORMAL"] = add_accessor(normals);
    primitive["material"] = add("materials", {{"name", name}, {"pbrMetallicRoughness", surface}});
    const std::size_t id =
        add("meshes", {{"name", name}, {"primitives", Json::array({primitive})}});
    add_node({{"name", name}, {"mesh", id}});
  }

  void add_node(Json node) { root_["scenes"][0]["nodes"].push_back(add("nodes", std::move(node))); }

  void write(BlockWriter& out) {
    const auto binary_bytes = static_cast<std::uint32_t>(data_.size() * sizeof(Triple));
    add("buffers", {{"byteLength", binary_bytes}});
    std::string text = root_.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    constexpr std::uint32_t version = 2;
    constexpr std::uint32_t header_bytes = 28;
    out.put("glTF");
    put_binary(version, out);
    put_binary(static_cast<std::uint32_t>(header_bytes + text.size() + binary_bytes), out);
    put_binary(static_cast<std::uint32_t>(text.size()), out);
    out.put("JSON", text);
    put_binary(binary_bytes, out);
    out.put("BIN", '\0');
    for (const Triple& triple : data_) {
      for (const float number : triple) put_binary(number, out);
    }
  }

 private:
  std::size_t add(const char* list, Json item) {
    root_[list].push_back(std::move(item));
    return root_[list].size() - 1;
  }

  std::size_t add_accessor(const std::vector<Triple>& values) {
    Triple min = values[0];
    Triple max = values[0];
    for (const Triple& value : values) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        min[axis] = std::min(min[axis], value[axis]);
        max[axis] = std::max(max[axis], value[axis]);
      }
    }
    const std::size_t view = add("bufferViews", {{"buffer", 0},
                                                 {"byteOffset", data_.size() * sizeof(Triple)},
                                                 {"byteLength", values.size() * sizeof(Triple)},
                                                 {"target", vertex_target}});
    data_.insert(data_.end(), values.begin(), values.end());
    return add("accessors", {{"bufferView", view},
                             {"componentType", float_component},
                             {"count", values.size()},
                             {"type", "VEC3"},
                             {"min", min},
                             {"max", max}});
  }

  Json root_{{"asset", {{"version", "2.0"}, {"generator", "Hedgerow"}}}, {"scene", 0}};
  std::vector<Triple> data_;
};

void write_glb(const solid::Model& model, BlockWriter& out) {
  constexpr Triple sand{0.75F, 0.68F, 0.5F};
  constexpr Triple hedge{0.1F, 0.32F, 0.1F};
  const solid::Level level = level_of(model);
  Gltf file;
  file.add_mesh("floor", level.floor, sand);
  file.add_mesh("walls", level.walls, hedge);
  for (const solid::Vertex& start : level.start)
    file.add_node({{"name", "start"}, {"translation", to_gltf_axes(start)}});
  for (std::size_t i = 0; i < level.goals.size(); ++i) {
    file.add_node({{"name", i == 0 ? "goal" : concat("goal_", i + 1)},
                   {"translation", to_gltf_axes(level.goals[i])}});
  }
  file.write(out);
}

}  // namespace

extern constinit const FormatRow glb_format =
    mesh_format<write_glb>("glb", "a level for a game engine");

}  // namespace hedgerow
