#include "preview/raster.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

namespace riposte::editor {
namespace {

float cross_of(glm::vec2 left, glm::vec2 right) { return (left.x * right.y) - (left.y * right.x); }

glm::vec3 texel(const QImage& texture, glm::vec2 uv) {
  const auto wrapped = [](float place, int size) {
    return std::isfinite(place) ? std::min(static_cast<int>(glm::fract(place) * static_cast<float>(size)), size - 1)
                                : 0;
  };
  const QRgb colour = reinterpret_cast<const QRgb*>(
      texture.constScanLine(wrapped(uv.y, texture.height())))[wrapped(uv.x, texture.width())];
  return {qRed(colour), qGreen(colour), qBlue(colour)};
}

}  // namespace

glm::mat4 Camera::view() const { return glm::lookAt(eye, target, glm::vec3(0, 1, 0)); }

std::optional<glm::vec3> Camera::to_screen(glm::vec3 seen) const {
  if (!std::isfinite(seen.x + seen.y + seen.z) || -seen.z <= glm::distance(eye, target) / 50) return std::nullopt;
  const auto focal = static_cast<float>(1.5 * std::min(size.width(), size.height())) / -seen.z;
  const glm::vec2 place = glm::vec2(size.width(), size.height()) / 2.0F + (glm::vec2(seen.x, -seen.y) * focal);
  return glm::vec3(glm::clamp(place, -1e6F, 1e6F), -1 / seen.z);
}

Raster::Raster(const Camera& camera)
    : image(camera.size.toSize(), QImage::Format_ARGB32_Premultiplied),
      camera_(camera),
      view_(camera.view()),
      nearness_(static_cast<std::size_t>(image.width()) * static_cast<std::size_t>(image.height())) {
  image.fill(Qt::transparent);
}

void Raster::fill(const std::array<glm::vec3, 3>& corners, const Surface& surface,
                  const std::array<glm::vec2, 3>& uvs) {
  std::array<glm::vec3, 3> seen{};
  std::array<glm::vec3, 3> at{};
  for (std::size_t index = 0; index < 3; ++index) {
    const auto place = camera_.to_screen(seen.at(index) = view_ * glm::vec4(corners.at(index), 1));
    if (!place) return;
    at.at(index) = *place;
  }
  const float area = cross_of(at[1] - at[0], at[2] - at[0]);
  const glm::vec3 normal = glm::normalize(glm::cross(seen[1] - seen[0], seen[2] - seen[0]));
  if (std::abs(area) < 1e-4F || !std::isfinite(normal.x)) return;
  // Either face may be seen. The light is over the viewer's left shoulder.
  const float facing = glm::dot(area < 0 ? normal : -normal, glm::vec3(-0.4F, 0.6F, 0.69F));
  const glm::vec3 shade = glm::clamp(surface.colour, 0.0F, 1.0F) * (0.38F + (0.62F * std::clamp(facing, 0.0F, 1.0F)));
  const glm::ivec2 min = glm::max(glm::vec2(glm::min(at[0], glm::min(at[1], at[2]))), 0.0F);
  const glm::ivec2 max =
      glm::min(glm::vec2(glm::max(at[0], glm::max(at[1], at[2]))), glm::vec2(image.width() - 1, image.height() - 1));
  for (int y = min.y; y <= max.y; ++y) {
    auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
    float* nearest = &nearness_[static_cast<std::size_t>(y) * static_cast<std::size_t>(image.width())];
    for (int x = min.x; x <= max.x; ++x) {
      const glm::vec3 middle(x + 0.5, y + 0.5, 0);
      glm::vec3 share(cross_of(at[1] - middle, at[2] - middle), cross_of(at[2] - middle, at[0] - middle),
                      cross_of(at[0] - middle, at[1] - middle));
      share *= glm::vec3(at[0].z, at[1].z, at[2].z) / area;
      const float nearness = share.x + share.y + share.z;
      if (std::min({share.x, share.y, share.z}) < 0 || nearness <= nearest[x]) continue;
      nearest[x] = nearness;
      const glm::ivec3 colour =
          shade * (surface.texture == nullptr
                       ? glm::vec3(255)
                       : texel(*surface.texture, (share.x * uvs[0] + share.y * uvs[1] + share.z * uvs[2]) / nearness));
      pixels[x] = qRgb(colour.r, colour.g, colour.b);
    }
  }
}

}  // namespace riposte::editor
