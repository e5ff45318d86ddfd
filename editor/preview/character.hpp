// A rig made ready to draw. It never changes, so a thread may make it.
#pragma once

#include <QImage>

#include "preview/raster.hpp"
#include "rig/pose.hpp"

namespace riposte::editor {

struct Blade {
  glm::vec3 base;
  glm::vec3 tip;
};

class Character {
 public:
  // Throws UsageError.
  explicit Character(const std::filesystem::path& file);

  // Past a limit on triangles, too.
  [[nodiscard]] bool has_only_bones() const { return meshes_.empty(); }
  void draw(Raster& raster, const compiler::Pose& pose) const;
  // In the hand or grip at that node.
  [[nodiscard]] Blade blade(const compiler::Pose& pose, std::size_t socket, float metres) const;

  compiler::Rig rig;
  std::size_t root;
  std::array<std::size_t, 2> sockets;
  float top = 0;
  float height = 0;  // at rest; for a creature that is long or wide, in keeping with that

 private:
  compiler::Pose rest_;
  std::vector<const compiler::Rig::Mesh*> meshes_;
  std::vector<QImage> textures_;
};

void draw_blade(Raster& raster, const Blade& blade, glm::vec3 colour);

}  // namespace riposte::editor
