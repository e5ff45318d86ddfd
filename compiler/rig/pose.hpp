#pragma once

#include "rig/rig.hpp"

namespace riposte::compiler {

// From each node's space to the scene's.
using Pose = std::vector<glm::mat4>;

// With no clip, the rest pose. Before its first key and after its last, a channel holds still.
Pose pose_at(const Rig& rig, const Rig::Clip* clip, double seconds);

// Each vertex in the scene.
std::vector<glm::vec3> posed_vertices(const Rig& rig, const Rig::Mesh& mesh, const Pose& pose);

}  // namespace riposte::compiler
