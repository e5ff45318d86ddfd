// Shaded triangles in an image. It needs no OpenGL, so a preview is the same over remote desktop and in CI.
#pragma once

#include <QImage>
#include <array>
#include <optional>
#include <vector>

#include <glm/mat4x4.hpp>

namespace riposte::editor {

struct Camera {
  glm::vec3 eye;
  glm::vec3 target;
  QSizeF size;

  [[nodiscard]] glm::mat4 view() const;
  // Pixels, and then one over the depth, for a place in the view's space. Nothing where it is too near, or not finite.
  [[nodiscard]] std::optional<glm::vec3> to_screen(glm::vec3 seen) const;
};

struct Surface {
  glm::vec3 colour;                 // as it is displayed
  const QImage* texture = nullptr;  // in Format_RGB32
};

class Raster {
 public:
  // The image is transparent where nothing is drawn.
  explicit Raster(const Camera& camera);

  void fill(const std::array<glm::vec3, 3>& corners, const Surface& surface, const std::array<glm::vec2, 3>& uvs = {});

  QImage image;

 private:
  Camera camera_;
  glm::mat4 view_;
  std::vector<float> nearness_;
};

}  // namespace riposte::editor
