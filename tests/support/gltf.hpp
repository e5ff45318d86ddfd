// A glTF file whose poses can be worked out on paper.
#pragma once

#include <nlohmann/json.hpp>

#include "support/content.hpp"

namespace riposte::testing {

// "arm.gltf" and its buffer. A shoulder stands 1 m above the root, and a hand 1 m along X from it. One triangle follows
// the hand, but for a corner that follows the root as much. Each clip lasts 2 s:
//   Step, Linear: the shoulder turns 90° about Y.
//   Cubic: the root goes 1 m along Z, leaving at 3 m/s and arriving at rest.
inline Files arm_files(std::string_view patch = "[]") {
  const float half = std::sqrt(0.5F);
  const std::vector<std::pair<const char*, std::vector<float>>> parts{
      {"SCALAR", {0, 2}},
      {"VEC4", {0, 0, 0, 1, 0, half, 0, half}},
      {"VEC3", {9, 9, 9, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 1, 9, 9, 9}},
      {"MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, -1, 0, 1}},
      {"VEC3", {1, 1, 0, 2, 1, 0, 2, 2, 0}},
      {"VEC4", {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0}},
      {"VEC4", {0, 1, 0, 0, 0, 1, 0, 0, 0.5F, 0.5F, 0, 0}}};
  auto root = nlohmann::json::parse(R"({"asset": {"version": "2.0"},
    "nodes": [{"name": "mixamorig:RightHand", "translation": [1, 0, 0]}, {"name": "root", "children": [2]},
              {"name": "shoulder", "translation": [0, 1, 0], "children": [0]}, {"mesh": 0, "skin": 0, "scale": [9, 9, 9]}],
    "skins": [{"joints": [1, 0], "inverseBindMatrices": 3}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 4, "JOINTS_0": 5, "WEIGHTS_0": 6}}]}],
    "animations": [
      {"name": "Step", "samplers": [{"input": 0, "output": 1, "interpolation": "STEP"}],
       "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]},
      {"name": "Linear", "samplers": [{"input": 0, "output": 1}],
       "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]},
      {"name": "Cubic", "samplers": [{"input": 0, "output": 2, "interpolation": "CUBICSPLINE"}],
       "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}]})");
  const std::map<std::string, std::size_t> widths{{"SCALAR", 1}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
  std::string bytes;
  for (const auto& [type, numbers] : parts) {
    root["accessors"].push_back({{"bufferView", 0},
                                 {"byteOffset", bytes.size()},
                                 {"componentType", 5126},
                                 {"type", type},
                                 {"count", numbers.size() / widths.at(type)}});
    bytes.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float));
  }
  root["bufferViews"] = {{{"buffer", 0}, {"byteLength", bytes.size()}}};
  root["buffers"] = {{{"uri", "arm%20data.bin"}, {"byteLength", bytes.size()}}};
  return {{"art/arm.gltf", root.patch(nlohmann::json::parse(patch)).dump(1)}, {"art/arm data.bin", bytes}};
}

}  // namespace riposte::testing
